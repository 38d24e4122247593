/** Joins the record to a widget: Python's reports go in, and a dialog shows what they come to. */
import { h, replaceChildren, setText, show } from "./dom";
import { ITEM } from "./menu";
import type { GameSnapshot } from "./protocol";
import type { Report, Result } from "./record";
import { RecordBook } from "./record-book";
import { Refusal, readRecord, writeRecord } from "./record-file";
import { type Session, today } from "./session";
import { complaintLine, type Sheet } from "./sheet";
import { chooseFile, download, textOf } from "./transfer";
import { button, type View } from "./view";
import "./record.css";

const LIMIT_MB = 8;

export function keepRecord(session: Session<GameSnapshot>, kind: string): RecordBook {
  const book = new RecordBook(kind);
  let heard: number | undefined;
  const listen = () => {
    const reports: Report[] | undefined = session.model.get("_reports")?.latest;
    if (!reports) return;
    for (const report of reports) {
      // What a page finds on loading may be long out of date, but a win stays true.
      const isNews = heard === undefined ? report.outcome === "won" : report.serial > heard;
      if (isNews) book.note(report, session.client);
    }
    heard = reports.at(-1)?.serial ?? 0;
  };
  session.listen("change:_reports", listen);
  listen();
  return book;
}

/** The menu's item for the record. `draw` lays out what the results come to. */
export function recordItem(
  view: View<GameSnapshot>,
  sheet: Sheet,
  book: RecordBook,
  draw: (results: Result[]) => HTMLElement[],
): HTMLElement {
  const { session } = view;
  const figures = h("div", { class: "cw-record" });
  const warning = h("p", { class: "cw-complaint" });
  const refresh = () => {
    const { results, damaged, trouble } = book.read();
    const warnings = [
      trouble && session.word(trouble),
      damaged && session.word("record_damaged", { count: damaged }),
      !session.snapshot.autosave && session.word("record_off"),
      session.snapshot.fleeting && session.word("record_fleeting"),
    ];
    replaceChildren(figures, ...draw(results));
    setText(warning, warnings.filter(Boolean).join(" "));
    show(warning, warnings.some(Boolean));
  };
  // Another tab has played.
  const { signal } = view;
  window.addEventListener("storage", () => figures.isConnected && refresh(), { signal });
  const open = () => {
    refresh();
    const rules = h("small", {}, session.word("record_rules"));
    sheet.open("record", warning, figures, rules, ...controls(session, book, refresh));
  };
  return view.button("record", open, ITEM);
}

function controls(session: Session<GameSnapshot>, book: RecordBook, refresh: () => void) {
  const [done, complaint] = [h("p", { role: "status" }), complaintLine()];
  const say = (line: HTMLElement, text: string) => {
    for (const one of [done, complaint]) setText(one, one === line ? text : "");
    refresh();
    line.scrollIntoView({ block: "nearest" });
  };
  const save = () =>
    download(`${book.kind}-record-${today()}.json`, writeRecord(book.kind, book.read().results));
  const merge = async (file: File) => {
    try {
      if (file.size > LIMIT_MB * 1e6) throw new Refusal("file_too_large", { megabytes: LIMIT_MB });
      const text = await textOf(file).catch(() => Promise.reject(new Refusal("record_unread")));
      const count = book.merge(readRecord(book.kind, text));
      say(done, session.word(count ? "record_merged" : "record_nothing_new", { count }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause = session.word(error.message, error.values);
      say(complaint, `${cause} ${session.word("record_unchanged")}`);
    }
  };
  const clear = h("button", { type: "button", class: "cw-button" }, session.word("record_clear"));
  clear.addEventListener("click", (event) => {
    // The second half of a double click is no answer to the question.
    if (event.detail > 1) return;
    const confirmed = !clear.toggleAttribute("data-asking");
    setText(clear, session.word(confirmed ? "record_clear" : "record_clear_for_good"));
    if (!confirmed) return;
    book.clear();
    say(done, session.word("record_cleared"));
  });
  const buttons = h(
    "div",
    { class: "cw-options" },
    button("cw-button", save, session.word("record_save")),
    button("cw-button", () => chooseFile(merge), session.word("record_merge")),
    h("span", { class: "cw-spacer" }),
    clear,
  );
  return [buttons, h("div", {}, done, complaint)];
}

/** A table whose first row and first column are headings. */
export function figureTable(caption: Node[], [head = [], ...rows]: string[][]): HTMLElement {
  const heading = (text: string) => (text ? h("th", { scope: "col" }, text) : h("td"));
  const row = ([name = "", ...cells]: string[]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((text) => h("td", {}, text)));
  return h(
    "table",
    { class: "cw-tally cw-number" },
    h("caption", {}, ...caption),
    h("thead", {}, h("tr", {}, ...head.map(heading))),
    h("tbody", {}, ...rows.map(row)),
  );
}
