/** A player's panel: a name to type before the game, and a score during it. */
import { changeDetector, h, setAttributes, setText, show } from "../shared/dom";
import { drawFace, faceOf, nameOf } from "./faces";
import type { Panel, PexesoView } from "./snapshot";

const LONGEST_NAME = 40;

export function playerPanel(view: PexesoView, index: number): HTMLElement {
  const { session } = view;
  const { levels } = session.snapshot;
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const options = ["", ...levels].map((value) => h("option", { value }));
  // Under a heading, since "Computer: Beginner" is wider than a panel.
  const computers = h("optgroup", {}, ...options.slice(1));
  const kind = h("select", {}, ...options.slice(0, 1), computers);
  const form = h("div", { class: "cw-seat" }, name, kind);
  const title = h("strong");
  const level = h("small");
  const score = h("span", { class: "cw-score" });
  const pile = h("div", { class: "cw-won", "aria-hidden": "true" });
  const attributes = { class: "cw-player", role: "group", "data-panel": index };
  const element = h("div", attributes, form, title, level, score, pile);

  const report = () =>
    session.send({ kind: "seat", panel: index, name: name.value, level: kind.value || null });
  name.addEventListener("input", report);
  kind.addEventListener("change", report);

  const levelName = (key: string | null) =>
    key ? `${session.word("computer_level")}: ${session.word(key)}` : session.word("person");
  const isNewGame = changeDetector();
  view.watch((game) => {
    const panel = game.panels[index] as Panel;
    const number = { number: index + 1 };
    // What is being typed is ahead of Python's copy.
    if (session.pending.length === 0 && session.connection !== "dead") {
      if (name.value !== panel.name) name.value = panel.name;
      kind.value = panel.level ?? "";
    }
    setAttributes(name, {
      "aria-label": session.word("player_name", number),
      placeholder: session.text(panel.title) || session.word("type_a_name"),
    });
    setAttributes(kind, { "aria-label": session.word("player_kind", number) });
    setAttributes(computers, { label: session.word("computer_level") });
    for (const option of options) setText(option, session.word(option.value || "person"));
    setAttributes(element, {
      "aria-label": session.text(panel.title),
      "aria-current": panel.toMove ? "true" : null,
      "data-winner": panel.winner,
    });
    setText(title, session.text(panel.title));
    setText(level, panel.name ? levelName(panel.level) : session.word(panel.level ?? "person"));
    setText(score, session.word("score", { count: panel.score ?? 0 }));
    show(element, !game.running || panel.title !== null);
    show(form, !game.running);
    show(title, game.running);
    show(level, game.running && panel.level !== null);
    show(score, panel.score !== null);
    drawPile(view, pile, panel.taken, !isNewGame(game.game));
  });
  return element;
}

/** Pairs already there are left alone, so that only a new one makes its entrance. */
function drawPile(view: PexesoView, pile: HTMLElement, pairs: number[], sameGame: boolean): void {
  const continues = sameGame && pile.children.length <= pairs.length;
  if (!continues) pile.replaceChildren();
  for (const pair of pairs.slice(pile.children.length)) {
    const style = continues ? "cw-tile cw-arriving" : "cw-tile";
    const face = faceOf(view, pair);
    // No whole word could be read at this size.
    const small = face?.image ? drawFace(view, face) : [...nameOf(view, face)].slice(0, 2).join("");
    pile.append(h("span", { class: style, title: nameOf(view, face) }, small));
  }
}
