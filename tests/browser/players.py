"""Hands and eyes for the widgets' pages."""

import re

from playwright.sync_api import expect

from cardwidget.klondike.moves import as_move

PILES = ["stock", "waste", *(f"foundation-{suit}" for suit in "CDHS")]
PILES += [f"column-{number}" for number in range(1, 8)]

# Longer than a double tap.
PAUSE_MS = 450


class Player:
    def __init__(self, root):
        self.root = root
        self.page = root.page
        self.message = root.locator(".cw-message").first

    def settle(self):
        """Wait until Python has answered everything."""
        self.page.wait_for_function(
            "(root) => root.dataset.pending === '0' && !('busy' in root.dataset)",
            arg=self.root.element_handle(),
        )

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
            box = self.pile(name).bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] - 20
        box = self.card(name).bounding_box()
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

    def walk_to(self, pile):
        steps = PILES.index(pile) - PILES.index(self.focused_pile())
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")

    def focused_pile(self):
        return self.root.evaluate("(root) => root.querySelector(':focus')?.dataset.pile")

    def table(self):
        """Each pile's face-down count and face-up cards, as the page shows them."""
        piles = self.root.evaluate(
            """(root) => [...root.querySelectorAll("[data-pile]")].map((pile) => [
                 pile.dataset.pile,
                 pile.querySelectorAll(".cw-back").length,
                 [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)])"""
        )
        return {name: (hidden, cards) for name, hidden, cards in piles}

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
