"""The fair player's compiled part, which loads in the background."""

from cardwidget.klondike.compiling import Kernel
from cardwidget.klondike.solver import loading as solver

KERNEL = Kernel("player", "cardwidget.klondike.fair.kernel", builds_on=solver.KERNEL)

prepare, wait_until_ready = KERNEL.prepare, KERNEL.wait_until_ready
compiled_kernel = KERNEL.if_ready
