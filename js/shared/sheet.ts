import { h } from "./dom";
import { button, type View } from "./view";

/** A dialog inside the widget. Notebook outputs clip, so it cannot float above the page. */
export class Sheet {
  private readonly element = h("div", { class: "cw-backdrop", hidden: true });
  private opener: HTMLElement | null = null;

  constructor(private readonly view: View) {
    view.root.append(this.element);
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element) this.close();
    });
    view.onKey((event) => {
      if (event.key !== "Escape" || !this.isOpen) return false;
      this.close();
      return true;
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open(titleKey: string, ...content: Node[]): void {
    const { session, root, body } = this.view;
    const title = session.word(titleKey);
    const close = button("cw-button", () => this.close(), session.word("close"));
    const dialog = h(
      "div",
      { class: "cw-sheet cw-scrolls", role: "dialog", "aria-label": title, tabindex: 0 },
      h("div", { class: "cw-sheet-head" }, h("h2", {}, title), close),
      ...content,
    );
    this.opener = body.querySelector(":focus");
    root.focus({ preventScroll: true });
    this.element.replaceChildren(dialog);
    this.element.hidden = false;
    body.inert = true;
    (dialog.querySelector<HTMLElement>("[data-first]") ?? dialog).focus({ preventScroll: true });
  }

  close(): void {
    const { root, body } = this.view;
    if (!this.isOpen) return;
    body.inert = false;
    if (root.matches(":focus-within")) {
      root.focus({ preventScroll: true });
      this.opener?.focus({ preventScroll: true });
    }
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /** Close once Python has agreed. If it refuses, its reason goes into `complaint`. */
  async closeAfter(answer: Promise<void>, complaint: HTMLElement): Promise<void> {
    const { session } = this.view;
    const said = session.snapshot.message?.serial;
    await answer;
    const { message } = session.snapshot;
    if (message?.tone === "refusal" && message.serial !== said) {
      complaint.textContent = session.text(message.text);
    } else {
      this.close();
    }
  }
}

export function complaintLine(): HTMLElement {
  return h("p", { class: "cw-complaint", role: "alert" });
}

export function openHelp(view: View, sheet: Sheet): void {
  const { session } = view;
  const items = (key: string) => session.list(key).map((line) => h("li", {}, line));
  sheet.open(
    "how_to_play",
    h("ol", { class: "cw-summary" }, ...items("summary")),
    h("h3", {}, session.word("rules")),
    h("ul", {}, ...items("rule_list")),
    h("h3", {}, session.word("controls")),
    h("ul", {}, ...items("control_list")),
  );
}
