/** Draws the table. Piles are buttons that never leave the page, so the focus is never lost. */
import { changeDetector, h, setAttributes } from "../shared/dom";
import type { View } from "../shared/view";
import { type Choreography, Flights } from "./flights";
import { COLUMNS, FOUNDATIONS, PILES, type Pile, type Table } from "./model";
import "./board.css";
import "./cards.css";

export class Board {
  readonly element: HTMLElement;
  private readonly piles = new Map<string, HTMLElement>();
  /** Face-up cards by their text, and face-down ones by their place. */
  private cards = new Map<string, HTMLElement>();
  private readonly layoutDiffers = changeDetector();

  constructor(private readonly view: View) {
    for (const name of PILES) {
      this.piles.set(name, h("button", { type: "button", class: "cw-pile", "data-pile": name }));
    }
    const attributes = { class: "cw-board", role: "application" };
    this.element = view.name(h("div", attributes, ...this.piles.values()), "table");
  }

  pile(name: string): HTMLElement {
    return this.piles.get(name) as HTMLElement;
  }

  elementsOf(cards: string[]): HTMLElement[] {
    return cards.flatMap((card) => this.cards.get(card) ?? []);
  }

  draw(table: Table, choreography: Choreography = {}): void {
    if (this.layoutDiffers([table.piles, table.fanned]) || choreography.deal) {
      const flights = new Flights(this.element, this.cards);
      this.layOut(table);
      flights.fly(this.cards, choreography);
    }
    for (const [name, pile] of Object.entries(table.piles)) {
      setAttributes(this.pile(name), { "aria-label": this.describe(name, pile, table.fanned) });
    }
    for (const [key, card] of this.cards) {
      if (card.dataset.card) setAttributes(card, { "aria-label": this.view.session.word(key) });
    }
  }

  /** Give a state, such as `data-held`, to just these cards and piles. */
  mark(state: string, names: (string | null | undefined)[]): void {
    for (const [name, element] of [...this.cards, ...this.piles]) {
      setAttributes(element, { [`data-${state}`]: names.includes(name) });
    }
  }

  /** Put short labels on some cards. */
  label(labels: Record<string, string>): void {
    for (const [key, card] of this.cards) setAttributes(card, { "data-label": labels[key] });
    for (const pile of this.piles.values()) {
      const labelled = pile.querySelectorAll<HTMLElement>("[data-label]");
      for (const [nth, card] of labelled.entries()) card.style.setProperty("--nth", String(nth));
    }
  }

  pileName(name: string): string {
    const { session } = this.view;
    if (COLUMNS.includes(name)) return session.word("column", { number: name.slice(-1) });
    return session.word(name.replace("-", "_"));
  }

  private describe(name: string, { hidden, cards }: Pile, fanned: number): string {
    const { session } = this.view;
    const readable = name === "waste" ? fanned : FOUNDATIONS.includes(name) ? 1 : cards.length;
    const parts = cards.slice(-readable).map((card) => session.word(card));
    if (hidden) parts.unshift(session.word("face_down", { count: hidden }));
    return `${this.pileName(name)}: ${parts.join(", ") || session.word("empty")}`;
  }

  private layOut(table: Table): void {
    const before = this.cards;
    this.cards = new Map();
    for (const [name, { hidden, cards }] of Object.entries(table.piles)) {
      const backs = Array.from({ length: hidden }, (_, index) => `${name}/${index}`);
      const firstSpread = name === "waste" ? Math.max(0, cards.length - table.fanned) : 0;
      const elements = [...backs, ...cards].map((key, index) => {
        const card = before.get(key) ?? (index < hidden ? back() : face(key));
        card.style.setProperty("--down", String(Math.min(index, hidden)));
        card.style.setProperty("--up", String(Math.max(0, index - hidden - firstSpread)));
        this.cards.set(key, card);
        return card;
      });
      const pile = this.pile(name);
      pile.style.setProperty("--downs", String(hidden));
      pile.style.setProperty("--ups", String(Math.max(0, cards.length - 1 - firstSpread)));
      setAttributes(pile, { "data-count": hidden + cards.length });
      arrange(pile, elements);
    }
  }
}

/** Cards that stay are not touched: one that left the page would lose the finger on it. */
function arrange(pile: HTMLElement, cards: HTMLElement[]): void {
  for (const child of [...pile.children]) if (!cards.includes(child as HTMLElement)) child.remove();
  for (const [index, card] of cards.entries()) {
    if (pile.children[index] !== card) pile.insertBefore(card, pile.children[index] ?? null);
  }
}

function back(): HTMLElement {
  return h("span", { class: "cw-card cw-back" });
}

function face(card: string): HTMLElement {
  const rank = card.charAt(0).replace("T", "10");
  const style = "JQK".includes(rank) ? "cw-card cw-court" : "cw-card";
  return h(
    "span",
    { class: style, role: "img", "data-card": card, "data-suit": card[1] },
    h("span", { class: "cw-rank", "data-rank": rank }),
    h("span", { class: "cw-pip" }),
    h("span", { class: "cw-centre" }),
  );
}
