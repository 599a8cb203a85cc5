"""What the learning seats write down: choices in groups, and what each turned out to be worth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.yanik.compiled import compiled
from build.training.yanik.forward import Floats
from build.training.yanik.simulator import Ints
from game.yanik.ai.lean.insights import FULL_CHOICE, FULL_CONTEXT

INPUTS = FULL_CONTEXT + FULL_CHOICE
# Inputs are kept as whole numbers, of which so many make 1.
GRAIN = 2048
_LARGEST = 15.0
UNTOLD = 9.0
# The items of Log.sizes.
ROWS, GROUPS, SIGHTS = range(3)
_MOST_SIGHTS = 2000


class Notes(NamedTuple):
    """The rows of a group are choices of one position, played on with the same luck."""

    inputs: NDArray[np.int16]
    targets: Floats
    # What the next seat's freedom to take the discard added to each target. It is left out of them,
    # since it is by far their noisiest part. UNTOLD where it is not told apart.
    gifts: Floats
    trust: Floats  # in each row's gap from the others of its group
    starts: Ints  # each group's first row, and lastly the number of rows


class Log(NamedTuple):
    notes: Notes
    sights: NDArray[np.float64]  # of each decision: the seat, its chance and the rounds played
    sizes: Ints
    decay: float  # the lambda of TD(lambda)
    exploration: float  # the share of turns in which any of the compared endings is played


def new_log(rows: int = 0, decay: float = 0.0, exploration: float = 0.0) -> Log:
    """With no rows, nothing is played on, and only the sights are kept."""
    notes = Notes(
        np.zeros((rows, INPUTS), np.int16),
        np.zeros((rows, 3), np.float32),
        np.zeros((rows, 3), np.float32),
        np.zeros(rows, np.float32),
        np.zeros(rows + 1, np.int64),
    )
    return Log(notes, np.zeros((_MOST_SIGHTS, 3)), np.zeros(3, np.int64), decay, exploration)


def written(log: Log) -> Notes:
    (inputs, targets, gifts, trust, starts), (rows, groups, _) = log.notes, log.sizes
    return Notes(inputs[:rows], targets[:rows], gifts[:rows], trust[:rows], starts[: groups + 1])


@compiled
def note_sight(log: Log, seat: int, chance: float, rounds: float) -> None:
    at = log.sizes[SIGHTS]
    if at < len(log.sights):
        log.sights[at, 0], log.sights[at, 1], log.sights[at, 2] = seat, chance, rounds
        log.sizes[SIGHTS] += 1


@compiled
def note_group(
    log: Log, context: list[float], rows: list[list[float]], targets: Floats, trust: list[float]
) -> None:
    """`targets` may go on with the gifts."""
    notes, first = log.notes, log.sizes[ROWS]
    if first + len(rows) <= len(notes.trust):
        for number in range(len(rows)):
            line, row = notes.inputs[first + number], rows[number]
            for at in range(len(context)):
                line[at] = np.rint(GRAIN * min(context[at], _LARGEST))
            for at in range(len(row)):
                line[FULL_CONTEXT + at] = np.rint(GRAIN * min(row[at], _LARGEST))
            for at in range(3):
                notes.targets[first + number, at] = targets[number, at]
                gift = targets[number, 3 + at] if targets.shape[1] > 3 else UNTOLD
                notes.gifts[first + number, at] = gift
            notes.trust[first + number] = trust[number]
        log.sizes[ROWS] += len(rows)
        log.sizes[GROUPS] += 1
        notes.starts[log.sizes[GROUPS]] = log.sizes[ROWS]
