"""How long a person waits between their turns, against three computers at the default speed.

python tests/bench/waits.py [--waits N] [--level LEVEL] [--seed N]

The table runs on its own clock at sixty frames a second. An opponent's thought lasts as long on
that clock as it took of the processor, so a busy machine gives the same figures as an idle one.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from types import SimpleNamespace
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.ai import levels
from game.poker.presenter.ahead import cannot_open
from tests.scenes.driver import Driver

FRAME = 1 / 60
MEDIAN_AIM, UNOPENED_AIM = 2.0, 1.5


class Clock:
    """The scene's time. It stands in for the worker, and is the only thing that is not real."""

    now = 0.0

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        began = time.process_time()
        answer = function(*arguments)
        due = self.now + time.process_time() - began
        return SimpleNamespace(done=lambda: self.now >= due, result=lambda: answer)

    def __getattr__(self, name: str) -> Any:
        return lambda *_: None


class Wait(NamedTuple):
    seconds: float
    unopened: list[float]  # the deals that came and went in it, with no question asked


def is_asked(table: Any) -> bool:
    board, snapshot = table.board, table.snapshot
    if board.my_turn:
        return not (table.game.name == "poker" and cannot_open(board.view))
    is_covered = table.app.stack.top is not table
    return is_covered or (not board.director.busy and (snapshot.is_awaited or not snapshot.seats))


def wait(table: Any, clock: Clock) -> Wait:
    began, deals = clock.now, {}
    while not is_asked(table) and table.board.view.winner is None:
        clock.now += FRAME
        table.update(FRAME)
        view = table.board.view
        if table.game.name == "poker":
            deals.setdefault(view.deal_number, (clock.now, view.paid_deals, view.ante))
    starts = list(deals.values())
    unopened = [
        end - at
        for (*_, earlier_ante), (at, paid, ante), (end, paid_next, _) in zip(
            starts, starts[1:], starts[2:], strict=False
        )
        if paid == paid_next and ante == earlier_ante  # A doubled ante stops the room.
    ]
    return Wait(clock.now - began, unopened)


def waits(game: str, level: str, seed: int) -> Iterator[Wait]:
    """Orta plays the person's seat at once, and never hurries the table or speaks ahead."""
    chance, player = Random(seed), levels.players(game)["normal"]
    for number in count(seed):
        driver, clock = Driver(seed=number), Clock()
        driver.app.worker = clock  # type: ignore[assignment]
        table = driver.seat_people(game, ["Deniz"], room=0, level=level)
        wait(table, clock)
        while (view := table.board.view).winner is None and table.snapshot.seats:
            table.uncover()
            if view.turn is None:
                table.deal()
            for action in () if view.turn is None else player(view, chance):
                table.board.skip()
                table.submit(action)
            is_same_turn = game == "yanik" and view.phase == "draw"
            if not is_same_turn or table.snapshot.view.turn != view.turn:
                yield wait(table, clock)
            else:
                table.board.skip()
        driver.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waits", type=int, default=1000)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--seed", type=int, default=1)
    given, is_met = parser.parse_args(), True
    for game in ("yanik", "poker"):
        found = list(islice(waits(game, given.level, given.seed), given.waits))
        seconds = [each.seconds for each in found]
        middle, high = median(seconds), quantiles(seconds, n=20)[-1]
        print(f"{game}: median {middle:.2f} s, 95th percentile {high:.2f} s ({len(found)} waits)")
        is_met &= middle <= MEDIAN_AIM
        if unopened := [deal for each in found for deal in each.unopened]:
            print(
                f"  unopened deals: median {median(unopened):.2f} s,"
                f" longest {max(unopened):.2f} s ({len(unopened)} deals)"
            )
            is_met &= max(unopened) <= UNOPENED_AIM
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
