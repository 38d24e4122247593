import { Clock } from "./clock";
import type { GameSnapshot, Save } from "./protocol";
import type { Session } from "./session";
import { type Entry, Shelves } from "./shelf";

const CLOCK_SAVED_EVERY = 3;

/** Keeps a game safe: stores each save that Python sends, and the clock with it. */
export class Keeper {
  readonly clock: Clock;
  /** The key of a notice, while something is wrong. */
  trouble: "storage_blocked" | "storage_full" | "corrupt_save" | null = null;
  private storedSeconds = 0;
  /** When each entry given to Python had been saved. One saved since holds other moves. */
  private readonly handedOver = new Map<string, number | undefined>();

  constructor(private readonly session: Session<GameSnapshot>) {
    const { signal } = session;
    this.clock = new Clock(session, () => Number(this.own()?.notes?.clock) || 0);
    this.clock.onTick = () => {
      const due = Math.abs(this.clock.seconds - this.storedSeconds) >= CLOCK_SAVED_EVERY;
      if (due || !this.clock.running) this.storeClock();
    };
    window.addEventListener("pagehide", () => this.storeClock(), { signal });
    session.listen("change:_save", () => this.store());
    this.store();
  }

  /** The games that could be continued, and the entries that cannot be read. */
  others(): Entry[] {
    const { game } = this.session.snapshot;
    const entries = this.attempt(() => this.shelves.entries()) ?? [];
    return entries.filter((entry) => entry.name !== game && !entry.finished);
  }

  /** The game last played in this notebook, for Python to resume, unless it was finished. */
  greeting(): object {
    const { shelf, game, autosave } = this.session.snapshot;
    const entries = autosave ? (this.attempt(() => this.shelves.entries()) ?? []) : [];
    const here = entries.filter((entry) => entry.shelf === shelf);
    if (here.some((entry) => entry.notes === null)) this.trouble = "corrupt_save";
    const last = here.find((entry) => entry.notes !== null);
    if (!last || last.name === game || last.finished) return {};
    this.handedOver.set(last.name, last.notes?.saved_at);
    return { name: last.name, text: last.text };
  }

  resume({ name, text, notes }: Entry): Promise<void> {
    this.handedOver.set(name, notes?.saved_at);
    return this.session.send({ kind: "resume", name, text });
  }

  remove(entry: Entry): void {
    this.attempt(() => this.shelves.remove(entry));
    if (this.trouble !== "storage_blocked") this.trouble = null;
    this.store();
    this.session.changed();
  }

  /** Not kept from the constructor, which may run before the first snapshot has arrived. */
  private get shelves(): Shelves {
    return new Shelves(this.session.snapshot.kind);
  }

  private own(): Entry | null {
    const { shelf, game, autosave } = this.session.snapshot;
    return (autosave && this.attempt(() => this.shelves.find(shelf, game))) || null;
  }

  private store(): void {
    const save: Partial<Save> = this.session.model.get("_save");
    const { shelf, game, over } = this.session.snapshot;
    const { text, revision = 0, replaces } = save;
    if (!text || save.game !== game || (this.own()?.notes?.revision ?? -1) >= revision) return;
    this.attempt(() => {
      const notes = { revision, saved_at: Date.now(), clock: this.secondsOf(game) };
      this.shelves.write(shelf, game, text, notes);
      if (this.trouble !== "corrupt_save") this.trouble = null;
      // Only now that the game is stored may what it makes obsolete go.
      for (const entry of replaces || over ? this.shelves.entries() : []) {
        const finishedBefore = over && entry.shelf === shelf && entry.finished;
        const untouched = this.handedOver.get(entry.name) === entry.notes?.saved_at;
        const obsolete = finishedBefore || (entry.name === replaces && untouched);
        if (obsolete && entry.name !== game) this.shelves.remove(entry);
      }
    });
    this.session.changed();
  }

  private secondsOf(game: string): number {
    const seconds = this.clock.game === game ? this.clock.seconds : this.session.snapshot.clock;
    return Math.round(seconds * 10) / 10;
  }

  private storeClock(): void {
    if (this.clock.seconds === this.storedSeconds) return;
    this.storedSeconds = this.clock.seconds;
    const entry = this.own();
    if (!entry?.notes) return;
    const clock = this.secondsOf(entry.name);
    this.attempt(() => this.shelves.write(entry.shelf, entry.name, entry.text, { clock }));
  }

  private attempt<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = full ? "storage_full" : "storage_blocked";
      return undefined;
    }
  }
}
