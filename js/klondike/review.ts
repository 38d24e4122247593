/** A finished or running game as a timeline, which moves the table when it is scrubbed. */
import { h, setAttributes, setText, show } from "../shared/dom";
import type { KlondikeView, Review, Verdict } from "./snapshot";

const VERDICTS: Verdict[] = ["winnable", "unknown", "unwinnable"];

export function reviewPanel(view: KlondikeView): HTMLElement {
  const { session } = view;
  const seek = (step: number) => session.send({ kind: "seek", step });
  const summary = h("p", { role: "status" });
  const here = h("span", { class: "cw-spacer" });
  const stretches = VERDICTS.map((verdict) => h("span", { "data-verdict": verdict }));
  const slider = view.name(h("input", { type: "range", min: 0 }), "timeline");
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const toLoss = view.button("show_loss", () => seek(session.snapshot.review?.losingStep ?? 0));
  const tryAgain = view.button("try_again", () => session.send({ kind: "branch" }), {
    class: "cw-button cw-primary",
  });
  const close = view.button("close", () => session.send({ kind: "close_review" }));
  const panel = h(
    "div",
    { class: "cw-panel cw-review", role: "group" },
    summary,
    h("div", { class: "cw-timeline" }, ...stretches, slider),
    h("div", { class: "cw-row" }, here, toLoss, tryAgain, close),
  );

  view.watch(({ review, moves, won }) => {
    const opens = panel.hidden && review !== null;
    show(panel, review !== null);
    if (!review) return;
    const verdict = session.word(won ? "victory" : verdictAt(review));
    const place = session.word(moves ? "after_move" : "at_start", { number: moves, verdict });
    setText(summary, session.text(review.summary));
    setText(here, place);
    for (const [index, name] of VERDICTS.entries()) {
      const stretch = stretches[index] as HTMLElement;
      stretch.style.flexGrow = String(review[name]);
      setText(stretch, session.word(name));
    }
    const max = review.winnable + review.unknown + review.unwinnable - 1;
    setAttributes(slider, { max, "aria-valuetext": place });
    if (session.pending.length === 0) slider.valueAsNumber = review.step;
    show(tryAgain, !won);
    show(toLoss, review.losingStep !== null);
    if (opens && view.root.matches(":focus-within")) panel.scrollIntoView({ block: "nearest" });
  });
  return view.name(panel, "review");
}

function verdictAt({ step, winnable, unknown }: Review): Verdict {
  return step < winnable ? "winnable" : step < winnable + unknown ? "unknown" : "unwinnable";
}
