"""Writes the club in d87ee44/, and what that release read back from it.

Run it against a checkout of commit d87ee44, never against newer code:

    PYTHONPATH=CHECKOUT python tests/released/write_d87ee44.py
"""

import shutil
import tempfile
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
from careers import careers
from game.career.duplicate import masters_try
from game.club.career.desk import Career
from game.club.seating import SeatChoice, Setup
from game.puzzles.catalogue import puzzles
from game.puzzles.clock import Run, high_scores
from game.puzzles.progress import Progress
from game.text import set_language

from game.club.club import Club
from game.club.habits import LastVisit
from game.club.hosting import HostingClub
from tests.game.career.support import against, finish
from tests.game.net.support import SHORT, House
from tests.released.stored import _play, contents

FOLDER = Path(__file__).with_name("d87ee44")
LAST_DAY = datetime(2026, 3, 11, 20, 0)
KEY = "K7M2Q9XD"


def _after(actions):
    """For `_play`, to stop after so many actions."""
    steps = count()
    return lambda state: next(steps) >= actions


def _play_at_home(club, days, chance):
    career = Career(club)
    ayse, bora, gone = (club.create_profile(n, i) for i, n in enumerate(("Ayşe", "Bora", "Gone")))
    for game in ("yanik", "poker"):
        _play(club.start(against(ayse, game=game, room=1, rules=SHORT[game])), chance)
        finish(club.start(career.visit(ayse.id, game, "kuzguncuk"), by_lot=True), 1)
        _play(club.start(career.visit(ayse.id, game, "kadikoy"), by_lot=True), chance)
    pair = (SeatChoice(ayse.id), SeatChoice(bora.id), SeatChoice(None, "hard"))
    forfeited = club.start(Setup("poker", 2, pair, SHORT["poker"]))
    forfeited.forfeit(1)
    _play(forfeited, chance)
    hinted = club.start(Setup("poker", 1, pair, SHORT["poker"]))
    hinted.note_hint()
    _play(hinted, chance)

    club.habits.note_visit(ayse.id, LastVisit("http://a.example/", "Ayşe", _personal("a")))
    club.habits.note_visit(gone.id, LastVisit("http://b.example/", "Gone", _personal("b")))
    _play(club.start(against(gone, rules=SHORT["poker"])), chance)
    Progress(club, gone.id).note(puzzles()[0], solved=True)
    club.delete_profile(gone.id)

    for back in (2, 1):
        days.append(LAST_DAY - timedelta(days=back))
        _play(career.play_daily(ayse.id, "yanik"), chance)
    career.keep_masters_try(masters_try("yanik", career.today()))
    career.play_daily(bora.id, "poker").forfeit(career.play_daily(bora.id, "poker").people[0])
    career.clear_finished_dailies(bora.id)

    days.append(LAST_DAY)
    _play(career.play_daily(ayse.id, "poker"), chance, _after(12))
    _play(club.start(career.visit(bora.id, "poker", "kuzguncuk"), by_lot=True), chance, _after(30))
    _play(club.start(against(bora, room=1, rules=SHORT["poker"])), chance, _after(20))
    finish(club.start(against(bora)), 2)  # So the match before it is left behind.
    hinted = club.start(against(ayse, game="yanik", rules=SHORT["yanik"]))
    hinted.note_hint()
    _play(hinted, chance, _after(10))

    progress, run = Progress(club, ayse.id), Run(club, ayse.id, seed=1)
    for number, puzzle in enumerate(puzzles()[:300:50]):
        progress.note(puzzle, solved=number % 3 > 0)
    for step in (run.solve, run.solve, run.miss, run.solve):
        step()


def _personal(letter):
    return f"http://{letter}.example/#token={letter * 32}"


def _host(club, chance):
    """Gives each guest's token. The server is then gone, as if it had been killed."""
    club.store.remember("net.key", KEY)
    house = House(club)
    done = house.table("poker", ("Cem", "Çiğdem"), ("easy",), room=2)
    house.play(done, chance=chance)
    for guest in done:
        guest.do("leave")
    poker = house.table("poker", ("Gül", "Hakan"), clock=30)
    house.play(poker, lambda: poker[0].table["number"] > 20 and poker[0].table["phase"] == "final")
    yanik = house.table("yanik", ("Deniz", "Işıl"), ("normal",), room=5)

    def has_melded():
        return yanik[0].table["number"] > 40 and any("undo" in it.table["moves"] for it in yanik)

    house.play(yanik, has_melded, chance)
    assert has_melded() and poker[0].table["phase"] == "final"
    waiting = house.table("yanik", ("Jale",), (None,), start=False)
    return {it.last("welcome")["you"]["name"]: it.token for it in (*done, *poker, *yanik, *waiting)}


def _read_as_guests(club, tokens):
    house, career, found = House(club), Career(club), {}
    for name, token in tokens.items():
        guest = house.join(token=token)
        table = guest.table and {key: guest.table[key] for key in _TABLE_KEYS}
        found[name] = {"token": token, "you": guest.last("welcome")["you"], "table": table}
        if table and table["phase"] != "waiting":
            table["update"] = {"snapshot": {key: guest.snapshot[key] for key in ("seal", "pot")}}
        member = club.guests.named(name)
        found[name]["ratings"] = [career.rating(member, game) for game in ("yanik", "poker")]
    return found


_TABLE_KEYS = (
    *("table", "number", "seat", "phase", "turn", "hand", "moves"),
    *("game", "room", "rules", "clock", "players"),
)


def _read(club):
    first = club.profiles()[0].id
    return contents(club) | {
        "careers": careers(club, Career(club), Progress),
        "high_scores": high_scores(club, first),
    }


def _write(folder, chance):
    days = [LAST_DAY - timedelta(weeks=1)]
    club = HostingClub.open(folder, lambda: days[-1])
    _play_at_home(club, days, chance)
    tokens = _host(club, chance)
    club.close()
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    shutil.copy(club.path, FOLDER)

    club = Club.open(folder, lambda: LAST_DAY)
    expected = {"opened": _read(club), "rest": {}}
    for summary in club.unfinished():
        sitting = club.resume(summary.id)
        played = len(sitting.match.actions)
        _play(sitting, Random(summary.id))
        expected["rest"][summary.id] = ";".join(map(str, sitting.match.actions[played:]))
    expected["played_on"] = _read(club)
    club.close()

    shutil.copy(FOLDER / "club.db", folder)
    club = HostingClub.open(folder, lambda: LAST_DAY)
    expected["guests"] = _read_as_guests(club, tokens)
    club.close()
    for name, data in expected.items():
        (FOLDER / f"{name}.json").write_bytes(msgspec.json.encode(data) + b"\n")


if __name__ == "__main__":
    set_language("en")
    seeds, numbers = Random(1), count(1)
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch("game.club.club.fresh_seed", lambda: seeds.getrandbits(128)),
        patch("game.club.hosting.fresh_seed", lambda: seeds.getrandbits(128)),
        patch("game.club.guests.fresh_token", lambda: f"{next(numbers):032x}"),
    ):
        _write(Path(scratch), Random(2))
