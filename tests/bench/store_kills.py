"""Kill a process that is playing, at random moments, and check what the club reopens with.

Usage: python tests/bench/store_kills.py [KILLS]

The child notes each action in a journal before submitting it, and again once `submit` has
returned. The store must hold every action that returned, and at most the one in flight.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from game.club.club import Club  # noqa: E402
from game.club.matches.seating import ROOMS  # noqa: E402
from tests.game.club.support import MONDAY, audit, choose, sql, table  # noqa: E402

LONGEST_PLAY, LONGEST_OPENING = 0.1, 0.02  # seconds


def play_forever(folder, journal, day):
    random = Random(day)
    notes = os.open(journal, os.O_WRONLY | os.O_APPEND)
    print(flush=True)
    club = Club.open(folder, lambda: MONDAY + timedelta(days=day))

    def note(sitting, text, act, *arguments):
        os.write(notes, f"{sitting.id} {len(sitting.match.actions)} {text}\n".encode())
        act(*arguments)
        os.write(notes, b"done\n")

    while True:
        while len(club.unfinished()) < 2:
            setup = table(club, random.choice(("yanik", "poker")), random.choice(ROOMS), people=2)
            if club.check_setup(setup):
                setup = table(club, setup.game, setup.room, people=0)
            club.start(setup, random.getrandbits(128))
        sitting = club.resume(random.choice(club.unfinished()).id)
        while not sitting.over:
            state = sitting.match.state
            seat = random.randrange(4)
            if state.seated[seat] and random.random() < 0.004:
                note(sitting, f"leave {seat}", sitting.forfeit, seat)
            elif state.phase == "between" and (offered := sitting.newcomers(seat)):
                level = "easy" if offered[0].computer else None
                note(sitting, f"join {seat}", sitting.join, seat, offered[0].id, level)
            else:
                action = sitting.due() or choose(sitting, random)
                note(sitting, action, sitting.submit, action)


def kill_repeatedly(scratch, kills, seed):
    folder, journal = scratch / "club", scratch / "journal"
    random, played, figures = Random(seed), defaultdict(list), Counter()
    # Before every five kills in play comes one more, aimed at the opening of the club.
    rounds = [early for kill in range(kills) for early in (True, False)[kill % 5 > 0 :]]
    for day, early in enumerate(rounds):
        journal.write_text("")
        command = [sys.executable, __file__, "--child", folder, journal, str(day)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
            child.stdout.readline()
            while not early and not journal.stat().st_size and child.poll() is None:
                time.sleep(0.002)
            time.sleep(random.uniform(0, LONGEST_OPENING if early else LONGEST_PLAY))
            assert child.poll() is None, "the child failed by itself"
            child.kill()
        in_flight, touched = None, set()
        for line in journal.read_text().split("\n")[:-1]:
            if line == "done":
                played[in_flight[0]].append(in_flight[1])
                in_flight = None
            else:
                match_id, number, action = line.split(" ", 2)
                assert int(number) == len(played[int(match_id)])
                in_flight = int(match_id), action
                touched.add(int(match_id))
        with closing(Club.open(folder, lambda: MONDAY)) as club:
            for match_id in touched | {summary.id for summary in club.unfinished()}:
                stored = list(club.resume(match_id).match.record().actions)
                if in_flight and in_flight[0] == match_id and stored != played[match_id]:
                    played[match_id].append(in_flight[1])
                    figures["kills after the commit of an action"] += 1
                assert stored == played[match_id]
            figures["kills inside submit"] += in_flight is not None
            figures["further kills, at launch"] += early
            audit(club)
            assert sql(club, "PRAGMA integrity_check") == [("ok",)]
            figures["matches finished"] = len(club.finished(0, -1))
            figures["ledger lines"] = sql(club, "SELECT count(*) FROM ledger")[0][0]
    figures["actions"] = sum(map(len, played.values()))
    return figures


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_forever(Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as scratch:
        found = kill_repeatedly(Path(scratch), count, seed=0)
    print(f"{count} kills in play: each reopened at the last completed action, with balanced books")
    for name, figure in found.items():
        print(f"{name}: {figure:,}")
