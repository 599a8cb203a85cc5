"""The regrets and the average strategy: one row of [choice, hand class] for each situation."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.training.poker.compiling import compiled, inlined
from game.poker.ai import model as m
from game.poker.ai import situations
from game.poker.ai.choices import CHOICES
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table

Array = NDArray[Any]
_SLOTS = 524_287  # a prime, several times the number of rows
_NOTES = 4_000_000
ROWS, NOTED = range(2)


class Rows(NamedTuple):
    slots: Array  # a hash table of (key, row)
    keys: Array
    regrets: Array
    averages: Array
    stakes: Array  # the weighted sum of the pots: regrets divided by it are in pots a visit
    notes: Array  # (a finer key that has no row yet, the row that stood in), lately
    counts: Array


def empty_rows(capacity: int) -> Rows:
    shape = (capacity, CHOICES, CLASSES)
    return Rows(
        np.full((_SLOTS, 2), -1, np.int64),
        np.zeros(capacity, np.int64),
        np.zeros(shape, np.float32),
        np.zeros(shape, np.float32),
        np.zeros(capacity),
        np.zeros((_NOTES, 2), np.int64),
        np.zeros(2, np.int64),
    )


@inlined
def _slot(slots: Array, key: int) -> int:
    slot = key % _SLOTS
    while slots[slot, 0] != key and slots[slot, 0] >= 0:
        slot = (slot + 1) % _SLOTS
    return slot


@compiled
def _add(rows: Rows, key: int) -> int:
    row, slot = int(rows.counts[ROWS]), _slot(rows.slots, key)
    if row == len(rows.keys):
        raise MemoryError("no room for another row")
    rows.counts[ROWS] += 1
    rows.slots[slot, 0] = rows.keys[row] = key
    rows.slots[slot, 1] = row
    return row


@inlined
def find_row(rows: Rows, table: Table, note: bool) -> int:
    """The finest row of this situation. `note` counts a vote for making a finer one."""
    priced, may_raise = situations.price_class(situations.price(table)), m.may_raise(table)
    row = finer = key = -1
    for detail in range(situations.FINE, -1, -1):
        finer, key = key, situations.row_key(situations.context(table, detail), priced, may_raise)
        row = rows.slots[_slot(rows.slots, key), 1]
        if row >= 0:
            break
    if row < 0:
        return _add(rows, key)
    if note and finer >= 0 and rows.counts[NOTED] < _NOTES:
        rows.notes[rows.counts[NOTED], 0] = finer
        rows.notes[rows.counts[NOTED], 1] = row
        rows.counts[NOTED] += 1
    return row


@inlined
def stored_row(rows: Rows, table: Table) -> int:
    """The finest row of this situation in a finished strategy, or -1."""
    priced, may_raise = situations.price_class(situations.price(table)), m.may_raise(table)
    for detail in range(situations.FINE, -1, -1):
        key = situations.row_key(situations.context(table, detail), priced, may_raise)
        row = int(rows.slots[_slot(rows.slots, key), 1])
        if row >= 0:
            return row
    return -1


def stored_rows(keys: Array, policies: Array) -> Rows:
    """A finished strategy, whose chances are its `averages`."""
    rows = empty_rows(len(keys))
    for key in keys:
        _add(rows, key)
    rows.averages[:] = policies / policies.sum(axis=1, keepdims=True)
    return rows


def refine(rows: Rows, wanted: int) -> None:
    """Give the most voted situations rows of their own, started from those that stood in."""
    keys, parents = rows.notes[: rows.counts[NOTED]].T
    rows.counts[NOTED] = 0
    distinct, first, votes = np.unique(keys, return_index=True, return_counts=True)
    parents_votes = np.bincount(parents)
    for index in np.argsort(-votes, kind="stable")[: max(0, wanted)]:
        parent, row = parents[first[index]], _add(rows, distinct[index])
        share = min(1.0, votes[index] / parents_votes[parent])
        rows.regrets[row] = rows.regrets[parent] * share / 2
        rows.averages[row] = rows.averages[parent] * share / 20
        rows.stakes[row] = rows.stakes[parent] * share / 2
