"""What the help line says: whose turn it is, why a tap did nothing, and who won."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardwidget.locales import Phrase
from cardwidget.pexeso.moves import END, Move
from cardwidget.pexeso.strategy import solo_turns

if TYPE_CHECKING:
    from cardwidget.pexeso.position import Position

Names = Sequence[str | Phrase]

_TASKS = ("first", "second", "both_back", "other_back")


def help_line(position: Position, names: Names = ()) -> Phrase:
    """Whose turn it is and what to do, or the results once the game is over."""
    if position.phase is None:
        return results(position, names) if position.over else Phrase("pexeso.help.idle")
    task = Phrase(f"pexeso.task.{_TASKS[position.phase]}")
    return Phrase("pexeso.help.turn", name=_name(position.player, names), task=task)


def refusal(position: Position, move: Move, names: Names = ()) -> Phrase:
    """Why a move changed nothing, and what is expected instead."""
    if position.phase is None:
        return Phrase("pexeso.help.idle")
    cause, expected = _cause(position, move), help_line(position, names)
    return Phrase("pexeso.help.refused", cause=cause, expected=expected)


def results(position: Position, names: Names = ()) -> Phrase:
    """Who won and everyone's score. A solo game is measured against a perfect memory."""
    if position.players == 1:
        return _solo_result(position)
    ranking = sorted(range(position.players), key=lambda player: -position.scores[player])
    scores = [
        Phrase("pexeso.result.score", name=_name(p, names), pairs=_pairs(position.scores[p]))
        for p in ranking
    ]
    winners = [_name(p, names) for p in ranking if position.scores[p] == max(position.scores)]
    verdict = Phrase("pexeso.result." + ("tie" if len(winners) > 1 else "win"), names=winners)
    key = "ended" if position.cards_left else "finished"
    return Phrase(f"pexeso.result.{key}", verdict=verdict, scores=scores)


def _solo_result(position: Position) -> Phrase:
    turns = Phrase("pexeso.turns", count=position.turns)
    if position.cards_left:
        return Phrase("pexeso.result.solo_ended", pairs=_pairs(position.scores[0]), turns=turns)
    whole, tenths = divmod(round(10 * solo_turns(position.pairs)), 10)
    return Phrase("pexeso.result.solo", turns=turns, whole=whole, tenths=tenths)


def _cause(position: Position, move: Move) -> Phrase:
    if move == END:
        return Phrase("pexeso.refusal.by_table")
    if not 0 <= move < len(position.tags):
        return Phrase("pexeso.refusal.no_such_card", last=len(position.tags) - 1)
    tag = position.tags[move]
    if tag == 0:
        key = "empty"
    elif position.phase in (0, 1):
        key = "same_card" if tag > 0 else "by_table"
    else:
        key = "third_card" if tag < 0 else "by_table"
    return Phrase(f"pexeso.refusal.{key}")


def _name(player: int, names: Names) -> str | Phrase:
    return names[player] if names else Phrase("pexeso.player", number=player + 1)


def _pairs(count: int) -> Phrase:
    return Phrase("pexeso.pairs", count=count)
