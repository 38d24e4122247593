"""Which step to try first. The order changes how soon a win is found, never whether."""

from cardwidget.klondike.solver.kernel import Record, compiled
from cardwidget.klondike.solver.kernel.cardsets import next_up, size


@compiled
def appeal_of(game: Record, node: Record, step: Record) -> int:
    game.random = game.random * 6364136223846793005 + 1442695040888963407
    appeal: int = (game.random >> 40 & 255) * game.noise
    if node.bases >> step.card & 1:
        turned = game.beneath[step.card]
        appeal += 500 + 50 * game.level[step.card]
        appeal += 300 * (turned & next_up(step.before) != 0) - 500 * (turned == 0)
    else:
        appeal += 100 * step.up + 40 * size(game.drawn_before[step.card])
    return appeal
