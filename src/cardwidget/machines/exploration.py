"""Every position that a game can reach, found breadth first, so that every path is a shortest."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial, singledispatch
from typing import Any

from cardwidget.cards.machine import is_card_machine, start
from cardwidget.cards.values import frozen
from cardwidget.core.arguments import check_integer, says_yes
from cardwidget.core.dice import dice, first_unsteady
from cardwidget.core.errors import excerpt
from cardwidget.core.names import name_of
from cardwidget.locales import Phrase, check_language
from cardwidget.machines.diagrams import Arrow, Diagram, Node, wrapped
from cardwidget.machines.transitions import Configuration, Event, Machine
from cardwidget.machines.verdicts import Verdict, event_text, raised, refutation
from cardwidget.machines.walks import walk

_LONGEST_TEXT = 24
# An unfinished graph proves nothing, so only its start is searched for chance.
_REPEATED_IF_UNFINISHED = 200

Moves = Callable[[Any], Iterable[Any]]
Play = Callable[[Any, Any], Any]


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Graph:
    """Positions, numbered from the opening outward, and the moves between them."""

    positions: tuple[Any, ...]
    edges: tuple[tuple[int, Any, int], ...]
    """Source, move and target. The first edge into a position lies on a shortest path to it."""
    complete: bool
    """False if the limit stopped the search, or if the game is left to chance."""
    _unsteady: Verdict | None = None
    """It has the moves that lead to a question with two answers."""

    def __len__(self) -> int:
        return len(self.positions)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.positions)

    def path_to(self, position: Any) -> tuple[Any, ...]:
        """The fewest moves that lead from the opening to a position."""
        if position not in self.positions:
            raise ValueError(f"the search did not reach {excerpt(repr(position))}")
        number, moves = self.positions.index(position), []
        first_edge = {target: (source, move) for source, move, target in reversed(self.edges)}
        while number:
            number, move = first_edge[number]
            moves.append(move)
        return tuple(reversed(moves))

    def always(self, invariant: Callable[[Any], object], *, language: str = "en") -> Verdict:
        """Whether something is true in every position. If not, the shortest way to break it."""
        check_language(language)
        holds = provable_test(self.positions[0], invariant)
        for position in self.positions if self._unsteady is None else ():
            try:
                if not holds(position):
                    return self._refuted(position, Phrase("machines.explore.broken"), language)
            except Exception as error:
                return self._refuted(position, raised(error), language, error=error)
        return self._unrefuted("holds", language)

    def always_reaches(self, goal: Callable[[Any], object], *, language: str = "en") -> Verdict:
        """Whether a goal stays within reach from every position. If not, the nearest trap."""
        check_language(language)
        if self.complete:
            is_goal = provable_test(self.positions[0], goal)
            goals = [n for n, position in enumerate(self.positions) if is_goal(position)]
            hopeful = walk(goals, ((target, source) for source, _, target in self.edges))
            for number, position in enumerate(self.positions):
                if number not in hopeful:
                    return self._refuted(position, Phrase("machines.explore.trapped"), language)
        return self._unrefuted("reachable", language)

    def _refuted(self, position: Any, what: Phrase, language: str, **more: Any) -> Verdict:
        events = self.path_to(position)
        return refutation(self.positions[0], events, what, language=language, **more)

    def _unrefuted(self, key: str, language: str) -> Verdict:
        if self._unsteady is not None:
            return replace(self._unsteady, language=language)
        phrase = Phrase(f"machines.explore.{key if self.complete else 'unfinished'}", n=len(self))
        return Verdict(self.complete, phrase, self.positions[0], language=language)

    def __repr__(self) -> str:
        cut = "" if self.complete else ", stopped at the limit"
        cut = cut if self._unsteady is None else ", incomplete because a move gives two answers"
        return f"<Graph of {len(self)} positions and {len(self.edges)} moves{cut}>"

    def _repr_svg_(self) -> str:
        return sketch(self).svg()


@singledispatch
def provable_test(_opening: object, test: Callable[[Any], object]) -> Callable[[Any], bool]:
    """A game whose equal positions can be told apart registers how to refuse such a test."""
    return partial(says_yes, test)


def explore(
    opening: Any,
    *,
    moves: Moves | None = None,
    play: Play | None = None,
    events: Iterable[Event] | None = None,
    limit: int = 50_000,
) -> Graph:
    """The graph of a game, from a position with ``legal_moves()`` and ``play(move)``.

    For any other immutable value, give the functions ``moves(position)`` and
    ``play(position, move)``. For a ``Machine``, ``events`` are those to try: by default each of
    its own, without arguments, or for a card machine every gesture.
    """
    limit = check_integer("limit", limit, least=1)
    if events is not None and not (events := tuple(events)):
        raise ValueError("events is empty, so there is nothing to explore")
    if is_card_machine(opening) and events is None:
        opening = start(opening)
    elif isinstance(opening, Machine):
        moves = moves or _accepted_among(opening.events if events is None else events)
        opening = Configuration.opening(opening)
    moves, play = moves or _method(opening, "legal_moves"), play or _method(opening, "play")
    first_dice = dice()
    graph = reach(opening, moves, play, limit=limit)
    if (events := _unsteady_moves(graph, moves, play, first_dice)) is None:
        return graph
    verdict = refutation(opening, events, Phrase("machines.unsteady"))
    warnings.warn(verdict.reason, stacklevel=2)
    return replace(graph, complete=False, _unsteady=verdict)


def reach(
    opening: Any,
    moves: Moves = lambda position: position.legal_moves(),
    play: Play = lambda position, move: position.play(move),
    *,
    limit: int,
) -> Graph:
    """The search itself, which takes it on trust that a move always has the same result."""
    positions, numbers = [opening], {_hashable(opening): 0}
    edges: list[tuple[int, Any, int]] = []
    try:
        for source, position in enumerate(positions):  # the list is its own queue
            before = hash(frozen(position))
            for move in moves(position):
                reached = _hashable(play(position, move))
                if reached not in numbers:
                    if len(positions) == limit:
                        return Graph(tuple(positions), tuple(edges), complete=False)
                    numbers[reached] = len(positions)
                    positions.append(reached)
                edges.append((source, move, numbers[reached]))
            if hash(frozen(position)) != before:
                raise TypeError("a move changed its position in place; it must return a new one")
    except Exception as error:
        path = Graph(tuple(positions), tuple(edges), complete=False).path_to(position)
        error.add_note(f"This happened in the position after the moves {list(path)}.")
        raise
    return Graph(tuple(positions), tuple(edges), complete=True)


def _unsteady_moves(
    graph: Graph, moves: Moves, play: Play, first_dice: object
) -> tuple[Any, ...] | None:
    # The limit cut the last position's moves short, and left those after it without any.
    whole = len(graph) if graph.complete else graph.edges[-1][0] if graph.edges else 0
    sources = range(whole if graph.complete else min(whole, _REPEATED_IF_UNFINISHED))
    known: list[list[tuple[Any, int]]] = [[] for _ in graph.positions]
    for source, move, target in graph.edges:
        known[source].append((move, target))

    def answers_as_before(question: tuple[int, Any, int | None]) -> bool:
        source, move, target = question
        here = graph.positions[source]
        if target is None:
            return bool(frozen([*moves(here)]) == frozen([move for move, _ in known[source]]))
        return bool(frozen(play(here, move)) == frozen(graph.positions[target]))

    questions = [(s, *answer) for s in sources for answer in (*known[s], (None, None))]
    if (question := first_unsteady(questions, answers_as_before, first_dice)) is None:
        return None
    path = graph.path_to(graph.positions[question[0]])
    return path if question[2] is None else (*path, question[1])


def _accepted_among(events: tuple[Event, ...]) -> Moves:
    return lambda here: [event for event in events if here.attempt(event).accepted]


def _method(opening: Any, name: str) -> Callable[..., Any]:
    if not hasattr(opening, name):
        raise TypeError(
            f"{excerpt(repr(opening))} has no method {name}(), so explore needs the functions "
            "moves= and play="
        )
    return lambda position, *arguments: getattr(position, name)(*arguments)


def _hashable(position: Any) -> Any:
    try:
        hash(position)
    except TypeError:
        raise TypeError(
            f"a position must be an immutable value, such as a tuple, not {excerpt(repr(position))}"
        ) from None
    return position


def sketch(
    graph: Graph,
    label: Callable[[Any], object] | None = None,
    language: str = "en",
    *,
    most_positions: int | None = 30,
    most_arrows: int | None = 150,
) -> Diagram:
    """The positions nearest to the opening, by ``label`` or a short text."""
    moves: dict[tuple[int, int], list[Any]] = {}
    for source, move, target in graph.edges:
        moves.setdefault((source, target), []).append(move)
    shown = graph.positions[:most_positions]
    if most_arrows and len(moves) > most_arrows:
        shown = shown[: sorted(map(max, moves))[most_arrows]]
    texts = [name_of(label(position) if label else position) for position in shown]
    if label is None and max(map(len, texts)) > _LONGEST_TEXT:
        texts = [str(number) for number in range(len(shown))]
    going_on = {source for source, _ in moves} if graph.complete else range(len(shown))
    nodes = [Node(n, text, "" if n in going_on else "final") for n, text in enumerate(texts)]
    kept = {two: ", ".join(map(event_text, moves[two])) for two in moves if max(two) < len(shown)}
    arrows = [Arrow(None, 0), *(Arrow(*ends, text, wrapped(text)) for ends, text in kept.items())]
    total = f"{len(graph)}{'' if graph.complete else '+'}"
    part = Phrase("machines.diagram.part", shown=len(shown), total=total)
    note = "" if graph.complete and len(shown) == len(graph) else part.text(language)
    title = Phrase("machines.diagram.graph", positions=len(graph), moves=len(graph.edges))
    return Diagram(title, nodes, arrows, language, ranks=(*walk([0], kept).values(),), note=note)
