/** What a widget shows once a later one has taken its place. See `widgets/cells.py`. */
import type { Host } from "@anywidget/types";
import { h, setText } from "./dom";
import type { Snapshot } from "./protocol";
import type { Session } from "./session";

/** Whether a view stands in for a widget that this page saw being replaced. */
export function isSuccessor(view: Element): boolean {
  return view.closest("[data-news]") !== null;
}

/** `isNews` says that this page saw the widget being replaced, perhaps by another browser's run. */
export function replacement(
  session: Session<Snapshot>,
  host: Host,
  signal: AbortSignal,
  isNews: boolean,
): Element {
  const notice = h("div", { class: "cw-notice cw-warning", role: "status" });
  const successor = h("div", { "data-news": isNews });
  let by = session.snapshot.replaced?.by;
  session.watch(() => setText(notice, session.word(by ? "replaced_by" : "replaced")), signal);
  if (by) {
    host
      .getWidget(`anywidget:${by}`)
      .then((widget) => (signal.aborted ? undefined : widget.render({ el: successor, signal })))
      .catch(() => {
        by = null; // It has been closed.
        session.changed();
      });
  }
  return h("div", { class: "cw-replaced" }, notice, successor);
}
