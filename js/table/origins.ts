/** Which card of one layout became which of the next. Two packs have twins, and backs no name. */
import type { Pile } from "./model";

export interface Slot {
  pile: string;
  index: number;
  /** `null` for a card that lies face down. */
  face: string | null;
}

export function slotsOf(piles: Pile[]): Slot[] {
  return piles.flatMap(({ name, hidden, cards }) =>
    [...Array<null>(hidden).fill(null), ...cards].map((face, index) => ({
      pile: name,
      index,
      face,
    })),
  );
}

type Likeness = (old: Slot, now: Slot) => boolean;

const inPlace: Likeness = (old, now) => old.pile === now.pile && old.index === now.index;
const sameFace: Likeness = (old, now) => now.face !== null && old.face === now.face;

/** From the surest to the merely possible. */
const LIKENESSES: Likeness[] = [
  (old, now) => inPlace(old, now) && old.face === now.face,
  (old, now) => sameFace(old, now) && old.pile !== now.pile,
  sameFace,
  (old, now) => inPlace(old, now) && (old.face === null || now.face === null),
  (old) => old.face === null,
  (_, now) => now.face === null,
];

/** The slot that each card came from. One that was nowhere on the table has none. */
export function origins(before: Slot[], after: Slot[]): Map<Slot, Slot> {
  const found = new Map<Slot, Slot>();
  const left = [...before];
  for (const alike of LIKENESSES) {
    for (const now of after.filter((slot) => !found.has(slot))) {
      const index = left.findLastIndex((old) => alike(old, now));
      if (index >= 0) found.set(now, left.splice(index, 1)[0] as Slot);
    }
  }
  return found;
}
