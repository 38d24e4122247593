"""What the help line says: whose turn it is, and who won."""

from cardwidget.locales import Phrase
from cardwidget.pexeso.rules import Names, Position, expectation, player_name
from cardwidget.pexeso.strategy import solo_turns


def help_line(position: Position, names: Names = ()) -> Phrase:
    """Whose turn it is and what to do, or the results once the game is over."""
    return results(position, names) if position.over else expectation(position, names)


def results(position: Position, names: Names = ()) -> Phrase:
    """Who won and everyone's score. A solo game is measured against a perfect memory."""
    if position.players == 1:
        return _solo_result(position)
    ranking = sorted(range(position.players), key=lambda player: -position.scores[player])
    scores = [
        Phrase("pexeso.result.score", name=player_name(p, names), pairs=_pairs(position.scores[p]))
        for p in ranking
    ]
    winners = [player_name(p, names) for p in ranking if position.scores[p] == max(position.scores)]
    verdict = Phrase("pexeso.result." + ("tie" if len(winners) > 1 else "win"), names=winners)
    key = "ended" if position.cards_left else "finished"
    return Phrase(f"pexeso.result.{key}", verdict=verdict, scores=scores)


def _solo_result(position: Position) -> Phrase:
    turns = Phrase("pexeso.turns", count=position.turns)
    if position.cards_left:
        return Phrase("pexeso.result.solo_ended", pairs=_pairs(position.scores[0]), turns=turns)
    whole, tenths = divmod(round(10 * solo_turns(position.pairs)), 10)
    return Phrase("pexeso.result.solo", turns=turns, whole=whole, tenths=tenths)


def _pairs(count: int) -> Phrase:
    return Phrase("pexeso.pairs", count=count)
