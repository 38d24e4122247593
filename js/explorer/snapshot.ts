import type { Snapshot, Translated } from "../shared/protocol";
import type { View } from "../shared/view";
import type { Gesture, Table } from "../table/model";

export interface Option {
  move: string;
  name: Translated;
  verdict: string;
  estimate: number | null;
  error?: number | null;
  /** Of the deals that fit a half-known position, those that can be won after it. */
  share: [rate: number, low: number, high: number] | null;
  transposes: boolean;
  chosen: boolean;
  best: boolean;
}

/** A count is missing while it is being found, and `null` if the search hit its limit. */
export interface Rule {
  name: string;
  on: boolean;
  now?: number | null;
  flipped?: number | null;
}

export type NodeTraits = [
  kind: string | null,
  forcedBy: string | null,
  ending: string | null,
  outcome: string,
  draw: number,
  moves: number,
];

/** The nodes are in the order of the search. The last three numbers of each are in `texts`. */
export interface Recording {
  serial: number;
  nodes: [parent: number | null, traits: number, label: number, value: number, note: number][];
  traits: NodeTraits[];
  texts: string[];
  searched: number;
  verdict: string;
  /** The draw count of our solver's search, and 0 for any other. */
  draw: number;
}

export interface ExplorerSnapshot extends Snapshot {
  study: "klondike" | "half known" | "own";
  tabs: string[];
  /** Counts the times that the line was replaced by another game's. */
  start: number;
  table: Table;
  caption: string;
  /** While hidden cards are shown: how many lie face down, and those that the table cannot show. */
  hidden: { pile: string; count: number; cards: string[] }[];
  step: number;
  next: Gesture | null;
  verdict: string | null;
  summary: Translated | null;
  /** How many of the deals that fit a half-known position can be won. */
  share: Translated | null;
  chain: [startsCase: boolean, text: Translated][];
  /** The cards that the cause of a loss names, by their keys on the board. */
  proof: Record<string, string>;
  options: Option[];
  policy: { says: Translated | null; canPlay: boolean } | null;
  /** The cards that a move on a half-known table may have turned up. */
  turnUp: string[] | null;
  node: number | null;
  ownTree: boolean;
  atRoot: boolean;
  root: Translated;
  rules: Rule[];
  mostNodes: number;
}

export type ExplorerView = View<ExplorerSnapshot>;

export function lineOf(view: ExplorerView): Translated[] {
  return view.session.model.get("_line");
}
