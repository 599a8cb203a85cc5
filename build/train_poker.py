"""Train Usta's poker strategy: python -m build.train_poker"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import trange

from build.poker_training import census
from build.poker_training.regret import Deck, new_walk
from build.poker_training.rows import NOTED, ROWS, Array, Rows, empty_rows, refine
from build.poker_training.tables import play, seed_compiled
from game.ai.poker import honesty
from game.ai.poker.hands import CLASSES, RANKINGS
from game.ai.poker.strategy import STEPS

EPOCHS = 200
DRAWS_LEARNED_AT = 16
ROWS_GROW_UNTIL = 48
RAREST_CHOICE = 0.04
COSTLIEST_CHOICE = 0.4  # in pots, against the best choice
TRAINED = Path(__file__).parents[1] / "assets" / "trained"


def with_draws(deck: Deck, worth: Array) -> Deck:
    """The deck when every draw keeps the cards that are worth the most."""
    becomes = np.array([census.transitions(*pair) for pair in zip(RANKINGS, worth, strict=True)])
    return deck._replace(becomes=becomes, made_from=becomes.swapaxes(2, 3).copy())


def textbook_deck() -> Deck:
    drawn = np.array([census.textbook(ranking) for ranking in RANKINGS])
    unset = np.zeros(0)
    return Deck(
        dealt=drawn.sum(axis=(1, 3)),
        becomes=unset,
        made_from=unset,
        textbook_sizes=census.normalised(drawn.sum(axis=3), 1),
        beats=np.array([census.beats(joint) for joint in drawn]),
        worth=np.zeros((len(RANKINGS), CLASSES)),
    )


def train(deck: Deck, walks: int, size: int, sparring: float) -> tuple[Rows, Deck, Array]:
    rows, walk = empty_rows(size + 10_000), new_walk()
    # Until play has shown what a final hand is worth, it is its chance of beating an opener.
    worth = deck.beats[:, honesty.OPENER, honesty.ANY_DRAW]
    deck = with_draws(deck, worth)
    for epoch in trange(1, EPOCHS + 1, unit="epoch"):
        play(rows, deck, walk, walks // EPOCHS, (epoch / EPOCHS) ** 1.5, sparring)
        if epoch == DRAWS_LEARNED_AT:
            worth = (deck.worth / deck.worth[:, -1:]).astype(np.float32)
            deck = with_draws(deck, worth)
        if epoch > ROWS_GROW_UNTIL:
            rows.counts[NOTED] = 0
        elif epoch % 2 == 0:
            refine(rows, size * epoch // ROWS_GROW_UNTIL - int(rows.counts[ROWS]))
    return rows, deck, worth


def packed(rows: Rows) -> dict[str, Array]:
    """The average strategy, without the rare or costly choices that are left over from learning."""
    visited = np.flatnonzero(rows.stakes > 0)
    order = visited[np.argsort(rows.keys[visited])]
    averages = rows.averages[order].astype(np.float64)
    offered = averages.any(axis=2, keepdims=True)
    gains = np.where(offered, rows.regrets[order] / rows.stakes[order, None, None], -np.inf)
    sound = gains >= gains.max(axis=1, keepdims=True) - COSTLIEST_CHOICE
    policy = census.normalised(sound * (census.normalised(averages, 1) + 1e-9), 1)
    policy = census.normalised(policy * (policy >= RAREST_CHOICE), 1)
    return {"keys": rows.keys[order], "policies": np.rint(policy * STEPS).astype(np.uint8)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--walks", type=int, default=4_500_000)
    parser.add_argument("--rows", type=int, default=24_000)
    parser.add_argument("--sparring", type=float, default=0.14, help="the share against honest")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TRAINED)
    options = parser.parse_args()
    seed_compiled(options.seed)
    rows, deck, worth = train(textbook_deck(), options.walks, options.rows, options.sparring)
    options.out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(options.out / "poker_hands.npz", beats=deck.beats)
    arrays = packed(rows) | {"dealt": deck.dealt, "becomes": deck.becomes, "worth": worth}
    np.savez_compressed(options.out / "poker_strategy.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
