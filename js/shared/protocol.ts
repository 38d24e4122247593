/** What Python and the page say to each other. The other side is `cardwidget/widgets/`. */

export type Language = "en" | "cs";
export type Translated = Record<Language, string>;
export type Word = string | string[] | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Words = Record<Language, Record<string, Word>>;

export interface Message {
  text: Translated;
  tone: "plain" | "refusal" | "advice" | "success";
  serial: number;
}

export interface Snapshot {
  revision: number;
  /** The serial number of the last intent that Python has dealt with, for each page. */
  answered: Record<string, number>;
  message: Message | null;
  error: string | null;
  busy: { label: Translated; count: number } | null;
}

export interface GameSnapshot extends Snapshot {
  game: string;
  kind: string;
  shelf: string;
  autosave: boolean;
  touched: boolean;
  over: boolean;
  paused?: boolean;
  clock: number;
  canTakeBack: boolean;
  /** The name of a saved game that Python did not resume unasked. */
  offer: string | null;
}

export interface Save {
  game: string;
  revision: number;
  replaces: string | null;
  text: string;
}

export interface Download {
  client: string;
  name: string;
  text: string;
}

export interface Intent {
  kind: string;
  [field: string]: unknown;
}
