import type { Keeper } from "../shared/keeper";
import type { KlondikeView } from "./snapshot";

/** A day that was begun goes on, since a second start would cost its win without help. */
export function openDaily({ session }: KlondikeView, keeper: Keeper, day: string): void {
  const { daily, draw, touched } = session.snapshot;
  const begun = keeper
    .others()
    .find(({ notes }) => notes?.options?.daily === day && `${notes.start}`.startsWith(`${draw} `));
  if (begun && !(daily === day && touched)) void keeper.resume(begun);
  else session.send({ kind: "daily", today: day });
}
