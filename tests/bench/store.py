"""What the club's store costs with 500 finished matches in it, and with 5,000.

Usage: python tests/bench/store.py

The stored matches are started and wound up through the club, ten a day, and each is then given
the actions of a match played in full, so that the files are of a true size. The two clubs are
measured in alternation, with the files in the system's cache.
"""

import sys
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.club.club import Club
from tests.game.club.support import Calendar, choose, play, sql, table

SIZES = (500, 5000)
ROUNDS = 30


def stock(folder, size):
    calendar = Calendar()
    with closing(Club.open(folder, calendar)) as club:
        play(club.start(table(club), seed=0))
        for number in range(1, size):
            calendar.move(hours=2.4)
            setup = table(club)
            sitting = club.start(table(club, room=0) if club.check_setup(setup) else setup, number)
            for seat in set(range(4)) - {number % 4}:
                sitting.forfeit(seat)
        sql(club, "UPDATE archive SET actions = (SELECT actions FROM archive WHERE match_id = 1)")
    return calendar


def measure(folder, calendar, seed, times):
    @contextmanager
    def timed(name):
        began = perf_counter()
        yield
        times[name].append((perf_counter() - began) * 1000)

    with timed("start-up"):
        club = Club.open(folder, calendar)
        profile = club.ensure_profile()
        club.unfinished()
    with closing(club):
        setup, random = table(club), Random(seed)
        with timed("setting a table"):
            sitting = club.start(setup, seed)
        while not sitting.over:
            action = sitting.due() or choose(sitting, random)
            with timed("an action"):
                sitting.submit(action)
        times["the last action of a match"].append(times["an action"][-1])
        with timed("statistics"):
            club.statistics(profile.id, "yanik")
        with timed("a page of finished matches"):
            club.finished(0, 20)


def main():
    times = {size: defaultdict(list) for size in SIZES}
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in SIZES}
        calendars = {size: stock(folders[size], size) for size in SIZES}
        megabytes = [(folders[size] / "club.db").stat().st_size / 1e6 for size in SIZES]
        for seed in range(ROUNDS):
            for size in SIZES:
                measure(folders[size], calendars[size], seed, times[size])

    def row(name, figures):
        print(f"{name:<42}" + "".join(f"{figure:>10.2f}" for figure in figures))

    print(f"{'finished matches':<42}" + "".join(f"{size:>10,}" for size in SIZES))
    row("file, MB", megabytes)
    for name in times[SIZES[0]]:
        row(f"{name}, median ms", [median(times[size][name]) for size in SIZES])
    actions = [times[size]["an action"] for size in SIZES]
    row("an action, 99th percentile ms", [quantiles(each, n=100)[-1] for each in actions])
    row("an action, slowest ms", map(max, actions))
    print(f"{len(actions[0]):,} actions in {ROUNDS} matches for each")


if __name__ == "__main__":
    main()
