// What the server sends: docs/protocol.md, and game/present/model.py for `page`.

type Card = number;
type HouseRules = Record<string, string | number>;

interface Caution {
  title: string;
  body: string;
  yes: string;
}

interface Offer {
  name: string;
  label: string;
  action?: string;
  key?: string;
  note?: string;
  look?: string;
  refusal?: string;
  lifts?: Card[];
  reply?: string;
  question?: Question;
  cards?: Card[];
  meld?: number;
}

interface Question {
  title: string;
  body: string;
  answers: Offer[];
  is_warning?: boolean;
}

interface TurnPhrase {
  parts: (string | Card[])[];
  tone: string;
}

interface Plate {
  score: string;
  tag?: string;
  alarm?: boolean;
  gone?: boolean;
  meter?: number;
  last_turn?: TurnPhrase[];
  backs?: number;
  shown?: Card[];
  glowing?: Card[];
  badges?: string[];
  bet?: number;
}

interface Cue {
  kind: "deal" | "rise" | "burn" | "banner" | "reveal" | "stake" | "pay" | "change";
  seat?: number;
  text?: string;
  count?: number;
}

interface SheetEntry {
  change: string;
  total: number;
  mark: string;
}

interface Board {
  title: string;
  detail: string;
  plates: Plate[];
  orders: Record<string, Card[][]>;
  readout: [text: string, tone: string][];
  choices: Record<string, { prompt: string; offers: Offer[]; odds?: [string, string][] }>;
  sheet: { number: number | null; entries: (SheetEntry | null)[] }[];
  /** Each game has a shape of its own. */
  felt: unknown;
  question: Question | null;
  vacancies: { seat: number; terms: string; accept: string }[];
  pauses_on_sheet: boolean;
  ending: TurnPhrase[];
}

interface Refusal {
  code: string;
  details: Record<string, string | number>;
  text: string;
  of: string | null;
}

interface Clocks {
  deal?: number | null;
  turn: number | null;
  away: Record<string, number>;
}
interface Player {
  name?: string | null;
  avatar?: number | null;
  level: string | null;
}
interface You {
  id: number;
  name: string;
  avatar: number;
  balance: number;
  held: number;
}
interface Shown {
  table: number | null;
  number: number | null;
}

interface Said {
  name: string;
  text: string;
  seat: number | null;
  phrase?: string | null;
  isTalk?: boolean;
}

interface Tea {
  sips: number[];
}

interface Gesture {
  seat: number;
  kind: string;
  served: number | null;
  tea: Tea;
}

interface Rating {
  points: number;
  uncertain: boolean;
}

interface Results {
  title: string;
  prize: string;
  standings: { seat: number; place: number; score: string; net: string; gained: boolean }[];
  former: string;
  earned: { rating: string; change: number; league: string; notes: string }[];
  chart: { title: string; lines: ChartLine[]; limit: number | null };
  proof: string[];
  rematch_price: string;
}
interface ChartLine {
  seat: number | null;
  scores: (number | null)[];
  restarts: [deal: number, score: number][];
}

interface Topic {
  title: string;
  body: string;
  examples: { caption: string; cards: Card[] }[];
  ranked: boolean;
}
interface Guide {
  terms: string;
  topics: Topic[];
  forfeit_warning: string;
}

interface Page {
  board: Board;
  lines: string[];
  recap: string[];
  waiting: string;
  cues: Cue[];
  playing: boolean;
  talk: Said[];
  tea: Tea | null;
  tea_bill: string;
  match: number;
  seal: string;
  guide: Guide | null;
  hints: boolean;
  hint_question: [title: string, body: string, yes: string] | null;
  away_seconds: number;
  pot: number;
  clocks: Clocks;
  unready: number[];
  results: Results | null;
}

interface TableTerms {
  table: number;
  game: string;
  room: number;
  rules: HouseRules;
  clock: number;
  players: (Player | null)[];
  founder: number | null;
}

interface WaitingTable extends TableTerms {
  seat: number | null;
  page: null;
}

interface Table extends TableTerms {
  number: number;
  seat: number | null;
  phase: string;
  turn: number | null;
  winner: number | null;
  vacancy: { seat: number; price: number; accepted: boolean } | null;
  rematch: number | null;
  rematch_waits?: boolean;
  page: Page;
}

interface HouseRule {
  name: string;
  default: string | number;
  choices: (string | number)[];
}
interface RoomMember {
  name: string;
  avatar: number;
  computer: boolean;
  pots: number | null;
  ratings: [points: number, uncertain: boolean][];
}

interface Lobby {
  you: You;
  games: { game: string; rules: HouseRule[] }[];
  levels: string[];
  clocks: number[];
  rooms: { room: number; members: RoomMember[] }[];
  tables: (TableTerms & { started: boolean; free: number | boolean })[];
  online: number;
}

interface Presence {
  online: boolean[];
  watchers: string[];
  watcher_count: number;
  awaited: number[];
  paused: boolean;
  may_proceed: boolean;
  text: string;
}
interface Missed {
  text: string;
  turns: string[];
}
interface Phrase {
  phrase: string;
  text: string;
}

interface Holder {
  hash: string;
  name: string;
}

interface Newcomer {
  key: string;
  name: string;
  avatar: number;
  claim?: boolean;
}

type Message =
  | { type: "recognized"; members: Holder[] }
  | { type: "claimed"; name: string; number: number }
  | { type: "welcome"; token: string; you: You; table: number | null; phrases: Phrase[] }
  | ({ type: "lobby" } & Lobby)
  | ({ type: "table" } & (Table | WaitingTable))
  | ({ type: "presence" } & Presence)
  | ({ type: "clock" } & Clocks)
  | ({ type: "said" } & Said)
  | { type: "gesture"; gesture: Gesture; lines: Said[] }
  | { type: "chat"; lines: Said[] }
  | { type: "you"; you: You }
  | { type: "advice"; number: number; actions: string[]; text: string }
  | ({ type: "refused" } & Refusal)
  | ({ type: "shown" } & Shown)
  | { type: "oldkey" }
  | { type: "halted"; halted: boolean; text: string }
  | { type: "bye"; code: string; text: string }
  | ({ type: "missed" } & Missed)
  | { type: "left"; text: string }
  | { type: "pong" };

interface RuleField {
  name: string;
  title: string;
  usual: string;
  options: [string, string][];
  about: Record<string, string>;
  for_small_tables: boolean;
}

/** texts/tr.json and texts/en.json */
interface Texts {
  texts: Record<string, string>;
  cards: { code: string; name: string }[];
  house_rules: Record<string, RuleField[]>;
  short_rules: Record<string, HouseRules>;
}

// The page's own

type Child = View | string | null | undefined | false | Child[];
type Props = Record<string, unknown>;
interface View {
  tag: string;
  props: Props;
  children: (View | string)[];
}

interface Dialog {
  name: string;
  title: () => string;
  body: () => Child;
  /** It is about one moment of the match, and closes when the table moves on. */
  passing?: boolean;
}

/** What a game adds to the table that both share. */
interface GameTable {
  felt(table: Table): Child;
  middle(table: Table): Child;
  actions(table: Table): Child;
  /** The tag of a seat that holds cards only says how many, which their backs show already. */
  tagCountsCards?: boolean;
  mayLift(table: Table): boolean;
  marked(table: Table): Card[];
  drop(table: Table, cards: Card[], target: HTMLElement | undefined): void;
  /** What lies on the felt, in words; `brief` at the start of a move. */
  describe(table: Table, brief: boolean): string[];
  /** A deal begins, after the one that this board showed. */
  leaveDeal?(board: Board): void;
  /** A message has come from a real table. */
  follow?(table: Table): void;
  advise?(table: Table, action: string): void;
  keys: [string, string][];
}
