"""The solver's compiled part, which loads in the background."""

from cardwidget.klondike.compiling import Kernel

KERNEL = Kernel("solver", "cardwidget.klondike.solver.kernel")

prepare, wait_until_ready = KERNEL.prepare, KERNEL.wait_until_ready
