/** `prefers-color-scheme` does not follow a notebook's theme, so each host's own mark is read. */

const DARK_HOST =
  'body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';

export function hostTheme(): "light" | "dark" {
  return document.querySelector(DARK_HOST) ? "dark" : "light";
}

export function onHostTheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  const attributeFilter = ["data-jp-theme-light", "class", "theme"];
  observer.observe(document.body, { attributeFilter });
  observer.observe(document.documentElement, { attributeFilter });
  signal.addEventListener("abort", () => observer.disconnect());
}
