/** A recorded search as an outline: which nodes are unfolded, and so which rows there are. */
import type { NodeTraits, Recording } from "./snapshot";

export class Outline {
  /** How many nodes each subtree has, its root included. */
  readonly sizes: number[];
  readonly depths: number[] = [];
  /** Only a choice indents, or a win fifty steps deep would run off the page. */
  readonly indents: number[] = [];
  readonly roots: number[] = [];
  private readonly unfolded = new Set<number>();

  constructor(readonly recording: Recording) {
    const { nodes } = recording;
    const children = nodes.map(() => 0);
    this.sizes = nodes.map(() => 1);
    for (let node = nodes.length - 1; node >= 0; node--) {
      const parent = this.parent(node);
      if (parent === null) continue;
      this.sizes[parent] = this.size(parent) + this.size(node);
      children[parent] = (children[parent] ?? 0) + 1;
    }
    for (const node of nodes.keys()) {
      const parent = this.parent(node);
      const indents = parent !== null && (children[parent] !== 1 || this.depths[parent] === 0);
      if (parent === null) this.roots.push(node);
      this.depths.push(parent === null ? 0 : (this.depths[parent] ?? 0) + 1);
      this.indents.push(parent === null ? 0 : (this.indents[parent] ?? 0) + Number(indents));
      const goesOn = parent !== null && children[parent] === 1 && this.unfolded.has(parent);
      const lastAttempt = parent === null && node + this.size(node) === nodes.length;
      if (goesOn || lastAttempt || this.traits(node)[3] === "won") this.unfolded.add(node);
    }
  }

  parent(node: number): number | null {
    return this.recording.nodes[node]?.[0] ?? null;
  }

  size(node: number): number {
    return this.sizes[node] ?? 1;
  }

  traits(node: number): NodeTraits {
    return this.recording.traits[this.recording.nodes[node]?.[2] ?? 0] as NodeTraits;
  }

  isUnfolded(node: number): boolean {
    return this.unfolded.has(node);
  }

  setUnfolded(node: number, unfolded: boolean): void {
    if (unfolded) this.unfolded.add(node);
    else this.unfolded.delete(node);
  }

  /** Unfold the way to a node and nothing else, as the search itself saw it at that moment. */
  followTo(node: number): void {
    this.unfolded.clear();
    for (let up = this.parent(node); up !== null; up = this.parent(up)) this.unfolded.add(up);
  }

  /** The nodes to show, of those up to `last`. */
  rows(last: number): number[] {
    const rows = [];
    for (let node = 0; node <= last; node += this.isUnfolded(node) ? 1 : this.size(node)) {
      rows.push(node);
    }
    return rows;
  }
}
