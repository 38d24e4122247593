/** Makes a change of layout look like cards that glide and turn over. */
import { animate, stopAnimations } from "../shared/motion";
import { nameOf, restingPlace } from "./geometry";

export interface Choreography {
  /** Every card comes out of the stock. */
  deal?: boolean;
  /** These cards leave one after another. */
  order?: string[];
}

const GLIDE_MS = 220;
const DEAL_GAP_MS = 14;
export const CASCADE_GAP_MS = 55;

interface Departure {
  pile: string;
  painted: DOMRect;
  resting: DOMRect;
}

export class Flights {
  private readonly departures = new Map<string, Departure>();

  /** Notes where the cards are now, before the layout changes. */
  constructor(
    private readonly board: HTMLElement,
    cards: Map<string, HTMLElement>,
  ) {
    for (const [key, card] of cards) {
      const pile = nameOf(card.parentElement as Element);
      const places = { painted: card.getBoundingClientRect(), resting: restingPlace(card) };
      this.departures.set(key, { pile, ...places });
    }
  }

  fly(cards: Map<string, HTMLElement>, { deal, order = [] }: Choreography): void {
    if (this.departures.size === 0 || !this.board.offsetWidth) return;
    const arrivals = [...cards].map(([key, card]) => ({ key, card, to: restingPlace(card) }));
    const [stock, waste] = [this.pileBox("stock"), this.pileBox("waste")];
    let dealt = 0;
    for (const { key, card, to } of arrivals) {
      const pile = nameOf(card.parentElement as Element);
      const from = this.departures.get(key);
      const turn = Math.max(0, order.indexOf(key));
      if (deal) {
        stopAnimations(card);
        if (pile !== "stock") glide(card, stock, to, dealt++, DEAL_GAP_MS, true);
      } else if (from) {
        const moved = from.resting.x !== to.x || from.resting.y !== to.y;
        if (from.pile !== pile) glide(card, from.painted, to, turn, CASCADE_GAP_MS, false);
        else if (moved) slide(card, from.painted, to);
      } else if (pile === "stock") {
        glide(card, waste, to, 0, 0, false);
      } else if (pile.startsWith("column") && !order.includes(key)) {
        animate(card, [{ scale: "0 1.04" }, { scale: "1 1" }], { duration: GLIDE_MS });
      } else {
        glide(card, stock, to, turn, CASCADE_GAP_MS, true);
      }
    }
  }

  private pileBox(name: string): DOMRect {
    return (this.board.querySelector(`[data-pile="${name}"]`) as Element).getBoundingClientRect();
  }
}

/** Send a card that was let go back to its place. */
export function settle(card: HTMLElement): void {
  const from = card.getBoundingClientRect();
  card.style.translate = "";
  glide(card, from, restingPlace(card), 0, 0, false);
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `${x}px ${y}px`;
}

function slide(card: HTMLElement, from: DOMRect, to: DOMRect): void {
  stopAnimations(card);
  animate(card, [{ translate: offset(from, to) }, { translate: "0 0" }], { duration: GLIDE_MS });
}

function glide(
  card: HTMLElement,
  from: DOMRect,
  to: DOMRect,
  turn: number,
  gap: number,
  turnsOver: boolean,
): void {
  stopAnimations(card);
  // While it waits, a card lies under those that leave before it; in the air, above them.
  const [waiting, flying] = [200 - turn, 300 + turn];
  const keyframes = [
    { translate: offset(from, to), scale: turnsOver ? "0 1" : "1 1", zIndex: waiting },
    { zIndex: flying, offset: 0.01 },
    { translate: "0 0", scale: "1 1", zIndex: flying },
  ];
  animate(card, keyframes, { duration: GLIDE_MS, delay: turn * gap });
}
