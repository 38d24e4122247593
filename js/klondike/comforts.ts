/** The page's part of the comforts. Python chooses the moves. */
import type { Run } from "../table/model";
import type { KlondikeView } from "./snapshot";

export const COMFORTS = { safe_cards_up: false, one_tap: false, left_handed: false };

// No pile has this name, which asks Python to choose one.
const BEST_PLACE = "best";

/** A hinted card goes where the hint shows, and a foundation's card is only picked up. */
export function atOneTap({ session }: KlondikeView, { pile, count }: Run): string | undefined {
  if (!session.model.get("one_tap") || pile.startsWith("foundation")) return undefined;
  const { hint } = session.snapshot;
  const hinted = hint && "source" in hint && hint.source === pile && hint.count === count;
  return hinted && session.pending.length === 0 ? hint.target : BEST_PLACE;
}
