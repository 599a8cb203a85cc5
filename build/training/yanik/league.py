"""The tables that the learner trains at: who sits there, and under which rules."""

from collections.abc import Sequence
from functools import partial
from random import Random

from build.training.yanik import released
from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, Weights
from build.training.yanik.matches import NO_TELLS, brain_of, new_table, play_hands
from build.training.yanik.players import Brain
from build.training.yanik.selfplay import ROWS, Log
from game.yanik.rules.state import BURN, Rules

KINDS = ("itself", "released", "greedy", "mixed")
# No match that a learner lasts in has been seen to need half as many rows.
SPARE_ROWS = 4000
_MIXED = ("easy", "normal", "hard", "greedy", "holder", "earlier", "earlier", "released", "itself")
# A table of learners notes four times the turns, so fewer of them are compared.
_PAIRING_AMONG_LEARNERS = 0.4
_TENSE = 60  # a penalty


def _table(rng: Random) -> tuple[int, game.Sim]:
    if rng.random() < 0.5:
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


def _for_hand(log: Log, sim: game.Sim, pairing: float, calm: float) -> Log:
    highest = (sim.seats[game.PENALTY] * sim.seats[game.SEATED]).max()
    return log._replace(pairing=pairing * (calm if highest < _TENSE else 1))


def gather(
    selves: Sequence[Weights],
    tells: Floats,
    mixture: Sequence[float],
    log: Log,
    calm: float,
    rng: Random,
) -> None:
    """Fill the log with whole matches of the last of `selves`, at tables of each of the KINDS.
    In a hand that can hardly burn anyone, `calm` times as many turns are compared."""
    learner = Brain(selves[-1], tells, learns=True)

    def rival(name: str) -> Brain:
        if name == "released":
            return Brain(rng.choice(released.networks()), NO_TELLS)
        if name == "earlier":
            return Brain(rng.choice(selves), tells)
        return learner if name == "itself" else brain_of(name, selves[-1], tells)

    while log.sizes[ROWS] < len(log.seats) - SPARE_ROWS:
        (kind,), (count, sim) = rng.choices(KINDS, mixture), _table(rng)
        brains = [rival(rng.choice(_MIXED) if kind == "mixed" else kind) for _ in range(count)]
        brains[rng.randrange(count)] = learner
        pairing = log.pairing * (_PAIRING_AMONG_LEARNERS if kind == "itself" else 1)
        for _ in play_hands(
            sim, brains, rng.getrandbits(64), partial(_for_hand, log, sim, pairing, calm)
        ):
            if not any(
                brains[seat].learns for seat in range(count) if sim.seats[game.SEATED, seat]
            ):
                break
