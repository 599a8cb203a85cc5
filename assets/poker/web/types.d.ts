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
}
