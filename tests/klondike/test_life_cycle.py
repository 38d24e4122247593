from itertools import compress, pairwise, product

from cardwidget import klondike
from cardwidget.core.history import History
from cardwidget.klondike.life_cycle import LIFE_CYCLE, fire, phase_of

NEARLY_WON = klondike.parse("1 KH - KCKDJHQS QH:KS/:/:/:/:/:/:")


def test_a_game_is_dealt_played_ready_and_won_and_back():
    game = History.replay(NEARLY_WON)
    events = [("move", "draw"), ("move", "KS>F"), ("move", "QH>F", "KH>F"), *[("undo",)] * 3]
    phases = [phase_of(game)]
    for event in [*events, ("redo",), ("deal", klondike.deal(1))]:
        firing = fire(game, *event)
        game = firing.data
        phases.append(firing.state)
    there = ["dealt", "playing", "ready to finish"]
    assert phases == [*there, "won", *reversed(there), "playing", "dealt"]
    assert game == History.replay(klondike.deal(1))


def test_what_cannot_be_done_is_refused():
    game = History.replay(klondike.deal(1))
    assert fire(game, "move", "KH>F").refused_by == ("legal_hidden", "legal_face_up", "legal_win")
    for event in ("undo", "redo"):
        assert (fire(game, event).accepted, fire(game, event).data) == (False, game)


def test_the_table_agrees_with_the_history_and_needs_every_row():
    line = ["draw", "draw", "draw", "KS>F", "QH>F", "KH>F"]
    used = set()
    for cuts in product((False, True), repeat=len(line) - 1):
        ends = [0, *compress(range(1, len(line)), cuts), len(line)]
        steps = [line[start:end] for start, end in pairwise(ends)]
        for cursor in range(len(steps) + 1):
            game = History.replay(NEARLY_WON, steps).at(cursor)
            events = {
                ("deal", NEARLY_WON): True,
                ("undo",): game.can_undo,
                ("redo",): game.can_redo,
            }
            events |= {("move", *step): True for step in steps[cursor : cursor + 1]}
            for event, possible in events.items():
                firing = fire(game, *event)
                assert (firing.accepted, firing.state) == (possible, phase_of(firing.data))
                used.add(firing.row)
    assert used - {None} == set(range(len(LIFE_CYCLE.rows)))
