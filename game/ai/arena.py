"""Players measured against each other over the same deals, from every seat."""

import math
import os
import signal
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any

from game.ai.levels import opponents
from game.core.engine import Value
from game.core.shuffle import derive

_CONFIDENCE = statistics.NormalDist().inv_cdf(0.975)


class Result(Value, frozen=True):
    name: str
    mean: float
    margin: float  # the 95% half-width


class Report(Value, frozen=True):
    results: list[Result]
    trials: int
    decisions_per_second: float


def rotations_for(trials: int, seats: int) -> int:
    """Trials are rounded up to whole rotations, and a margin needs two."""
    return max(2, -(-trials // seats))


def play_rotation(
    game: str, names: Sequence[str], seed: int, number: int, rules: Mapping[str, Any] | None = None
) -> tuple[list[float], int]:
    """Each name's mean result over one set of deals from every seat, and the decisions made."""
    play_trial = opponents(game).arena.play_trial
    count, deals = len(names), derive(seed, "arena", number)
    totals, decisions = [0.0] * count, 0
    for shift in range(count):
        order = [(seat + shift) % count for seat in range(count)]
        results, made = play_trial([names[index] for index in order], deals, rules or {})
        decisions += made
        for index, result in zip(order, results, strict=True):
            totals[index] += result
    return [total / count for total in totals], decisions


def measure(
    game: str,
    names: Sequence[str],
    trials: int,
    seed: int,
    progress: Callable[[int], object] = lambda trials: None,
    workers: int | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Report:
    """Play `trials` matches or deals. The results do not depend on the number of workers."""
    rotations = rotations_for(trials, len(names))
    # The workers already fill the cores; numpy's own threads would only fight them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    batch = opponents(game).arena.batch
    rows, decisions, started = [], 0, time.perf_counter()
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)
    try:
        play = partial(play_rotation, game, names, seed, rules=rules)
        for means, made in pool.map(play, range(rotations), chunksize=batch):
            rows.append(means)
            decisions += made
            progress(len(names))
    finally:
        pool.shutdown(cancel_futures=True)
    speed = decisions / (time.perf_counter() - started)
    results = list(map(summarise, names, zip(*rows, strict=True)))
    return Report(results, rotations * len(names), speed)


def summarise(name: str, means: Sequence[float]) -> Result:
    """Trials that share deals are not independent, so a whole rotation is one sample."""
    error = statistics.stdev(means) / math.sqrt(len(means))
    return Result(name, statistics.fmean(means), _CONFIDENCE * error)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
