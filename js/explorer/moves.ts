/** Every legal move, with its verdict in full sight beside its chance without peeking. */
import { changeDetector, h, replaceChildren, setAttributes, setText, show } from "../shared/dom";
import { button } from "../shared/view";
import type { ExplorerView, Option } from "./snapshot";

export function moveList(view: ExplorerView): HTMLElement[] {
  const { session } = view;
  const body = h("tbody");
  const head = ["move", "full_sight", "no_peeking"].map((key) => h("th", {}, view.label(key)));
  const table = h("table", { class: "cw-figures" }, h("thead", {}, h("tr", {}, ...head)), body);
  const nothing = view.label("no_moves", { class: "cw-soft" });
  const movesDiffer = changeDetector();

  function row({ move, name }: Option): HTMLElement {
    const follow = button(
      "cw-item",
      () => session.send({ kind: "move", move }),
      session.text(name),
    );
    const cells = [follow, h("span", { class: "cw-verdict" }), h("span", { class: "cw-chance" })];
    return h("tr", { "data-move": move }, ...cells.map((cell) => h("td", {}, cell)));
  }

  view.watch(({ options, busy }) => {
    if (movesDiffer([options.map(({ move }) => move), session.language])) {
      replaceChildren(body, ...options.map(row));
    }
    for (const [index, { verdict, estimate, error }] of options.entries()) {
      const [badge, chance] = body.children[index]?.querySelectorAll("span") ?? [];
      if (!badge || !chance) continue;
      const percent = (share?: number | null) => Math.round(100 * (share ?? 0));
      setText(badge, session.word(verdict === "unknown" && busy ? "thinking" : verdict));
      setAttributes(badge, { "data-verdict": verdict });
      setText(chance, estimate === null ? "…" : `${percent(estimate)} ± ${percent(error)} %`);
      chance.style.setProperty("--share", `${percent(estimate)}%`);
    }
    show(nothing, options.length === 0);
    show(table, options.length > 0);
  });
  return [h("div", { class: "cw-list" }, table, nothing), view.label("chances", NOTE)];
}

export const NOTE = { class: "cw-soft cw-note" };
