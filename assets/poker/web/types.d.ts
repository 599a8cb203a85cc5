// A board's `felt`, from game/poker/presenter.

interface Sizing {
  least: number;
  most: number;
  presets: [string, number][];
  bet: number;
  /** Each offer stands for the totals from its own up to the next. */
  raises: [number, Offer][];
}
interface PokerFelt {
  pots: [string, number][];
  verdict: string[];
  sizing: Sizing | null;
  drawing: boolean;
  ahead: Ahead | null;
  /** Against computers, a hand that cannot open passes whatever the setting. */
  is_alone: boolean;
}

/** While the player has yet to speak in this round. Once it is their turn, it has no offers. */
interface Ahead {
  price: string;
  offers: Offer[];
  /** For a hand that cannot open: the seconds for which it is shown before it passes by itself. */
  passes_in: number | null;
}
