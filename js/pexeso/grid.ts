/** The cards. Each is a button that stays in its place, even once the card is taken. */
import { changeDetector, h, replaceChildren, setAttributes } from "../shared/dom";
import { targetOf } from "../shared/keys";
import { animate, DOUBLE_TAP_MS, stopAnimations } from "../shared/motion";
import { drawFace, faceOf, facesOf, spokenName } from "./faces";
import type { PexesoSnapshot, PexesoView, ShownCard } from "./snapshot";
import { WordLayout } from "./word-layout";

export const MATCH_SHOWN_MS = 900;
// Whoever watches a computer has yet to read the cards.
const COMPUTERS_MATCH_SHOWN_MS = 2300;

type Side = "down" | "up" | "matched" | "gone";

export class Grid {
  readonly element: HTMLElement;
  private readonly words: WordLayout;
  private places: HTMLElement[] = [];
  private readonly tableDiffers = changeDetector();
  private lastTap = { index: -1, time: 0 };
  /** Matched cards that are still on show, with the panel that each will go to. */
  private readonly matched = new Map<HTMLElement, number>();
  private matchTimer: number | undefined;
  private revision = -1;

  constructor(
    private readonly view: PexesoView,
    private readonly panels: HTMLElement[],
  ) {
    this.element = view.name(h("div", { class: "cw-grid", role: "application" }), "cards");
    this.words = new WordLayout(view, this.element);
    this.element.addEventListener("click", (event) => this.tap(event));
    this.element.addEventListener("focusin", (event) => this.makeTabStop(targetOf(event)));
    view.onKey((event) => this.moveFocus(event));
    view.watch((game) => this.draw(game));
  }

  focus(): void {
    this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Every card's one handler. Whether the tap is allowed is for Python to say. */
  private tap(event: MouseEvent): void {
    const index = this.places.indexOf(targetOf(event).closest("[data-index]") as HTMLElement);
    const repeats = index === this.lastTap.index;
    const doubles = repeats && event.timeStamp - this.lastTap.time < DOUBLE_TAP_MS;
    this.lastTap = { index, time: event.timeStamp };
    if (index >= 0 && !doubles) this.view.session.send({ kind: "tap", card: index });
  }

  private draw(game: PexesoSnapshot): void {
    const { model } = this.view.session;
    const fresh = this.tableDiffers([game.game, game.cards.length]);
    if (fresh) this.layOut(game.cards.length, game.columns);
    // The next tap cuts the pause short, so that no more than two cards are ever face up.
    if (game.revision !== this.revision) this.handOver();
    this.revision = game.revision;

    const { back, pairs } = facesOf(this.view);
    const size = model.get("card_size");
    this.element.style.setProperty("--asked", size ? `${size}px` : null);
    this.element.style.setProperty("--own-back", back && `url("${back}")`);
    const unlike = pairs.some((faces) => faces.length > 1);
    setAttributes(this.element, { "data-unlike": unlike, "data-own-back": back !== null });
    const newlyTaken = game.cards.filter((card, i) => isTaken(card) && this.isOnTable(i));
    const pauses = !fresh && newlyTaken.length === 2 && !game.cards.some(isUp);
    for (const [index, card] of game.cards.entries()) {
      this.drawCard(index, card, pauses);
      setAttributes(this.places[index] as Element, { "data-hinted": index === game.hint });
    }
    this.words.update();
  }

  private isOnTable(index: number): boolean {
    return ["down", "up"].includes(this.places[index]?.dataset.side ?? "");
  }

  private drawCard(index: number, card: ShownCard | null, pauses: boolean): void {
    const { session } = this.view;
    const place = this.places[index] as HTMLElement;
    const face = card ? faceOf(this.view, card.pair, card.side) : undefined;
    const label = isTaken(card) ? "card_gone" : card ? "card_up" : "card_down";
    const values = {
      number: index + 1,
      name: card ? spokenName(this.view, card.pair, card.side) : "",
    };
    setAttributes(place, { "aria-label": session.word(label, values) });

    let side: Side = card ? "up" : "down";
    if (card && card.taker !== null) {
      if (pauses && this.isOnTable(index)) this.showMatch(place, card.taker);
      side = this.matched.has(place) ? "matched" : "gone";
    }
    const before = place.dataset.side;
    if (side === before) return;
    place.dataset.side = side;
    const shown = side === "up" || side === "matched" ? [drawFace(this.view, face)] : [];
    const second = shown.length > 0 && card?.side === 1;
    place.replaceChildren(h("span", { class: "cw-tile", "data-second": second }, ...shown));
    if (before && !(before === "up" && side === "matched")) {
      animate(place.firstElementChild as Element, [{ scale: "0 1.08" }, {}], { duration: 240 });
    }
  }

  private showMatch(place: HTMLElement, taker: number): void {
    this.matched.set(place, taker);
    clearTimeout(this.matchTimer);
    const computer = this.view.session.snapshot.panels[taker]?.level;
    const shownFor = computer ? COMPUTERS_MATCH_SHOWN_MS : MATCH_SHOWN_MS;
    this.view.root.style.setProperty("--match-shown", `${shownFor}ms`);
    this.matchTimer = setTimeout(() => this.handOver(), shownFor);
  }

  private handOver(): void {
    for (const [place, taker] of this.matched) {
      const tile = place.firstElementChild as HTMLElement;
      const from = place.getBoundingClientRect();
      const to = (this.panels[taker] as Element).getBoundingClientRect();
      const x = to.x + (to.width - from.width) / 2 - from.x;
      const y = to.y + (to.height - from.height) / 2 - from.y;
      place.dataset.side = "gone";
      stopAnimations(tile);
      const flight = [
        { visibility: "visible", zIndex: 5 },
        { visibility: "visible", zIndex: 5, translate: `${x}px ${y}px`, scale: 0.3, opacity: 0.3 },
      ];
      const landed = animate(tile, flight, { duration: 450, easing: "ease-in" })?.finished;
      Promise.allSettled([landed]).then(() => tile.replaceChildren());
    }
    this.matched.clear();
  }

  private layOut(count: number, columns: number): void {
    const hadFocus = this.element.matches(":focus-within");
    this.matched.clear();
    this.places = Array.from({ length: count }, (_, index) =>
      h("button", { type: "button", "data-index": index, tabindex: index ? -1 : 0 }),
    );
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(Math.ceil(count / columns)));
    replaceChildren(this.element, ...this.places);
    if (hadFocus) this.focus();
  }

  private makeTabStop(stop: HTMLElement): void {
    for (const place of this.places) place.tabIndex = place === stop ? 0 : -1;
  }

  private moveFocus(event: KeyboardEvent): boolean {
    const target = targetOf(event);
    const index = this.places.indexOf(target);
    if (index < 0 && target !== this.view.root) return false;
    const across = this.places.filter((place) => place.offsetTop === this.places[0]?.offsetTop);
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across.length,
      ArrowDown: across.length,
    };
    const jumps = { Home: -index, End: this.places.length - 1 - index };
    const by: number | undefined = { ...steps, ...jumps }[event.key];
    if (by === undefined) return false;
    this.places[index < 0 ? 0 : index + by]?.focus();
    return true;
  }
}

function isTaken(card: ShownCard | null): boolean {
  return card !== null && card.taker !== null;
}

function isUp(card: ShownCard | null): boolean {
  return card !== null && card.taker === null;
}
