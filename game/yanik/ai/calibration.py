"""From the value model's chance to the one that comes true at a particular table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.engine import LEVELS
from game.yanik.ai.lean import features, insights
from game.yanik.ai.model import Layers, forecast, trained
from game.yanik.rules.state import BURN, Rules

Doubles = NDArray[np.float64]
# A person, or anyone whose level is not told, is taken for an equal.
EQUAL = "master"
_SURE = 1e-4


class Opponent(NamedTuple):
    level: str
    penalty: int
    caught: int  # its mean points a hand
    hoarded: int  # the hands in which it laid nothing before the end
    may_reenter: bool


class Lineup(NamedTuple):
    """The public facts that say how far the model's expectations are off."""

    penalty: int
    rivals: list[Opponent]  # the unburned
    hands: int  # counted so far
    rules: Rules


def terms(lineup: Lineup, chances: Doubles, rounds: Doubles) -> Doubles:
    """A row of a logistic regression for each of the model's chances, given after so many rounds
    of the hand. The same terms come once for any table, and once for each level's part in it."""
    own, rivals, hands, rules = lineup
    lowest = min(rival.penalty for rival in rivals)
    # Skill tells the more, the longer the match still has to run.
    length = max(0.0, 1 - max(own, lowest) / BURN) ** 0.5
    crowd, novelty = len(rivals) - 2, 1 / (1 + hands)
    # The model has already guessed at the rivals' skill from these two.
    caught = sum(rival.caught for rival in rivals) / len(rivals) / 20 - 1 if hands else 0.0
    hoarding = sum(2 * rival.hoarded - hands for rival in rivals) / len(rivals) / (hands + 1)
    returning = sum(rival.may_reenter for rival in rivals) / 3 if len(rivals) > 1 else 0.0
    offsets = [
        *(1.0, length, crowd, crowd * length, abs(crowd), novelty * length, (own - lowest) / 50),
        *(caught * length, hoarding * length, returning, returning * length),
        *((rules.finish == "double") * length, (rules.opening == "each") * length),
    ]
    odds, progress = _logit(chances), np.minimum(rounds, 6) / 6
    varying = odds, odds * length, odds * crowd, odds * abs(odds) / 4, progress, progress * novelty
    row = np.column_stack((np.tile(offsets, (len(odds), 1)), *varying))
    weights = np.zeros(len(LEVELS))
    for rival in rivals:
        weights[LEVELS.index(rival.level)] += max(10, BURN + 10 - rival.penalty)
    return np.hstack([row, *(row * share for share in weights / weights.sum())])


def _logit(chances: Doubles) -> Doubles:
    bounded = np.clip(chances, _SURE, 1 - _SURE)
    return np.log(bounded / (1 - bounded))


def corrected(chances: Doubles, rows: Doubles, weights: Doubles) -> Doubles:
    """`rows` are the chances' terms. With no weights, nothing changes."""
    return np.asarray(0.5 + 0.5 * np.tanh((_logit(chances) + rows @ weights) / 2))


def calibrated(lineup: Lineup, chance: float, rounds: float) -> float:
    if chance in (0, 1):
        return chance
    chances = np.array([chance])
    rows = terms(lineup, chances, np.array([rounds]))
    return float(corrected(chances, rows, trained("calibration"))[0])


def even_chances(penalties: Sequence[int], rules: Rules, layers: Layers = ()) -> list[float]:
    """Each seat's chance before a deal among equal players. They add up to 1."""
    found = []
    for seat, own in enumerate(penalties):
        rivals = [*penalties[seat + 1 :], *penalties[:seat]]
        unknown = [(penalty, 0, 0, 0, 0, 0, 0) for penalty in rivals]
        context = features.context(unknown, 0, 0, 0, 0, rules.opening == "each")
        context += insights.habit_features(
            [each[:5] for each in unknown], 0, rules.finish == "double"
        )
        found.append(forecast(context, [features.between_features(own)], layers)[0].chance)
    return [chance / sum(found) for chance in found]
