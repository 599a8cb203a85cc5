"""Matches of Usta against each level, with every chance that it foresaw and what came of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, packed
from build.training.yanik.matches import brain_of, new_table, play_hands
from build.training.yanik.notes import SIGHTS, new_log
from build.training.yanik.simulator import Sim
from game.core.engine import LEVELS
from game.core.shuffle import derive
from game.yanik.ai.calibration import Doubles, Lineup, Opponent, corrected, even_chances, terms
from game.yanik.ai.levels.amateurs import AMATEURS, FLAWLESS
from game.yanik.ai.model import Layers
from game.yanik.rules.checks import may_reenter
from game.yanik.rules.state import BURN, Rules

_LOG = new_log()
_RIDGE = 10
_STEPS = 6
# The chance that a forecast is kept: in the first two rounds of a hand, and later.
_KEPT_EARLY, _KEPT_LATE = 0.3, 0.05


class Foresight(NamedTuple):
    """A seat's forecasts in one hand. The first is from before the deal."""

    seat: int
    lineup: Lineup
    chances: Doubles
    rounds: Doubles


def _lineup(sim: Sim, seat: int, levels: Sequence[str], rules: Rules, back: list[int]) -> Lineup:
    seats, hands = sim.seats.tolist(), int(sim.clock[game.HANDS])
    rivals = [
        Opponent(
            level,
            seats[game.PENALTY][other],
            seats[game.CAUGHT][other] // max(1, hands),
            seats[game.HOARDED][other],
            may_reenter(rules, tuple(back), other),
        )
        for other, level in enumerate(levels)
        if other != seat and seats[game.SEATED][other]
    ]
    return Lineup(seats[game.PENALTY][seat], rivals, hands, rules)


def foresee(
    levels: Sequence[str], rules: Rules, layers: Layers, tells: Floats, seed: int
) -> tuple[list[Foresight], int]:
    """What each Usta foresaw on its first stake, and the seat that won on its first, or -1.
    The burned re-enter as their levels do."""
    weights = packed(layers)
    brains = [brain_of(name, weights, tells)._replace(learns=name == "master") for name in levels]
    count, rng, found = len(levels), Random(seed), []
    sim, stakes, pot, playing = new_table(count, rules), [1] * count, count, set(range(count))
    back: list[int] = []
    hands, winner = play_hands(sim, brains, seed, _LOG), -1
    while winner < 0 and (watched := [s for s in sorted(playing - {*back}) if brains[s].learns]):
        lineups = {seat: _lineup(sim, seat, levels, rules, back) for seat in watched}
        _LOG.sizes[:] = 0
        _, winner = next(hands)
        for seat, lineup in lineups.items():
            sights = _LOG.sights[: _LOG.sizes[SIGHTS]]
            _, chances, rounds = sights[sights[:, 0] == seat].T
            found.append(Foresight(seat, lineup, chances, rounds))
        penalties = sim.seats[game.PENALTY]
        for seat in [s for s in sorted(playing) if penalties[s] >= BURN and winner < 0]:
            after = [other % count for other in range(seat + 1, seat + count)]
            rivals = [int(penalties[other]) for other in after if sim.seats[game.SEATED, other]]
            chance = even_chances([max(rivals), *rivals], rules, layers)[0]
            stake = 2 * stakes[seat]
            keen = AMATEURS.get(levels[seat], FLAWLESS).reenters(chance, stake / (pot + stake), rng)
            if keen and may_reenter(rules, tuple(back), seat):
                sim.seats[game.SEATED, seat], penalties[seat] = 1, max(rivals)
                stakes[seat], pot = stake, pot + stake
                back.append(seat)
            else:
                playing.remove(seat)
    return found, -1 if winner in back else winner


def _any_table(rng: Random) -> tuple[list[str], Rules]:
    count, level = rng.choice((2, 3, 4)), rng.choice(LEVELS)
    mixed = rng.random() < 0.15
    levels = ["master", *(rng.choice(LEVELS) if mixed else level for _ in range(count - 1))]
    rng.shuffle(levels)
    if rng.random() < 0.55:
        return levels, Rules()
    return levels, Rules(
        opening=rng.choice(("first", "first", "each")),
        start=50 if rng.random() < 0.6 else 0,
        reentries=rng.choice(("any", "once", "never", "never")),
        finish=rng.choice(("plain", "plain", "double")),
    )


def sample(layers: Layers, tells: Floats, matches: int, seed: int) -> Floats:
    """Some forecasts, as rows of (whether it won, the chance, its terms). Each is kept by its own
    lot: so many from each hand would favour the short hands, whose length foretells the result."""
    rows = []
    for number in range(matches):
        rng = Random(derive(seed, "calibration", number))
        found, winner = foresee(*_any_table(rng), layers, tells, rng.getrandbits(64))
        for seat, lineup, chances, rounds in found:
            lots = np.array([rng.random() for _ in chances])
            kept = lots < np.where(rounds < 2, _KEPT_EARLY, _KEPT_LATE)
            said = chances[kept]
            won = np.full(len(said), seat == winner)
            rows.append(np.column_stack((won, said, terms(lineup, said, rounds[kept]))))
    return np.vstack(rows, dtype=np.float32)


def fit_calibration(samples: Floats) -> Doubles:
    """A logistic regression by Newton's method, drawn towards no correction."""
    won, chances, rows = samples[:, 0], samples[:, 1].astype(float), samples[:, 2:].astype(float)
    weights = np.zeros(rows.shape[1])
    for _ in range(_STEPS):
        stated = corrected(chances, rows, weights)
        curve = rows.T @ (rows * (stated * (1 - stated))[:, None]) + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, (won - stated) @ rows - _RIDGE * weights)
    return weights
