// A board's `felt`, from game/poker/presenter.

interface Sizing {
  least: number;
  most: number;
  presets: [string, number][];
  wary_from: number;
  caution: Caution | null;
}
interface PokerFelt {
  pots: [string, number][];
  verdict: string[];
  sizing: Sizing | null;
  drawing: boolean;
}
