/** The grid and the shape of card that make a deck's words largest in the room. Lengths are px. */

/** The widths of a text's words, at a font size of 1. `null` stands for a picture. */
export type Measured = number[] | null;

export interface Room {
  width: number;
  height: number;
  /** Whether the players' panels lie above and below the cards, instead of beside them. */
  strips: boolean;
}

export interface Shape extends Room {
  columns: number;
  /** The smallest font that any card needs. */
  font: number;
}

export const GAP = 4;
const PADDING = 3;
const LINE_HEIGHT = 1.15;
const SPACE = 0.33;
const LOWEST_CARD = 24;
const LARGEST_CARD = { width: 200, height: 130 };
const FONT = { least: 5, legible: 8, good: 12, ample: 18, most: 28 };
// Longer ones are in a script without spaces, or are no words, and may be broken.
const LONGEST_WORD = 26;

export function measure(text: string): number[] {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = "500 100px system-ui, sans-serif";
  const breakable = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
  const parts = (word: string) =>
    word.length > LONGEST_WORD || breakable.test(word) ? (word.match(/.{1,5}/gu) ?? []) : [word];
  const width = (word: string) => (ruler?.measureText(word).width ?? 70 * word.length) / 100;
  return text.split(" ").flatMap(parts).map(width);
}

/** The largest font at which a text fits a card with every word whole. */
export function fontFor(words: Measured, card: { width: number; height: number }): number {
  if (words === null) return Math.min(card.width, card.height) / 3.5;
  const [width, height] = [card.width - 2 * PADDING, card.height - PADDING];
  const largest = Math.min(FONT.most, 0.45 * height + 4, width / Math.max(...words));
  for (let font = Math.floor(largest * 4) / 4; font > FONT.least; font -= 0.25) {
    if (countLines(words, width / font) * font * LINE_HEIGHT <= height) return font;
  }
  return FONT.least;
}

function countLines(words: number[], width: number): number {
  let [lines, used] = [1, -SPACE];
  for (const word of words) {
    used += SPACE + word;
    if (used > width) [lines, used] = [lines + 1, word];
  }
  return lines;
}

/** The best that fits. Only where none of those could be read does the table grow taller. */
export function bestShape(faces: Measured[], cards: number, rooms: Room[], asked?: number): Shape {
  for (let stretch = 1; ; stretch *= 1.08) {
    const last = stretch > 8;
    const taller = rooms.map((room) => ({ ...room, height: room.height * stretch }));
    const shapes = taller.flatMap((room) => shapesIn(room, faces, cards, asked, last));
    const [best] = shapes.sort((a, b) => merit(b, cards) - merit(a, cards));
    if (best && (last || asked || best.font >= FONT.legible)) return best;
  }
}

function shapesIn(
  room: Room,
  faces: Measured[],
  cards: number,
  asked: number | undefined,
  mayOverflow: boolean,
): Shape[] {
  const shapes = [];
  for (let columns = 2; columns <= Math.min(cards, 16); columns++) {
    const share = (length: number, count: number) => Math.floor((length + GAP) / count - GAP);
    const widest = Math.max(share(room.width, columns), 1);
    const width = Math.min(asked ?? LARGEST_CARD.width, widest);
    const fitting = share(room.height, Math.ceil(cards / columns));
    const tooNarrow = width < (asked ?? LOWEST_CARD) && columns > 2;
    if (tooNarrow || (fitting < LOWEST_CARD && !mayOverflow)) continue;
    const height = Math.max(LOWEST_CARD, Math.min(fitting, width, asked ?? LARGEST_CARD.height));
    const font = Math.min(...faces.map((face) => fontFor(face, { width, height })));
    shapes.push({ columns, width, height, font, strips: room.strips });
  }
  return shapes;
}

/** Text that can be read comes first; then a card's usual look, full rows and corner panels. */
function merit({ columns, width, height, font, strips }: Shape, cards: number): number {
  const legibility = Math.min(font, FONT.ample) + (font >= FONT.good ? 100 : 0);
  const oddness = Math.abs(Math.log(width / height / 1.4));
  const flaws = 2.5 * oddness + (cards % columns ? 0.7 : 0) + (strips ? 1.5 : 0);
  return legibility + Math.min(width, height) / 40 - (font < FONT.good ? 0.2 : 1) * flaws;
}
