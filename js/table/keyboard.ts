/** Play by keyboard, and by the clicks that screen readers send. */
import { isTyping, targetOf } from "../shared/keys";
import type { View } from "../shared/view";
import type { Board } from "./board";
import { nameOf } from "./geometry";
import type { Hand } from "./hand";
import { COLUMNS, cardsOf, FOUNDATIONS, PILES } from "./model";

// The pile above each column.
const TOP_ROW = ["stock", "waste", "waste", ...FOUNDATIONS];

export function playByKeyboard(view: View, board: Board, hand: Hand): void {
  const focus = (pile = "stock") => board.pile(pile).focus({ focusVisible: true });

  function enter(pile: string): void {
    if (pile === "stock") hand.draw();
    else if (hand.card) hand.putOn(pile);
    else hand.pickUp(cardsOf(hand.table, pile).at(-1));
  }

  function sideways(pile: string, by: number): void {
    focus(pile ? PILES.at((PILES.indexOf(pile) + by) % PILES.length) : hand.source);
  }

  function vertically(pile: string, by: 1 | -1): void {
    if (COLUMNS.includes(hand.source ?? "")) hand.widen(by);
    else if (!pile) focus(hand.source);
    else if (by > 0) focus(TOP_ROW[COLUMNS.indexOf(pile)] ?? pile);
    else focus(COLUMNS[TOP_ROW.indexOf(pile)] ?? pile);
  }

  function toColumn(number: string): void {
    focus(`column-${number}`);
    hand.putOn(`column-${number}`);
  }

  board.element.addEventListener("click", (event) => {
    const pile = targetOf(event).closest("[data-pile]");
    // A click with no count comes from Enter, Space or a screen reader, and not from a pointer.
    if (pile && event.detail === 0) enter(nameOf(pile));
  });

  view.onKey((event) => {
    if (isTyping(event) || view.body.inert || event.ctrlKey || event.metaKey) return false;
    const pile = nameOf(targetOf(event));
    // By the key's place, because Czech keyboards have letters on the row of digits.
    const digit = /^(?:Digit|Numpad)([1-7])$/.exec(event.code)?.[1];
    const action = {
      arrowleft: () => sideways(pile, -1),
      arrowright: () => sideways(pile, 1),
      arrowup: () => vertically(pile, 1),
      arrowdown: () => vertically(pile, -1),
      escape: () => hand.letGo(),
      d: () => hand.draw(),
      f: () => hand.sendHome(hand.card ?? cardsOf(hand.table, pile).at(-1)),
    }[event.key.toLowerCase()];
    if (action) action();
    else if (digit) toColumn(digit);
    return Boolean(action ?? digit);
  });
}
