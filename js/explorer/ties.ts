/** Whether the move that is marked as the best looks worse than another, and by how much. */
import type { Option } from "./snapshot";

export type Figures = Pick<Option, "best" | "estimate" | "error" | "share">;
type Span = [middle: number, low: number, high: number];

export const percent = (share?: number | null) => Math.round(100 * (share ?? 0));

/** As the list shows them. */
function spans({ estimate, error, share }: Figures): (Span | null)[] {
  const [middle, margin] = [percent(estimate), percent(error)];
  return [
    share ? (share.map(percent) as Span) : null,
    estimate === null ? null : [middle, middle - margin, middle + margin],
  ];
}

/** "tied" if each higher figure is within the margins, and `null` if none is higher. */
export function standingOfBest(options: Figures[]): "tied" | "apart" | null {
  const best = options.find((option) => option.best);
  if (!best) return null;
  const own = spans(best);
  const overlaps = options.flatMap((option) =>
    spans(option).flatMap((rival, column) => {
      const mine = own[column];
      return rival && mine && rival[0] > mine[0] ? [rival[1] <= mine[2]] : [];
    }),
  );
  if (overlaps.length === 0) return null;
  return overlaps.every(Boolean) ? "tied" : "apart";
}
