import { h } from "../shared/dom";
import { notices } from "../shared/status";
import { defineWidget } from "../shared/widget";
import { diagram, pexesoOptions, readout } from "./diagram";
import { eventLog } from "./log";
import type { MachineSnapshot, MachineView } from "./snapshot";
import { stage } from "./stage";
import "./machine.css";

export default defineWidget<MachineSnapshot, null>({
  name: "machine",
  switches: ["unrolled", "show_tags", "_diagram"],
  share: () => null,
  draw(view, _shared, host) {
    const { numbers } = view.session.snapshot;
    const options = numbers ? [pexesoOptions(view)] : [];
    const chart = h("div", { class: "cw-panel" }, readout(view), diagram(view), ...options);
    chart.append(exports(view));
    const driver = h("div", { class: "cw-driver" }, ...stage(view, host), eventLog(view));
    view.body.append(h("div", { class: "cw-halves" }, driver, chart), notices(view));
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
