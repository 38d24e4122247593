/** What the player holds, whether by mouse, finger or keyboard, and what becomes of it. */
import type { MessageLine } from "../shared/status";
import type { View } from "../shared/view";
import type { Board } from "./board";
import {
  COLUMNS,
  cardsOf,
  FOUNDATIONS,
  foundationOf,
  moveText,
  pileOf,
  runFrom,
  type Table,
} from "./model";

export class Hand {
  /** The lowest card held. */
  card: string | null = null;
  table!: Table;
  onRelease = () => {};

  constructor(
    private readonly view: View,
    private readonly board: Board,
    private readonly line: MessageLine,
  ) {}

  get run(): string[] {
    return this.card ? runFrom(this.table, this.card) : [];
  }

  get source(): string | undefined {
    return this.card ? pileOf(this.table, this.card) : undefined;
  }

  get destinations(): string[] {
    return this.table.destinations[this.card ?? ""] ?? [];
  }

  fits(place: string): boolean {
    return this.destinations.includes(meantPile(this.card ?? "", place));
  }

  /** A card stays held through a change of the table only if it has not itself been touched. */
  follow(table: Table): void {
    const grip = () => String([this.source, this.run]);
    const before = this.card && grip();
    this.table = table;
    this.hold(before === (this.card && grip()) ? this.card : null);
  }

  pickUp(card: string | undefined): void {
    const won = Object.keys(this.table.destinations).length === 0;
    if (!card || won) return;
    this.hold(card);
    const { session } = this.view;
    const values = {
      card: this.run.map((held) => session.word(held)).join(", "),
      places: this.destinations.map((pile) => this.board.pileName(pile)).join(", "),
    };
    this.view.announce(session.word(values.places ? "holding" : "holding_stuck", values));
  }

  /** Take one more card of the column, or with −1 one fewer. */
  widen(by: 1 | -1): void {
    if (!this.card || !COLUMNS.includes(this.source ?? "")) return;
    const cards = cardsOf(this.table, this.source ?? "");
    this.pickUp(cards[cards.indexOf(this.card) - by]);
  }

  letGo(): void {
    if (this.card) this.view.announce(this.view.session.word("let_go"));
    this.hold(null);
  }

  /** Says whether the card was known to belong there. If not, Python explains why. */
  putOn(place: string): boolean {
    const { card, source } = this;
    if (!card) return false;
    const pile = meantPile(card, place);
    if (place === source) {
      this.letGo();
      return false;
    }
    this.hold(null);
    if (pile !== "stock" && pile !== "waste") return this.move(card, pile);
    this.line.say(this.view.session.word("no_way_back"), "refusal");
    return false;
  }

  sendHome(card: string | undefined): void {
    this.hold(null);
    if (card) this.move(card, foundationOf(card));
  }

  draw(): void {
    this.hold(null);
    this.view.session.send({ kind: "move", move: "draw" });
  }

  private move(card: string, pile: string): boolean {
    const legal = this.table.destinations[card]?.includes(pile) ?? false;
    this.view.session.send({ kind: "move", move: moveText(card, pile), foreseen: { card, pile } });
    return legal;
  }

  private hold(card: string | null): void {
    if (this.card && !card) this.onRelease();
    this.card = card;
    this.board.mark("held", this.run);
    this.board.mark("target", this.destinations);
  }
}

/** Any of the foundations stands for the card's own. */
function meantPile(card: string, place: string): string {
  return FOUNDATIONS.includes(place) ? foundationOf(card) : place;
}
