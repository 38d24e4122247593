import type { Clock } from "../shared/clock";
import { h, setText, show } from "../shared/dom";
import { animate, confetti } from "../shared/motion";
import type { Board } from "../table/board";
import { CASCADE_GAP_MS } from "../table/flights";
import { restingPlace } from "../table/geometry";
import { cardsOf, FOUNDATIONS, type Table } from "../table/model";
import type { KlondikeView } from "./snapshot";

const WHEEL_MS = 7000;
const WHEEL_FRAMES = 36;

/** The banner of a won game, and the dance of the cards when the win is fresh. */
export function victory(view: KlondikeView, board: Board, clock: Clock): HTMLElement {
  const { session } = view;
  const figures = h("span", { class: "cw-number" });
  const again = view.button("play_again", () => session.send({ kind: "new_game" }), {
    class: "cw-button cw-primary",
  });
  const banner = h("div", { class: "cw-banner" }, h("strong", {}, view.label("victory")));
  banner.append(figures, again);
  // The table would capture the pointer, and the button would never get its click.
  banner.addEventListener("pointerdown", (event) => event.stopPropagation());

  let wasWon = session.snapshot.won;
  let dance: (Animation | null)[] = [];
  view.watch((game) => {
    show(banner, game.won);
    setText(figures, `${session.word("moves")} ${game.moves} · ${session.word("time")} ${clock}`);
    if (game.won === wasWon) return;
    wasWon = game.won;
    for (const animation of dance) animation?.cancel();
    if (!game.won) return;
    const delay = game.flight.length * CASCADE_GAP_MS + 300;
    const entrance = [{ opacity: 0, scale: 0.6, visibility: "hidden" }, {}];
    dance = [
      ...wheel(board, game.table, delay),
      animate(banner, entrance, { duration: 400, delay }),
    ];
    confetti(board.element, delay);
  });
  return banner;
}

/** The cards leave the foundations, circle the banner once, and go home. */
function wheel(board: Board, table: Table, delay: number): (Animation | null)[] {
  const stage = board.element.getBoundingClientRect();
  const cards = board.elementsOf(FOUNDATIONS.flatMap((pile) => cardsOf(table, pile)));
  return cards.map((card, index) => {
    const home = restingPlace(card);
    const across = Math.min(stage.width / 2 - home.height * 0.45, stage.height * 0.62);
    const down = stage.height / 2 - home.height * 0.45;
    const orbit = Array.from({ length: WHEEL_FRAMES + 1 }, (_, frame) => {
      const turns = index / cards.length + frame / WHEEL_FRAMES - 1;
      const angle = 2 * Math.PI * turns;
      const x = stage.x + (stage.width - home.width) / 2 + across * Math.sin(angle) - home.x;
      const y = stage.y + (stage.height - home.height) / 2 - down * Math.cos(angle) - home.y;
      const transform = `translate(${x}px, ${y}px) rotate(${turns}turn) scale(0.75)`;
      return { transform, zIndex: 250, offset: 0.12 + (0.76 * frame) / WHEEL_FRAMES };
    });
    const atHome = {
      transform: "translate(0, 0) rotate(0) scale(1)",
      zIndex: 250,
      easing: "ease-in-out",
    };
    const timing = { duration: WHEEL_MS, delay, easing: "linear", fill: "none" as const };
    return animate(card, [atHome, ...orbit, atHome], timing);
  });
}
