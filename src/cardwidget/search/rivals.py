"""The solver of a game for several, where a win counts only if the others cannot prevent it."""

from contextlib import suppress

from cardwidget.cards.referee import blaming_the_rules
from cardwidget.core.game import ForSeveral, M, P, Verdict, scores_of, seat_to_move, winners
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Work
from cardwidget.search.lookahead import MOST_NODES, Minimax, TooLargeError
from cardwidget.search.solver import Solution, Solver
from cardwidget.search.tree import Method, Tree


class RivalSolver(Solver[P, M]):
    """Whether the player to move can win outright, even if all the others play against them.

    The moves of a solution are one line of such a game. The others may well choose another.
    """

    serves = (ForSeveral,)

    def solve(self, position: P, limits: Limits) -> Work[Solution[P, M]]:
        self.check(position)
        tree, seat = Tree[P, M](position, Method.MINIMAX), seat_to_move(position)

        def wins(end: P) -> int:
            return int(winners(scores_of(end)) == (seat,) and tree.referee.is_over(end))

        most = max(1, limits.most_nodes(MOST_NODES))
        search, won = Minimax(tree, wins, most, maximiser=seat), None
        with suppress(TooLargeError), blaming_the_rules(TooLargeError):
            won = yield from limits.bounding(search.alpha_beta(0, float("inf"), 0, 1))
            tree.referee.look_for_dice()
        if won is None:
            return Solution(position, Verdict.UNKNOWN, tree.searched, limits.reached() or "nodes")
        line = tree.moves_to(tree.expected_line[-1]) if won else ()
        verdict = Verdict.WINNABLE if won else Verdict.UNWINNABLE
        return Solution(position, verdict, tree.searched, best_line=line)
