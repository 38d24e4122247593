import type { GameSnapshot, Translated } from "../shared/protocol";
import type { View } from "../shared/view";

export interface Face {
  image: string | null;
  name: Translated;
}

export interface Faces {
  pairs: Face[][];
  back: string | null;
}

/** A card that is face up, or that the player at panel `taker` has taken. */
export interface ShownCard {
  pair: number;
  side: number;
  taker: number | null;
}

export interface Panel {
  name: string;
  level: string | null;
  /** `null` for a panel that is not in use. */
  title: Translated | null;
  score: number | null;
  taken: number[];
  toMove: boolean;
  winner: boolean;
}

export interface PexesoSnapshot extends GameSnapshot {
  running: boolean;
  cards: (ShownCard | null)[];
  columns: number;
  panels: Panel[];
  turns: number;
  help: Translated;
  narration: Translated | null;
  hint: number | null;
  pairs: number;
  mostPairs: number;
  first: number;
  starters: Translated[];
  levels: string[];
}

export type PexesoView = View<PexesoSnapshot>;
