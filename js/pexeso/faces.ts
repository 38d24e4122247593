import { h } from "../shared/dom";
import type { Face, Faces, PexesoView } from "./snapshot";

export function facesOf(view: PexesoView): Faces {
  return view.session.model.get("_faces");
}

/** A pair of like cards has just one face. */
export function faceOf(view: PexesoView, pair: number, side = 0): Face | undefined {
  const faces = facesOf(view).pairs[pair];
  return faces?.[side] ?? faces?.[0];
}

export function nameOf(view: PexesoView, face: Face | undefined): string {
  return (view.session.language === "cs" && face?.czech) || (face?.text ?? "");
}

/** A screen reader cannot see the colour that tells a word on one side from it on the other. */
export function spokenName(view: PexesoView, pair: number, side: number): string {
  const face = faceOf(view, pair, side);
  const name = nameOf(view, face);
  const twice = facesOf(view).pairs.some(([one], n) => n !== pair && one?.text === face?.text);
  return side === 1 && twice ? view.session.word("card_second_side", { name }) : name;
}

/** A user's picture goes only into an `img`, where an SVG can run no script. */
export function drawFace(view: PexesoView, face: Face | undefined): HTMLElement {
  if (face?.image) return h("img", { src: face.image, alt: "", draggable: "false" });
  return h("span", { class: "cw-word", dir: "auto" }, nameOf(view, face));
}
