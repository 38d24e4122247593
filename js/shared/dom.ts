type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string;

/** An element. Strings become text nodes, so nothing given here is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** `null`, `undefined` and `false` remove an attribute. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value == null || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** Rewriting the same text would make a screen reader say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A focused element that vanishes hands the keyboard to the notebook, so focus leaves first. */
export function releaseFocus(element: Element): void {
  if (element.matches(":focus-within")) {
    element.closest<HTMLElement>(".cw")?.focus({ preventScroll: true });
  }
}

export function show(element: HTMLElement, visible: boolean): void {
  if (!visible) releaseFocus(element);
  element.hidden = !visible;
}

export function replaceChildren(parent: Element, ...children: Child[]): void {
  for (const child of parent.children) releaseFocus(child);
  parent.replaceChildren(...children);
}

/** Not `disabled`, which would drop the focus. Python ignores what cannot be done. */
export function setAvailable(button: Element, available: boolean): void {
  setAttributes(button, { "aria-disabled": available ? null : "true" });
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Tells whether a value differs from the one it was given last. */
export function changeDetector(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value) ?? "";
    return last !== before;
  };
}
