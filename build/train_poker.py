"""Train Usta's poker strategy: python -m build.train_poker"""

import argparse
import io
import subprocess
from pathlib import Path

import numpy as np
from tqdm import trange

from build.training.poker import census
from build.training.poker.checkpoints import resume, save
from build.training.poker.overlap import overlaps
from build.training.poker.regret import Deck, new_walk
from build.training.poker.rows import NOTED, ROWS, Array, Rows, empty_rows, refine, stored_rows
from build.training.poker.tables import play, seed_compiled
from game.core.shuffle import derive
from game.poker.ai.coaching.holdings import SHARES
from game.poker.ai.hands import RANKINGS
from game.poker.ai.strategy import STEPS

EPOCHS = 200
SAVED_EVERY = 10  # an even number of epochs, so that no votes for new rows are pending
ROWS_GROW_UNTIL = 48
RAREST_CHOICE = 0.04
COSTLIEST_CHOICE = 0.4  # in pots, against the best choice
TRAINED = Path(__file__).parents[1] / "assets" / "poker" / "trained"
CHECKPOINT = Path(__file__).parents[1] / "dist" / "poker-training.npz"
RELEASE = "c7bc22c"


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
        overlaps=unset,
        victories=unset,
    )


def earlier_strategy() -> dict[str, Array]:
    """The released strategy, from git."""
    command = ["git", "show", f"{RELEASE}:assets/trained/poker_strategy.npz"]
    shown = subprocess.run(command, cwd=TRAINED, check=True, capture_output=True)
    return dict(np.load(io.BytesIO(shown.stdout)))


def with_overlaps(deck: Deck, overlaps: Array) -> Deck:
    return deck._replace(overlaps=overlaps, victories=overlaps * SHARES)


def train(
    deck: Deck,
    walks: int,
    size: int,
    sparring: float,
    rematches: float = 0.0,
    seed: int = 1,
    checkpoint: Path | None = None,
) -> tuple[Rows, Deck, Array]:
    """The rows, the deck with its draws, and what each final class is worth in choosing them. That
    worth is the released strategy's, because the plans for two were solved with its draws."""
    released = earlier_strategy()
    earlier, worth = stored_rows(released["keys"], released["policies"]), released["worth"]
    if not deck.overlaps.size:
        found = np.array([overlaps(*pair) for pair in zip(RANKINGS, worth, strict=True)])
        deck = with_overlaps(with_draws(deck, worth), found.astype(np.float16).astype(np.float32))
    rows, walk = empty_rows(size + 10_000), new_walk()
    settings = np.array([walks, size, sparring, rematches, seed])
    done = resume(checkpoint, rows, settings) if checkpoint else 0
    for epoch in trange(done + 1, EPOCHS + 1, unit="epoch", disable=None):
        seed_compiled(derive(seed, "poker training", epoch) % 2**32)
        age = (epoch / EPOCHS) ** 1.5
        play(rows, deck, walk, walks // EPOCHS, age, sparring, earlier, rematches)
        if epoch > ROWS_GROW_UNTIL:
            rows.counts[NOTED] = 0
        elif epoch % 2 == 0:
            refine(rows, size * epoch // ROWS_GROW_UNTIL - int(rows.counts[ROWS]))
        if checkpoint and epoch % SAVED_EVERY == 0:
            save(checkpoint, rows, settings, epoch)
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


def write(folder: Path, rows: Rows, deck: Deck, worth: Array) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cards = {"beats": deck.beats, "overlaps": deck.overlaps.astype(np.float16)}
    np.savez_compressed(folder / "hands.npz", allow_pickle=False, **cards)
    arrays = packed(rows) | {"dealt": deck.dealt, "becomes": deck.becomes, "worth": worth}
    np.savez_compressed(folder / "strategy.npz", allow_pickle=False, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--walks", type=int, default=2_800_000)
    parser.add_argument("--rows", type=int, default=26_000)
    parser.add_argument("--sparring", type=float, default=0.1, help="the share against honest")
    parser.add_argument("--rematches", type=float, default=0.2, help="against the released Usta")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TRAINED)
    parser.add_argument("--checkpoint", type=Path, default=CHECKPOINT, help="resumed if it exists")
    given = parser.parse_args()
    plan = given.walks, given.rows, given.sparring, given.rematches, given.seed
    write(given.out, *train(textbook_deck(), *plan, given.checkpoint))
    given.checkpoint.unlink()


if __name__ == "__main__":
    main()
