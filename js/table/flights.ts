/** Makes a change of layout look like cards that glide and turn over. */
import { animate, stopAnimations } from "../shared/motion";
import type { Slot } from "./origins";

export interface Choreography {
  /** Every card comes out of the stock. */
  deal?: boolean;
  /** These cards leave one after another. */
  order?: string[];
}

export interface Card extends Slot {
  element: HTMLElement;
}

const GLIDE_MS = 220;
const DEAL_MS = 400;
export const CASCADE_GAP_MS = 55;

/** Where a card rests, in the window's coordinates. */
export function restingPlace(card: HTMLElement): DOMRect {
  const pile = (card.parentElement as HTMLElement).getBoundingClientRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = card;
  return new DOMRect(pile.x + offsetLeft, pile.y + offsetTop, offsetWidth, offsetHeight);
}

export class Flights {
  private readonly departures = new Map<Slot | undefined, { painted: DOMRect; resting: DOMRect }>();

  /** Notes where the cards are now, before the layout changes. */
  constructor(cards: Card[]) {
    for (const card of cards) {
      const { element } = card;
      const places = { painted: element.getBoundingClientRect(), resting: restingPlace(element) };
      this.departures.set(card, places);
    }
  }

  deal(cards: Card[], stock: DOMRect): void {
    for (const [turn, { element, face, to }] of arrivals(cards).entries()) {
      glide(element, stock, to, turn, DEAL_MS / cards.length, face !== null);
    }
  }

  fly(cards: Card[], origins: Map<Slot, Slot>, order: string[]): void {
    for (const { card, element, face, to } of arrivals(cards)) {
      const origin = origins.get(card);
      const from = this.departures.get(origin);
      const turn = Math.max(0, order.indexOf(face ?? ""));
      if (!origin || !from) {
        animate(element, [{ opacity: 0, scale: 0.8 }, {}], { duration: GLIDE_MS });
      } else if (origin.pile !== card.pile) {
        glide(element, from.painted, to, turn, CASCADE_GAP_MS, !origin.face && face !== null);
      } else if (origin.face !== face) {
        animate(element, [{ scale: "0 1.04" }, { scale: "1 1" }], { duration: GLIDE_MS });
      } else if (from.resting.x !== to.x || from.resting.y !== to.y) {
        slide(element, from.painted, to);
      }
    }
  }
}

/** All are measured before any is animated, so that the page is laid out only once. */
function arrivals(cards: Card[]) {
  return cards.map((card) => ({ ...card, card, to: restingPlace(card.element) }));
}

/** Send a card that was let go back to its place. */
export function settle(card: HTMLElement): void {
  const from = card.getBoundingClientRect();
  card.style.translate = "";
  if (!card.parentElement) return;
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
