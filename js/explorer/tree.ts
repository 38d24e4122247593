/** The search tree. Only the rows in sight exist, so 100,000 nodes cost no more than ten. */
import {
  changeDetector,
  clamp,
  h,
  setAttributes,
  setAvailable,
  setText,
  show,
} from "../shared/dom";
import { targetOf } from "../shared/keys";
import { stepName } from "./branches";
import { Iterations } from "./iterations";
import { NOTE } from "./moves";
import { Outline } from "./outline";
import { SearchPicture } from "./picture";
import { playButton } from "./player";
import type { ExplorerSnapshot, ExplorerView, Recording } from "./snapshot";

const [ONE_LINE_PX, TWO_LINES_PX] = [26, 46];
const ROWS_DRAWN = 60;
const DEEPEST_INDENT = 14;
const NODE_EVERY_MS = 300;
const NO_RECORDING: Recording = {
  serial: 0,
  nodes: [],
  method: null,
  iterations: [],
  traits: [],
  texts: [],
  searched: 0,
  verdict: "unknown",
  draw: 0,
};

export function treePane(view: ExplorerView): HTMLElement[] {
  return new TreePane(view).parts;
}

class TreePane {
  readonly parts: HTMLElement[];
  private readonly picture: SearchPicture;
  private outline = new Outline(NO_RECORDING);
  private rows: number[] = [];
  /** All rows get a second line once one of them needs it. */
  private rowPx = ONE_LINE_PX;
  private chosen = -1;
  /** The last node that the replay has reached. */
  private reached = -1;
  /** Set while a replay of MCTS stands at one of its iterations. */
  private moment: Iterations | null = null;
  private readonly sceneDiffers = changeDetector();
  private readonly id = `cw-${Math.random().toString(36).slice(2)}`;
  private readonly canvas = h("div", { class: "cw-rows" });
  private readonly list = h("div", { class: "cw-list", role: "tree", tabindex: 0 }, this.canvas);
  private readonly slider = h("input", { type: "range", min: 0 });

  constructor(private readonly view: ExplorerView) {
    const { session } = view;
    const note = h("span", NOTE);
    const detail = h("span", { class: "cw-note cw-detail" });
    this.picture = new SearchPicture(view, (node) => this.goTo(node));
    const record = view.command("record");
    const replay = playButton(view, "replay", NODE_EVERY_MS, () => this.step());
    const step = view.button("step_search", () => this.step());
    replay.classList.add("cw-labelled");
    view.name(this.slider, "replay_place");
    this.slider.addEventListener("input", () => this.replayTo(this.slider.valueAsNumber));
    this.list.addEventListener("scroll", () => this.drawRows());
    this.list.addEventListener("click", (event) => this.click(targetOf(event)));
    view.onKey((event) => targetOf(event) === this.list && this.key(event.key));
    const both = h(
      "div",
      { class: "cw-search" },
      this.picture.element,
      view.name(this.list, "tab_tree"),
    );
    view.watch((snapshot) => {
      const recording = { ...NO_RECORDING, ...session.model.get("_tree") };
      if (recording.serial !== this.outline.recording.serial) this.load(recording);
      if (session.pending.length === 0) this.chosen = snapshot.node ?? -1;
      setText(note, this.about(snapshot));
      setText(detail, this.chosen < 0 ? "" : this.explain(this.chosen));
      setAvailable(record, !snapshot.atRoot);
      setAttributes(both, { "data-weighed": snapshot.weighing !== null });
      show(record, !snapshot.ownTree);
      show(detail, this.outline.hasNotes || this.outline.recording.method !== null);
      this.drawRows();
    });
    const controls = h("div", { class: "cw-row" }, replay, step, this.slider, record);
    this.parts = [note, both, detail, controls];
  }

  /** Whose search this is, and of which position. */
  private about({ ownTree, root, rules, weighing }: ExplorerSnapshot): string {
    const { session } = this.view;
    const { nodes, searched, verdict, draw, method } = this.outline.recording;
    const isSecret = weighing?.summary && !weighing.method;
    if (nodes.length === 0) return isSecret ? "" : session.word("thinking");
    if (method) {
      const size = session.word("record_weighed", {
        method: session.word(method),
        count: searched,
      });
      return `${size} ${session.text(weighing?.values)}`;
    }
    const off = rules.filter((rule) => !rule.on).length;
    const isOutlined = rules.some(({ name, on, applies }) => name === "outlines" && on && applies);
    const names = {
      root: session.text(root),
      rules: session.word(off ? "rules_off" : "all_rules", { count: off }),
    };
    return [
      session.word(
        ownTree ? "record_given" : draw || rules.length ? "record_solver" : "record_own",
        names,
      ),
      session.word("record_count", {
        count: searched,
        verdict: session.word(verdict).toLowerCase(),
      }),
      nodes.length < searched
        ? session.word(draw || !rules.length ? "capped_record" : "last_attempt", {
            shown: nodes.length,
          })
        : "",
      nodes.length < searched && isOutlined ? session.word("outline_unrecorded") : "",
    ].join(" ");
  }

  private nameOf(seat: number | null | undefined): string {
    const { session } = this.view;
    return session.text(session.snapshot.table.owners?.[seat ?? -1]?.title);
  }

  /** A node's note, why the search stopped there, and what the iteration did. */
  private explain(node: number): string {
    const { outline, moment } = this;
    const { session } = this.view;
    const [, , ending, , , , , mover] = outline.traits(node);
    const names = { first: this.nameOf(0), mover: this.nameOf(mover) };
    const why = session.word(`${ending} about`, names);
    const iteration = moment?.last.node === node && {
      number: moment.count,
      count: outline.recording.iterations.length,
      name: this.nameOf(outline.traits(0)[6] ?? 0),
      result: moment.last.result,
    };
    return [
      outline.text(node, "note"),
      why === `${ending} about` ? "" : why,
      iteration ? session.word("iteration", iteration) : "",
    ]
      .join(" ")
      .trim();
  }

  /** One more node, or iteration. After the last it starts again. Says whether there are more. */
  private step(): boolean {
    const [now, last] = [this.slider.valueAsNumber, Number(this.slider.max)];
    this.replayTo(now < last ? now + 1 : 0);
    return this.slider.valueAsNumber < last;
  }

  private goTo(node: number): void {
    this.outline.unfoldTo(node);
    this.refold();
    this.choose(node);
  }

  private load(recording: Recording): void {
    this.outline = new Outline(recording);
    this.reached = recording.nodes.length - 1;
    this.moment = null;
    const last = Math.max((recording.iterations.length || recording.nodes.length) - 1, 0);
    this.slider.max = String(last);
    this.slider.valueAsNumber = last;
    this.list.scrollTop = 0;
    this.setRowHeight(ONE_LINE_PX);
    this.refold();
  }

  private refold(): void {
    this.rows = this.outline.rows(this.reached);
    this.canvas.style.height = `${this.rows.length * this.rowPx}px`;
    this.drawRows();
  }

  private replayTo(place: number): void {
    const { outline } = this;
    if (outline.sizes.length === 0) return;
    this.slider.valueAsNumber = place;
    this.moment = outline.recording.iterations.length ? new Iterations(outline, place + 1) : null;
    const node = this.moment?.last.node ?? place;
    this.reached = this.moment?.reached ?? place;
    outline.followTo(node);
    this.refold();
    this.choose(node);
  }

  private choose(node: number | null | undefined): void {
    if (node == null) return;
    const { list } = this;
    const top = this.rows.indexOf(node) * this.rowPx;
    this.chosen = node;
    list.scrollTop = clamp(list.scrollTop, top + 2 * this.rowPx - list.clientHeight, top);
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
    const first = Math.max(0, Math.floor(this.list.scrollTop / this.rowPx) - 5);
    const shown = this.rows.slice(first, first + ROWS_DRAWN);
    const { outline, chosen, view } = this;
    this.picture.draw(outline, chosen, this.reached);
    const scene = [
      outline.recording.serial,
      view.session.language,
      chosen,
      this.reached,
      first,
      this.moment?.count,
    ];
    // Rows that are replaced between a press and its release would swallow the click.
    if (
      !this.sceneDiffers([
        scene,
        this.rowPx,
        this.list.clientWidth,
        shown,
        shown.map((node) => outline.isUnfolded(node)),
      ])
    )
      return;
    const leftmost = Math.min(...shown.map((node) => outline.indents[node] ?? 0));
    this.canvas.replaceChildren(...shown.map((node, i) => this.row(node, first + i, leftmost)));
    const active = shown.includes(chosen) && `${this.id}-${chosen}`;
    setAttributes(this.list, { "aria-activedescendant": active });
    if (this.rowPx === ONE_LINE_PX && this.list.scrollWidth > this.list.clientWidth) {
      const { scrollTop } = this.list;
      this.setRowHeight(TWO_LINES_PX);
      this.refold();
      this.list.scrollTop = (scrollTop * TWO_LINES_PX) / ONE_LINE_PX;
    }
  }

  private setRowHeight(pixels: number): void {
    this.rowPx = pixels;
    setAttributes(this.canvas, { "data-tall": pixels === TWO_LINES_PX });
  }

  private row(node: number, index: number, leftmost: number): HTMLElement {
    const { outline } = this;
    const { session } = this.view;
    const [kind, forcedBy, ending, outcome, draw, moves, seat, mover] = outline.traits(node);
    const value = this.moment?.meanOf(node) ?? outline.text(node, "value");
    const visits = this.moment?.visitsOf(node) ?? outline.visits(node);
    const chance = outline.text(node, "chance");
    const size = outline.size(node);
    const whole = this.reached === outline.sizes.length - 1;
    const attempt = draw === outline.recording.draw ? "attempt" : "attempt_draw_one";
    let step: (Node | string)[] = stepName(this.view, kind, outline.text(node, "label"));
    if (outline.parent(node) === null) {
      const number = outline.roots.indexOf(node) + 1;
      step = [h("b", {}, session.word(draw ? attempt : "root_node", { number }))];
    } else if (mover !== null) {
      step.unshift(h("span", { "data-mover": mover % 4 }, this.nameOf(mover)));
    }
    const remarks = [
      seat !== null &&
        (node === 0 || chance) &&
        session.word("to_move", { name: this.nameOf(seat) }),
      chance,
      visits > 0 && session.word("visits", { count: visits }),
      outline.text(node, "note"),
      moves > 1 && session.word("step_moves", { count: moves }),
      forcedBy && session.word("forced", { rule: session.word(forcedBy) }),
      ending && ending !== "leaf" && session.word(ending),
      size > 1 &&
        whole &&
        !visits &&
        !outline.isUnfolded(node) &&
        session.word("below", { count: size }),
    ];
    const indent = Math.min((outline.indents[node] ?? 0) - leftmost, DEEPEST_INDENT);
    return h(
      "div",
      {
        id: `${this.id}-${node}`,
        role: "treeitem",
        style: `top: ${index * this.rowPx}px; --indent: ${indent}`,
        "data-node": node,
        "data-outcome": outcome,
        "aria-level": (outline.depths[node] ?? 0) + 1,
        "aria-selected": String(node === this.chosen),
        "aria-expanded": size > 1 && String(outline.isUnfolded(node)),
      },
      h("span", { class: "cw-fold", "aria-hidden": "true" }),
      // Before the move, so that a long row never pushes it out of sight.
      ...(value ? [h("small", {}, session.word("value", { value: session.figure(value) }))] : []),
      ...step,
      ...remarks.flatMap((remark) => (remark ? [h("small", {}, remark)] : [])),
    );
  }
}
