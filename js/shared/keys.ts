/** Keeps the notebook from taking the game's keys: to it, `x` and `dd` mean "delete the cell". */

/** Says whether it used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean;

export function guardKeys(root: HTMLElement, handle: KeyHandler, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent) => {
    const path = event.composedPath();
    // A widget inside this one looks after its own keys.
    if (path.find(isWidget) !== root || belongsToHost(event)) return;
    event.stopImmediatePropagation();
    if (handle(event) || !needsDefault(event)) event.preventDefault();
  };
  // Notebook 7 listens in the capture phase, so the widget's own root would be too late.
  window.addEventListener("keydown", listener, { capture: true, signal });
}

/** "undo" for Ctrl+Z, "redo" for Ctrl+Y or Ctrl+Shift+Z, and the same with Cmd. */
export function historyChord(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

export function isTyping(event: KeyboardEvent): boolean {
  return targetOf(event).matches("textarea, select, input:not([type=checkbox])");
}

export function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

function isWidget(node: EventTarget): boolean {
  return node instanceof Element && node.classList.contains("cw");
}

function belongsToHost(event: KeyboardEvent): boolean {
  if (event.key === "Tab") return true;
  if (event.key === "Enter" && event.shiftKey) return true;
  const editsText = isTyping(event) && (event.altKey || /^([acvx]|Arrow.*)$/.test(event.key));
  return (event.ctrlKey || event.metaKey) && !historyChord(event) && !editsText;
}

function needsDefault(event: KeyboardEvent): boolean {
  // The browser's own undo would reach into the notebook's last edit of code.
  if (historyChord(event)) return false;
  if (isTyping(event) || /^F\d+$/.test(event.key)) return true;
  if (targetOf(event).matches(".cw-scrolls")) return /^(Arrow|Page|Home|End)/.test(event.key);
  const presses = event.key === "Enter" || event.key === " ";
  return presses && targetOf(event).matches("button, input, summary");
}
