/** Where the machine is driven from: the game, or a button for each event. */
import type { Host } from "@anywidget/types";
import { h, setAttributes, setAvailable, setText, show } from "../shared/dom";
import { button } from "../shared/view";
import type { MachineView } from "./snapshot";

export function stage(view: MachineView, host: Host): HTMLElement[] {
  const { session, signal } = view;
  const reference = session.model.get("_game");
  const live = reference ? h("div") : eventButtons(view);
  if (!reference) return [...replay(view), live, pastTable(view)];
  host.getWidget(reference).then((game) => game.render({ el: live, signal }));
  view.watch(({ past }) => setAttributes(live, { inert: past !== null }));
  return [...replay(view), h("div", { class: "cw-stack" }, live, pastTable(view))];
}

function eventButtons(view: MachineView): HTMLElement {
  const { session } = view;
  const buttons = session.snapshot.events.map((name, event) =>
    button("cw-button cw-primary", () => session.send({ kind: "fire", event }), name),
  );
  const restart = session.snapshot.replay ? [] : [view.command("restart")];
  const row = h("div", { class: "cw-options" }, ...buttons, ...restart);
  return h("div", { class: "cw-panel" }, h("strong", {}, view.label("events")), row);
}

function pastTable(view: MachineView): HTMLElement {
  const { session } = view;
  const caption = h("strong");
  const picture = h("img");
  const back = view.button("back_to_now", () => session.send({ kind: "visit", number: null }), {
    class: "cw-button cw-primary",
  });
  const element = h("div", { class: "cw-panel cw-past" });
  element.append(h("div", { class: "cw-row" }, caption, back), picture);
  view.watch(({ visited, past }) => {
    const text = session.word("past", { number: visited ?? 0 });
    show(element, visited !== null);
    show(picture, past !== null);
    setText(caption, text);
    setAttributes(picture, { alt: text, src: asImage(past) });
  });
  return element;
}

function replay(view: MachineView): HTMLElement[] {
  const { session } = view;
  if (!session.snapshot.replay) return [];
  const reason = h("p");
  const steps = session.snapshot.replay.events.map((event) => h("code", {}, event));
  const next = view.command("next_event", { icon: "next", class: "cw-button cw-primary" });
  const yours = h("strong");
  const picture = h("img", { class: "cw-yours" });
  view.watch(({ replay }) => {
    const text = replay?.yours ? session.word("yours", { state: replay.yours.state }) : "";
    setText(yours, text);
    setAttributes(picture, { alt: text, src: asImage(replay?.yours?.picture) });
    show(picture, Boolean(replay?.yours?.picture));
    const done = replay?.done ?? 0;
    setText(reason, session.text(replay?.reason));
    for (const [index, step] of steps.entries()) setAttributes(step, { "data-done": index < done });
    setAvailable(next, done < steps.length);
  });
  const row = h("div", { class: "cw-options" }, next, ...steps, view.command("restart"));
  return [h("div", { class: "cw-panel" }, reason, row, yours, picture), view.label("real_one")];
}

function asImage(svg: string | null | undefined): string | null {
  return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : null;
}
