"""What the explorer needs to know of a game: Klondike, half-known Klondike, or anyone's own."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from cardwidget.cards import Card, Layout
from cardwidget.cards.games import gesture_name
from cardwidget.cards.gestures import spell
from cardwidget.cards.referee import Checked, blaming_the_rules
from cardwidget.core.errors import ExplainedError, IllegalMoveError, blamed_frame, excerpt
from cardwidget.core.slices import Work
from cardwidget.klondike import Analysis, Hint, Move, Observation, Position
from cardwidget.klondike.analysis import Option, analyse_in_slices
from cardwidget.klondike.layout import gesture_of, move_of
from cardwidget.klondike.moves import as_move
from cardwidget.klondike.narration import move_name
from cardwidget.klondike.position import check_position, stand_in_for, unseen_cards
from cardwidget.klondike.rules import SeenColumn, column_index, uncovers
from cardwidget.klondike.solver import solve_in_slices
from cardwidget.locales import Phrase
from cardwidget.search.advice import search_for_a_win
from cardwidget.search.algorithms import Heuristic
from cardwidget.search.playouts import Choice
from cardwidget.search.tree import Tree
from cardwidget.widgets.connection import Json
from cardwidget.widgets.layouts import describe_layout

Tell = Callable[[Analysis], None]


class Study:
    """Anyone's game: its moves are gestures, and a best-first search judges it."""

    kind = "own"

    def __init__(self, heuristic: Heuristic | None = None) -> None:
        self._heuristic = heuristic

    # Moves.

    def legal_moves(self, position: Any) -> Sequence[Any]:
        return Checked(position).moves

    def checked_move(self, position: Any, move: Any) -> Any:
        """The move, if it is legal."""
        Checked(position).play(move)
        return move

    def play(self, position: Any, move: Any) -> Any:
        return position.play(move)

    def spell(self, move: Any) -> str:
        return spell(move)

    def name(self, position: Any, move: Any) -> Phrase | str:
        return gesture_name(position.layout(), move)

    def gesture(self, position: Any, move: Any) -> Any:
        return move

    def move_for(self, position: Any, gesture: Any) -> Any:
        return gesture

    # The table.

    def describe_table(self, position: Any, layout: Layout) -> Json:
        now = Checked(position)
        return describe_layout(layout, now.moves, dragging=now.dragging, over=now.over)

    # Verdicts.

    def search(self, position: Any, seconds: float) -> Work[Tree]:
        return search_for_a_win(Checked(position).for_a_search(), self._heuristic, seconds)

    def judge(self, position: Any, seconds: float) -> Work[str]:
        return (yield from self.search(position, seconds)).verdict

    def analyse(self, position: Any, seconds: float, language: str, tell: Tell) -> Work[Analysis]:
        deadline, moves = time.monotonic() + seconds, self.legal_moves(position)
        tree = yield from self.search(position, seconds / 2)
        verdict, searched = tree.verdict, len(tree)
        options = [
            Option(move, verdict if tree.exhausted or (move,) == tree.moves[:1] else "unknown")
            for move in moves
        ]
        positions = Phrase("klondike.analysis.positions", count=searched)
        key = "klondike.analysis.won" if position.won else f"ui_explorer.own.{verdict}"
        phrase = Phrase(key, count=len(tree.moves), positions=positions)
        line = tuple(self._reasoned(position, tree.moves, language))
        summary = phrase.text(language)
        found = Analysis(position, verdict, searched, summary, (), line, tuple(options), phrase)
        tell(found)
        waiting = [index for index, option in enumerate(options) if option.verdict == "unknown"]
        for count, index in enumerate(waiting):
            with blaming_the_rules():
                after = position.play(moves[index])
            share = (deadline - time.monotonic()) / (len(waiting) - count)
            options[index] = Option(moves[index], (yield from self.judge(after, share)))
            tell(found := replace(found, options=tuple(options)))
        return found

    def _reasoned(self, start: Any, moves: Sequence[Any], language: str) -> Iterator[Hint]:
        for position, move in zip(accumulate(moves, self.play, initial=start), moves, strict=False):
            phrase = Phrase("ui_explorer.plain_move", move=self.name(position, move))
            yield Hint(move, phrase.text(language), "winnable", phrase)

    # A user's policy.

    def seen(self, position: Any) -> Any:
        """What a policy is shown."""
        return position

    def choice(self, policy: Callable[[Any, Random], Any], position: Any, rng: Random) -> Choice:
        if not self.legal_moves(position):
            return _failure("no_move")
        try:
            answer = policy(self.seen(position), rng)
        except (Exception, SystemExit) as error:
            frame = blamed_frame(error)
            place = f" ({frame.name}, {frame.lineno})" if frame else ""
            return _failure("raises", error=f"{type(error).__name__}: {excerpt(error, 200)}{place}")
        if answer is None:
            return _failure("resigns")
        try:
            return Choice(self.checked_move(position, answer))
        except (ExplainedError, TypeError) as error:
            why = error.phrase if isinstance(error, ExplainedError) else f"{error}."
            return _failure("illegal", answer=excerpt(answer, 80), why=why)


class KlondikeStudy(Study):
    """Our solver judges it, and the fair player gives the chances."""

    kind = "klondike"

    def legal_moves(self, position: Position | Observation) -> Sequence[Move]:
        return position.legal_moves()

    def checked_move(self, position: Any, move: Any) -> Any:
        self.play(position, as_move(move))
        return as_move(move)

    def spell(self, move: Any) -> str:
        return str(move)

    def name(self, position: Any, move: Any) -> Phrase:
        return move_name(as_move(move))

    def gesture(self, position: Any, move: Any) -> Any:
        return gesture_of(position, as_move(move))

    def move_for(self, position: Any, gesture: Any) -> Move:
        return move_of(position, gesture)

    def describe_table(self, position: Any, layout: Layout) -> Json:
        legal = [gesture_of(position, move) for move in position.legal_moves()]
        return describe_layout(layout, legal, dragging=True, over=position.won)

    def judge(self, position: Position, seconds: float) -> Work[str]:
        return (yield from solve_in_slices(position, seconds=seconds)).verdict

    def analyse(self, position: Any, seconds: float, language: str, tell: Tell) -> Work[Analysis]:
        return analyse_in_slices(position, seconds=seconds, language=language, on_stage=tell)

    def seen(self, position: Any) -> Any:
        return position.observation()


class Uncovering(NamedTuple):
    """A move on a half-known table, with the card that it turned up."""

    move: Move
    card: Card


class HalfKnownStudy(KlondikeStudy):
    """Its positions are observations, so the player has to say which card a move turns up."""

    kind = "half known"

    def play(self, position: Observation, move: Move | Uncovering) -> Observation:
        if not isinstance(move, Uncovering):
            return stand_in_for(position).play(move).observation()
        if move.card not in unseen_cards(position):
            raise IllegalMoveError(Phrase("ui_explorer.not_face_down", card=move.card))
        after = self.play(position, move.move)
        columns = list(after.columns)
        if move.move.card and uncovers(position, move.move):
            source = column_index(position, move.move.card) or 0
            columns[source] = SeenColumn(columns[source].hidden, (move.card,))
        return replace(after, columns=tuple(columns))

    def name(self, position: Any, move: Any) -> Phrase:
        return super().name(position, _plain(move))

    def gesture(self, position: Any, move: Any) -> Any:
        return super().gesture(position, _plain(move))

    def seen(self, position: Any) -> Any:
        return position


def study_of(position: object, heuristic: Heuristic | None) -> Study:
    if heuristic is not None and isinstance(position, Position | Observation):
        raise ValueError(
            "heuristic is for a game of your own, since our solver judges Klondike. To watch it "
            "on Klondike, give SolverWidget the tree of search.best_first(position, heuristic)"
        )
    if isinstance(position, Observation):
        return HalfKnownStudy()
    if isinstance(position, Position):
        check_position(position)
        return KlondikeStudy()
    if "layout" not in dir(position):
        raise TypeError(
            "SolverWidget takes a Position, an observation, a game of your own, a search.Tree or "
            f"a KlondikeWidget, not {excerpt(repr(position))}"
        )
    Checked(position)
    return Study(heuristic)


def _plain(move: Move | Uncovering) -> Move:
    return move.move if isinstance(move, Uncovering) else move


def _failure(key: str, **values: object) -> Choice:
    return Choice(None, Phrase(f"ui_explorer.policy.{key}", **values))
