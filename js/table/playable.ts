import { changeDetector, h, setAttributes } from "../shared/dom";
import type { MessageLine } from "../shared/status";
import type { View } from "../shared/view";
import { Board } from "./board";
import type { Choreography } from "./flights";
import { Hand } from "./hand";
import { playByKeyboard } from "./keyboard";
import { foreseen, type Pointer, runFrom, type Table } from "./model";
import { PointerInput } from "./pointer";
import "./verdicts.css";

/** A table that takes the player's gestures and sends them to Python as moves. */
export class PlayableTable {
  readonly element: HTMLElement;
  readonly board: Board;
  private readonly hand: Hand;
  private readonly pointerDiffers = changeDetector();

  constructor(
    private readonly view: View,
    line: MessageLine,
  ) {
    this.board = new Board(view);
    this.hand = new Hand(view, this.board, line);
    this.element = h("div", { class: "cw-table" }, this.board.element);
    new PointerInput(this.element, this.board, this.hand);
    playByKeyboard(view, this.board, this.hand);
    const { root, session } = view;
    view.watch(() => setAttributes(root, { "data-four-colour": session.model.get("four_colour") }));
  }

  draw(confirmed: Table, pointer: Pointer | null, choreography: Choreography = {}): void {
    const { pending } = this.view.session;
    const table = foreseen(confirmed, pending);
    const shown = table.piles === confirmed.piles ? pointer : null;
    this.hand.follow(table);
    // A hint lifts a card of its own, and two lifted cards would confuse.
    if (this.pointerDiffers(shown) && shown) this.hand.letGo();
    this.board.draw(table, choreography);
    this.board.mark("hinted", [...(shown?.card ? runFrom(table, shown.card) : []), shown?.pile]);
  }
}
