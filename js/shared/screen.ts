/**
 * The player's screen, as opposed to the page. In Colab a page is a frame as tall as its content,
 * and in VS Code one of 10,000 px, so there the window's height says nothing.
 */
import { clamp } from "./dom";

// What a browser's own bars take of the screen.
const BROWSER_BARS_PX = 110;
const MARGIN_PX = 8;
const LEAST_GLIMPSE_PX = 90;
const THRESHOLDS = Array.from({ length: 101 }, (_, step) => step / 100);

function isFramed(): boolean {
  return window.self !== window.top && document.fullscreenElement === null;
}

function screenHeight(): number {
  return isFramed() ? screen.availHeight - BROWSER_BARS_PX : window.innerHeight;
}

/** Gives a widget `--screen`, which style sheets use in place of `100vh`. */
export function measureScreen(root: HTMLElement, signal: AbortSignal): void {
  const measure = () => root.style.setProperty("--screen", `${screenHeight()}px`);
  if (!isFramed()) return;
  measure();
  window.addEventListener("resize", measure, { signal });
}

/** The part of a widget that the player sees. Only an observer can tell it through a frame. */
export class Sight {
  /** Measured from the widget's top. */
  top = 0;
  bottom = Number.POSITIVE_INFINITY;
  onChange = () => {};
  private readonly observer: IntersectionObserver;

  constructor(
    private readonly root: HTMLElement,
    signal: AbortSignal,
  ) {
    const note = (entries: IntersectionObserverEntry[]) => {
      const { boundingClientRect: whole, intersectionRect: seen } = entries.at(
        -1,
      ) as (typeof entries)[0];
      [this.top, this.bottom] = seen.height
        ? [seen.top - whole.top, seen.bottom - whole.top]
        : [0, 0];
      this.onChange();
    };
    this.observer = new IntersectionObserver(note, { threshold: THRESHOLDS });
    signal.addEventListener("abort", () => this.observer.disconnect());
    window.addEventListener("scroll", () => this.look(), { capture: true, passive: true, signal });
    window.addEventListener("resize", () => this.look(), { signal });
    this.look();
  }

  /** Measure again before the next frame. */
  look(): void {
    this.observer.disconnect();
    this.observer.observe(this.root);
  }

  /** The stretch of the window that is surely on the screen. */
  private get room(): { top: number; bottom: number } {
    const { top, bottom } = this.root.getBoundingClientRect();
    if (!isFramed() || this.bottom === 0) return { top: 0, bottom: window.innerHeight };
    return { top: top + this.top, bottom: Math.min(bottom, top + this.bottom, window.innerHeight) };
  }

  /** Put an element of the top layer at a place, or as near to it as keeps it all on the screen. */
  float(panel: HTMLElement, left: (width: number) => number, top: number): void {
    const { room } = this;
    const { style } = panel;
    const screenWidth = document.documentElement.clientWidth;
    style.maxWidth = `${Math.min(this.root.offsetWidth, screenWidth) - 2 * MARGIN_PX}px`;
    style.maxHeight = `${room.bottom - room.top - 2 * MARGIN_PX}px`;
    const { offsetWidth: width, offsetHeight: height } = panel;
    style.left = `${clamp(left(width), MARGIN_PX, screenWidth - width - MARGIN_PX)}px`;
    style.top = `${clamp(top, room.top + MARGIN_PX, room.bottom - height - MARGIN_PX)}px`;
  }
}

/**
 * Lifts the message line and the notices to the screen's edge while their place is below it.
 * `position: sticky` would do, but notebooks put each output in a box that scrolls by itself.
 */
export function keepInSight(root: HTMLElement, sight: Sight): void {
  const lift = () => {
    const origin = root.getBoundingClientRect().top;
    const own = (element: Element) => element.closest(".cw") === root;
    const strips = [...root.querySelectorAll<HTMLElement>(".cw-foot, .cw-notices")].filter(own);
    // Over a mere glimpse of the widget, a strip would hide all of it.
    const ceiling = sight.top + LEAST_GLIMPSE_PX;
    let floor = sight.bottom;
    for (const strip of strips.reverse()) {
      const lifted = -Number.parseFloat(strip.style.translate.split(" ")[1] ?? "0");
      const { bottom, height } = strip.getBoundingClientRect();
      const excess = Math.ceil(bottom + lifted - origin - floor - 0.5);
      const lifts = excess > 0 && floor - height >= ceiling && speaks(strip);
      strip.style.translate = lifts ? `0 ${-excess}px` : "";
      strip.toggleAttribute("data-lifted", lifts);
      if (lifts) floor -= height;
    }
  };
  sight.onChange = lift;
}

function speaks(strip: Element): boolean {
  return [...strip.children].some((part) => part.checkVisibility() && part.textContent !== "");
}
