/** Drags and taps, the same for mouse, pen and finger. */
import { clamp } from "../shared/dom";
import { DOUBLE_TAP_MS, stopAnimations } from "../shared/motion";
import type { Board } from "./board";
import { settle } from "./flights";
import { dropTarget, restingPlace, type Spot, spotAt } from "./geometry";
import type { Hand } from "./hand";
import { FOUNDATIONS } from "./model";

const DRAG_THRESHOLD_PX = 6;

interface Press {
  event: PointerEvent;
  spot: Spot | null;
  /** Where in its card the press landed. */
  grip: { x: number; y: number };
  dragged: HTMLElement[];
}

export class PointerInput {
  private press: Press | null = null;
  private lastTap: { spot: Spot; time: number; spent: boolean } | null = null;

  constructor(
    private readonly element: HTMLElement,
    private readonly board: Board,
    private readonly hand: Hand,
  ) {
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", () => this.cancel());
    element.addEventListener("contextmenu", (event) => {
      if (!this.press) return;
      // A finger that rests on a card is not asking for the notebook's menu.
      event.preventDefault();
      event.stopPropagation();
    });
    hand.onRelease = () => this.endDrag();
  }

  private down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return;
    this.cancel();
    const spot = spotAt(this.board.element, event.clientX, event.clientY);
    const [card] = this.board.elementsOf([spot?.card ?? ""]);
    const { x, y } = card ? restingPlace(card) : { x: 0, y: 0 };
    this.press = { event, spot, grip: { x: event.clientX - x, y: event.clientY - y }, dragged: [] };
    // On the table, because a card that changes piles would lose the capture.
    if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, hand } = this;
    if (press?.event.pointerId !== event.pointerId || !press.spot?.card) return;
    if (press.dragged.length === 0) {
      const [dx, dy] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY];
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD_PX) return;
      hand.pickUp(press.spot.card);
      press.dragged = this.board.elementsOf(hand.run);
      this.board.mark("dragged", hand.run);
      press.dragged.forEach(stopAnimations);
    }
    const [lowest] = press.dragged;
    if (!lowest) return;
    const [home, box] = [restingPlace(lowest), this.boxAt(event, press, lowest)];
    for (const card of press.dragged) {
      card.style.translate = `${box.x - home.x}px ${box.y - home.y}px`;
    }
  }

  private up(event: PointerEvent): void {
    const { press, hand } = this;
    if (press?.event.pointerId !== event.pointerId) return;
    const [lowest] = press.dragged;
    if (lowest && hand.card) {
      const box = this.boxAt(event, press, lowest);
      const target = dropTarget(this.board.element, box, event, (pile) => hand.fits(pile));
      const home = restingPlace(lowest);
      const onlyWobbled = Math.hypot(box.x - home.x, box.y - home.y) < home.width / 4;
      if (target && !onlyWobbled) hand.putOn(target);
      else hand.letGo();
      if (onlyWobbled) this.tap(press.spot, event.timeStamp);
      else this.lastTap = null;
    } else {
      this.tap(press.spot, event.timeStamp);
    }
    this.press = null;
  }

  private cancel(): void {
    if (this.press?.dragged.length) this.hand.letGo();
    this.press = null;
  }

  /** Outputs clip what leaves them, so a dragged card stays on the table. */
  private boxAt(event: PointerEvent, { grip }: Press, card: HTMLElement): DOMRect {
    const table = this.element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = card;
    const x = clamp(event.clientX - grip.x, table.left - width / 2, table.right - width / 2);
    const y = clamp(event.clientY - grip.y, table.top - height / 2, table.bottom - height / 2);
    return new DOMRect(x, y, width, height);
  }

  private endDrag(): void {
    if (!this.press?.dragged.length) return;
    this.press.dragged.forEach(settle);
    this.board.mark("dragged", []);
    this.press = null;
  }

  private tap(spot: Spot | null, time: number): void {
    const { hand, lastTap } = this;
    const quick =
      lastTap && lastTap.spot.pile === spot?.pile && time - lastTap.time < DOUBLE_TAP_MS;
    const again = quick ? lastTap : null;
    this.lastTap = spot && { spot, time, spent: again?.spent ?? false };
    if (!spot || !this.lastTap) {
      hand.letGo();
    } else if (spot.pile === "stock") {
      hand.draw();
    } else if (again?.spent) {
      // The rest of a burst of clicks would reach the card that was underneath.
    } else if (spot.card && again?.spot.card === spot.card && !FOUNDATIONS.includes(spot.pile)) {
      hand.sendHome(spot.card);
      this.lastTap.spent = true;
    } else if (this.choosesCard(spot)) {
      hand.pickUp(spot.card);
    } else if (hand.putOn(spot.pile)) {
      this.lastTap = null;
    }
  }

  private choosesCard({ pile, card }: Spot): boolean {
    const { hand } = this;
    const changesMind = (pile === hand.source || pile === "waste") && card !== hand.card;
    return !hand.card || (changesMind && card !== undefined);
  }
}
