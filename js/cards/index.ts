/** The page of `TableWidget`: any card game that is written in Python. */
import { h, setAttributes, setText, show } from "../shared/dom";
import { Keeper } from "../shared/keeper";
import { ITEM } from "../shared/menu";
import { Sheet } from "../shared/sheet";
import { button } from "../shared/view";
import { defineWidget } from "../shared/widget";
import { USUAL } from "../table/customs";
import { askForHintsByKey, drawGame, tool } from "../table/frame";
import { showsHands } from "../table/model";
import { buttonRow, caption } from "./buttons";
import { openDealBox, openHelp } from "./sheets";
import type { CardsSnapshot } from "./snapshot";
import "./cards.css";

export default defineWidget<CardsSnapshot, Keeper>({
  name: "cards",
  preferences: { four_colour: false },
  share: (session) => new Keeper(session),
  greeting: (keeper) => keeper.greeting(),
  draw(view, keeper) {
    const { session } = view;
    const sheet = new Sheet(view);
    const name = h("b", { class: "cw-game-name" });
    const deal = button("cw-chip cw-deal", () => openDealBox(view, sheet));
    const enterDeal = view.button("enter_deal", () => openDealBox(view, sheet), ITEM);
    const again = view.button("play_again", () => session.send({ kind: "new_game" }));
    view.watch((game) => {
      setText(name, game.name || session.word("name"));
      setText(deal, session.text(game.title));
      for (const control of [deal, enterDeal]) show(control, game.deal !== null);
      show(again, game.table.over && (!game.won || showsHands(game.table)));
      setAttributes(view.root, { "data-ended": game.table.over && !game.won });
    });
    drawGame(view, keeper, sheet, {
      customs: USUAL,
      tip: () => session.word(tipFor(session.snapshot)),
      openHelp: () => openHelp(view, sheet),
      adviceTools: [view.command("hint", tool("bulb"))],
      menuItems: [enterDeal],
      chips: [name, deal],
      underTable: [caption(view), buttonRow(view)],
      inFoot: [again],
    });
    askForHintsByKey(view);
  },
});

function tipFor({ table, buttons }: CardsSnapshot): string {
  if (table.dragging) return "first_tip";
  return table.taps.length || buttons.length === 0 ? "tap_tip" : "button_tip";
}
