import type { GameSnapshot, Translated } from "../shared/protocol";
import type { View } from "../shared/view";
import type { Pointer, Table } from "../table/model";

export type Verdict = "winnable" | "unknown" | "unwinnable";

/** How many steps of the game have each verdict. They always come in this order. */
export interface Review extends Record<Verdict, number> {
  step: number;
  losingStep: number | null;
  summary: Translated;
}

export interface KlondikeSnapshot extends GameSnapshot {
  table: Table;
  title: Translated;
  /** The name to share it by, if it has one. */
  deal: string | null;
  draw: number;
  moves: number;
  /** Unlike `over`, false while a review shows an earlier position. */
  won: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  narration: Translated | null;
  flight: string[];
  hint: Pointer | null;
  verdict: Verdict | null;
  review: Review | null;
}

export type KlondikeView = View<KlondikeSnapshot>;
