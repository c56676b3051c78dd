// What the companion sends. The Python beside this folder builds each of these.

type Values = Record<string, string | number>;
type Child = Node | string | false | 0 | null | undefined | Child[];

interface Card { face: string; rank: string; name: string; marked?: boolean }
interface Track { name: string; level: string; left: number; steps: number }
interface Bond { kind: "friend" | "love"; owner: string; colour: string }
interface Figure { name: string; note: string; out: boolean; card: Card | null; bonds: Bond[]; tracks: Track[] }
interface Column { title: string; colour: string; figures: Figure[] }
type Panel = { title: string } & (
  | { kind: "rows"; rows: [string, string][] }
  | { kind: "cards"; cards: Card[]; note: string }
  | { kind: "map"; columns: Column[] }
  | { kind: "note"; paragraphs: string[] }
);

interface Table {
  title: string;
  step: string;
  turn: string;
  question: string;
  alerts: { kind: string; heading: string; text: string }[];
  panels: Panel[];
}
interface TimerFace {
  id: string;
  name: string;
  length: number;
  warning: number | null;
  waiting: boolean;
  left: number | null;
  ends: number | null;
}
interface ReadText {
  id: string;
  title: string;
  author: string;
  kind: string;
  by_players: boolean;
  warning: string;
  passages: { number: number; lines: string[]; silence: number }[];
}
interface Caption { said: string; command?: string; in_text?: boolean; position?: [number, number]; paused?: boolean }

interface Offer { offer: string; label: string; short?: string; note?: string; confirm?: string; values?: Values }
interface Blank {
  name: string;
  label: string;
  choices: [string | number, string][];
  value: string | number;
  lines: number;
}
interface Form extends Offer {
  kind: "form";
  draft: string;
  blanks: Blank[];
  submit?: string;
  at_once?: boolean;
  one_line?: boolean;
  /** The choices that go together, each in the order of the blanks. */
  accepted?: (string | number)[][];
  /** Its draft is not worth showing once the form has gone. */
  fleeting?: boolean;
}
interface Block { kind: string; blocks?: Block[] }
interface PrivateNote { title: string; paragraphs: string[]; text: string[]; handout: boolean }

/** For one phone alone. It has no `name` until it has a seat. */
interface Seat {
  name?: string;
  my_turn?: boolean;
  secrets?: Panel[];
  blocks?: Block[];
  asking?: { name: string; number: number; state: "waiting" | "refused" | "unanswered" };
}

/** The game master alone is sent `seen`, `main`, `requests`, `tabs`, `level` and each tab's blocks. */
interface Parts {
  table?: Table;
  timers?: TimerFace[];
  texts?: ReadText[];
  caption?: Caption;
  seats?: { id: string; name: string; taken: boolean }[];
  seat?: Seat | null;
  seen?: string;
  main?: Offer | null;
  requests?: Block[];
  tabs?: string[];
  level?: number;
  [tab: `tab ${string}`]: Block[] | undefined;
}
interface Message { audience: "table" | "gm" | null; now: number; parts?: Parts }

interface Answer {
  refused?: string;
  told?: string;
  /** The companion has asked the table a question. */
  asked?: boolean;
  /** Nothing was done. To go ahead, send the tap again as confirmed. */
  confirm?: string;
  sheet?: string;
  small?: boolean;
  /** The sheet is for a player to read, and the cover follows it. */
  lend?: boolean;
  blocks?: Block[];
  file?: { name: string; text: string };
  seconds?: number;
}
