"""Other kinds of search, to which a long one gives a turn now and then."""

from cardwidget.core.game import Verdict
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.klondike.solver.solutions import search_in_slices as search_klondike
from cardwidget.patience.position import Position
from cardwidget.patience.solver.engine import NO_LIMIT, Found
from cardwidget.patience.solver.kernel.vocabulary import EASIER_KLONDIKE, OUTLINES
from cardwidget.patience.solver.outlines import has_outlines, search_outlines
from cardwidget.patience.solver.specialist import has_an_easier_klondike, sound_klondike

Turns = tuple[tuple[int, int], ...]
"""After so many nodes of the usual search, the other gets so many."""

_SPECIALIST_TURNS: Turns = ((1_000, 5_000), (100_000, 200_000), (2_000_000, 5_000_000))
_OUTLINE_TURNS: Turns = ((20_000, 2_000_000), (500_000, 20_000_000))


class SecondOpinion:
    """Most games have none, and then it is never due."""

    def __init__(self, position: Position, rules: int) -> None:
        self.nodes, self._position = 0, position
        self._turns: Turns = ()
        if rules & OUTLINES and has_outlines(position):
            self._search, self._turns = search_outlines, _OUTLINE_TURNS
        elif rules & EASIER_KLONDIKE and has_an_easier_klondike(position.game):
            self._search, self._turns = _ask_the_specialist, _SPECIALIST_TURNS

    @property
    def due_at(self) -> int:
        return self._turns[0][0] if self._turns else NO_LIMIT

    def take_a_turn(self, limits: Limits, nodes_left: int) -> Work[Found | None]:
        """What it found, if that is a verdict. Only if a limit stopped it has it more to say."""
        own = limits.within(nodes=min(self._turns[0][1], nodes_left))
        found = yield from self._search(self._position, own)
        self.nodes += found.nodes
        self._turns = self._turns[1:] if found.stopped_by else ()
        return None if found.verdict == Verdict.UNKNOWN else found


def _ask_the_specialist(position: Position, limits: Limits) -> Work[Found]:
    """Only its losses count here."""
    if (easier := sound_klondike(position)) is None:
        return Found(Verdict.UNKNOWN, 0)
    solution = yield from search_klondike(easier, limits.within(nodes=limits.nodes, memory_mb=4))
    verdict = Verdict.UNKNOWN if solution.verdict == Verdict.WINNABLE else solution.verdict
    return Found(verdict, solution.nodes, solution.stopped_by)
