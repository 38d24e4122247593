"""Which cards are worth tapping, and why. Computer players and the hint share this reasoning."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwidget.pexeso import strategy
from cardwidget.pexeso.chances import KNOWN_THEN_NEW, ONE_NEW, PASS, TWO_NEW, moves
from cardwidget.pexeso.observation import Observation


class Advice(NamedTuple):
    cards: Sequence[int]
    """Any of these is as good as another."""
    reason: str
    """A key of ``pexeso.hint`` in the locales."""


class Memory(NamedTuple):
    """The face-down cards, sorted by what a player remembers of them."""

    partners: list[int]
    """Cards that match the one face up."""
    pairs: list[int]
    singles: list[int]
    unknown: list[int]


def recall(observation: Observation, span: int | None = None) -> Memory:
    """What a player knows who keeps in mind the last ``span`` cards on the table, or all."""
    tags = observation.tags
    recent = [(card, -tag) for card in observation.seen if (tag := tags[card]) and tag < 0]
    remembered = recent if span is None else recent[max(len(recent) - span, 0) :]
    places: dict[int, list[int]] = {}
    for card, picture in remembered:
        places.setdefault(picture, []).append(card)
    known = dict(remembered)
    memory = Memory([], [], [], [card for card in observation.face_down if card not in known])
    for picture, cards in places.items():
        if picture in tags:
            memory.partners.extend(cards)
        else:
            (memory.pairs if len(cards) == 2 else memory.singles).extend(cards)
    return memory


def plain_advice(observation: Observation, memory: Memory) -> Advice:
    """Take the pairs that you know, and otherwise turn cards that you do not."""
    if observation.phase in (2, 3):
        return Advice(observation.face_up, "turn_back")
    if memory.partners:
        return Advice(memory.partners, "partner")
    if memory.pairs and observation.phase == 0:
        return Advice(memory.pairs, "known_pair")
    return Advice(memory.unknown, "new_first" if observation.phase == 0 else "new_second")


def best_advice(observation: Observation) -> Advice:
    """The plain advice, except where a card that everyone knows is the better one to turn."""
    memory = recall(observation)
    plain = plain_advice(observation, memory)
    if plain.reason not in ("new_first", "new_second") or not memory.singles:
        return plain
    move = _best_move(observation, memory)
    if move == PASS:
        return Advice(memory.singles, "pass_first" if observation.phase == 0 else "pass_second")
    if move == ONE_NEW and observation.phase == 1:
        return Advice(memory.singles, "known_second")
    return plain


def _best_move(observation: Observation, memory: Memory) -> int:
    player = observation.player or 0
    scores = [*observation.scores[player:], *observation.scores[:player]]
    if len(scores) == 1:
        return TWO_NEW
    # Someone who overlooked a known pair has left it to the next player.
    scores[1] += len(memory.pairs) // 2
    # If anyone but the sole leader of two passed, computers could pass to each other for ever.
    may_pass = len(scores) == 2 and scores[0] > scores[1]

    second = observation.phase == 1
    began_with_known = second and not observation.latest_is_new
    k = len(memory.singles) + began_with_known
    n = (len(memory.singles) + len(memory.unknown) + second) // 2
    if k > n:  # only on a changed table, where a card may have lost its partner
        return TWO_NEW
    if began_with_known:
        among: Sequence[int] = (KNOWN_THEN_NEW, PASS) if may_pass else (KNOWN_THEN_NEW,)
    else:
        among = moves(k, passing=may_pass and not second)
    return strategy.choose(n, k, scores, among)
