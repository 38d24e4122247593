"""Of the deals that fit an observation, how many a player who saw every card could win."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from math import factorial
from random import Random

from cardwidget.core.arguments import check_integer
from cardwidget.core.slices import Work
from cardwidget.experiments.intervals import Interval, wilson
from cardwidget.klondike.budget import Budget
from cardwidget.klondike.position import Observation, Position, filled_in, unseen_cards
from cardwidget.locales import Phrase

SAMPLES = 200
_NODES = 100_000


@dataclass(frozen=True, slots=True, repr=False)
class Share:
    """The solver's verdicts on deals that fit. They are a random sample, unless ``exact``."""

    winnable: int
    unwinnable: int
    unknown: int
    exact: bool
    """Whether so few cards are face down that every way to lay them out was tried."""

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def rate(self) -> float | None:
        """``None`` if there was no time to try any deal."""
        return self.winnable / self.deals if self.deals else None

    @property
    def interval(self) -> Interval:
        """Wilson's, at 95 % confidence. Unknown deals count as lost below, and as won above."""
        if self.exact:
            return Interval(self.winnable / self.deals, 1 - self.unwinnable / self.deals)
        return wilson(self.winnable, self.deals, unknown=self.unknown)

    @property
    def verdict(self) -> str:
        """A sample proves nothing, so this is "unknown" unless every deal that fits agrees."""
        agreed = {self.unwinnable: "unwinnable", self.winnable: "winnable"}
        return agreed.get(self.deals, "unknown") if self.exact else "unknown"

    @property
    def phrase(self) -> Phrase:
        low, high = (round(100 * end) for end in self.interval)
        key = "exact" if self.exact else "sampled" if self.deals else "none"
        counts = {"count": self.deals, "winnable": self.winnable, "unknown": self.unknown}
        rate = None if self.rate is None else round(100 * self.rate)
        said = Phrase(f"solver.share.{key}", rate=rate, low=low, high=high, **counts)
        return Phrase("solver.share.undecided", said=said, **counts) if self.unknown else said

    def __repr__(self) -> str:
        return f"<Share {self.phrase.text()!r}>"


class FittingDeals:
    """All the deals that fit an observation if they are few, and otherwise a sample."""

    def __init__(self, seen: Observation, seed: int) -> None:
        rng, unseen = Random(check_integer("seed", seed)), unseen_cards(seen)
        self._all = factorial(len(unseen)) <= SAMPLES
        if self._all:
            self.deals = [filled_in(seen, order) for order in permutations(unseen)]
            rng.shuffle(self.deals)
        else:
            self.deals = [seen.sample(rng) for _ in range(SAMPLES)]

    def share(self, verdicts: Sequence[str]) -> Share:
        counts = Counter(verdicts)
        exact = self._all and len(verdicts) == len(self.deals)
        return Share(counts["winnable"], counts["unwinnable"], counts["unknown"], exact)


def verdicts_of(deals: Sequence[Position], budget: Budget) -> Work[list[str]]:
    """For the first so many deals, as far as the time goes."""
    verdicts: list[str] = []
    while len(verdicts) < len(deals) and not budget.reached():
        verdicts.append((yield from budget.solve(deals[len(verdicts)], nodes=_NODES)).verdict)
    return verdicts
