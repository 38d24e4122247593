import type { Clock } from "../shared/clock";
import { h, setAvailable, setText, show } from "../shared/dom";
import { appearance, chooser, dropDown, ITEM, menu, TOOL } from "../shared/menu";
import type { RecordBook } from "../shared/record-book";
import { recordItem } from "../shared/record-sheet";
import type { SaveControls } from "../shared/saves";
import { openHelp, type Sheet } from "../shared/sheet";
import { bestGames } from "./best-games";
import type { PexesoView } from "./snapshot";
import { pairCounts, WordListSheet } from "./word-list";

export function toolbar(
  view: PexesoView,
  sheet: Sheet,
  saves: SaveControls,
  clock: Clock,
  book: RecordBook,
): HTMLElement {
  const end = view.command("end", ITEM);
  const hint = view.command("hint", { icon: "bulb", class: TOOL });
  const start = async () => {
    await view.session.send({ kind: "start" });
    const nobodySits = view.session.snapshot.starters.length === 0;
    if (nobodySits) view.root.querySelector<HTMLElement>(".cw-seat input")?.focus();
  };
  const play = view.button("play", start, {
    icon: "play",
    class: "cw-button cw-primary",
  });
  const ownWords = view.button("word_list", () => new WordListSheet(view, sheet, start), ITEM);
  const pictures = view.button(
    "list_pictures",
    () => view.session.send({ kind: "use_pictures" }),
    ITEM,
  );
  const record = recordItem(view, sheet, book, (results) => bestGames(view, results));
  const turns = h("b", { class: "cw-number", "data-turns": true });
  const time = h("b", { class: "cw-number", role: "timer" });
  clock.showIn(time, view);
  view.watch((game) => {
    setAvailable(end, game.running);
    show(pictures, game.ownDeck);
    show(hint, game.running);
    show(play, !game.running);
    setText(turns, String(game.turns));
  });
  // End game is far from Start game, so that a slip does not reach it.
  const actions = [view.button("start", start, ITEM), ...nextGame(view), ownWords, pictures, end];
  return h(
    "div",
    { class: "cw-toolbar" },
    menu(
      view,
      "game",
      actions,
      [...comfort(view), ...appearance(view)],
      [record, ...saves.menuItems()],
    ),
    play,
    hint,
    view.button("how_to_play", () => openHelp(view, sheet), { icon: "question", class: TOOL }),
    h(
      "span",
      { class: "cw-counts" },
      h("span", {}, view.label("turns"), " ", turns),
      h("span", {}, view.label("time"), " ", time),
    ),
  );
}

function nextGame(view: PexesoView): HTMLElement[] {
  const { session } = view;
  const pairs = dropDown(view, "pairs", {
    list: ({ mostPairs }) => pairCounts(mostPairs),
    current: (game) => game.pairs,
    choose: (value) => session.send({ kind: "set_pairs", value }),
  });
  const first = dropDown(view, "first", {
    list: ({ starters }) => starters.map((name, player) => [player, session.text(name)]),
    current: (game) => game.first,
    choose: (value) => session.send({ kind: "set_first", value }),
  });
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => session.send({ kind: "set_sample", value: box.checked }));
  const sample = h("label", { class: "cw-item cw-field" }, view.label("sample"), box);
  view.watch((game) => {
    show(first, game.starters.length > 1);
    show(sample, game.canSample);
    if (session.pending.length === 0) box.checked = game.sample;
  });
  return [pairs, sample, first];
}

function comfort(view: PexesoView): HTMLElement[] {
  const naming = (some: string, none: string) => (value: unknown) =>
    view.session.word(value ? some : none, { count: Number(value) });
  return [
    chooser(view, "turn_back_after", naming("after_seconds", "by_tapping")),
    chooser(view, "card_size", naming("pixels", "automatic")),
  ];
}
