"""Hands and eyes for the widgets' pages."""

import json
import re
import time
from contextlib import suppress

from playwright.sync_api import Error, expect

from cardwidget.klondike.moves import as_move
from tests.browser.notebook import PATIENCE_MS
from tests.reference import DATA

PILES = ["stock", "waste", *(f"foundation-{suit}" for suit in "CDHS")]
PILES += [f"column-{number}" for number in range(1, 8)]

# Longer than a double tap.
PAUSE_MS = 450

_SETTLED = """(root, patience) => new Promise((done, fail) => {
  const look = () => root.dataset.pending === "0" && !("busy" in root.dataset) && end(done);
  const observer = new MutationObserver(look);
  const timer = setTimeout(() => end(() => fail(new Error("Python has not answered"))), patience);
  const end = (how) => { observer.disconnect(); clearTimeout(timer); how(); };
  observer.observe(root, { attributes: true });
  look();
})"""

# In a frame, only Playwright knows where the window's corner is.
_BOX = """(root, [selector, count]) => {
  const found = root.querySelectorAll(selector);
  if (found.length !== 1 || window !== top) return null;
  const card = count && [...found[0].querySelectorAll(".cw-card")].at(-count);
  const { x, y, width, height } = (card || found[0]).getBoundingClientRect();
  return width ? { x, y, width, height } : null;
}"""


class Player:
    def __init__(self, root):
        self.root = root
        self.page = root.page
        self.message = root.locator(".cw-message").first
        self._element = None

    def _ask(self, script, argument=None):
        """Like ``root.evaluate``, which takes three times as long, to find the root each time."""
        if self._element:
            with suppress(Error):  # The page has been loaded anew.
                guarded = (
                    f"async (root, one) => root.isConnected ? [await ({script})(root, one)] : []"
                )
                for answer in self._element.evaluate(guarded, argument):
                    return answer
        self._element = self.root.element_handle()
        return self._element.evaluate(script, argument)

    def box(self, selector, count=0):
        """Of an element, or of its card that is so far from the top, if it has any cards."""
        if box := self._ask(_BOX, [selector, count]):
            return box
        cards = (element := self.root.locator(selector)).locator(".cw-card")
        return (cards.nth(-count) if count and cards.count() else element).bounding_box()

    def settle(self):
        """Wait until Python has answered everything."""
        self._ask(_SETTLED, 2 * PATIENCE_MS)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def choose(self, name, menu="More"):
        self.button(menu).click()
        self.press(name)

    def tick(self, name, menu="More"):
        self.button(menu).click()
        self.root.get_by_label(name, exact=True).click()
        self.page.keyboard.press("Escape")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def burst(self, points, device="mouse"):
        """Taps that are 40 ms apart by their own time stamps, however slow this machine is."""
        session, now = self.page.context.new_cdp_session(self.page), time.time()
        for number, (x, y) in enumerate(points):
            when = {"timestamp": now + 0.04 * number}
            if device == "mouse":
                click = {"x": x, "y": y, "button": "left", "clickCount": 1, **when}
                for kind in ("mousePressed", "mouseReleased"):
                    session.send("Input.dispatchMouseEvent", {"type": kind, **click})
            else:
                for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                    touch = {"type": kind, "touchPoints": fingers, **when}
                    session.send("Input.dispatchTouchEvent", touch)
        session.detach()
        self.settle()

    def pause(self):
        self.page.wait_for_timeout(PAUSE_MS)

    def expect_message(self, text):
        expect(self.message).to_contain_text(text)


class KlondikePlayer(Player):
    def card(self, card):
        return self.root.locator(f'[data-card="{card}"]')

    def pile(self, name):
        return self.root.locator(f'[data-pile="{name}"]')

    def point(self, name):
        """Where to touch a card (on its strip, which always shows) or the top of a pile."""
        if name in PILES:
            box = self.box(f'[data-pile="{name}"]')
            return box["x"] + box["width"] / 2, box["y"] + box["height"] - 20
        box = self.box(f'[data-card="{name}"]')
        return box["x"] + box["width"] / 2, box["y"] + 10

    def click(self, name, count=1):
        self.page.mouse.click(*self.point(name), click_count=count)
        self.settle()

    def tap(self, name):
        self.page.touchscreen.tap(*self.point(name))

    def drag(self, card, pile, *, drop=True):
        x, y = self.point(pile)
        self.page.mouse.move(*self.point(card))
        self.page.mouse.down()
        self.page.mouse.move(x, y - 60, steps=2)
        if drop:
            self.page.mouse.up()
            self.settle()

    def play_by_mouse(self, move):
        card, pile = ends_of(move)
        self.drag(card, pile) if card else self.click(pile)

    def play_by_touch(self, move):
        for name in filter(None, ends_of(move)):
            self.tap(name)
        self.settle()

    def play_by_keyboard(self, move):
        card, pile = ends_of(move)
        if card:
            source, cards = next((n, c) for n, (_, c) in self.table().items() if card in c)
            self.walk_to(source)
            self.keys("Enter", *["ArrowUp"] * cards[::-1].index(card))
        self.walk_to(pile)
        self.keys("Enter")

    def follow_a_hint(self, check=lambda: None):
        """Ask for a hint, and make its move by touch."""
        self.button("Hint").tap()
        self.settle()
        check()
        marked = self.marked("hinted")
        cards = [name for name in marked if name not in PILES]
        for name in [*cards[:1], *(name for name in marked if name in PILES)]:
            self.tap(name)
        self.settle()

    def win_by_hints(self, check=lambda: None):
        for _ in range(250):
            if self.button("Finish game").is_visible():
                break
            self.follow_a_hint(check)
        self.button("Finish game").tap()
        self.expect_message("You won")
        check()

    def walk_to(self, pile):
        steps = PILES.index(pile) - PILES.index(self.focused_pile())
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")

    def focused_pile(self):
        return self._ask("(root) => root.querySelector(':focus')?.dataset.pile")

    def table(self):
        """Each pile's face-down count and face-up cards, as the page shows them."""
        piles = self._ask(
            """(root) => [...root.querySelectorAll("[data-pile]")].map((pile) => [
                 pile.dataset.pile,
                 pile.querySelectorAll(".cw-back").length,
                 [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)])"""
        )
        return {name: (hidden, cards) for name, hidden, cards in piles}

    def is_readable(self, card):
        """Whether no other card covers its rank or its suit."""
        return self.card(card).evaluate(
            """(card) => [...card.querySelectorAll(".cw-rank, .cw-pip")].every((part) => {
                 const { x, y, width, height } = part.getBoundingClientRect();
                 const seen = document.elementFromPoint(x + 0.85 * width, y + 0.85 * height);
                 return height >= 12 && card.contains(seen);
               })"""
        )

    def marked(self, state):
        script = "(all) => all.map((one) => one.dataset.card ?? one.dataset.pile)"
        return self.root.locator(f"[data-{state}]").evaluate_all(script)

    def expect_moves(self, count):
        expect(self.root.locator("[data-moves]")).to_have_text(str(count))

    def seconds(self):
        minutes, seconds = re.findall(r"\d+", self.root.get_by_role("timer").inner_text())
        return 60 * int(minutes) + int(seconds)


def ends_of(move):
    card, to = as_move(move)
    if card is None:
        return None, "stock"
    return str(card), f"foundation-{card.suit}" if to == "F" else f"column-{to}"


def table_of(position):
    """What the page should show of a position."""
    piles = [(len(position.stock), ()), (0, position.waste)]
    piles += [(0, foundation) for foundation in position.foundations]
    piles += [(column.hidden, column.face_up) for column in position.columns]
    shown = [(hidden, [str(card) for card in cards]) for hidden, cards in piles]
    return dict(zip(PILES, shown, strict=True))


def play_klondike(notebook, deal, more=""):
    """Show a Klondike widget, which the kernel knows as ``game``."""
    written = f"deal={deal!r}, " if deal is not None else ""
    return KlondikePlayer(notebook.show(f"game = KlondikeWidget({written}{more}); game"))


class PexesoPlayer(Player):
    def card(self, index):
        return self.root.locator(f'[data-index="{index}"]')

    def panel(self, index):
        return self.root.locator(f'[data-panel="{index}"]')

    def middle(self, index):
        box = self.box(f'[data-index="{index}"]')
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def seat(self, *names):
        for number, name in enumerate(names, 1):
            self.root.get_by_label(f"Name of player {number}").fill(name)
        self.settle()

    def start(self):
        self.choose("Start game", "Game")

    def tap(self, *cards):
        for card in cards:
            self.card(card).click()
            self.settle()

    def miss(self, first, second):
        self.tap(first, second, first, second)

    def showing(self):
        """The cards whose faces can be seen."""
        script = "(all) => all.map((card) => Number(card.dataset.index))"
        return self.root.locator('[data-side="up"], [data-side="matched"]').evaluate_all(script)

    def expect_to_move(self, panel):
        expect(self.root.locator("[data-panel][aria-current]")).to_have_attribute(
            "data-panel", str(panel)
        )


def play_pexeso(notebook, arguments=""):
    """Show a Pexeso widget, which the kernel knows as ``table``."""
    return PexesoPlayer(notebook.show(f"table = PexesoWidget({arguments}); table"))


def pairs_on(notebook):
    """The two cards of each picture, which only the kernel knows."""
    pictures = notebook.value("table.position.pictures")
    return [[i for i, shown in enumerate(pictures) if shown == n] for n in sorted(set(pictures))]


def store_the_sample_records(notebook):
    for kind in ("klondike", "pexeso"):
        record = json.loads((DATA / "saves" / f"{kind}-record-1.json").read_text())
        entries = {
            f"cardwidget-record:1:{kind}:{r['deal']}": json.dumps(r) for r in record["results"]
        }
        notebook.page.evaluate("(entries) => { Object.assign(localStorage, entries); }", entries)
