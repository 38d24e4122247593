import type { Snapshot, Translated } from "../shared/protocol";
import type { View } from "../shared/view";
import type { Gesture, Table } from "../table/model";

export interface Option {
  move: string;
  name: Translated;
  verdict: string;
  estimate: number | null;
  error?: number | null;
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
];

/** The nodes are in the order of the search, so each subtree is a stretch of them. */
export interface Recording {
  serial: number;
  nodes: [parent: number | null, card: string | null, traits: number][];
  traits: NodeTraits[];
  searched: number;
  draw: number;
}

export interface ExplorerSnapshot extends Snapshot {
  table: Table;
  step: number;
  next: Gesture | null;
  verdict: string | null;
  summary: Translated | null;
  /** The cards that the cause of a loss names, by their keys on the board. */
  proof: Record<string, string>;
  options: Option[];
  node: number | null;
  atRoot: boolean;
  rules: Rule[];
  mostNodes: number;
}

export type ExplorerView = View<ExplorerSnapshot>;

export function lineOf(view: ExplorerView): Translated[] {
  return view.session.model.get("_line");
}
