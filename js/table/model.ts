/** A Klondike table as Python describes it. Nothing here knows a rule. */
import type { Intent } from "../shared/protocol";

export interface Pile {
  hidden: number;
  cards: string[];
}

export interface Table {
  /** How many cards of the waste are spread out. */
  fanned: number;
  piles: Record<string, Pile>;
  /** The piles that each card may go to. Empty once the game is won. */
  destinations: Record<string, string[]>;
}

/** A card and the pile that it should go to, or just the stock. */
export interface Pointer {
  card: string | null;
  pile: string;
}

export const FOUNDATIONS = [..."CDHS"].map((suit) => `foundation-${suit}`);
export const COLUMNS = [..."1234567"].map((number) => `column-${number}`);
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

export function cardsOf(table: Table, pile: string): string[] {
  return table.piles[pile]?.cards ?? [];
}

export function pileOf(table: Table, card: string): string | undefined {
  return PILES.find((pile) => cardsOf(table, pile).includes(card));
}

/** The card and all that lies on it. */
export function runFrom(table: Table, card: string): string[] {
  const cards = cardsOf(table, pileOf(table, card) ?? "");
  return cards.slice(cards.indexOf(card));
}

export function foundationOf(card: string): string {
  return `foundation-${card[1]}`;
}

/** As in "10♥". The selector after the sign asks for a plain glyph, and not an emoji. */
export function shortName(card: string): string {
  const sign = "♣♦♥♠"["CDHS".indexOf(card.charAt(1))];
  return `${card.charAt(0).replace("T", "10")}${sign}\ufe0e`;
}

export function moveText(card: string, pile: string): string {
  return `${card}>${COLUMNS.includes(pile) ? pile.slice(-1) : "F"}`;
}

/** The table with a move that Python listed as legal already made, while its reply is awaited. */
export function foreseen(table: Table, pending: Intent[]): Table {
  const [first] = pending.filter(({ kind }) => ["move", "undo", "redo"].includes(kind));
  if (!first) return table;
  const unsure = Object.fromEntries(Object.keys(table.destinations).map((card) => [card, []]));
  const { card, pile } = (first.foreseen ?? {}) as Partial<Pointer>;
  const source = card && pileOf(table, card);
  if (!card || !pile || !source || !table.destinations[card]?.includes(pile)) {
    return { ...table, destinations: unsure };
  }
  const run = runFrom(table, card);
  const changed = (name: string, cards: string[]) => ({
    [name]: { hidden: table.piles[name]?.hidden ?? 0, cards },
  });
  const piles = {
    ...table.piles,
    ...changed(source, cardsOf(table, source).slice(0, -run.length)),
    ...changed(pile, [...cardsOf(table, pile), ...run]),
  };
  return { ...table, piles, destinations: unsure };
}
