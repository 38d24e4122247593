"""The solver's steps as real moves, for searches of one's own."""

import threading

from cardwidget.cards.card import DECK
from cardwidget.klondike.moves import DRAW, FOUNDATION, Move
from cardwidget.klondike.position import Observation, Position, check_position, stand_in_for
from cardwidget.klondike.rules import allows, foundation_of
from cardwidget.klondike.solver.encoding import encode
from cardwidget.klondike.solver.kernel.board import UP, as_good_as_won, card_of
from cardwidget.klondike.solver.kernel.steps import ALL_RULES, Game, first_state, list_steps, raised
from cardwidget.klondike.solver.lines import real_moves

_scratch = threading.local()


def steps(position: Position | Observation) -> tuple[tuple[Move, ...], ...]:
    """The moves of each irreversible step: a card leaves the stock, or the place it was dealt.

    A step includes the taps and shifts that prepare it. If a position can be won, it can be won by
    steps alone. A card that is safe on its foundation is the only step, and so is the whole finish
    once nothing can go wrong. Neither the steps nor their order depend on a face-down card.
    """
    start = (
        stand_in_for(position) if isinstance(position, Observation) else check_position(position)
    )
    if start.won:
        return ()
    if not hasattr(_scratch, "game"):
        _scratch.game = Game()
        _scratch.game.rules = ALL_RULES
    game = _scratch.game
    state = raised(first_state(encode(start), start.draw, game.layout), True)
    if as_good_as_won(start.draw, state.board):
        return (_finish(start),)

    def promise(step: int) -> tuple[int, ...]:
        card = card_of(step)
        return game.layout.depth[card], step & UP, state.board.reach >> card & 1

    listed = sorted(game.steps[: list_steps(game, state, 0)], key=promise, reverse=True)
    return tuple(tuple(real_moves(start, [step])) for step in listed)


def _finish(position: Position) -> tuple[Move, ...]:
    """With nothing face down, the lowest card left is never covered."""
    moves: list[Move] = []
    for card in sorted(card for card in DECK if card not in foundation_of(position, card)):
        while not allows(position, up := Move(card, FOUNDATION)):
            moves.append(DRAW)
            position = position.play(DRAW)
        moves.append(up)
        position = position.play(up)
    return tuple(moves)
