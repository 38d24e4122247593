"""One test for every game: that it keeps to the protocol, and so works with all the rest."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, Generic

from cardwidget import coach, experiments
from cardwidget.cards.dealer import Dealer
from cardwidget.cards.deals import Deals
from cardwidget.cards.layout import holds_cards, layout_of
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import Referee, blaming_the_rules
from cardwidget.cards.sight import cards_in, look_of, redeal
from cardwidget.cards.values import frozen
from cardwidget.coach.comparisons import Effort
from cardwidget.coach.fair import FairPlayer
from cardwidget.coach.opponents import Rival
from cardwidget.core.arguments import check_integer
from cardwidget.core.errors import excerpt
from cardwidget.core.game import (
    M,
    P,
    Verdict,
    is_for_several,
    key_of,
    scores_of,
    seat_to_move,
    seats_of,
)
from cardwidget.core.history import History
from cardwidget.core.limits import Limits
from cardwidget.core.saves import Save
from cardwidget.core.session import Session
from cardwidget.core.slices import complete
from cardwidget.experiments import Outcome
from cardwidget.experiments.workers import InThisProcess
from cardwidget.search.computers import at_random, computer
from cardwidget.search.general import GeneralSearch
from cardwidget.search.keys import check_key, hashable_key
from cardwidget.search.tidiness import untidiness

__all__ = ["ConformanceError", "check"]

_SECONDS_FOR_A_REVIEW = 0.2
_SHUFFLES = 3
_NODES_FOR_A_KEY = 1000
_PLANS, _LITTLE_EFFORT = 2, Effort(choosing=range(1), measuring=range(0))


class ConformanceError(AssertionError):
    """Names the deal, the part of the test that failed, and the cause."""


def check(game: object, *, deals: Iterable[int] = (1, 2, 3), moves: int = 30) -> str:
    """Play so many random moves in each deal, then save, load, review, simulate and advise.

    It raises ``ConformanceError`` at the first fault, and otherwise says what it has tried.
    """
    if not isinstance(deals, Iterable) or not (numbers := [*deals]):
        raise TypeError(f"deals are numbers, such as range(1, 11), not {excerpt(repr(deals))}")
    most = check_integer("moves", moves, least=1)
    played = sum(_Trial(Deals(game), number).run(most) for number in numbers)
    return f"No fault was found. Deals: {len(numbers)}. Moves: {played}."


class _Trial(Generic[P, M]):
    def __init__(self, deals: Deals[P], number: int) -> None:
        self._deals, self._number, self._rng = deals, number, Random(number)

    def run(self, most: int) -> int:
        with self._part("dealing"):
            opening = self._deals.deal(self._number)
            same = frozen(self._deals.deal(self._number)) == frozen(opening)
            _require(same, "the same number dealt two different games")
            dealer: Dealer[P, M] = Dealer.of(opening, self._deals, opening)
            game = dealer.opened(opening, str(self._number) if self._deals.numbered else None)
        with self._part("random play"):
            history = self._play_at_random(game.history, dealer.referee, most)
        # A puzzle without cards is never at a table, so its moves need not be gestures.
        if holds_cards(opening) or type(dealer.notation) is not Notation:
            with self._part("saving and loading"):
                session = Session(dealer.kind, Save(history, game.options))
                loaded = session.read(session.file_text()).history.position
                _require(frozen(loaded) == frozen(history.position), "another position came back")
        with self._part("redealing"):
            for end in {0, history.cursor // 2, history.cursor}:
                self._compare_look_alikes(history.positions[end], dealer.referee)
            self._look_for_traces(history, dealer.referee)
        if not is_for_several(opening):
            with self._part("searching by key"):
                self._try_the_key(opening, dealer.referee)
            with self._part("the review"):
                found = coach.review(opening, history.moves, seconds=_SECONDS_FOR_A_REVIEW)
                _require(len(found.verdicts) == len(history.positions), "a position has no verdict")
        with self._part("simulating"):
            self._simulate(opening, most)
        return history.cursor

    def _play_at_random(
        self, history: History[P, M], referee: Referee[P, M], most: int
    ) -> History[P, M]:
        while history.cursor < most and (moves := referee.moves(history.position)):
            with blaming_the_rules():
                referee.successors(history.position)
                hashable_key(history.position)
            history = history.play(self._rng.choice(moves))
        referee.look_for_dice()
        return history

    def _compare_look_alikes(self, position: P, referee: Referee[P, M]) -> None:
        fair: FairPlayer[P, M] = FairPlayer.of(position)
        sight = fair.sight([position])
        for seat in [*range(seats_of(position))] * _SHUFFLES:
            other = redeal(position, self._rng, seat=seat)
            looks = look_of(other, seat), look_of(position, seat)
            _require(looks[0] == looks[1], "a redealt position looks different")
            _require(
                _redealt_alike(other, position, seat),
                "a redeal depends on how the unseen cards lay",
            )
            if seat == seat_to_move(position):
                allowed = set(referee.moves(other)) == set(referee.moves(position))
                _require(allowed, "the legal moves give an unseen card away")
            if is_for_several(position) and referee.moves(position):
                same = len({(seat_to_move(one), *scores_of(one)) for one in (other, position)}) == 1
                _require(same, "the turn or the scores give an unseen card away")
        # Advice is made from the sight alone, so this holds however long it is given to think.
        twin = fair.sight([sight.sample(self._rng)])
        _require(
            frozen(twin.table) == frozen(sight.table), "the advice could tell look-alikes apart"
        )
        if not referee.is_over(position):
            advice = [
                computer("easy")(one, Random(0))
                if isinstance(fair, Rival)
                else complete(fair.choose(one, fair.plans(one)[:_PLANS], _LITTLE_EFFORT))
                for one in (sight, twin)
            ]
            _require(advice[0] == advice[1], "two positions that look alike got different advice")

    def _look_for_traces(self, history: History[P, M], referee: Referee[P, M]) -> None:
        """What ``play`` works out from the unseen cards, and keeps, survives their shuffle."""
        if hasattr(history.position, "redeal"):  # Then its author decides what is shuffled.
            return
        for before, move, after in zip(
            history.positions, history.moves, history.positions[1:], strict=False
        ):
            other, seat = redeal(before, self._rng), seat_to_move(before)
            if move in referee.moves(other):
                other = referee.play(other, move)
                same_cards = sorted(cards_in(other)) == sorted(cards_in(after))
                if same_cards and look_of(other, seat) == look_of(after, seat):
                    same = _redealt_alike(other, after, seat)
                    _require(same, "the position keeps a value that gives an unseen card away")

    def _try_the_key(self, opening: P, referee: Referee[P, M]) -> None:
        """The search by key must call no position of a winning line lost."""
        # The searches along a line meet the same positions again and again.
        remembering = _Remembering(referee)
        rate = cache(lambda position: untidiness(layout_of(position)))

        def searched(position: P, *, by_key: bool) -> tuple[Verdict, tuple[M, ...]]:
            with blaming_the_rules():
                search = GeneralSearch(position, remembering, by_key=by_key)
                work = search.run(Limits(nodes=_NODES_FOR_A_KEY), rate if by_key else None)
                return complete(work), search.line()

        if key_of(opening) is opening:
            return
        with blaming_the_rules():
            check_key(opening, remembering)
        for by_key in (False, True):
            verdict, line = searched(opening, by_key=by_key)
            if verdict == Verdict.WINNABLE:
                for position in accumulate(line, referee.play, initial=opening):
                    lost = searched(position, by_key=True)[0] == Verdict.UNWINNABLE
                    _require(not lost, "the key leaves out something that matters, and hides a win")
                return

    def _simulate(self, opening: P, most: int) -> None:
        how: dict[str, Any] = {"max_moves": most, "executor": InThisProcess(), "progress": False}
        if is_for_several(opening):
            players = {f"player {seat}": at_random for seat in range(seats_of(opening))}
            rows = experiments.tournament(self._deals, players, games=1, **how).rows
        else:
            rows = experiments.simulate(self._deals, at_random, [self._number], **how).rows
        for row in rows:
            _require(row["outcome"] not in (Outcome.ERROR, Outcome.ILLEGAL_MOVE), row["error"])

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        try:
            yield
        except (AssertionError, TypeError, ValueError) as error:
            raise ConformanceError(f"In deal {self._number}, {name} failed: {error}") from error


class _Remembering(Referee[P, M]):
    def __init__(self, referee: Referee[P, M]) -> None:
        super().__init__()
        self._known = cache(referee.successors)

    def successors(self, position: P) -> list[tuple[M, P]]:
        return self._known(position)


def _redealt_alike(one: P, other: P, seat: int) -> bool:
    first, second = (frozen(redeal(position, Random(0), seat=seat)) for position in (one, other))
    return bool(first == second)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
