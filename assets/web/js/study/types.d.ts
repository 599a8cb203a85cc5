// The answers to lookups: docs/protocol.md, and game/net/server/lookups/.

interface Lookup {
  type: string;
}
interface Curve {
  values: number[];
  since: string;
  until: string;
}
interface Course {
  game: string;
  lessons: string[];
  played: boolean;
}

interface Deal {
  number: number;
  players: { name: string; avatar: number }[];
  lines: string[];
  end: { seats: SeatInDeal[]; table: Card[][] } | null;
}
interface SeatInDeal {
  seat: number;
  change: string;
  gained: boolean;
  won: boolean;
  cards: Card[];
  backs: number;
  title: string;
  note: string;
}

interface Mistake {
  index: number;
  heading: string;
  played: string;
  cost: string;
  better: string;
  why: string;
  hand: Card[];
  raised: boolean[];
  beside: [caption: string, cards: Card[]] | null;
}

interface Step {
  table: Table;
  speech: string;
  advice: string | null;
  reminder: string;
  done: boolean;
}

interface Answers {
  matches: {
    matches: {
      match: number;
      title: string;
      detail: string;
      players: { name: string; avatar: number; score: string; won: boolean }[];
    }[];
    more: boolean;
  };
  ledger: {
    summary: string;
    lines: { date: string; text: string; amount: number; balance: number }[];
    more: boolean;
  };
  statistics: {
    totals: [name: string, value: string][];
    groups: {
      title: string;
      bars: { name: string; share: number; value: string; tone: string }[];
      note: string;
    }[];
    note: string;
    rating: string;
    rating_note: string;
    ratings: Curve | null;
    points: Curve | null;
  };
  deals: { number: number; latest: number; deals: Deal[] };
  record: { name: string; text: string };
  review: {
    progress: number;
    tally: string;
    chart: string;
    mistakes: Mistake[];
    chances: number[];
    marks: (number | null)[];
    deals: number[];
  };
  retry: { step: Step; actions: string[] };
  lessons: { courses: Course[] };
  lesson: { steps: Step[]; teacher: number; following: string | null };
}

// The page's own

/** A lesson or a retry, which takes the moves and the hint in place of a real table. */
interface Exercise {
  title: string;
  detail: string;
  /** The seat that speaks. */
  teacher: number | null;
  /** The labels of `leave` and `hint`. */
  leaving: string;
  hinting: string;
  step: Step | null;
  act(action: string): void;
  hint(): void;
  leave(): void;
  /** The button to whatever comes after it. */
  onward(): Child;
}
