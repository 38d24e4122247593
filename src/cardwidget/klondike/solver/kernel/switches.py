"""The rules that cut the search down, one bit each. Each is argued where it is applied."""

SEEN_BEFORE = 1
STOCK_PLACE = 2
SAME_STEP = 4
SAFE_MOVES = 8
SAFE_STOCK = 16
LAZY_STOCK = 32
RELAXED_GAME = 64
PLAYED_STOCK = 128
DRAW_ONE_FIRST = 256
RESTARTS = 512

BY_NAME = {
    "seen_before": SEEN_BEFORE,
    "stock_place": STOCK_PLACE,
    "same_step": SAME_STEP,
    "safe_moves": SAFE_MOVES,
    "safe_stock": SAFE_STOCK,
    "lazy_stock": LAZY_STOCK,
    "relaxed_game": RELAXED_GAME,
    "played_stock": PLAYED_STOCK,
    "draw_one_first": DRAW_ONE_FIRST,
    "restarts": RESTARTS,
}
