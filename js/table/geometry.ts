/** Where things lie. It reads the layout and not the paint, so a card in flight fools nobody. */
import { COLUMNS } from "./model";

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
  const element = pilesOf(board).find((pile) => holds(pile.getBoundingClientRect(), x, y));
  if (!element) return null;
  const pile = nameOf(element);
  const cards = [...element.children] as HTMLElement[];
  const spread = COLUMNS.includes(pile);
  const touched = spread ? cards.findLast((card) => holds(restingPlace(card), x, y)) : cards.at(-1);
  return { pile, card: touched?.dataset.card };
}

/**
 * The pile that a card dropped at `box` is meant for: the one that it covers most, with a leaning
 * towards the pile under the pointer and towards those that take the card.
 */
export function dropTarget(
  board: HTMLElement,
  box: DOMRect,
  pointer: { x: number; y: number },
  takesCard: (pile: string) => boolean,
): string | null {
  const floor = board.getBoundingClientRect().bottom;
  const scores = pilesOf(board).map((element) => {
    const pile = nameOf(element);
    const zone = element.getBoundingClientRect();
    if (COLUMNS.includes(pile)) zone.height = floor - zone.top;
    const across = Math.min(zone.right, box.right) - Math.max(zone.left, box.left);
    const down = Math.min(zone.bottom, box.bottom) - Math.max(zone.top, box.top);
    const covered = (Math.max(0, across) * Math.max(0, down)) / (box.width * box.height);
    const aimedAt = Number(holds(zone, pointer.x, pointer.y));
    return { pile, score: (covered + aimedAt) * (takesCard(pile) ? 4 : 1) };
  });
  const best = scores.reduce((one, other) => (other.score > one.score ? other : one));
  return best.score > 0 ? best.pile : null;
}

function holds(box: DOMRect, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function nameOf(pile: Element): string {
  return pile.getAttribute("data-pile") ?? "";
}

function pilesOf(board: HTMLElement): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>("[data-pile]")];
}
