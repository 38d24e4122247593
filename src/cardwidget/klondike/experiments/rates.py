"""What the results of a policy and of the solver have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import ClassVar

from cardwidget.cards.card import LAST_DEAL
from cardwidget.core.errors import excerpt
from cardwidget.experiments.experiment import check_integer
from cardwidget.experiments.intervals import Interval, wilson
from cardwidget.experiments.reports import Bar, Report, Results, percent, percent_range, share
from cardwidget.experiments.rows import Rows

_MOST_DEALS = 10_000_000


def check_deals(deals: Iterable[int]) -> Sequence[int]:
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise TypeError(f"deals are numbers, such as range(1, 1001), not {excerpt(repr(deals))}")
    numbers: Sequence[int]
    if isinstance(deals, range):
        numbers = deals[: _MOST_DEALS + 1]
    else:
        numbers = [check_integer("a deal number", n) for n in islice(deals, _MOST_DEALS + 1)]
        if len(set(numbers)) < len(numbers):
            twice = Counter(numbers).most_common(1)[0][0]
            raise ValueError(f"deal {twice} is given more than once, and would count twice")
    if not 0 < len(numbers) <= _MOST_DEALS:
        found = "more" if numbers else "none"
        raise ValueError(f"an experiment takes from 1 to {_MOST_DEALS:,} deals, and got {found}")
    if min(numbers) < 0 or max(numbers) > LAST_DEAL:
        raise ValueError("deal numbers are from 0 to 10²⁰")
    return numbers


class WinRate(Results):
    """The share of some deals that were won."""

    _column: ClassVar[str]
    _outcomes: ClassVar[tuple[str, ...]]
    """The values of that column, of which the first is a win."""

    def __init__(self, name: str, draw: int, rows: Rows, planned: int) -> None:
        super().__init__(rows, planned)
        self.name = name
        self.draw = draw
        self._counts = Counter(row[self._column] for row in rows)

    @property
    def rate(self) -> float:
        return share(self._counts[self._outcomes[0]], len(self.rows))

    @property
    def interval(self) -> Interval:
        """Wilson's interval for the rate, at 95 % confidence."""
        wins = self._counts[self._outcomes[0]]
        return wilson(wins, len(self.rows), unknown=self._counts["unknown"])

    def _wins_by_deal(self) -> dict[int, bool | None]:
        meaning = {self._outcomes[0]: True, "unknown": None}
        return {row["deal"]: meaning.get(row[self._column], False) for row in self.rows}

    def _report(self) -> Report:
        deals = len(self.rows)
        table = [("Outcome", "Deals", "Share", "95 % interval")]
        for index, outcome in enumerate(self._outcomes):
            count = self._counts[outcome]
            interval = "" if index else percent_range(self.interval, deals)
            if count or index < 2:
                table.append((outcome, f"{count:,}", percent(share(count, deals), deals), interval))
        return Report(
            f"{self.name}: {deals:,} deal{'s' * (deals != 1)} of draw {self.draw}",
            [table],
            [Bar(self.name, self.rate, self.interval)],
            self._notes(),
            self._first_failure(),
        )
