import type { Translated } from "../shared/protocol";
import type { View } from "../shared/view";
import type { TableSnapshot } from "../table/frame";

export type Verdict = "winnable" | "unknown" | "unwinnable";

/** How many steps of the game have each verdict. They always come in this order. */
export interface Review extends Record<Verdict, number> {
  step: number;
  losingStep: number | null;
  summary: Translated;
}

export interface KlondikeSnapshot extends TableSnapshot {
  /** The name to share it by, if it has one. */
  deal: string | null;
  draw: number;
  canFinish: boolean;
  verdict: Verdict | null;
  review: Review | null;
}

export type KlondikeView = View<KlondikeSnapshot>;
