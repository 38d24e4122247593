import type { View } from "../shared/view";
import type { TableSnapshot } from "../table/frame";

export interface CardsSnapshot extends TableSnapshot {
  /** The game's name, and its rules paragraph by paragraph, as its author wrote them. */
  name: string;
  rules: string[];
  /** The deal's number, if the game has numbered deals. It may be too large for a `number`. */
  deal: string | null;
  /** The layout's message. */
  caption: string;
  buttons: { label: string; legal: boolean }[];
}

export type CardsView = View<CardsSnapshot>;
