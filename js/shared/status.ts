/** The line that speaks to the player, and the notices about the kernel and Python. */
import { changeDetector, h, setAttributes, setText, show } from "./dom";
import type { Message } from "./protocol";
import type { View } from "./view";

const SLOW_SEARCH_MS = 200;

export class MessageLine {
  readonly element = h("p", { class: "cw-message", role: "status" });

  /** `standing` is what the line says at all times, after whatever Python has to add. */
  constructor(view: View, standing: () => string = () => "") {
    const { session } = view;
    const differs = changeDetector();
    view.watch(({ message: said, revision }) => {
      const message = (said?.to ?? session.client) === session.client ? said : null;
      const news = session.text(message?.text);
      const text = news.includes(standing()) ? news : `${news} ${standing()}`.trim();
      if (differs([text, message?.serial, message ? 0 : revision])) this.say(text, message?.tone);
    });
  }

  say(text: string, tone: Message["tone"] = "plain"): void {
    setAttributes(this.element, { "data-tone": tone });
    // A new node, so that a repeated refusal is seen and heard again.
    if (tone === "plain") setText(this.element, text);
    else this.element.replaceChildren(h("span", {}, text));
  }
}

export function notices(view: View, ...more: HTMLElement[]): HTMLElement {
  const parts = [progress(view), connection(view), pythonError(view), ...more];
  return h("div", { class: "cw-notices", "aria-live": "polite" }, ...parts);
}

function progress(view: View): HTMLElement {
  const { session } = view;
  const label = h("span");
  const count = h("span", { "aria-hidden": "true", class: "cw-number" });
  const parts = [h("span", { class: "cw-spinner" }), label, count, view.command("cancel")];
  const notice = h("div", { class: "cw-notice cw-busy", hidden: true }, ...parts);
  let timer: number | undefined;
  view.watch(({ busy }) => {
    setAttributes(view.root, { "data-busy": busy !== null });
    setText(label, session.text(busy?.label));
    setText(count, busy?.count ? session.word("searched", { count: busy.count }) : "");
    if (busy) {
      timer ??= setTimeout(() => show(notice, true), SLOW_SEARCH_MS);
    } else {
      clearTimeout(timer);
      timer = undefined;
      show(notice, false);
    }
  });
  return notice;
}

function connection(view: View): HTMLElement {
  const notice = h("div", { class: "cw-notice cw-warning" });
  view.watch(() => {
    const state = view.session.connection;
    show(notice, state !== "ready");
    setText(notice, state === "ready" ? "" : view.session.word(state));
  });
  return notice;
}

function pythonError(view: View): HTMLElement {
  const cause = h("code");
  const traceback = h("pre");
  const notice = h(
    "div",
    { class: "cw-notice cw-warning" },
    view.label("python_error"),
    cause,
    view.button("dismiss", () => view.session.send({ kind: "dismiss_error" })),
    h("details", {}, h("summary", {}, view.label("details")), traceback),
  );
  view.watch(({ error }) => {
    show(notice, error !== null);
    setText(cause, error?.trim().split("\n").at(-1) ?? "");
    setText(traceback, error ?? "");
  });
  return notice;
}
