/** The search tree. Only the rows in sight exist, so ten thousand nodes cost no more than ten. */
import { changeDetector, clamp, h, setAttributes, setAvailable, setText } from "../shared/dom";
import { targetOf } from "../shared/keys";
import { shortName } from "../table/model";
import { NOTE } from "./moves";
import { Outline } from "./outline";
import { playButton } from "./player";
import type { ExplorerView, Recording } from "./snapshot";

const ROW_PX = 26;
const ROWS_DRAWN = 60;
const NODE_EVERY_MS = 300;
const NO_RECORDING: Recording = { serial: 0, nodes: [], traits: [], searched: 0, draw: 0 };

export function treePane(view: ExplorerView): HTMLElement[] {
  return new TreePane(view).parts;
}

class TreePane {
  readonly parts: HTMLElement[];
  private outline = new Outline(NO_RECORDING);
  private rows: number[] = [];
  private chosen = -1;
  /** The last node that the replay has reached. */
  private reached = -1;
  private readonly sceneDiffers = changeDetector();
  private readonly id = `cw-${Math.random().toString(36).slice(2)}`;
  private readonly canvas = h("div", { class: "cw-rows" });
  private readonly list = h("div", { class: "cw-list", role: "tree", tabindex: 0 }, this.canvas);
  private readonly slider = h("input", { type: "range", min: 0 });

  constructor(private readonly view: ExplorerView) {
    const { session } = view;
    const note = h("span", NOTE);
    const record = view.command("record");
    const replay = playButton(view, "replay", NODE_EVERY_MS, () => {
      const last = this.outline.sizes.length - 1;
      this.replayTo(this.reached < last ? this.reached + 1 : 0);
      return this.reached < last;
    });
    view.name(this.slider, "replay_place");
    this.slider.addEventListener("input", () => this.replayTo(this.slider.valueAsNumber));
    this.list.addEventListener("scroll", () => this.drawRows());
    this.list.addEventListener("click", (event) => this.click(targetOf(event)));
    view.onKey((event) => targetOf(event) === this.list && this.key(event.key));
    view.watch(({ atRoot, node }) => {
      const recording = { ...NO_RECORDING, ...session.model.get("_tree") };
      if (recording.serial !== this.outline.recording.serial) this.load(recording);
      if (session.pending.length === 0) this.chosen = node ?? -1;
      const [shown, count] = [recording.nodes.length, recording.searched];
      const key = shown < count ? "capped_record" : shown ? "whole_record" : "thinking";
      setText(note, session.word(key, { shown, count }));
      setAvailable(record, !atRoot);
      this.drawRows();
    });
    const controls = h("div", { class: "cw-row" }, replay, this.slider, record);
    this.parts = [view.name(this.list, "tab_tree"), note, controls];
  }

  private load(recording: Recording): void {
    this.outline = new Outline(recording);
    this.reached = recording.nodes.length - 1;
    this.slider.max = String(Math.max(this.reached, 0));
    this.slider.valueAsNumber = this.reached;
    this.list.scrollTop = 0;
    this.refold();
  }

  private refold(): void {
    this.rows = this.outline.rows(this.reached);
    this.canvas.style.height = `${this.rows.length * ROW_PX}px`;
    this.drawRows();
  }

  private replayTo(node: number): void {
    if (node >= this.outline.sizes.length) return;
    this.reached = this.slider.valueAsNumber = node;
    this.outline.followTo(node);
    this.refold();
    this.choose(node);
  }

  private choose(node: number | null | undefined): void {
    if (node == null) return;
    const { list } = this;
    const top = this.rows.indexOf(node) * ROW_PX;
    this.chosen = node;
    list.scrollTop = clamp(list.scrollTop, top + 2 * ROW_PX - list.clientHeight, top);
    this.view.session.send({ kind: "node", node, recording: this.outline.recording.serial });
  }

  private fold(node: number, unfolded: boolean): void {
    this.outline.setUnfolded(node, unfolded);
    this.refold();
  }

  private click(target: HTMLElement): void {
    const row = target.closest<HTMLElement>("[data-node]");
    if (!row) return;
    const node = Number(row.dataset.node);
    if (target.matches(".cw-fold")) this.fold(node, !this.outline.isUnfolded(node));
    else this.choose(node);
  }

  private key(key: string): boolean {
    const { outline, rows, chosen } = this;
    const index = rows.indexOf(chosen);
    const unfolded = outline.size(chosen) > 1 && outline.isUnfolded(chosen);
    const action = {
      ArrowDown: () => this.choose(rows[index + 1]),
      ArrowUp: () => this.choose(rows[index - 1]),
      Home: () => this.choose(rows[0]),
      End: () => this.choose(rows.at(-1)),
      ArrowRight: () => (unfolded ? this.choose(rows[index + 1]) : this.fold(chosen, true)),
      ArrowLeft: () => (unfolded ? this.fold(chosen, false) : this.choose(outline.parent(chosen))),
    }[key];
    action?.();
    return action !== undefined;
  }

  private drawRows(): void {
    const first = Math.max(0, Math.floor(this.list.scrollTop / ROW_PX) - 5);
    const shown = this.rows.slice(first, first + ROWS_DRAWN);
    const { outline, chosen, view } = this;
    const scene = [outline.recording.serial, view.session.language, chosen, this.reached, first];
    // Rows that are replaced between a press and its release would swallow the click.
    if (!this.sceneDiffers([scene, shown, shown.map((node) => outline.isUnfolded(node))])) return;
    const leftmost = Math.min(...shown.map((node) => outline.indents[node] ?? 0));
    this.canvas.replaceChildren(...shown.map((node, i) => this.row(node, first + i, leftmost)));
    const active = shown.includes(chosen) && `${this.id}-${chosen}`;
    setAttributes(this.list, { "aria-activedescendant": active });
  }

  private row(node: number, index: number, leftmost: number): HTMLElement {
    const { outline } = this;
    const { session } = this.view;
    const [kind, forcedBy, ending, outcome, draw] = outline.traits(node);
    const card = outline.recording.nodes[node]?.[1];
    const size = Math.min(outline.size(node), this.reached - node + 1);
    const attempt = draw === outline.recording.draw ? "attempt" : "attempt_draw_one";
    const step = card
      ? [h("b", { "data-red": /[DH]$/.test(card) }, shortName(card)), session.word(kind ?? "")]
      : [h("b", {}, session.word(attempt, { number: outline.roots.indexOf(node) + 1 }))];
    const remarks = [
      forcedBy && session.word("forced", { rule: session.word(forcedBy) }),
      ending && session.word(ending),
      size > 1 && !outline.isUnfolded(node) && session.word("searched", { count: size }),
    ];
    const indent = (outline.indents[node] ?? 0) - leftmost;
    return h(
      "div",
      {
        id: `${this.id}-${node}`,
        role: "treeitem",
        style: `top: ${index * ROW_PX}px; --indent: ${indent}`,
        "data-node": node,
        "data-outcome": outcome,
        "aria-level": (outline.depths[node] ?? 0) + 1,
        "aria-selected": String(node === this.chosen),
        "aria-expanded": size > 1 && String(outline.isUnfolded(node)),
      },
      h("span", { class: "cw-fold", "aria-hidden": "true" }),
      ...step,
      ...remarks.flatMap((remark) => (remark ? [h("small", {}, remark)] : [])),
    );
  }
}
