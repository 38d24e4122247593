/** Where things lie. It reads the layout and not the paint, so a card in flight fools nobody. */
import { COLUMNS, FOUNDATIONS } from "./model";

export interface Spot {
  pile: string;
  /** The face-up card that a finger here would take. */
  card?: string;
}

/** Where a card rests, in the window's coordinates. */
export function restingPlace(card: HTMLElement): DOMRect {
  const pile = (card.parentElement as HTMLElement).getBoundingClientRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = card;
  return new DOMRect(pile.x + offsetLeft, pile.y + offsetTop, offsetWidth, offsetHeight);
}

export function spotAt(board: HTMLElement, x: number, y: number): Spot | null {
  const holds = (box: DOMRect) =>
    x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const element = pilesOf(board).find((pile) => holds(pile.getBoundingClientRect()));
  if (!element) return null;
  const pile = nameOf(element);
  const cards = [...element.children] as HTMLElement[];
  const spread = COLUMNS.includes(pile);
  const touched = spread ? cards.findLast((card) => holds(restingPlace(card))) : cards.at(-1);
  return { pile, card: touched?.dataset.card };
}

/**
 * The pile that a card dropped at `box` is meant for: the one it covers most, with a leaning
 * towards those that take it. The foundations count as one, which is `ownFoundation`.
 */
export function dropTarget(
  board: HTMLElement,
  box: DOMRect,
  ownFoundation: string,
  legal: string[],
): string | null {
  const floor = board.getBoundingClientRect().bottom;
  const scores = new Map<string, number>();
  for (const element of pilesOf(board)) {
    const name = nameOf(element);
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const reach = COLUMNS.includes(name) ? floor : bottom;
    const down = Math.min(reach, box.bottom) - Math.max(top, box.top);
    const pile = FOUNDATIONS.includes(name) ? ownFoundation : name;
    const score = Math.max(0, across) * Math.max(0, down) * (legal.includes(pile) ? 3 : 1);
    if (score > 0) scores.set(pile, (scores.get(pile) ?? 0) + score);
  }
  return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

export function nameOf(pile: Element): string {
  return pile.getAttribute("data-pile") ?? "";
}

function pilesOf(board: HTMLElement): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>("[data-pile]")];
}
