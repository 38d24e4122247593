import type { GameSnapshot } from "./protocol";
import type { Session } from "./session";

const TICK_MS = 200;
// A longer gap between ticks means that the computer slept.
const LONGEST_TICK_MS = 2000;

/** The time spent on a game. The browser keeps it, as only it knows when the game is in sight. */
export class Clock {
  seconds = 0;
  running = false;
  onTick = () => {};
  game = "";
  private lastTick = performance.now();
  private readonly faces = new Set<HTMLElement>();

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

  /** Show the time in an element. The clock runs only while one of these can be seen. */
  showIn(face: HTMLElement, signal: AbortSignal): void {
    this.faces.add(face);
    signal.addEventListener("abort", () => this.faces.delete(face));
    this.draw();
  }

  toString(): string {
    const whole = Math.floor(this.seconds);
    const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
    const padded = (value: number) => String(value).padStart(2, "0");
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
  }

  private tick(): void {
    const { snapshot, connection } = this.session;
    const now = performance.now();
    const inPlay = snapshot.touched && !snapshot.over && connection !== "dead";
    if (this.running && inPlay)
      this.seconds += Math.min(now - this.lastTick, LONGEST_TICK_MS) / 1e3;
    const inSight = [...this.faces].some((face) => face.offsetParent !== null);
    this.running = inPlay && inSight && !document.hidden;
    this.lastTick = now;
    this.draw();
    this.onTick();
  }

  private draw(): void {
    const text = this.toString();
    for (const face of this.faces) if (face.textContent !== text) face.textContent = text;
  }
}
