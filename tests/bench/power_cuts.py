"""Cuts the power at random moments of play, on the server and at one screen.

Usage: python tests/bench/power_cuts.py [CUTS] [--seed N] [--only server|screen]

It needs Linux and a C compiler. A cut kills the process and puts back each file, and the folder's
list of files, as its last sync left it. At every other cut a random half of the unsynced sectors
survive as well. No move that anyone had heard of may be lost, and the ÖP must add up.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.ai.worker import Worker
from game.club.club import Club
from game.club.store.upkeep import start_upkeep
from game.table import requests as ask
from game.table.host import TableHost
from game.table.local import LocalClient
from game.table.messages import Update
from tests.game.club.support import audit, choose, table
from tests.game.net.killing import Party, kill_again_and_again
from tests.game.storage.power import PoweredDisk

LONGEST_PLAY = 4  # seconds at one screen, which is often long enough for a checkpoint or a backup


def cut_the_server(disk, cuts, chance, parties=None):
    parties = parties or [
        Party("A", "yanik", 4),
        Party("B", "yanik", 2, ["easy"]),
        Party("C", "poker", 3),
        Party("D", "poker", 2, ["easy"]),
    ]
    kinds = cycle((None, chance))

    def cut():
        said = (disk.folder / "log").read_bytes()
        disk.cut(next(kinds))
        (disk.folder / "log").write_bytes(said)

    run = kill_again_and_again(disk.folder, parties, cuts, chance, env=disk.env, after_kill=cut)
    return asyncio.run(run)


def play_at_one_screen(folder, journal, seed):
    """Four people play on and on. The journal gets each move as the screen is told of it."""
    chance, notes = Random(seed), os.open(journal, os.O_WRONLY | os.O_APPEND)
    club = Club.open(folder)
    start_upkeep(club.store)
    while True:
        if not club.unfinished():
            setup = table(club, chance.choice(("yanik", "poker")), people=4)
            club.start(table(club, setup.game, 0, 4) if club.check_setup(setup) else setup)
        sitting = club.resume(club.unfinished()[0].id)
        client = LocalClient(TableHost(sitting, Worker(inline=True), pace=0))
        list(client.receive())
        while not client.snapshot.result:
            turn, number = client.snapshot.view.turn, client.snapshot.number
            if client.awaits_answer:
                time.sleep(0.0005)
                client.tick(0)
            elif turn is None:
                client.send(ask.Ready(number))
            elif client.snapshot.must_quit:  # The table waits until they have read why.
                client.send(ask.Act(turn, number, "quit"))
            else:
                client.send(ask.Act(turn, number, str(choose(sitting, chance))))
            for message in client.receive():
                if isinstance(message, Update) and (number := message.snapshot.number):
                    action = sitting.match.actions[number - 1]
                    os.write(notes, f"{sitting.id} {number} {action}\n".encode())


def cut_the_screen(disk, cuts, chance, longest_play=LONGEST_PLAY):
    journal, tally = disk.folder.with_name("journal"), Counter()
    for cut in range(cuts):
        journal.write_text("")
        command = [sys.executable, __file__, "--child", disk.folder, journal, str(cut)]
        with subprocess.Popen(command, env=disk.env) as child:
            while not journal.stat().st_size and child.poll() is None:
                time.sleep(0.002)
            time.sleep(chance.uniform(0, longest_play))
            assert child.poll() is None, "the child failed by itself"
            child.kill()
        disk.cut(chance if cut % 2 else None)
        shown = [line.split(" ", 2) for line in journal.read_text().split("\n")[:-1]]
        with closing(Club.open(disk.folder)) as club:
            assert not club.store.notices and club.store.is_whole()
            stored = {
                it: club.resume(int(it)).match.record().actions for it in {s[0] for s in shown}
            }
            for match_id, number, action in shown:
                found = stored[match_id][int(number) - 1 : int(number)]
                assert found == (action,), "a move that had been shown was lost"
            audit(club)
            tally["moves shown"] += len(shown)
            tally["matches"] = len(club.finished(0, -1))
        disk.settle()
    return tally


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("cuts", type=int, nargs="?", default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("server", "screen"))
    options = parser.parse_args()
    for name, trial in (("server", cut_the_server), ("screen", cut_the_screen)):
        if options.only in (None, name):
            with tempfile.TemporaryDirectory() as scratch:
                disk = PoweredDisk(Path(scratch))
                tally = trial(disk, options.cuts, Random(options.seed))
            tally["syncs"] = len(disk.syncs)
            tally["of them in the main thread"] = sum(in_main for in_main, _ in disk.syncs)
            tally["unsynced bytes thrown away"] = disk.bytes_lost
            figures = ", ".join(f"{count:,} {what}" for what, count in tally.items())
            print(f"{name}, {options.cuts} cuts, nothing lost: {figures}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_at_one_screen(Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
    main()
