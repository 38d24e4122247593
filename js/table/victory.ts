import type { Clock } from "../shared/clock";
import { h, setText, show } from "../shared/dom";
import { animate, confetti } from "../shared/motion";
import type { Board } from "./board";
import { CASCADE_GAP_MS, restingPlace } from "./flights";
import type { GameView } from "./frame";
import { showsHands } from "./model";

const WHEEL_MS = 7000;
const WHEEL_FRAMES = 36;
const MOST_DANCERS = 104;

/** The banner of a won game, and the dance of the cards when the win is fresh. */
export function victory(view: GameView, board: Board, clock: Clock): HTMLElement {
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
    // Hands that tell how the game was won stay in sight, and in their places.
    const cleared = game.won && !showsHands(game.table);
    show(banner, cleared);
    setText(figures, `${session.word("moves")} ${game.moves} · ${session.word("time")} ${clock}`);
    if (game.won === wasWon) return;
    wasWon = game.won;
    for (const animation of dance) animation?.cancel();
    if (!game.won) return;
    const delay = (game.flight?.length ?? 0) * CASCADE_GAP_MS + 300;
    const entrance = [{ opacity: 0, scale: 0.6, visibility: "hidden" }, {}];
    dance = cleared
      ? [...wheel(board, delay), animate(banner, entrance, { duration: 400, delay })]
      : [];
    confetti(board.element.parentElement as HTMLElement, delay);
  });
  return banner;
}

/** The face-up cards leave their piles, circle the banner once, and go home. */
function wheel(board: Board, delay: number): (Animation | null)[] {
  const stage = (board.element.parentElement as Element).getBoundingClientRect();
  const faces = board.cards.filter((card) => card.face !== null);
  const cards = faces.slice(-MOST_DANCERS).map((card) => card.element);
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
