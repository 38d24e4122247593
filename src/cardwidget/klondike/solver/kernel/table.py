"""A hash table of what has been proved: open addressing, one 64-bit word an entry.

An entry is a whole key, never a digest of one, with a *mark* in its low five bits. The table is
only a cache, so when it is full an entry can be dropped: that costs time, never the truth.
"""

from cardwidget.klondike.solver.kernel import Array, compiled
from cardwidget.klondike.solver.kernel.cardsets import size

# Marks 0 to 23 say: lost in draw three, with the waste at this `stock_place`.
LOST_IN_DRAW_ONE = 29
RELAXED_LOST = 30
RELAXED_WON = 31

PROBES = 16
MOST_ENTRIES = 1 << 31


@compiled
def key_of(progress: int, heights: int) -> int:
    # The progress is below 5⁷ × 2²⁴ < 2⁴¹. The top bit tells any entry from an empty slot.
    return 1 << 57 | progress << 16 | heights


@compiled
def home_slot(table: Array, key: int) -> int:
    scrambled = (key ^ key >> 29) * 0x2545F4914F6CDD1D >> 33 & 0x7FFFFFFF
    return scrambled * (len(table) - PROBES) >> 31


@compiled
def recall(table: Array, key: int) -> int:
    """The set of marks stored with a key."""
    marks = 0
    home = home_slot(table, key)
    for slot in range(home, home + PROBES):
        entry = table[slot]
        if entry == 0:
            break
        if entry >> 5 == key:
            marks |= 1 << (entry & 31)
    return marks


@compiled
def remember(table: Array, key: int, mark: int) -> None:
    """Store a mark. If need be, drop the entry that is latest in the game, and quickest redone."""
    home = home_slot(table, key)
    victim, latest = home, 0
    for slot in range(home, home + PROBES):
        if table[slot] == 0:
            victim = slot
            break
        stock_cards_played = size(table[slot] >> 21 & 0xFFFFFF)
        if stock_cards_played >= latest:
            victim, latest = slot, stock_cards_played
    table[victim] = key << 5 | mark


def copy_entries(entries: Array, table: Array) -> int:
    for entry in entries:
        if entry:
            remember(table, entry >> 5, entry & 31)
    return 0
