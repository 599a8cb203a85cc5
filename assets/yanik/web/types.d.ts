// A board's `felt`, from game/yanik/presenter.

interface YanikFelt {
  melds: Card[][];
  pile: Card[];
  discards: number;
  stock: number;
  playable: Card[];
}
