"""How a student's version is played beside the real thing, and what counts as a difference."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import singledispatch
from typing import Any, NamedTuple

from cardwidget.cards.gestures import drags_on, is_gesture, picks_on, taps_on
from cardwidget.cards.layout import Layout, Pile, holds_cards, layout_of
from cardwidget.cards.machine import (
    DRAG,
    PICK,
    MachinePosition,
    check_card_machine,
    is_card_machine,
    position_of,
)
from cardwidget.cards.values import copied, frozen
from cardwidget.core.arguments import answer_of
from cardwidget.core.errors import IllegalMoveError, excerpt
from cardwidget.core.game import seat_to_move
from cardwidget.core.names import name_of
from cardwidget.locales import Phrase
from cardwidget.machines.exploration import reach
from cardwidget.machines.transitions import Configuration, Event, Machine, parts_of
from cardwidget.machines.verdicts import Answer

Side = Callable[[Answer, Any], Answer]


class Trial(NamedTuple):
    opening: Any
    """What a replay starts from."""
    real: Answer
    yours: Answer
    """A machine has yet to begin there, as the state ``None`` or with a chart's entry actions."""
    events: Callable[[Answer, Answer], Iterable[Any]]
    play_real: Side
    play_yours: Side
    difference: Callable[[Answer, Answer], Phrase | None]
    trusts_real: bool = False
    """Whether the real side is known always to answer in the same way."""
    compares_by_calling: bool = True
    """Whether ``events`` or ``difference`` may call a method of the student's."""
    untried: tuple[Event, ...] = ()
    """The real machine's events that the caller has left out."""


class Terms(NamedTuple):
    """The arguments of ``check`` that shape a trial."""

    initial: Any
    is_final: Callable[[Any], object] | None
    """Whether a state of the student's is final, if that is known."""
    events: tuple[Event, ...] | None
    view: Callable[[Any], object] | None
    limit: int


@singledispatch
def trial_for(opening: Any, student: Any, terms: Terms) -> Trial:
    """A position is played with every move, legal or not.

    A game that is checked in another way, as Pexeso is, registers a trial of its own.
    """
    plays_cards = holds_cards(opening) and (isinstance(student, Machine) or holds_cards(student))
    if not hasattr(opening, "legal_moves") or not (plays_cards or callable(student)):
        raise TypeError(
            "check compares a function with any game's position, and a Machine with a Machine or "
            f"a game of cards, not {excerpt(repr(student))} with {excerpt(repr(opening))}"
        )
    if isinstance(student, Machine):
        check_card_machine(student)
        yours, play_yours = Answer(terms.initial, student.data), _card_machine_side(student)
    elif plays_cards:
        yours, play_yours = Answer(None, student), _position_side()
    else:
        yours = Answer(None, opening if terms.initial is None else terms.initial)
        play_yours = _function_side(student)
    own = student if isinstance(student, Machine) else None

    def difference(real: Answer, yours: Answer) -> Phrase | None:
        position = MachinePosition(own, yours.state, yours.data) if own else yours.data
        return _acceptance(real, yours) or _position_difference(real.data, position, terms)

    first, moves = Answer(None, opening), _moves_to_try(opening, student, terms)
    return Trial(opening, first, yours, moves, _position_side(), play_yours, difference)


@trial_for.register
def _machine_trial(real: Machine, student: Any, terms: Terms) -> Trial:
    """Two machines are alike if they accept the same events, keep the same data and end alike."""
    if is_card_machine(real) and terms.events is None:
        return trial_for(position_of(real), student, terms)
    is_table, initial = isinstance(student, Machine), terms.initial
    opening = Configuration.opening(real)
    tried = real.events if terms.events is None else terms.events
    listed = {parts_of(event)[0] for event in tried}
    if real.events and listed.isdisjoint(real.events):
        known = ", ".join(map(repr, real.events))
        raise ValueError(f"events has none of the real machine's, which are {known}")
    if is_table:
        tried += tuple(e for e in student.events if e not in real.events and e not in listed)
        yours = Answer(initial, student.data)
        play_yours = _machine_side(student)
    else:
        yours = Answer(opening.state if initial is None else initial, None)

        def play_yours(here: Answer, event: Event, /) -> Answer:
            state = answer_of(student, copied(here.state), event)
            return here.refusing() if state is None else Answer(state, None)

    shown = _states_if_all_it_shows(real, tried, terms.limit)
    meanings = {frozen(state): state for state in shown} or None

    def data_difference(one: Answer, yours: Answer) -> Phrase | None:
        if is_table:
            return _data_difference(one.data, yours.data, terms)
        # A function has nothing but its state in which to keep the data.
        has_data = one.data is not None and meanings is None
        found = _data_difference(one.data, yours.state, terms) if has_data else None
        return say("no_data", found=found) if found and not terms.view else found

    def state_difference(one: Answer, yours: Answer) -> Phrase | None:
        if is_table and is_card_machine(real):
            ends = MachinePosition(real, *one[:2]), MachinePosition(student, *yours[:2])
            return _ending_difference(*ends)
        if meanings is None:
            return finality(real, one.state, yours.state, terms)
        if (meant := meanings.setdefault(frozen(yours.state), one.state)) != one.state:
            names = {"real": one.state, "yours": yours.state, "meant": meant}
            shown = {key: excerpt(name_of(name)) for key, name in names.items()}
            return say("named_state" if shown["yours"] == shown["meant"] else "state", **shown)
        return None

    def difference(*both: Answer) -> Phrase | None:
        return _acceptance(*both) or data_difference(*both) or state_difference(*both)

    first = Answer(opening.state, opening.data)
    sides = _machine_side(real), play_yours
    untried = tuple(event for event in real.events if event not in listed)
    return Trial(opening, first, yours, lambda *_: tried, *sides, difference, untried=untried)


def _states_if_all_it_shows(real: Machine, tried: tuple[Event, ...], limit: int) -> list[Any]:
    """As with a traffic light, which changes no data, has no end, and refuses nothing."""
    if real.final or any(map(callable, real.chart.actions)):
        return []
    own = [event for event in tried if parts_of(event)[0] in real.events]
    places = [Configuration(real, state, real.data) for state in real.states]
    if real.is_chart:
        places = [*reach(Configuration.opening(real), lambda _: own, limit=limit)]
    refuses = not all(here.attempt(event).accepted for here in places for event in own)
    states = [here.state for here in places]
    return [] if refuses or len(places) < 2 else states


# The sides.


def _machine_side(machine: Machine) -> Side:
    return lambda here, event: Answer.of(Configuration(machine, *here[:2]).offer(event))


def _card_machine_side(machine: Machine) -> Side:
    def play(here: Answer, move: Any) -> Answer:
        firing = MachinePosition(machine, here.state, copied(here.data)).fire(move)
        return Answer.of(firing) if firing and firing.accepted else here.refusing(firing)

    return play


def _position_side() -> Side:
    last: Any = None
    legal: list[Any] = []

    def play(here: Answer, move: Any) -> Answer:
        nonlocal last, legal
        if here is not last:
            last, legal = here, _legal_moves(here.data)
        return Answer(None, copied(here.data).play(move)) if move in legal else here.refusing()

    return play


def _function_side(function: Callable[[Any, Any], Any]) -> Side:
    """It refuses by returning ``None`` or what it was given, or by raising ``ValueError``."""

    def play(here: Answer, move: Any) -> Answer:
        try:
            after = answer_of(function, copied(here.data), move)
        except IllegalMoveError:
            return here.refusing()
        except ValueError as error:
            raise MaybeRefusal from error
        if after is None:
            return here.refusing()
        return Answer(None, after, None if frozen(after) == frozen(here.data) else True)

    return play


class MaybeRefusal(Exception):  # noqa: N818
    """Its cause is a refusal if the real game refuses too, and otherwise a fault."""


def _legal_moves(position: Any) -> list[Any]:
    is_won = holds_cards(position) and getattr(position, "won", False) is True
    return [] if is_won else list(position.legal_moves())


def _moves_to_try(opening: Any, student: Any, terms: Terms) -> Callable[..., list[Any]]:
    """Those that either side allows, and any others that the student's might fail to refuse."""
    is_position = not isinstance(student, Machine) and holds_cards(student)
    others = list(terms.events or ())
    if isinstance(student, Machine):
        others += MachinePosition(student, student.initial, student.data).buttons
    elif not is_position and terms.events is None:
        others += _distinct(move for _, move, _ in reach(opening, limit=terms.limit).edges)
    by_hand = holds_cards(opening) and not is_position and all(map(is_gesture, others))
    drags = not isinstance(student, Machine) or DRAG in student.events
    picks = isinstance(student, Machine) and PICK in student.events

    def moves(real: Answer, yours: Answer) -> list[Any]:
        found = _legal_moves(real.data) + (_legal_moves(yours.data) if is_position else [])
        if by_hand:
            layout = real.data.layout()
            found += [*taps_on(layout), *(drags_on(layout) if drags else ())]
            found += picks_on(layout, seat_to_move(real.data)) if picks else ()
        return _distinct(found + others)

    return moves


def _distinct(moves: Iterable[Any]) -> list[Any]:
    return list({frozen(move): move for move in moves}.values())


# The differences.


def say(key: str, **values: object) -> Phrase:
    return Phrase(f"machines.check.{key}", **values)


def _acceptance(real: Answer, yours: Answer) -> Phrase | None:
    if yours.accepted in (None, real.accepted):
        return None
    return say("accepts" if yours.accepted else "refuses")


def finality(real: Any, real_state: Any, state: Any, terms: Terms) -> Phrase | None:
    is_final = real.is_final(real_state)
    if terms.is_final is None:
        return say("no_final_states") if is_final else None
    if real.final and bool(terms.is_final(state)) != is_final:
        return say("not_final" if is_final else "final")
    return None


def _position_difference(real: Any, yours: Any, terms: Terms) -> Phrase | None:
    if isinstance(yours, MachinePosition) and not holds_cards(yours.data):
        return say("no_cards", found=excerpt(repr(yours.data)))
    if found := _data_difference(real, yours, terms):
        return found
    return _ending_difference(real, yours) if holds_cards(real) else None


def _ending_difference(real: Any, yours: Any) -> Phrase | None:
    """A position can only be won, while a card machine also shows the name of any other end."""
    is_won = bool(getattr(real, "won", False))
    if is_won != bool(getattr(yours, "won", False)):
        return say("won" if not is_won else "not_won" if hasattr(yours, "won") else "no_won")
    if is_won or not (isinstance(real, MachinePosition) and real.machine.final):
        return None
    ending = yours.ending if isinstance(yours, MachinePosition) else None
    if ending == real.ending:
        return None
    key = "final" if real.ending is None else "no_ending" if ending is None else "ending"
    return say(key, real=real.ending, yours=ending)


def _data_difference(real: Any, yours: Any, terms: Terms) -> Phrase | None:
    """Cards are judged by the table, unless both sides keep them in one class of the game's."""
    if terms.view:
        real, yours = terms.view(real), terms.view(yours)
    if holds_cards(real) and holds_cards(yours):
        found = next(_layout_differences(layout_of(real), layout_of(yours)), None)
        if found or type(real) is not type(yours) or isinstance(real, Layout | MachinePosition):
            return found
    if frozen(real) == frozen(yours):
        return None
    with suppress(ValueError):  # Arrays have no one answer to ==.
        if real == yours:
            return None
    shown = str if str(real) != str(yours) else repr
    return say("value", real=excerpt(shown(real), 200), yours=excerpt(shown(yours), 200))


def _layout_differences(real: Layout, yours: Layout) -> Iterator[Phrase]:
    if real == yours:
        return
    own = {pile.name: pile for pile in yours}
    for pile in real:
        if (other := own.pop(pile.name, None)) is None:
            yield say("no_pile", pile=pile.name)
        elif (other.face_up, other.hidden) != (pile.face_up, pile.hidden):
            yield say("pile", pile=pile.name, yours=_cards_of(other), real=_cards_of(pile))
    yield from (say("extra_pile", pile=name) for name, pile in own.items() if pile.cards)
    if real.message and yours.message != real.message:
        yield say("message", real=excerpt(real.message, 200), yours=excerpt(yours.message, 200))


def _cards_of(pile: Pile) -> Phrase | str:
    return " ".join(["??"] * pile.hidden + [*map(str, pile.face_up)]) or say("no_card")
