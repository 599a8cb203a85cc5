"""The tables that the learner trains at: who sits there, and under which rules."""

from random import Random

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, Weights
from build.training.yanik.matches import brain_of, new_table, play_hands
from build.training.yanik.notes import ROWS, Log
from game.yanik.rules.state import BURN, Rules

# A hand that needs more rows than these loses its first turns.
SPARE_ROWS = 1500
_STANDARD = 0.7
_OTHERS = ("easy", "normal", "hard", "greedy", "greedy", "holder")


def _table(rng: Random) -> tuple[int, game.Sim]:
    if rng.random() < _STANDARD:
        return 4, new_table(4, Rules())
    count = rng.choice((2, 3, 4, 4))
    rules = Rules(
        opening="each" if rng.random() < 0.4 else "first",
        start=50 if rng.random() < 0.3 else 0,
        finish="double" if rng.random() < 0.45 else "plain",
    )
    sim = new_table(count, rules)
    if rng.random() < 0.3:
        sim.seats[game.PENALTY, :count] = [rng.randrange(BURN) for _ in range(count)]
    return count, sim


def _rivals(count: int, rng: Random) -> list[str]:
    """All of one kind, as at most of the game's tables, or any mixture."""
    if rng.random() < 0.6:
        return [rng.choice(_OTHERS)] * count
    return rng.choices((*_OTHERS, "master", "master"), k=count)


def gather(weights: Weights, tells: Floats, mixing: float, log: Log, rng: Random) -> None:
    """Fill the log with matches against itself and, in the share `mixing`, against others."""
    while True:
        count, sim = _table(rng)
        names = _rivals(count, rng) if rng.random() < mixing else ["master"] * count
        names[rng.randrange(count)] = "master"
        brains = [
            brain_of(name, weights, tells)._replace(learns=name == "master") for name in names
        ]
        learners = [seat for seat in range(count) if brains[seat].learns]
        for _ in play_hands(sim, brains, rng.getrandbits(64), log):
            if log.sizes[ROWS] > len(log.notes.trust) - SPARE_ROWS:
                return
            if not sim.seats[game.SEATED, learners].any():
                break
