import { h } from "./dom";

export const EASE = "cubic-bezier(0.25, 0.8, 0.3, 1)";
export const DOUBLE_TAP_MS = 400;

const CONFETTI_COLOURS = ["#ffd34d", "#ff6b6b", "#6bc5ff", "#ffffff", "#c79bff", "#7be3a4"];

/** Like `element.animate`, but nothing moves for a player who asked for reduced motion. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | null {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  return element.animate(keyframes, { easing: EASE, fill: "backwards", ...options });
}

export function stopAnimations(element: Element): void {
  for (const animation of element.getAnimations()) animation.cancel();
}

export function confetti(stage: HTMLElement, delay = 0): void {
  const { width, height } = stage.getBoundingClientRect();
  const layer = h("div", { class: "cw-confetti" });
  const falls = Array.from({ length: 70 }, (_, index) => {
    const colour = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
    const scrap = layer.appendChild(h("i", { style: `background: ${colour}` }));
    const x = Math.random() * width;
    const drift = (Math.random() - 0.5) * width * 0.3;
    const path = [
      { transform: `translate(${x}px, -20px)` },
      { transform: `translate(${x + drift}px, ${height + 20}px) rotate3d(1, 1, 1, 3turn)` },
    ];
    const timing = { duration: 1800 + Math.random() * 1500, delay: delay + Math.random() * 1200 };
    return animate(scrap, path, { ...timing, easing: "ease-in", fill: "both" })?.finished;
  });
  stage.append(layer);
  Promise.allSettled(falls).then(() => layer.remove());
}
