"""The numbers that stand for cards, fields, steps and rules.

A card's *face* is four times its rank, from 0, plus its suit. A set of faces has 52 bits:

    bit    0  1  2  3    4  5  6  7   ...
    face  AC AS AD AH   2C 2S 2D 2H   ...

The columns and then the cells are the *places*. A *step* is one move, and what prepares it: taps on
the stock, or cards set aside in cells.
"""

SUIT_ORDER = "CSDH"
FACES, RANKS = 52, 13
ALL = (1 << FACES) - 1
CLUBS = 0x1111111111111
KINGS = 0xF << 48

MOST_PLACES, MOST_CELLS, MOST_CARDS = 38, 10, 104

# The values of the fields, in the order of `fields.CHOICES`.
ALTERNATE, SAME_SUIT, ANY_SUIT, NO_BUILDING = range(4)
LIFT_ONE, LIFT_RUN, LIFT_SUIT, LIFT_ANY, LIFT_ROOM = range(5)
ANY_CARD, KINGS_ONLY, NO_CARD = range(3)
TO_WASTE, TO_COLUMNS, TO_FULL_COLUMNS = range(3)
FOUNDATIONS, RUNS, CHAIN, PAIRS = range(4)
ENDLESS = 127  # Passes.

# Where else a step may begin or end. UP is wherever the goal wants cards.
UP, WASTE, STOCK = 61, 62, 63
THEN_UP = 1 << 31  # The card that the step uncovers goes up too.
STEP_BITS = 32

RULE_NAMES = (
    "same_piles",
    "earlier_stock",
    "safe_cards",
    "lazy_cells",
    "whole_runs",
    "twins",
    "stuck_cards",
    "enough_partners",
    "long_moves",
    "put_off",
    "fresh_starts",
    "easier_klondike",
    "outlines",
)
(
    SAME_PILES,
    EARLIER_STOCK,
    SAFE_CARDS,
    LAZY_CELLS,
    WHOLE_RUNS,
    TWINS,
    STUCK_CARDS,
    ENOUGH_PARTNERS,
    LONG_MOVES,
    PUT_OFF,
    FRESH_STARTS,
    EASIER_KLONDIKE,
    OUTLINES,
) = (1 << index for index in range(len(RULE_NAMES)))

# How a search stands,
NEW, PAUSED, WON, LOST, FULL, GIVEN_UP = range(6)
# and what became of a node.
WAITING, EXPANDED, FORCED, SEEN, NO_STEPS, STUCK, NO_PARTNERS, WINNING = range(8)


def step_of(source: int, target: int, count: int, taps: int) -> int:
    """From the foundations, the count is the card's face. From the stock there are only taps."""
    return source | target << 6 | count << 12 | taps << 19


def source_of(step: int) -> int:
    return step & 63


def target_of(step: int) -> int:
    return step >> 6 & 63


def count_of(step: int) -> int:
    return step >> 12 & 127


def taps_of(step: int) -> int:
    return step >> 19 & 255


def with_cards_aside(step: int, of_the_source: int, of_the_target: int) -> int:
    """Those of the source take the place of the taps, which a move from a column does not need."""
    return step | of_the_source << 19 | of_the_target << 27


def aside_at_the_target(step: int) -> int:
    return step >> 27 & 15


def comes_up(draw: int, cards: int, waste: int, wanted: int) -> bool:
    """Whether taps make a waste of so many cards grow to the wanted size, in this pass."""
    return wanted >= waste and (draw == 1 or wanted == cards or (wanted - waste) % draw == 0)


def taps_until(draw: int, cards: int, waste: int, passes: int, wanted: int) -> int:
    """The fewest taps that do so in any pass, or -1."""
    if comes_up(draw, cards, waste, wanted):
        return (wanted - waste + draw - 1) // draw
    if passes and comes_up(draw, cards, 0, wanted):
        return (cards - waste + draw - 1) // draw + 1 + (wanted + draw - 1) // draw
    return -1
