/** Lays out a table of words. Pictures are square, and the style sheet alone places those. */
import { changeDetector, h, setAttributes } from "../shared/dom";
import { facesOf } from "./faces";
import { bestShape, fontFor, GAP, measure, type Room, type Shape } from "./shapes";
import type { Faces, PexesoView } from "./snapshot";

// In ems, as pexeso.css has them: both columns of panels, one strip of them, and the margins.
const BESIDE = 24.2;
const STRIP = 3.1;
const MARGINS = 1;
const NARROW = 680;

export class WordLayout {
  /** Unseen, and as large as the room for the table. */
  private readonly gauge = h("div", { class: "cw-gauge" });
  private readonly roomDiffers = changeDetector();
  private faces: Faces | undefined;
  private shape: Shape | null = null;

  constructor(
    private readonly view: PexesoView,
    private readonly grid: HTMLElement,
  ) {
    view.root.append(this.gauge);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.update()));
    observer.observe(this.gauge);
    view.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Within a game only a change of the room moves a card, since players remember places. */
  update(): void {
    const { snapshot, model } = this.view.session;
    const { clientWidth: width, clientHeight: height } = this.gauge;
    const [faces, asked] = [facesOf(this.view), model.get("card_size") ?? undefined];
    if (this.roomDiffers([snapshot.game, width, height, asked]) || faces !== this.faces) {
      this.faces = faces;
      const measured = faces.pairs.flat().map((face) => (face.image ? null : measure(face.text)));
      const applies = measured.some(Boolean) && width > 0;
      const cards = 2 * faces.pairs.length;
      this.shape = applies ? bestShape(measured, cards, this.rooms(width, height), asked) : null;
      this.apply();
    }
    for (const word of this.grid.querySelectorAll<HTMLElement>(".cw-word")) {
      const font = this.shape && fontFor(measure(word.textContent ?? ""), this.shape);
      word.style.fontSize = font ? `${font}px` : "";
    }
  }

  private rooms(width: number, height: number): Room[] {
    const { running, panels } = this.view.session.snapshot;
    const em = Number.parseFloat(getComputedStyle(this.gauge).fontSize);
    const shown = (some: typeof panels) => Number(!running || some.some(({ title }) => title));
    const strips = shown(panels.slice(0, 2)) + shown(panels.slice(2));
    const between = { width: width - MARGINS * em, height: height - strips * STRIP * em };
    const beside = { width: width - BESIDE * em, height, strips: false };
    return [{ ...between, strips: true }, ...(width > NARROW ? [beside] : [])];
  }

  private apply(): void {
    const { shape, grid } = this;
    const lengths = { across: shape?.width, down: shape?.height, between: GAP };
    for (const [name, length] of Object.entries(lengths)) {
      grid.style.setProperty(`--${name}`, shape && `${length}px`);
    }
    grid.style.setProperty("--word-columns", shape && String(shape.columns));
    setAttributes(this.view.root, { "data-words": shape && (shape.strips ? "strips" : "beside") });
  }
}
