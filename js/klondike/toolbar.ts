import { h, setAvailable } from "../shared/dom";
import type { Icon } from "../shared/icons";
import { appearance, ITEM, menu, TOOL, toggle } from "../shared/menu";
import type { SaveControls } from "../shared/saves";
import { today } from "../shared/session";
import { openHelp, type Sheet } from "../shared/sheet";
import { openDealBox } from "./deal-box";
import type { KlondikeView } from "./snapshot";

export function toolbar(view: KlondikeView, sheet: Sheet, saves: SaveControls): HTMLElement {
  const { session } = view;
  const tool = (icon: Icon) => ({ icon, class: TOOL });
  const undo = view.command("undo", tool("undo"));
  const redo = view.command("redo", tool("redo"));
  view.watch((game) => {
    setAvailable(undo, game.canUndo);
    setAvailable(redo, game.canRedo);
  });
  const more = menu(
    view,
    "more",
    [
      view.command("restart", ITEM),
      view.button("enter_deal", () => openDealBox(view, sheet), ITEM),
      ...saves.menuItems(),
    ],
    [
      ...["winnable_only", "peek", "show_verdict", "four_colour"].map((name) => toggle(view, name)),
      ...appearance(view),
    ],
  );
  return h(
    "div",
    { class: "cw-toolbar" },
    view.command("new_game", tool("plus")),
    view.button("daily", () => session.send({ kind: "daily", today: today() }), tool("calendar")),
    h("span", { class: "cw-spacer" }),
    undo,
    redo,
    view.command("hint", tool("bulb")),
    view.command("review", tool("chart")),
    h("span", { class: "cw-spacer" }),
    view.button("how_to_play", () => openHelp(view, sheet), tool("question")),
    more,
  );
}
