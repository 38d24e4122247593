/** Python draws the diagram from the table. This only lights it up. */

import { changeDetector, h, setText, show } from "../shared/dom";
import { toggle } from "../shared/menu";
import type { MachineView, Numbers } from "./snapshot";

export function diagram(view: MachineView): HTMLElement {
  const { session } = view;
  const frame = h("div", { class: "cw-frame cw-scrolls", tabindex: 0, role: "group" });
  const stateDiffers = changeDetector();
  let drawn = "";
  view.watch(({ state, lit, numbers }) => {
    const svg = session.text(session.model.get("_diagram"));
    if (svg !== drawn) {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
      frame.replaceChildren(picture);
      for (const axis of ["width", "height"]) {
        view.root.style.setProperty(`--diagram-${axis}`, picture.getAttribute(axis));
      }
    }
    drawn = svg;
    const names = [state, String(numbers?.state)];
    for (const box of frame.querySelectorAll<SVGElement>("[data-state]")) {
      box.classList.toggle("current", names.includes(box.dataset.state ?? ""));
    }
    for (const arrow of frame.querySelectorAll<SVGElement>("[data-row]")) {
      const { row, source } = arrow.dataset;
      const tried = lit?.rows.includes(Number(row)) && (!source || Number(source) === lit.source);
      arrow.classList.toggle("fired", Boolean(tried && lit?.accepted));
      arrow.classList.toggle("refused", Boolean(tried && !lit?.accepted));
    }
    if (stateDiffers([names, svg.length])) revealCurrentState(frame);
  });
  const resizes = new ResizeObserver(() => revealCurrentState(frame));
  resizes.observe(frame);
  view.signal.addEventListener("abort", () => resizes.disconnect());
  return view.name(frame, "diagram");
}

/** Only the frame scrolls: moving the page would pull the game from under the pointer. */
function revealCurrentState(frame: HTMLElement): void {
  const state = frame.querySelector(".current")?.getBoundingClientRect();
  if (!state) return;
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  if (state.left < left || state.right > right) {
    frame.scrollLeft += (state.left + state.right - left - right) / 2;
  }
  if (state.top < top || state.bottom > bottom) {
    frame.scrollTop += (state.top + state.bottom - top - bottom) / 2;
  }
}

/** The state in words, the last event's outcome, and Pexeso's arithmetic. */
export function readout(view: MachineView): HTMLElement {
  const { session } = view;
  const state = h("b", { "data-caption": true });
  const sum = h("code");
  const last = h("p", { class: "cw-last", role: "status" });
  view.watch(({ caption, numbers, data, lit, message }) => {
    setText(state, session.text(caption));
    setText(sum, numbers ? arithmetic(view, numbers) : `${session.word("data")}: ${data}`);
    show(sum, numbers !== null || data !== null);
    const outcome = lit ? `${session.text(lit.event)}: ${session.text(lit.outcome)}` : "";
    setText(last, message ? session.text(message.text) : outcome);
    sum.title = sum.textContent ?? "";
    last.title = last.textContent ?? "";
    last.classList.toggle("cw-refused", message !== null || lit?.accepted === false);
  });
  const heading = h("p", { class: "cw-now" }, h("span", {}, view.label("state"), ": ", state), sum);
  return h("div", {}, heading, last);
}

function arithmetic({ session }: MachineView, { state, player, phase }: Numbers): string {
  if (phase === null) return session.word("no_game");
  return `state = 4 * player + phase = 4 * ${player} + ${phase} = ${state}`;
}

export function pexesoOptions(view: MachineView): HTMLElement {
  const tags = view.name(h("ol", { class: "cw-tags" }), "tags");
  view.watch(({ numbers }) => {
    const shown = numbers?.tags ?? [];
    const cell = (tag: number) =>
      h("li", { "data-sign": Math.sign(tag) }, tag > 0 ? `+${tag}` : `${tag}`.replace("-", "−"));
    tags.replaceChildren(...shown.map(cell));
    tags.style.setProperty("--columns", String(numbers?.columns));
    show(tags, shown.length > 0);
  });
  const switches = ["unrolled", "show_tags"].map((trait) => toggle(view, trait));
  return h("div", {}, h("div", { class: "cw-options" }, ...switches), tags);
}
