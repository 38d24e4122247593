from hypothesis import given

from cardwidget import klondike
from cardwidget.core.history import History
from tests.klondike.tables import positions_along, random_games


@given(random_games())
def test_undo_and_redo_restore_every_position_exactly(game):
    opening, moves = game
    history = History.replay(opening, [[move] for move in moves])
    for expected in positions_along(opening, moves)[::-1]:
        assert history.position == expected
        history = history.undo()
    assert (history.moves, history.can_undo) == ((), False)
    for expected in positions_along(opening, moves):
        assert history.position == expected
        history = history.redo()
    assert (history.moves, history.can_redo) == (tuple(moves), False)


def test_undo_crosses_a_turn_of_the_waste():
    history = History.replay(klondike.deal(1, draw=3), [["draw"]] * 9)
    assert (len(history.position.waste), len(history.undo().position.waste)) == (0, 24)


def test_a_new_move_replaces_what_was_undone():
    history = History.replay(klondike.deal(1), [["draw"], ["draw"]]).undo().play("AD>F")
    assert history == History.replay(klondike.deal(1), [["draw"], ["AD>F"]])


def test_one_undo_takes_back_a_step_of_many_moves():
    history = History.replay(klondike.deal(1)).play("draw", "AD>F", "draw")
    assert (len(history.moves), history.undo().moves) == (3, ())
