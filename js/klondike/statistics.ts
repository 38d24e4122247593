/** The record of each draw count: all wins, and beside them those without help. */
import { writtenTime } from "../shared/clock";
import { h } from "../shared/dom";
import { type Result, statistics, type Wins } from "../shared/record";
import { figureTable } from "../shared/record-sheet";
import type { KlondikeView } from "./snapshot";

const NONE = "–";

export function statisticsTables({ session }: KlondikeView, results: Result[]): HTMLElement[] {
  const percent = new Intl.NumberFormat(session.language, { style: "percent" });
  return [1, 3].map((draw) => {
    const own = results.filter(({ variant }) => variant === draw);
    const { games, lost, unfinished, all, unaided } = statistics(own);
    const row = (key: string, figure: (wins: Wins) => string | number) => [
      session.word(key),
      ...[all, unaided].map((wins) => figure(wins).toLocaleString(session.language)),
    ];
    const totals = [
      session.word("record_games", { count: games }),
      lost && session.word("record_lost", { count: lost }),
      unfinished && session.word("record_unfinished", { count: unfinished }),
    ];
    const caption = [
      h("h3", {}, session.word(`draw_${draw}`)),
      h("span", { class: "cw-soft" }, totals.filter(Boolean).join(" · ")),
    ];
    return figureTable(caption, [
      ["", session.word("record_all"), session.word("record_unaided")],
      row("record_wins", ({ count }) => count),
      row("record_share", ({ count }) => (games ? percent.format(count / games) : NONE)),
      row("record_streak", ({ streak }) => streak),
      row("record_longest", ({ longestStreak }) => longestStreak),
      row("record_time", ({ bestTime }) => (bestTime === null ? NONE : writtenTime(bestTime))),
      row("record_moves", ({ fewestMoves }) => fewestMoves ?? NONE),
    ]);
  });
}
