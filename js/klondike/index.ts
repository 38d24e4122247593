import { changeDetector, h, show } from "../shared/dom";
import { Keeper } from "../shared/keeper";
import { historyChord, isTyping } from "../shared/keys";
import { SaveControls } from "../shared/saves";
import { Sheet } from "../shared/sheet";
import { MessageLine, notices } from "../shared/status";
import { defineWidget } from "../shared/widget";
import { PlayableTable } from "../table/playable";
import { reviewPanel } from "./review";
import { scoreboard } from "./scoreboard";
import type { KlondikeSnapshot, KlondikeView } from "./snapshot";
import { toolbar } from "./toolbar";
import { victory } from "./victory";
import "./klondike.css";

export default defineWidget<KlondikeSnapshot, Keeper>({
  name: "klondike",
  preferences: { four_colour: false, winnable_only: false, peek: true, show_verdict: false },
  share: (session) => new Keeper(session),
  greeting: (keeper) => keeper.greeting(),
  draw(view, keeper) {
    const line = new MessageLine(view, () => {
      const { touched, message, canTakeBack, offer } = view.session.snapshot;
      return touched || message || canTakeBack || offer ? "" : view.session.word("first_tip");
    });
    const table = new PlayableTable(view, line);
    const sheet = new Sheet(view);
    const saves = new SaveControls(view, keeper, sheet, line);
    const finish = view.command("finish", { icon: "play", class: "cw-button cw-primary" });
    view.watch((game) => show(finish, game.canFinish));
    followGame(view, table);
    addShortcuts(view);
    table.element.append(victory(view, table.board, keeper.clock));
    view.body.append(
      toolbar(view, sheet, saves),
      scoreboard(view, sheet, keeper.clock),
      table.element,
      h("div", { class: "cw-foot" }, line.element, finish, ...saves.offers()),
      notices(view, saves.notice()),
      reviewPanel(view),
    );
  },
});

function followGame(view: KlondikeView, table: PlayableTable): void {
  const { session } = view;
  const isNewGame = changeDetector();
  let revision = session.snapshot.revision;
  view.watch((game) => {
    const confirmed = game.revision !== revision;
    revision = game.revision;
    const deal = isNewGame(game.game) && !game.touched;
    table.draw(game.table, game.hint, { deal, order: confirmed ? game.flight : [] });
    if (confirmed && game.narration) view.announce(session.text(game.narration));
  });
}

function addShortcuts(view: KlondikeView): void {
  view.onKey((event) => {
    const asksForHint = event.key.toLowerCase() === "h" && !isTyping(event) && !view.body.inert;
    const kind = historyChord(event) ?? (asksForHint ? "hint" : null);
    if (kind) view.session.send({ kind });
    return kind !== null;
  });
}
