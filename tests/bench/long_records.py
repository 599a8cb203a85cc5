"""What opening a long record in the window costs, each in a process of its own.

Usage: python tests/bench/long_records.py [--limit]

The record is dropped on a real App with no screen. Times are processor time, and memory is the
process's peak, as Linux gives it.
With --limit, records of just under 5 MB are opened instead.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import msgspec

from game.core.record import MAX_BYTES
from tests.game.long_records import poker_deals, poker_raises, yanik_hands

USUAL = [(poker_deals, 1_000), (poker_deals, 10_000), (yanik_hands, 90)]
LIMIT = [(poker_deals, 238_000), (poker_raises, 340_000), (yanik_hands, 975)]


def measure(path):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    import pygame

    from scenes.screens.loading import LoadingScene
    from tests.scenes.driver import Driver

    driver = Driver()
    driver.pixels()

    def frame(*events):
        began = process_time()
        driver.app.frame(list(events), 0)
        return process_time() - began

    frames = [frame(pygame.Event(pygame.DROPFILE, file=path))]
    while isinstance(driver.top, LoadingScene):
        frames.append(frame())
    replay = driver.top
    assert replay.timeline.refusal is None
    began = process_time()
    replay.go(len(replay.timeline))
    frame()
    jumped = process_time()
    driver.click("practise")
    frame()
    assert driver.top is not replay and driver.club.unfinished()
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    print(json.dumps([sum(frames), max(frames), jumped - began, process_time() - jumped, peak]))


def main():
    names = ("file MB", "opening s", "worst frame", "to the end", "play on s", "peak MB")
    print(" " * 22 + "".join(f"{name:>12}" for name in names))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "long.json")
        for make, count in LIMIT if "--limit" in sys.argv else USUAL:
            size = path.write_bytes(msgspec.json.encode(make(count)))
            assert size <= MAX_BYTES, size
            said = subprocess.check_output([sys.executable, __file__, path], text=True)
            figures = "".join(
                f"{x:>12.2f}" for x in (size / 1e6, *json.loads(said.splitlines()[-1]))
            )
            print(f"{make.__name__:<14}{count:>8,}{figures}", flush=True)


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[-1].endswith(".json") else main()
