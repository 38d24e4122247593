from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.players import KlondikePlayer, play_klondike
from tests.browser.test_machine import CHART
from tests.klondike.tables import FINISHABLE, LONGEST_COLUMN, STUDY
from tests.lengths import length

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# It runs every rule, but does not describe each element that passes.
VIOLATIONS = """async (root, options) =>
  (await axe.run(root, { resultTypes: ["violations"], ...options })).violations"""
# A theme should change only the colours, so CI tries no more of the second.
RULES = {"light": {}, "dark": length({"runOnly": ["color-contrast", "link-in-text-block"]}, {})}

SCENES = {
    "klondike": ("w = KlondikeWidget(deal=2, show_verdict=True); w.play('draw'); w.review()", ""),
    "klondike menu": ("w = KlondikeWidget(deal=2)", "More"),
    "klondike help": ("w = KlondikeWidget(deal=2)", "How to play"),
    "klondike deal box": ("w = KlondikeWidget(deal=2)", "Deal 2"),
    "klondike won": (f"w = KlondikeWidget(deal={FINISHABLE!r})", "Finish game"),
    "pexeso idle": ("w = PexesoWidget(players=['A', 'B'])", "Game"),
    "pexeso": ("w = PexesoWidget(players=['A', 'B'], deck=['a', 'b', 'c']); w.start()", "Hint"),
    "explorer moves": ("w = SolverWidget(klondike.deal(2))", "Moves"),
    "explorer line": ("w = SolverWidget(klondike.deal(2))", "Line"),
    "explorer tree": ("w = SolverWidget(klondike.deal(2), tab='tree')", "Step forward"),
    "explorer rules": ("w = SolverWidget(klondike.deal(6, draw=3))", "Pruning"),
    "machine": ("w = MachineWidget(pexeso.MACHINE, show_tags=True)", "Play"),
    "chart": (f"w = MachineWidget({CHART})", "press"),
    "replay": (f"w = MachineWidget(machines.check({CHART}.remove(1), {CHART}))", "Next event"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_no_violation_in_either_theme(bare, scene):
    code, button = SCENES[scene]
    player = KlondikePlayer(bare.show(f"{code}; w"))
    if button:
        player.press(button)
    if not bare.page.evaluate("'axe' in window"):
        bare.page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme, rules in RULES.items():
        bare.execute(f"w.theme = {theme!r}")
        expect(player.root).to_have_attribute("data-theme", theme)
        violations = player.root.evaluate(VIOLATIONS, rules)
        found = [(rule["id"], node["html"]) for rule in violations for node in rule["nodes"]]
        assert found == []


@pytest.mark.parametrize("width", length([360, 2560], [360, 800, 1400, 2560]))
def test_every_widget_fits_and_a_19_card_column_is_readable(lab, width):
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    lab.page.set_viewport_size({"width": width, "height": 1440})
    try:
        player = play_klondike(lab, LONGEST_COLUMN, "language='cs'")
        assert all(player.is_readable(card) for card in LONGEST_COLUMN.columns[0].face_up)
        widgets = ["game", "PexesoWidget(pairs=50)", "SolverWidget(game)", "MachineWidget(game)"]
        for code in widgets:
            root = lab.show(code)
            assert root.evaluate("(root) => root.firstChild.scrollWidth <= root.clientWidth"), code
    finally:
        lab.page.set_viewport_size({"width": 1400, "height": 1000})


def test_the_theme_follows_jupyterlab(lab):
    player = play_klondike(lab, 1)
    for name, theme in [("JupyterLab Dark", "dark"), ("JupyterLab Light", "light")]:
        lab.command("apputils:change-theme", theme=name)
        expect(player.root).to_have_attribute("data-theme", theme)


def test_the_four_colour_deck_is_remembered(bare):
    def colours(player):
        script = "(cards) => cards.map((card) => getComputedStyle(card).color)"
        return len(set(player.root.locator("[data-card]").evaluate_all(script)))

    player = play_klondike(bare, STUDY)
    assert colours(player) == 2
    player.tick("Four-colour deck")
    assert colours(player) == colours(play_klondike(bare, STUDY)) == 4


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_only_for_those_who_want_motion(bare, motion):
    bare.page.emulate_media(reduced_motion=motion)
    try:
        player = play_klondike(bare, FINISHABLE)
        player.press("Finish game")
        animations = player.root.evaluate("(root) => root.getAnimations({ subtree: true }).length")
        assert (animations > 50) if motion == "no-preference" else (animations == 0)
    finally:
        bare.page.emulate_media(reduced_motion="reduce")
