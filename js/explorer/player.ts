import { setAttributes } from "../shared/dom";
import { icon } from "../shared/icons";
import { button, type View } from "../shared/view";

/** Plays and pauses. `advance` makes one step, and says whether there is another. */
export function playButton(
  view: View,
  key: string,
  everyMs: number,
  advance: () => boolean,
): HTMLElement {
  const { session } = view;
  let timer: number | undefined;
  const element = button("cw-tool", () => setPlaying(timer === undefined), icon("play"));
  const name = () => setAttributes(element, { "aria-label": session.word(timer ? "pause" : key) });

  function step(): void {
    // With a slow kernel, steps would pile up and go on long after a pause.
    if (session.pending.length === 0 && !advance()) setPlaying(false);
  }

  function setPlaying(playing: boolean): void {
    clearInterval(timer);
    timer = playing ? setInterval(step, everyMs) : undefined;
    element.replaceChildren(icon(playing ? "pause" : "play"));
    name();
    if (playing) step();
  }

  view.watch(name);
  view.signal.addEventListener("abort", () => clearInterval(timer));
  return element;
}
