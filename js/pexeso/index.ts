import { h, setAttributes, setText, show } from "../shared/dom";
import { Keeper } from "../shared/keeper";
import { isTyping } from "../shared/keys";
import { confetti } from "../shared/motion";
import { SaveControls } from "../shared/saves";
import { Sheet } from "../shared/sheet";
import { MessageLine, notices } from "../shared/status";
import { defineWidget } from "../shared/widget";
import { Grid, MATCH_SHOWN_MS } from "./grid";
import { playerPanel } from "./panels";
import type { PexesoSnapshot, PexesoView } from "./snapshot";
import { toolbar } from "./toolbar";
import "./pexeso.css";

export default defineWidget<PexesoSnapshot, Keeper>({
  name: "pexeso",
  preferences: { turn_back_after: null, card_size: null },
  share: (session) => new Keeper(session),
  greeting: (keeper) => keeper.greeting(),
  draw(view, keeper) {
    const { session } = view;
    const line = new MessageLine(view, () => session.text(session.snapshot.help));
    const panels = session.snapshot.panels.map((_, index) => playerPanel(view, index));
    const grid = new Grid(view, panels);
    const sheet = new Sheet(view);
    const saves = new SaveControls(view, keeper, sheet, line);
    const middle = h("div", { class: "cw-middle" }, grid.element);
    const table = h("div", { class: "cw-corners" }, ...panels, middle);
    middle.append(results(view, table));
    followGame(view, grid);
    view.onKey((event) => {
      const asksForHint = event.key.toLowerCase() === "h" && !isTyping(event) && !sheet.isOpen;
      if (asksForHint) session.send({ kind: "hint" });
      return asksForHint;
    });
    view.body.append(
      toolbar(view, sheet, saves, keeper.clock),
      table,
      h("div", { class: "cw-foot" }, line.element, ...saves.offers()),
      notices(view, saves.notice()),
    );
  },
});

function followGame(view: PexesoView, grid: Grid): void {
  let { revision, game: name } = view.session.snapshot;
  view.watch((game) => {
    setAttributes(view.root, { "data-running": game.running });
    if (game.revision !== revision && game.narration) {
      view.announce(view.session.text(game.narration));
    }
    if (game.game !== name && view.root.matches(":focus-within"))
      queueMicrotask(() => grid.focus());
    ({ revision, game: name } = game);
  });
}

/** Shown once the table is bare. After an early end it would cover the cards just turned up. */
function results(view: PexesoView, stage: HTMLElement): HTMLElement {
  const { session } = view;
  const text = h("span");
  const again = view.button("play_again", () => session.send({ kind: "start" }), {
    class: "cw-button cw-primary",
  });
  const banner = h("div", { class: "cw-banner" }, text, again);
  let wasBare = session.snapshot.over;
  view.watch((game) => {
    const bare = game.over && game.cards.every((card) => card && card.taker !== null);
    show(banner, bare);
    setText(text, bare ? session.text(game.help) : "");
    if (bare && !wasBare) confetti(stage, MATCH_SHOWN_MS);
    wasBare = bare;
  });
  return banner;
}
