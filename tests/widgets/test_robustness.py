import gc
import json
import threading
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwidget import (
    KlondikeWidget,
    MachineWidget,
    PatienceWidget,
    PexesoWidget,
    SolverWidget,
    TableWidget,
    klondike,
    machines,
)
from cardwidget.widgets.base import Widget
from tests.cards.games import GAMES
from tests.fuzzing import any_json
from tests.lengths import length
from tests.widgets.pages import Page, eventually


def computers_at_play():
    table = PexesoWidget(players=["A", "B"], computers={"A": "easy"}, pace=100)
    table.start()
    return table


MAKERS = {
    "klondike": lambda: KlondikeWidget(deal=2, show_verdict=True),
    "explorer": lambda: SolverWidget(klondike.deal(2), tab="tree"),
    "pexeso": computers_at_play,
    "cards": lambda: TableWidget(GAMES["golf"], deal=1),
    "machine": lambda: MachineWidget(machines.Machine([("off", "press", "on")])),
}

FIELDS = "move text name today draw step card panel level value event number form clock game"
FIELDS += " node recording rule on saves language tap button source count target"


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_a_malformed_message_is_refused_without_an_error(kind):
    page = Page(widget := MAKERS[kind]())
    kinds = list(widget.connection._handlers)
    values = any_json | st.integers(-1, 4)
    fields = st.fixed_dictionaries({}, optional=dict.fromkeys(FIELDS.split(), values))

    @settings(max_examples=length(60, 300))
    @given(st.sampled_from([*kinds, "", "__init__"]), fields, any_json)
    def survives(intent, fields, rubbish):
        page.send(intent, **fields)
        with widget.connection._lock:
            revision = page.snapshot["revision"]
            widget._handle_custom_msg(rubbish, [])
            assert "makes no sense" in page.message
            assert page.snapshot["revision"] == revision
        json.dumps(page.snapshot, allow_nan=False, ensure_ascii=False).encode()

    survives()


def test_an_error_in_an_observer_is_shown_and_the_move_stands():
    page = Page(game := KlondikeWidget(deal=1))
    game.observe(lambda _: 1 / 0, "moves")
    header = {"client": "a", "serial": 1, "base": page.snapshot["revision"]}
    game._handle_custom_msg(header | {"kind": "gesture", "tap": "stock"}, [])
    assert "ZeroDivisionError" in page.snapshot["error"]
    assert page.snapshot["moves"] == 1


def test_moves_from_several_threads_all_count():
    game = KlondikeWidget(deal=1)
    threads = [
        threading.Thread(target=lambda: [game.play("draw") for _ in range(250)]) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(game.moves), game.position) == (1000, klondike.deal(1))


@pytest.mark.parametrize("kind", MAKERS)
def test_many_closed_widgets_leave_no_thread_and_no_object(kind):
    threads, references = set(threading.enumerate()), []
    for _ in range(length(40, 200)):
        widget = MAKERS[kind]()
        references.append(weakref.ref(widget))
        widget.close()
    del widget
    eventually(lambda: set(threading.enumerate()) <= threads)
    gc.collect()
    assert [reference for reference in references if reference()] == []


@pytest.mark.parametrize(
    ("make", "kilobytes"),
    [
        (KlondikeWidget, 320),
        (PatienceWidget, 320),
        (lambda: TableWidget(GAMES["spider"]), 320),
        (lambda: PexesoWidget(pairs=50), 150),
        (lambda: SolverWidget(klondike.deal(2)), 150),
        (lambda: MachineWidget(KlondikeWidget()), 150),
    ],
)
def test_a_widget_keeps_to_its_budget(make, kilobytes):
    with (widget := make()).connection._lock:
        state = widget.get_state()
    texts = [state.pop("_esm"), state.pop("_css"), json.dumps(state, ensure_ascii=False)]
    assert len("".join(texts).encode()) <= kilobytes * 1000


@pytest.mark.parametrize("kind", MAKERS)
def test_a_widget_has_a_whole_snapshot_before_the_browser_hears_of_it(kind, monkeypatch):
    at_opening, really_open = [], Widget.open

    def note_and_open(widget):
        at_opening.append(set(widget._snapshot))
        really_open(widget)

    monkeypatch.setattr(Widget, "open", note_and_open)
    fields = set(Page(MAKERS[kind]()).snapshot)
    assert at_opening == [fields]
