"""Computer players for any game. A level is an amount of work, which is the same on any machine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import pstdev
from typing import Any

from cardwidget.cards.gestures import Pick
from cardwidget.cards.machine import position_of
from cardwidget.cards.referee import Referee
from cardwidget.cards.sight import Sight, sight_now
from cardwidget.core.arguments import check_rng, of_level
from cardwidget.core.errors import IllegalMoveError
from cardwidget.core.game import M, P, is_for_several, seat_to_move, seats_of
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, complete
from cardwidget.locales import Phrase
from cardwidget.search.lookahead import TooLargeError, minimax_in_slices
from cardwidget.search.monte_carlo import MonteCarlo, final_leads
from cardwidget.search.tree import Tree

# In the time that it takes to list one move: playing a move, and dealing anew.
_COST_OF_A_MOVE, _COST_OF_A_DEAL = 8, 250
_MOST_TRIALS_A_MOVE = 400


@dataclass(frozen=True, slots=True)
class Computer:
    """A policy. Given a ``Sight`` in place of a position, it also knows what it saw earlier."""

    effort: int
    """The work that goes into a turn, once every legal move has had a trial game."""
    haste: float = 0
    """How much the next round counts, beside the end. Trials say more about the near future."""
    slack: float = 0
    """Any move that is so many standard deviations from the best will do."""
    eagerness: float = 1
    """How often it takes a card among those moves, and not a draw or a button."""
    nodes: int = 0
    """The largest tree that it searches to the end, once no card is unknown."""

    def __call__(self, seen: Any, rng: Random) -> Any:
        return complete(self.choose(_sight_from(seen), check_rng(rng)))

    def choose(self, sight: Sight[P], rng: Random) -> Work[Any]:
        moves = _moves_in(sight)
        if not moves:
            raise IllegalMoveError(Phrase("table.refusal.over"))
        if len(moves) == 1:
            return moves[0]
        tree: Tree[P, Any] = yield from self.think(sight, rng)
        if not self.slack:
            return tree.best
        good = self._good_enough(tree)
        cards = [move for move in good if isinstance(move, Pick)]
        return rng.choice(cards if cards and rng.random() < self.eagerness else good)

    def think(self, sight: Sight[P], rng: Random, limits: Limits | None = None) -> Work[Tree[P, M]]:
        """By minimax where that is in reach, and otherwise by trial games."""
        limits = limits or Limits()
        if self.nodes and sight.certain and is_for_several(sight.table):
            half: Limits = limits.within(limits.seconds_left / 2)
            work: Work[Tree[P, M]] = minimax_in_slices(sight.table, limit=self.nodes)
            with suppress(TooLargeError):
                if tree := (yield from half.bounding(work)):
                    return tree
        search = MonteCarlo[P, M](sight, rng, self._result)
        choices = len(_moves_in(sight))

        def goes_on(done: int) -> bool:
            cost = search.moves_listed + _COST_OF_A_MOVE * search.moves_played
            has_more = (
                cost + _COST_OF_A_DEAL * done < self.effort and done < _MOST_TRIALS_A_MOVE * choices
            )
            return not done or (not limits.reached() and (done < choices or has_more))

        trials = yield from search.run(goes_on)
        trials.haste = self.haste
        return trials

    def _good_enough(self, tree: Tree[P, M]) -> list[M]:
        seat = seat_to_move(tree.position(0))
        spread = pstdev(iteration.result[seat] for iteration in tree.iterations)
        values: dict[M, Any] = {
            tree.nodes[n].moves[0]: tree.nodes[n].value for n in tree.children(0)
        }
        least = max(values.values()) - self.slack * spread
        return [move for move, value in values.items() if value >= least]

    def _result(self, line: Sequence[P]) -> Sequence[float]:
        final, seats = final_leads(line), seats_of(line[0])
        if seats == 1 or not self.haste:
            return final
        leads = zip(final_leads(line[:1]), final_leads(line[: seats + 1]), final, strict=True)
        return [end + self.haste * (soon - now) for now, soon, end in leads]


_COMPUTERS = {
    "easy": Computer(effort=3000, haste=5, slack=1.85, eagerness=0.25),
    "medium": Computer(effort=25_000, haste=1, slack=0.7, eagerness=0.6),
    "hard": Computer(effort=350_000, haste=1, nodes=4000),
}

LEVELS = tuple(_COMPUTERS)


def computer(level: str) -> Computer:
    """The policy "easy", "medium" or "hard". It never looks at a card that its seat cannot see."""
    return of_level(level, _COMPUTERS)


def at_random(seen: Any, rng: Random) -> Any:
    """The policy that any other should beat."""
    return rng.choice([*seen.legal_moves()])


PLAYERS: dict[str, Callable[[Any, Random], Any]] = {"random": at_random, **_COMPUTERS}
"""Those that a table or a tournament knows by name."""


def _moves_in(sight: Sight[P]) -> Sequence[Any]:
    options, _ = Referee[P, Any].of(sight.table).unwatched(sight.table)
    return [*dict.fromkeys(options(sight.table))]


def _sight_from(seen: Any) -> Sight[Any]:
    if isinstance(seen, Sight):
        return seen
    if hasattr(seen, "sample") and not hasattr(seen, "play"):  # an observation
        return Sight(seen.sample(Random(0)), None, False, seen.sample)
    position = position_of(seen)
    Referee[Any, Any].of(position).admit(position)
    return sight_now(position)
