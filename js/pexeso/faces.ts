import { h } from "../shared/dom";
import type { Face, Faces, PexesoView } from "./snapshot";

// A word that would need less than this is broken instead.
const SMALLEST_FONT = 0.1;

export function facesOf(view: PexesoView): Faces {
  return view.session.model.get("_faces");
}

/** A pair of like cards has just one face. */
export function faceOf(view: PexesoView, pair: number, side = 0): Face | undefined {
  const faces = facesOf(view).pairs[pair];
  return faces?.[side] ?? faces?.[0];
}

/** A user's picture goes only into an `img`, where an SVG can run no script. */
export function drawFace(view: PexesoView, face: Face | undefined): HTMLElement {
  if (face?.image) return h("img", { src: face.image, alt: "", draggable: "false" });
  const text = view.session.text(face?.name);
  return h("span", { class: "cw-word", style: `--fit: ${fit(text).toFixed(3)}` }, text);
}

/** The font size, in card widths, at which the longest word fits a line and all lines the card. */
function fit(text: string): number {
  const ruler = document.createElement("canvas").getContext("2d");
  if (!ruler) return SMALLEST_FONT;
  ruler.font = "600 100px system-ui, sans-serif";
  const width = (part: string) => ruler.measureText(part).width / 100;
  const byWord = Math.max(SMALLEST_FONT, 0.88 / Math.max(...text.split(" ").map(width)));
  return Math.min(text.length < 3 ? 0.5 : 0.26, byWord, 0.62 / Math.sqrt(width(text)));
}
