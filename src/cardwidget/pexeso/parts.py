"""What Pexeso brings in place of the general referee, notation, wording, solver and fair player."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from random import Random

from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import TrustingReferee
from cardwidget.cards.sight import Sight
from cardwidget.cards.wording import Wording
from cardwidget.coach.fair import Advice, FairPlayer, Plan
from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work, in_one_slice
from cardwidget.locales import Phrase
from cardwidget.pexeso.players import hint
from cardwidget.pexeso.rules import END, MACHINE, Move, Position, as_move
from cardwidget.search.solver import Solution, Solver


class PexesoReferee(TrustingReferee[Position, Move]):
    serves = (Position,)

    def is_over(self, position: Position) -> bool:
        return position.state < 0


class PexesoNotation(Notation[Position, Move]):
    serves = (Position,)

    def move(self, given: object) -> Move:
        if (move := as_move(given)) == END:
            raise TypeError("a player must tap a card, and cannot end the game")
        return move

    def parse(self, text: str) -> Move:
        return as_move(text)

    def variant(self, position: Position) -> int:
        return position.pairs


class PexesoWording(Wording[Position, Move]):
    serves = (Position,)

    def name(self, before: Position, move: Move) -> Phrase:
        return Phrase("pexeso.card", number=move + 1 if isinstance(move, int) else move)

    def label(self, before: Position, moves: Sequence[Move]) -> tuple[str | None, str]:
        if before.phase in (2, 3):
            return "turn back", ""
        return "known card" if moves[-1] in before.seen else "new card", ""


class PexesoSolver(Solver[Position, Move]):
    """Whoever sees every card clears the table pair by pair."""

    serves = (Position,)

    def check(self, position: Position) -> None:
        pass

    def solve(self, position: Position, limits: Limits) -> Work[Solution[Position, Move]]:
        if position.machine != MACHINE or position.state < 0:
            return (yield from super().solve(position, limits))
        line, now = list[Move](), position
        while not now.won:
            legal = now.legal_moves()
            partners = [card for card in legal if -now.tags[card] in now.tags]
            line.append((partners or legal)[0])
            now = now.play(line[-1])
            yield len(line)
        return Solution(position, Verdict.WINNABLE, len(line), best_line=tuple(line))


class PexesoFairPlayer(FairPlayer[Position, Move]):
    """A position knows what has been seen, and the perfect player needs no trial games."""

    serves = (Position,)

    def sight(
        self, line: Sequence[Position], earlier: Iterable[Sequence[Position]] = ()
    ) -> Sight[Position]:
        seen = line[-1].observation()
        return Sight(seen.sample(Random(0)), frozenset(seen.seen), False, seen.sample)

    def sights(self, line: Sequence[Position]) -> Iterator[Sight[Position]]:
        return (self.sight([position]) for position in line)

    def onlooker(
        self, rng: Random, seat: int | None = None
    ) -> Callable[[Position], Callable[[], object]]:
        return attrgetter("observation")

    def plan(self, sight: Sight[Position]) -> Work[Plan[Move]]:
        advice = yield from self.advise(sight)
        return advice.plan if advice else ()

    def advise(self, sight: Sight[Position]) -> Work[Advice[Move] | None]:
        found = hint(sight.table)
        return in_one_slice(lambda: Advice((found.move,), found.phrase) if found else None)

    def can_estimate(self, sight: Sight[Position]) -> bool:
        return False
