import type { GameSnapshot } from "./protocol";
import type { Session } from "./session";
import type { View } from "./view";

const TICK_MS = 200;
// A longer gap between ticks means that the computer slept.
const LONGEST_TICK_MS = 2000;

export function writtenTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/** The time spent on a game. The browser keeps it, as only it knows when the game is in sight. */
export class Clock {
  seconds = 0;
  running = false;
  onTick = () => {};
  game = "";
  private lastTick = performance.now();
  /** Each face, and whether its view is in sight. */
  private readonly faces = new Map<HTMLElement, boolean>();

  /** `stored` gives the time that this browser last saved for the game. */
  constructor(
    private readonly session: Session<GameSnapshot>,
    stored: () => number,
  ) {
    session.envelope = () => ({ game: this.game, clock: this.seconds });
    session.watch(() => {
      const { game, clock } = session.snapshot;
      this.seconds = Math.max(clock, game === this.game ? this.seconds : stored());
      this.game = game;
      this.draw();
    });
    const timer = setInterval(() => this.tick(), TICK_MS);
    session.signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.tick(), { signal: session.signal });
  }

  /** Show the time in an element of a view. The clock runs only while a view can be seen. */
  showIn(face: HTMLElement, { root, signal }: View): void {
    const observer = new IntersectionObserver((changes) =>
      this.faces.set(face, changes.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(root);
    this.faces.set(face, false);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.faces.delete(face);
    });
    this.draw();
  }

  toString(): string {
    return writtenTime(this.seconds);
  }

  private tick(): void {
    const { snapshot, connection } = this.session;
    const now = performance.now();
    const inPlay = snapshot.touched && !snapshot.over && !snapshot.paused && connection !== "dead";
    if (this.running && inPlay)
      this.seconds += Math.min(now - this.lastTick, LONGEST_TICK_MS) / 1e3;
    const inSight = [...this.faces.values()].includes(true);
    this.running = inPlay && inSight && !document.hidden;
    this.lastTick = now;
    this.draw();
    this.onTick();
  }

  private draw(): void {
    const text = this.toString();
    for (const face of this.faces.keys()) if (face.textContent !== text) face.textContent = text;
  }
}
