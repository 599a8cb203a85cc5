"""How long each feature keeps a player waiting, in a new club and in a much used one.

python -m tests.bench.features [--rounds N] [--keep FOLDER] [window] [page] [commands]

Each figure is the median, in milliseconds, of the processor time that all threads took, so a busy
machine changes it little, and waiting for the disk is left out. Each round has a fresh process and
a fresh copy of the club. Opponents think in that process, and the page's server has no sockets.
`--keep` saves the large club for another run.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import psutil
import pygame

from game import registry
from game.club.club import Club
from game.club.hosting import HostingClub
from game.club.rescue import Rescue
from game.club.store.backups import back_up_daily
from game.core.record import encode_record
from game.net.server.static_files import PageFiles
from scenes.screens.loading import LoadingScene
from tests.bench.used_club import GUEST, fill_club
from tests.game.career.support import finish
from tests.game.net.sockets import ROOT, Served
from tests.game.net.support import House
from tests.scenes.backstage import host_of, sitting_of
from tests.scenes.driver import Driver
from tests.scenes.together import Party

# The game's own entry point, which stops where it would first wait for the player.
LAUNCH = """
import os, sys, main, scenes.shell.app as app
app.App.wait = lambda _: os._exit(0)
main.main(sys.argv[1:])
"""
times = {}


@contextmanager
def timed(name, clock=process_time):
    began = clock()
    yield
    times.setdefault(name, (clock() - began) * 1000)


def childrens_time():
    return os.times().children_user + os.times().children_system


def run(name, *arguments):
    with timed(name, childrens_time):
        subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True, capture_output=True)


class Visitor(Driver):
    def show(self):
        """Paint until nothing is loading, and once more for what a screen reads late."""
        while isinstance(self.top, LoadingScene):
            self.app.frame([], 0.02)
        for _ in range(2):
            self.app.frame([], 0.02)

    def open(self, name, button):
        self.tick(1)  # Or two presses in one place would be a double click.
        before = self.texts
        with timed(name):
            self.click(button)
            self.show()
        assert self.texts != before, name

    def first(self, prefix):
        return next(it.id for it in self.ui.controls.all if it.id.startswith(prefix))

    def go_home(self):
        with timed("back to the menu"):
            self.app.stack.home()
            self.show()

    def pick_file(self, name, path):
        self.type(str(path))
        with timed(name):
            self.key(pygame.K_RETURN)
            self.show()


def at_the_table(window):
    window.open("starting a match", "play")
    window.go_home()
    window.open("resuming a match", "resume")
    table = window.top
    with timed("ending a match"):
        finish(sitting_of(table), 1)
        host_of(table).announce([])
        table.receive()
        window.until(lambda: table not in window.app.stack.scenes)
        window.show()
    window.go_home()
    window.open("starting a night", "night")
    window.go_home()
    window.open("resuming a night", "night")
    window.click("pause", "give_up")
    window.open("ending a night", "confirm")
    window.go_home()


def in_the_career(window):
    window.open("career", "career")
    for door in ("tour", "daily", "regulars", "league"):
        window.open("league and rating" if door == "league" else door, door)
        window.click("back")
    window.open("night hall, high scores", "night_hall")
    window.open("night hall, cabinet", "tab.cabinet")
    window.click("back")
    window.open("puzzles", "puzzles")
    window.open("a puzzle", "solve")
    window.go_home()


def looking_back(window):
    window.open("profiles", "profiles")
    window.open("statistics", "statistics")
    window.click("back")
    window.open("matches", "history")
    window.open("replay", window.first("replay."))
    with timed("review"):
        window.click("review")
        window.until(lambda: window.top.review.progress == 1)
        window.show()
    window.go_home()


def in_the_window(folder):
    run("launch", "-c", LAUNCH, "--data-dir", folder)
    window, backup = Visitor(Club.open(folder), (1280, 800)), folder.parent / "backup.db"
    window.show()
    for walk in (looking_back, in_the_career, at_the_table):
        walk(window)
    for screen in ("table", "learn", "together", "settings"):
        window.open(f"the menu's {screen}", screen)
        window.go_home()
    with timed("hosting"):
        Party(window).host()
    window.open("ending the hosting", "back")
    window.go_home()
    with timed("the daily backup, unseen"):
        back_up_daily(window.club.path, window.club.now().date())
    window.click("settings")
    window.open("backups", "backups")
    window.click("save")
    window.pick_file("backup", backup)
    window.click("ok", "restore")
    window.pick_file("checking a backup", backup)
    window.open("restore", "confirm")
    window.click("ok", "profiles", f"profile.{window.app.club.profiles()[-1].id}", "delete")
    window.open("deleting a profile", "confirm")
    with timed("closing"):
        window.close()
    with timed("rescue"):
        list(Rescue(folder).steps())


def on_the_page(folder):
    with timed("the page's files"):
        PageFiles()
    club = HostingClub.open(folder)
    house, guest = House(club), club.guests.named(GUEST)
    with timed("a new guest"):
        house.join("Yeni", client="page")
    with timed("a returning guest"):
        page = house.join(token=club.guests.replace_token(guest.id), client="page")

    def ask(name, kind, **keys):
        with timed(name):
            page.do(kind, **keys)
            house.wait(0.2)
            while kind == "review" and page.last(kind)["progress"] < 1:
                page.do(kind, **keys)

    for kind in ("lobby", "matches", "ledger", "lessons"):
        ask(kind, kind)
    ask("the oldest matches", "matches", offset=4990)
    ask("the oldest ledger lines", "ledger", offset=5000)
    for past in page.all("matches")[0]["matches"][:2]:
        game = club.record_of(past["match"]).game
        ask(f"statistics, {game}", "statistics", game=game)
        for kind in ("record", "deals", "review"):
            ask(f"{kind}, {game}", kind, match=past["match"])
    ask("a table", "create", game="poker", room=0, seats=[None, "easy"], rules={"deals": 1})
    ask("starting a match", "start")
    with timed("a match of one deal"):
        house.play([page])
    club.close()


def by_command(folder):
    def command(name, *arguments):
        run(name, "main.py", *arguments)

    where, record = ("--data-dir", folder), folder.parent / "record.json"
    command("--version", "--version")
    with closing(Club.open(folder)) as club:
        for match in club.finished(0, len(registry.names())):
            record.write_bytes(encode_record(club.record_of(match.id)))
            for name in ("replay", "review"):
                command(f"{name}, {match.game}", name, record)
    command("arena, 2 matches", "arena", "yanik", "normal", "easy", "--matches", "2")
    with Served(folder) as served:
        times["serve"] = sum(psutil.Process(served.process.pid).cpu_times()[:2]) * 1000
        for flags in (["--members"], ["--claims"], ["--new-key"], ["--link", GUEST]):
            command(f"serve {flags[0]}", "serve", *flags, *where)
    for name in ("backup", "restore"):
        command(name, name, folder.parent / "backup.db", *where)


SURFACES = {"window": in_the_window, "page": on_the_page, "commands": by_command}


def measure(surface, club):
    with TemporaryDirectory() as scratch:
        SURFACES[surface](shutil.copytree(club, Path(scratch, "club")))
    return times


def main():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surfaces", nargs="*", default=SURFACES)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--keep", type=Path)
    given = parser.parse_args()
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as scratch, fresh:
        new, used = Path(scratch, "new"), given.keep or Path(scratch, "used")
        fill_club(new, matches=2, nights=0)
        if not used.exists():
            fill_club(used, matches=10_000, nights=1000)
        print(f"The used club has {(used / 'club.db').stat().st_size / 1e6:.0f} MB.")
        for surface in given.surfaces:
            figures = defaultdict(lambda: defaultdict(list))
            for club in (new, used) * given.rounds:
                for name, spent in fresh.submit(measure, surface, club).result().items():
                    figures[name][club].append(spent)
            print(f"\n{surface:<30}{'new':>8}{'used':>8}")
            for name, both in figures.items():
                print(f"{name:<30}{median(both[new]):8.0f}{median(both[used]):8.0f}", flush=True)


if __name__ == "__main__":
    main()
