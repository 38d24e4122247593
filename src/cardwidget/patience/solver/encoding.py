"""From games and positions to the kernel's numbers, and from its steps back to real moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from cardwidget.cards.card import DECK, Card, foundation_up_to
from cardwidget.cards.gestures import Drag
from cardwidget.patience import places
from cardwidget.patience.boards import checked
from cardwidget.patience.fields import CHOICES
from cardwidget.patience.position import Game, Position
from cardwidget.patience.rules import DRAW, PAIR, Move, builds_on
from cardwidget.patience.solver.guesses import guess_for
from cardwidget.patience.solver.kernel import memory
from cardwidget.patience.solver.kernel.vocabulary import (
    ENDLESS,
    STOCK,
    SUIT_ORDER,
    UP,
    WASTE,
    count_of,
    source_of,
    step_of,
    taps_of,
    target_of,
)

FACE = {card: 4 * (card.rank - 1) + SUIT_ORDER.index(card.suit) for card in DECK}
CARDS = tuple(sorted(DECK, key=FACE.__getitem__))


@dataclass(frozen=True, slots=True)
class Encoder:
    """What is worked out once for a game."""

    fields: bytes
    guess: bytes
    pack: list[int]
    cells: bytes


@lru_cache(maxsize=256)
def encoder_of(game: Game) -> Encoder:
    fields = memory.Fields()
    for name in ("build", "lift", "spaces", "stock", "goal", "wrap", "take_back"):
        setattr(fields, name, CHOICES[name].index(getattr(game, name)))
    fields.columns, fields.draw, fields.is_shape = len(game.heights), game.draw, bool(game.shape)
    fields.places, fields.copies = fields.columns + game.cells, 4 * game.packs // game.suits
    fields.suits = sum(1 << SUIT_ORDER.index(suit) for suit in set(game.foundation_suits))
    for face, parent in enumerate(CARDS):
        for child, card in enumerate(CARDS):
            is_pair = game.goal == "pairs" and card.rank + parent.rank == PAIR
            if is_pair or builds_on(card, parent, game.build):
                fields.children[face] |= 1 << child
                fields.parents[child] |= 1 << face
    for place, covers in enumerate(places.covers_of(game.shape) if game.shape else ()):
        fields.covers[place] = sum(1 << other for other in covers)
    pack = sorted(FACE[card] for card in game.all_cards)
    guess = guess_for(game)
    return Encoder(bytes(fields), bytes(guess), pack, bytes(game.cells))  # type: ignore[call-overload]


def encode(position: Position, encoder: Encoder) -> bytes:
    """A position as bytes. One that could not lie on its game's table is refused.

    They are: the passes left; the sizes of the waste, the talon and the foundations; each place's
    height; how many cards of each lie face down; and then all their faces, in that order.
    """
    game, stock, waste = position.game, position.stock, position.waste
    piles, gone = position.columns + position.cells, position.foundations
    if game.goal == "chain":
        waste, gone = (), (waste[::-1],)
    try:
        faces = bytes(map(FACE.__getitem__, chain(waste, stock[::-1], *piles, *gone)))
    except (KeyError, TypeError):
        raise TypeError("each pile of a position is a tuple of cards") from None
    if sorted(faces) != encoder.pack or not _is_in_order(position):
        _refuse(position)
    passes = ENDLESS if position.passes_left is None else position.passes_left
    founded = sum(map(len, gone)) if game.goal == "foundations" else game.goal == "chain"
    sizes = passes, len(waste), len(waste) + len(stock), founded, *map(len, piles), *position.hidden
    return bytes(sizes) + encoder.cells + faces


def setup_of(position: Position, guess: bytes | None = None) -> bytes:
    """The start of the kernel's workspace."""
    encoder = encoder_of(position.game)
    return encoder.fields + (guess or encoder.guess) + encode(position, encoder)


def _is_in_order(position: Position) -> bool:
    """All that the kernel relies on, for a position that was put together by hand."""
    game, passes = position.game, position.passes_left
    if not len(position.columns) == len(position.hidden) == len(game.heights):
        return False
    if len(position.cells) != game.cells or max(map(len, position.cells), default=0) > 1:
        return False
    if passes is not None and not 0 <= passes < ENDLESS:
        return False
    if bool(position.waste) != game.has_waste and (position.waste or game.goal == "chain"):
        return False
    if game.shape:
        return max(map(len, position.columns)) <= 1
    if any(position.hidden):
        for cards, down in zip(position.columns, position.hidden, strict=True):
            if down and not 0 < down < len(cards):
                return False
    if game.goal == "foundations" and any(position.foundations):
        piles = zip(position.foundations, game.foundation_suits, strict=False)
        return all(pile == foundation_up_to(len(pile), suit) for pile, suit in piles)
    return True


def _refuse(position: Position) -> None:
    """In the words for a position that was typed in, if they fit."""
    own = position.columns, position.hidden, position.cells, position.foundations
    checked(position.game, *own, position.stock, position.waste)
    raise ValueError("no deal of this game leads to this position: get one from deal or parse")


def real_moves(position: Position, steps: Iterable[int]) -> tuple[Move, ...]:
    """Of steps that have no move beyond their own, as the kernel tells them."""
    game, moves = position.game, list[Move]()
    names = dict(enumerate(game.column_names + game.cell_names)) | {WASTE: places.WASTE}
    for step in steps:
        source, target, count = source_of(step), target_of(step), count_of(step)
        for _ in range(taps_of(step)):
            moves.append(DRAW)
            position = position.after(DRAW)
        if source == STOCK:
            continue
        if source == UP:
            tops = [pile[-1:] for pile in position.foundations]
            move = Drag(game.foundation_names[tops.index((CARDS[count],))], 1, names[target])
        elif target == UP:
            move = Drag(names[source], 1, _way_up(position, position.pile(names[source])[-1]))
        else:
            move = Drag(names[source], count, names[target])
        moves.append(move)
        position = position.after(move)
    return tuple(moves)


def _way_up(position: Position, card: Card) -> str:
    game = position.game
    if game.goal == "chain":
        return places.WASTE
    return position.foundation_for(card) or "" if game.goal != "pairs" else game.foundation_names[0]


def steps_of(position: Position, moves: Iterable[Move]) -> list[int]:
    """The other way round, with one step for each move."""
    game, steps = position.game, []
    numbers = {name: place for place, name in enumerate(game.column_names + game.cell_names)}
    numbers[places.WASTE] = UP if game.goal == "chain" else WASTE
    for move in moves:
        if isinstance(move, Drag):
            source, target = numbers.get(move.source, UP), numbers.get(move.target, UP)
            count = FACE[position.pile(move.source)[-1]] if source == UP else move.count
            steps.append(step_of(source, target, count, 0))
        else:
            steps.append(step_of(STOCK, STOCK, 0, 1))
        position = position.after(move)
    return steps
