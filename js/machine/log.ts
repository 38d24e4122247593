import { changeDetector, h, releaseFocus, setAttributes, show } from "../shared/dom";
import { button } from "../shared/view";
import type { Entry, MachineView } from "./snapshot";
import { backToNow } from "./stage";

/** The newest event is on top. Lines that stay are kept, since one may have the focus. */
export function eventLog(view: MachineView, { leadsBack }: { leadsBack: boolean }): HTMLElement {
  const { session } = view;
  const list = view.name(h("ol", { class: "cw-log" }), "log");
  const empty = view.label("empty_log", { class: "cw-soft" });
  const lines = new Map<string, HTMLElement>();
  const visitDiffers = changeDetector();

  function line({ number, event, outcome, accepted }: Entry): HTMLElement {
    const visit = () => session.send({ kind: "visit", number });
    const parts = [
      h("span", { class: "cw-number cw-soft" }, String(number)),
      h("b", {}, session.text(event)),
      h("span", { class: accepted ? null : "cw-refused" }, session.text(outcome)),
    ];
    return h("li", { "data-entry": number }, button("cw-item", visit, ...parts));
  }

  view.watch(({ log, visited }) => {
    const wanted = new Map(log.map((entry) => [JSON.stringify([entry, session.language]), entry]));
    for (const [key, element] of lines) {
      if (wanted.has(key)) continue;
      releaseFocus(element);
      element.remove();
      lines.delete(key);
    }
    for (const [key, entry] of wanted) {
      if (!lines.has(key)) lines.set(key, list.insertBefore(line(entry), list.firstChild));
      const current = entry.number === visited ? "true" : null;
      setAttributes(lines.get(key)?.firstElementChild as Element, { "aria-current": current });
    }
    show(empty, log.length === 0);
    show(list, log.length > 0);
    if (visitDiffers(visited) && visited === null) list.scrollTop = 0;
  });
  const heading = h("div", { class: "cw-row" }, h("strong", {}, view.label("log")));
  if (leadsBack) heading.append(backToNow(view));
  return h("div", { class: "cw-panel cw-history" }, heading, empty, list);
}
