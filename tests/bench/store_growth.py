"""Whether closing a busy club, and reading its league, grow any faster than its file.

Usage: python tests/bench/store_growth.py [FOLDER]      FOLDER keeps the clubs for another run

Each club has a guest for every five matches, and all were played in one week by four guests drawn
at random. The clubs are measured in alternation, in processor time, with the files in the cache.
"""

import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.club.career.career import Career
from game.club.hosting import HostingClub
from game.club.matches.seating import SeatChoice, Setup
from tests.game.club.support import Calendar, play, sql

SIZES = (1000, 10_000)
ROUNDS = 21


def stock(folder, size):
    chance = Random(0)
    with closing(HostingClub.open(folder, Calendar())) as club:
        guests = [club.guests.admit(f"Guest {n}", None, size)[0] for n in range(size // 5)]
        for number in range(size):
            four = chance.sample(guests, 4)
            room = min(1, *(club.member(guest.id).balance for guest in four))
            seats = tuple(SeatChoice(guest.id) for guest in four)
            sitting = club.start_table(0, Setup("yanik", room, seats))
            if number == 0:
                play(sitting)
            for seat in () if sitting.over else range(3):
                sitting.forfeit(seat)
        sql(club, "UPDATE archive SET actions = (SELECT actions FROM archive WHERE match_id = 1)")


def milliseconds(work):
    began = process_time()
    work()
    return (process_time() - began) * 1000


def main(home):
    folders = [Path(home, str(size)) for size in SIZES]
    for folder, size in zip(folders, SIZES, strict=True):
        if not folder.exists():
            stock(folder, size)
    figures = defaultdict(lambda: ([], []))
    for _ in range(ROUNDS):
        for side, folder in enumerate(folders):
            club = HostingClub.open(folder, Calendar())
            league = partial(Career(club).league, "yanik")
            figures["file, MB"][side].append((folder / "club.db").stat().st_size / 1e6)
            figures["the league, ms"][side].append(milliseconds(league))
            figures["closing, ms"][side].append(milliseconds(club.close))
    print(f"{'matches':<16}{SIZES[0]:>10,}{SIZES[1]:>10,}{'times':>10}")
    for name, both in figures.items():
        small, large = map(median, both)
        print(f"{name:<16}{small:>10.1f}{large:>10.1f}{large / small:>10.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else scratch)
