"""Nothing that a player must read or press is cut off, and no key of theirs edits the notebook."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.players import (
    KlondikePlayer,
    play_klondike,
    play_pexeso,
    store_the_sample_records,
)
from tests.cards.games import SOURCE
from tests.lengths import length

LONG_NAMES = "[letter * 40 for letter in 'WMŽO']"
WIDGETS = [
    "KlondikeWidget(deal=10**20, draw=3, show_verdict=True)",
    f"PexesoWidget(players={LONG_NAMES}); w.start()",
    "TableWidget(spider, 10**20, name='W' * 60)",
    "SolverWidget(klondike.deal(2))",
    f"MachineWidget(PexesoWidget(players={LONG_NAMES}, pairs=4))",
]
# The longest thing that the widget has to say, and a notice.
SPEAK = """
from cardwidget.locales import Phrase
speaker = getattr(w, "game", w).connection
with speaker.changing(): speaker.say(Phrase("ui.malformed", field="W" * 40), "refusal")
"""

# The controls that a finger cannot reach, once their panel is scrolled to them.
UNREACHABLE = """(panel) => [...panel.querySelectorAll("button, input, select, textarea")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    panel.scrollTop += control.getBoundingClientRect().y - panel.getBoundingClientRect().y - 8;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const hit = (x) => control.contains(document.elementFromPoint(x, (top + bottom) / 2));
    return !(hit(left + 4) && hit(right - 4));
  }).map((control) => control.outerHTML)"""


def expect_whole(panel):
    expect(panel).to_be_in_viewport(ratio=1)
    assert panel.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert panel.evaluate(UNREACHABLE) == []


def check_menus_and_dialogs(player):
    root, dialog = player.root, player.root.locator("dialog[open]")
    opener, menu = root.locator("[aria-expanded]").first, root.locator(".cw-menu").first
    opener.click()
    expect_whole(menu)
    player.keys("Escape")
    names = re.compile(
        "^(How to play|Jak se hraje|Saved games|Uložené hry|Enter a deal|Zadat roz.*"
        "|Your record|Vaše výsledky|Calendar of daily deals|Kalendář denních rozdání)$"
    )
    for button in root.locator("button").filter(has_text=names).all():
        if button.is_hidden():
            opener.click()
        button.click()
        expect_whole(dialog)
        player.keys("Escape")


@pytest.mark.parametrize(
    "size",
    [
        (390, 720),
        *(pytest.param(one, marks=pytest.mark.release) for one in [(740, 360), (1280, 800)]),
    ],
    ids=str,
)
def test_no_menu_dialog_or_message_is_clipped_or_out_of_sight(lab, size):
    lab.page.evaluate(f"jupyterapp.shell.{'expand' if size[0] > 1000 else 'collapse'}Left()")
    lab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    play_klondike(lab, 10**20).click("stock")  # For the list of saved games.
    store_the_sample_records(lab)
    lab.execute(SOURCE)
    try:
        for code in WIDGETS:
            player = KlondikePlayer(lab.show(f"w = {code}; w"))
            # Czech has the longer words.
            for language in length(["cs"], ["en", "cs"]):
                lab.execute(f"w.language = {language!r}\n{SPEAK}")
                expect(player.message.locator("xpath=ancestor::*[@lang][1]")).to_have_attribute(
                    "lang", language
                )
                game = player.message.locator("xpath=ancestor::*[@lang][1]")
                game.evaluate("(game) => game.scrollIntoView({ behavior: 'instant' })")
                expect(player.message).to_contain_text("WWW")
                expect(player.message, f"{code} {language}").to_be_in_viewport(ratio=1)
                if size[0] == 1280 and not code.startswith("Solver"):  # Its bar holds a sentence.
                    assert player.root.locator(".cw-toolbar").first.bounding_box()["height"] < 60, (
                        code
                    )
                check_menus_and_dialogs(player)
    finally:
        lab.page.set_viewport_size({"width": 1400, "height": 1000})


# The cards on the screen that lie under the message line.
COVERED = """async (root) => {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  const foot = root.querySelector(".cw-foot").getBoundingClientRect();
  return [...root.querySelectorAll("[data-card], [data-index]")].filter((card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return top < foot.bottom - 1 && bottom > foot.top + 1;
  }).length;
}"""

# Puts the widget's lower edge so many pixels below the screen's.
SINK = """(root, pixels) => {
  const output = root.closest(".jp-OutputArea");
  output.style.marginTop = "0";
  root.closest(".jp-WindowedPanel-outer").scrollTop = 0;
  const room = innerHeight - root.getBoundingClientRect().bottom;
  output.style.marginTop = `${room + pixels}px`;
}"""


@pytest.fixture
def phone(lab):
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    lab.page.set_viewport_size({"width": 390, "height": 844})
    yield lab
    lab.page.locator(".jp-OutputArea").first.evaluate("(output) => { output.style.margin = ''; }")
    lab.page.set_viewport_size({"width": 1400, "height": 1000})


@pytest.mark.parametrize(
    "code", ["KlondikeWidget(deal=1)", "PexesoWidget(players=['Eliška', 'Jan']); w.start()"]
)
def test_on_a_phone_a_message_is_in_sight_and_covers_no_card(phone, code):
    player = KlondikePlayer(phone.show(f"w = {code}; w"))
    for speaks in (False, True):
        if speaks:
            phone.execute(SPEAK)
            player.expect_message("WWW")
        for pixels in (40, 120, 200):
            player.root.evaluate(SINK, pixels)
            assert player.root.evaluate(COVERED) == 0, (speaks, pixels)
            if speaks:
                expect(player.message).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_table_of_words_shows_whole_names(phone):
    names = ["Eliška Nováková", "Bartoloměj", "Maximilian Alexander", "Jo"]
    deck = "[(f'butterfly {n}', f'motýl {n}') for n in range(8)]"
    root = phone.show(f"w = PexesoWidget(players={names}, deck={deck}); w.start(); w")
    expect(root).to_have_attribute("data-words", "strips")
    whole = "(all) => all.filter((n) => n.scrollWidth <= n.clientWidth).map((n) => n.textContent)"
    assert root.locator(".cw-player strong").evaluate_all(whole) == names


def test_tab_stays_in_the_game_until_the_player_leaves_on_purpose(lab):
    def has_focus(element):
        return element.evaluate("(element) => element.matches(':focus-within')")

    player, cells = play_klondike(lab, 1), lab.cells()
    for key in ("Tab", "Shift+Tab"):
        player.pile("column-7").focus()
        for _ in range(30):
            lab.page.keyboard.press(key)
            assert has_focus(player.root)
    expect(player.root.locator(".cw-way-out")).to_contain_text("Ctrl+M")
    player.keys("d", "d")
    assert (lab.cells(), lab.value("len(game.moves)")) == (cells, 2)

    player.press("How to play")
    for key in ("Tab", "Tab", "Tab", "Shift+Tab", "d", "Control+z"):
        player.keys(key)
        assert has_focus(player.root.get_by_role("dialog"))
    player.keys("Escape", "Control+m", "Tab")
    assert (has_focus(player.root), lab.value("len(game.moves)")) == (False, 2)


def test_undo_in_the_deal_box_takes_back_typing_and_nothing_else(lab):
    lab.page.locator(".jp-CodeCell .cm-content").last.click()
    lab.page.keyboard.type(" was edited")
    player = play_klondike(lab, 1)
    cells = lab.cells()
    player.click("stock")
    player.choose("Enter a deal")
    lab.page.keyboard.type("77")
    player.keys(*["Control+z"] * 4)
    expect(player.root.get_by_label("Deal number or position")).to_have_value("")
    assert (lab.cells(), lab.value("len(game.moves)")) == (cells, 1)


def test_arrowing_down_a_menu_changes_nothing(bare):
    player = play_pexeso(bare, "players=['A', 'B'], pairs=8")
    player.button("Game").click()
    player.keys(*["ArrowDown"] * 30, *["ArrowUp"] * 7)
    options = "[table.pairs, table.first, table.turn_back_after, table.language, table.theme]"
    assert bare.value(options) == [8, 0, None, None, None]


def test_no_style_goes_by_the_windows_height_except_in_full_screen():
    rules = [
        rule
        for sheet in (Path(__file__).parents[2] / "js").rglob("*.css")
        for rule in sheet.read_text(encoding="utf-8").split("}")
    ]
    by_window = re.compile(r"(?<!--screen: )(?<!--screen, )\b[\d.]+vh\b")
    in_full_screen = re.compile(r"(?<!not\():fullscreen")
    assert [
        rule for rule in rules if by_window.search(rule) and not in_full_screen.search(rule)
    ] == []
