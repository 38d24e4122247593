"""Which step to try first. The order changes how soon a win is found, never whether."""

from cardwidget.klondike.solver.kernel import Record, compiled
from cardwidget.klondike.solver.kernel.cardsets import next_up, size


@compiled
def appeal_of(game: Record, node: Record, step: Record) -> int:
    """Higher is better. The weights were tuned on deals 200,001 to 205,000."""
    game.random = game.random * 6364136223846793005 + 1442695040888963407
    appeal: int = (game.random >> 40 & 255) * game.noise
    turned = game.beneath[step.card]
    if turned:
        # Uncover cards: in the deepest column first, and gladly one that can go straight up.
        appeal += 500 + 50 * game.level[step.card]
        if turned & next_up(step.before):
            appeal += 300
    elif node.stock >> step.card & 1:
        # Take stock cards from the back, which leaves the threes ahead of them as they are.
        appeal += 100 * step.up + 40 * size(game.drawn_before[step.card])
    return appeal
