import { h } from "../shared/dom";
import { notices } from "../shared/status";
import { defineWidget } from "../shared/widget";
import { diagram, pexesoOptions, readout } from "./diagram";
import { eventLog } from "./log";
import type { MachineSnapshot, MachineView } from "./snapshot";
import { eventButtons, gameTable, replaySteps, yourVersion } from "./stage";
import "./machine.css";

export default defineWidget<MachineSnapshot, null>({
  name: "machine",
  switches: ["unrolled", "show_tags", "_diagram"],
  share: () => null,
  draw(view, _shared, host) {
    const { numbers, replay } = view.session.snapshot;
    const hasGame = Boolean(view.session.model.get("_game"));
    const chart = h("div", { class: "cw-panel cw-drawing" }, readout(view), diagram(view));
    const driver = h("div", { class: "cw-driver" });
    // Pexeso's diagram is tall and its table can be small. With other games it is the reverse.
    const smallTable = replay !== null && numbers !== null;
    if (replay?.compared) (hasGame && !smallTable ? chart : driver).prepend(yourVersion(view));
    if (replay?.compared && hasGame) driver.append(view.label("real_one"));
    if (hasGame) driver.append(gameTable(view, host));
    else chart.prepend(eventButtons(view));
    if (numbers) chart.append(pexesoOptions(view));
    const records = [eventLog(view, { leadsBack: !hasGame }), exports(view)];
    const halves = h("div", { class: "cw-halves", "data-game": hasGame });
    halves.toggleAttribute("data-small-table", smallTable);
    if (hasGame) {
      // The log goes under the shorter half.
      const side = smallTable ? chart : h("div", { class: "cw-drawing-side" }, chart);
      (smallTable ? driver : side).append(h("div", { class: "cw-records" }, ...records));
      halves.append(driver, side);
    } else {
      driver.append(...records);
      halves.append(chart, driver);
    }
    view.body.append(...(replay ? [replaySteps(view)] : []), halves, notices(view));
  },
});

function exports(view: MachineView): HTMLElement {
  const buttons = Object.entries({
    svg: "svg",
    mermaid: "mermaid",
    dot: "dot",
    table: "table_file",
  }).map(([form, label]) => view.button(label, () => view.session.send({ kind: "export", form })));
  const label = view.label("export", { class: "cw-soft" });
  return h("div", { class: "cw-options cw-exports" }, label, ...buttons);
}
