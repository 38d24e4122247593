/** What Python and the page say to each other. The other side is `cardwidget/widgets/`. */

export type Language = "en" | "cs";
export type Translated = Record<Language, string>;
export type Word = string | string[] | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Words = Record<Language, Record<string, Word>>;

export interface Message {
  text: Translated;
  tone: "plain" | "refusal" | "advice" | "success";
  serial: number;
  /** The one page that it is meant for, if it is not for all. */
  to: string | null;
}

export interface Snapshot {
  revision: number;
  /** The serial number of the last intent that Python has dealt with, for each page. */
  answered: Record<string, number>;
  /** The last page that knocked, and may greet. */
  admitted: string | null;
  /** Whether Python may send more by itself, which not every host delivers. */
  owed: boolean;
  message: Message | null;
  error: string | null;
  /** Set once a later widget has taken this one's place, with the model to show instead. */
  replaced: { by: string | null } | null;
  /** The defaults of those options in which this widget differs from others of its page. */
  usual?: Record<string, unknown>;
  /** The intents and options that this game does not allow. */
  off?: string[];
  busy: { label: Translated; count: number } | null;
}

/** Where a widget comes from: its notebook, its cell, and a digest of its arguments. */
export interface Origin {
  shelf: string;
  cell: string;
  call: string;
}

export interface GameSnapshot extends Snapshot, Origin {
  game: string;
  kind: string;
  autosave: boolean;
  /** Whether the host forgets the browser's saves along with the page. */
  fleeting: boolean;
  touched: boolean;
  over: boolean;
  paused: boolean;
  clock: number;
  canTakeBack: boolean;
  /** The name of a saved game that Python did not resume unasked. */
  offer: string | null;
}

export interface Save {
  game: string;
  revision: number;
  replaces: string | null;
  /** The page that made the last change, unless Python did. */
  player: string | null;
  /** The page that stores what Python plays. */
  host: string | null;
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
