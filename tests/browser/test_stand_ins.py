"""Colab and VS Code do not run here. Each test imitates one known way in which they differ."""

import json

import ipywidgets
import pytest
from playwright.sync_api import expect

import cardwidget
from tests.browser.notebook import new_context
from tests.browser.players import KlondikePlayer, PexesoPlayer, play_klondike, play_pexeso
from tests.cards.games import GAMES
from tests.lengths import length

DROP_WHAT_THREADS_SEND = """
import ipywidgets, threading
really_send = ipywidgets.Widget._send
def send(widget, *arguments, **options):
    if threading.current_thread().name.startswith(("MainThread", "subshell")):
        really_send(widget, *arguments, **options)
ipywidgets.Widget._send = send
"""


@pytest.fixture
def colab(lab):
    lab.execute(DROP_WHAT_THREADS_SEND)
    yield lab
    lab.execute("ipywidgets.Widget._send = really_send")


def test_without_updates_from_threads_hints_and_the_end_of_a_loop_arrive(colab):
    player = play_klondike(colab, 2)
    explorer = colab.show("SolverWidget(game, tab='tree')", cell=1)
    player.button("Hint").click()
    expect(player.root.locator("[data-hinted]").first).to_be_visible()
    colab.execute("for _ in range(501): game.play('draw')")
    player.expect_moves(501)
    assert [len(json.loads(text)["moves"]) for text in colab.stored().values()] == [501]
    expect(explorer.locator(".cw-finding strong")).to_have_text("Winnable")
    expect(explorer.get_by_role("treeitem").first).to_be_visible()


def test_without_updates_from_threads_computers_and_timers_are_seen(colab):
    player = play_pexeso(colab, "players=['A', 'B'], pairs=4, turn_back_after=0.1")
    player.start()
    player.tap(*colab.value("[table.position.pictures.index(n) for n in (1, 2)]"))
    player.expect_to_move(1)
    diagram = colab.show(
        """
        table = PexesoWidget(players=["A"], computers={"A": "perfect"}, pairs=3, pace=0.1)
        MachineWidget(table)
        """
    )
    PexesoPlayer(diagram.locator(".cw-pexeso")).button("Play").click()
    expect(diagram.locator(".cw-banner")).to_be_visible()
    expect(diagram.locator(".current")).to_have_attribute("data-state", "idle")


def test_where_saves_do_not_last_the_widget_says_so_and_offers_the_file(lab):
    player = play_klondike(lab, 1)
    lab.execute("import sys, unittest.mock; sys.modules['google.colab'] = unittest.mock.Mock()")
    try:
        player.click("stock")
        notice = player.root.locator(".cw-warning", has_text="forgets saved games")
        with lab.page.expect_download() as download:
            notice.get_by_role("button", name="Save to a file").click(timeout=20_000)
        assert json.loads(download.value.path().read_text())["moves"] == ["draw"]
    finally:
        lab.execute("del sys.modules['google.colab']")


def test_the_notebooks_of_vs_code_keep_their_saves_apart(lab):
    lab.execute("import os; jupyters_name = os.environ.pop('JPY_SESSION_NAME')")
    try:
        for path, moves_found in [("a", 0), ("b", 0), ("a", 1)]:
            lab.execute(f"__vsc_ipynb_file__ = '/home/{path}.ipynb'")
            player = play_klondike(lab, None)
            player.expect_moves(moves_found)
            player.click("stock")
    finally:
        lab.execute("os.environ['JPY_SESSION_NAME'] = jupyters_name; del __vsc_ipynb_file__")


# An output's frame, with the least of a host: the widgets' states, and no kernel behind them.
SHOW_IN_A_FRAME = """async ([states, shown, fixedHeight]) => {
  const load = async (id) => {
    const state = states[id], [signal, nothing] = [new AbortController().signal, () => {}];
    const model = { get: (name) => state[name], on: nothing, off: nothing, send: nothing };
    document.head.appendChild(document.createElement("style")).append(state._css);
    const script = URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" }));
    const widget = (await import(script)).default();
    widget.initialize({ model, signal });
    const host = { getWidget: (reference) => load(reference.split(":")[1]) };
    return { render: ({ el }) => widget.render({ el, model, signal, host }) };
  };
  const el = document.body.appendChild(document.createElement("div"));
  const fit = () => { frameElement.style.height = `${fixedHeight ?? el.offsetHeight}px`; };
  new ResizeObserver(fit).observe(el);
  fit();
  (await load(shown)).render({ el });
  for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
}"""

HOST_PAGE = """<body style="margin: 0">
<iframe style="width: 100%; border: 0" srcdoc="<body style='margin: 0'>"></iframe>"""

# Each widget, a card of it, and the least width of that card on a screen of 1366 × 768.
FRAMED = {
    "klondike": ("KlondikeWidget(deal=1)", "[data-card]", 60),
    "pexeso": ("PexesoWidget(players=['A', 'B'])", "[data-index]", 42),
    "table": ("TableWidget(GAMES['spider'])", "[data-card]", 50),
    "explorer": ("SolverWidget(klondike.deal(2))", "[data-card]", 56),
    "machine": (
        "MachineWidget(PexesoWidget(players=['A', 'B'], pairs=4, autosave=False))",
        "[data-index]",
        44,
    ),
}


@pytest.mark.parametrize("frame_height", length([10_000], [10_000, None]))
def test_in_a_tall_or_a_tight_frame_each_widget_fits_the_screen(browser, frame_height):
    screen, window = {"width": 1366, "height": 768}, {"width": 1366, "height": 660}
    with new_context(browser, screen=screen, viewport=window) as context:
        page = context.new_page()
        for name, (code, card, least) in FRAMED.items():
            widget = eval(
                code,
                {name: getattr(cardwidget, name) for name in cardwidget.__all__} | {"GAMES": GAMES},
            )
            parts = filter(None, [widget, getattr(widget, "game", None)])
            states = json.loads(json.dumps({part.model_id: part.get_state() for part in parts}))
            page.set_content(HOST_PAGE)
            frame = page.frames[1]
            frame.evaluate(SHOW_IN_A_FRAME, [states, widget.model_id, frame_height])
            ipywidgets.Widget.close_all()
            player = KlondikePlayer(frame.locator(".cw").first)
            assert player.root.bounding_box()["height"] <= window["height"], name
            assert player.root.locator(card).first.bounding_box()["width"] >= least, name
            player.root.locator("[aria-expanded]").first.click()
            expect(player.root.locator(".cw-menu").first).to_be_in_viewport(ratio=1)
