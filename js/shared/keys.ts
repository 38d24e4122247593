/** Keeps the notebook from taking the game's keys: to it, `x` and `dd` mean "delete the cell". */

/** Says whether it used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean;

export interface Keyboard {
  handle: KeyHandler;
  /** Tab has gone round from the last control to the first, or back. */
  onWrap: () => void;
}

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=range])";
const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";

export function guardKeys(root: HTMLElement, keyboard: Keyboard, signal: AbortSignal): void {
  let textOnEntry: string | undefined;
  root.addEventListener("focusin", (event) => {
    textOnEntry = (targetOf(event) as HTMLInputElement).value;
  });

  const listener = (event: KeyboardEvent) => {
    const widgets = event.composedPath().filter(isWidget);
    // A widget inside this one looks after its own keys.
    if (widgets[0] !== root || belongsToHost(event)) return;
    event.stopImmediatePropagation();
    const outermost = widgets.at(-1) as HTMLElement;
    if (event.key === "Tab") {
      if (wrapsAround(event, targetOf(event).closest("dialog") ?? outermost)) keyboard.onWrap();
    } else if (event.ctrlKey && event.key.toLowerCase() === "m") {
      event.preventDefault();
      (outermost.nextElementSibling as HTMLElement).focus({ preventScroll: true });
    } else if (historyChord(event) && targetOf(event).matches(TEXT_FIELDS)) {
      // With nothing typed here, the browser's undo would reach the notebook's last edit of code.
      const typed = (targetOf(event) as HTMLInputElement).value !== textOnEntry;
      if (historyChord(event) === "undo" && !typed) event.preventDefault();
    } else if (keyboard.handle(event) || !needsDefault(event)) {
      event.preventDefault();
    }
  };
  // JupyterLab would cancel the browser's undo in any field of an output.
  const keepUndo = (event: InputEvent) => {
    const ours = event.inputType.startsWith("history") && event.composedPath().includes(root);
    if (ours) event.stopImmediatePropagation();
  };
  window.addEventListener("beforeinput", keepUndo, { capture: true, signal });
  // Notebook 7 listens in the capture phase, so the widget's own root would be too late.
  window.addEventListener("keydown", listener, { capture: true, signal });
}

/** Tab never leaves by itself: the player would not notice, and their next keys would edit cells. */
function wrapsAround(event: KeyboardEvent, scope: HTMLElement): boolean {
  const usable = (control: HTMLElement) =>
    control.tabIndex >= 0 && control.checkVisibility() && !control.closest("[inert]");
  const stops = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(usable);
  const from = targetOf(event);
  const side = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const ahead = stops.filter((stop) => from.compareDocumentPosition(stop) & side);
  // Not left to the browser, since some skip buttons.
  event.preventDefault();
  (ahead.length > 0 ? ahead : stops).at(event.shiftKey ? -1 : 0)?.focus();
  return ahead.length === 0;
}

/** "undo" for Ctrl+Z, "redo" for Ctrl+Y or Ctrl+Shift+Z, and the same with Cmd. */
export function historyChord(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** Whether the key belongs to a field. A slider takes only those that move it. */
export function isTyping(event: KeyboardEvent): boolean {
  if (targetOf(event).matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return targetOf(event).matches("textarea, select, input:not([type=checkbox])");
}

export function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

function isWidget(node: EventTarget): boolean {
  return node instanceof Element && node.classList.contains("cw");
}

function belongsToHost(event: KeyboardEvent): boolean {
  if (event.key === "Enter" && event.shiftKey) return true;
  const editsText = isTyping(event) && (event.altKey || /^([acvx]|Arrow.*)$/.test(event.key));
  const ours = historyChord(event) || editsText || (event.ctrlKey && /^m$/i.test(event.key));
  return (event.ctrlKey || event.metaKey) && !ours;
}

function needsDefault(event: KeyboardEvent): boolean {
  if (historyChord(event)) return false;
  if (isTyping(event) || /^F\d+$/.test(event.key)) return true;
  if (targetOf(event).matches(".cw-scrolls")) return /^(Arrow|Page|Home|End)/.test(event.key);
  const presses = event.key === "Enter" || event.key === " ";
  return presses && targetOf(event).matches("button, input, summary");
}
