"""Writes the club and the records in stored/, and what the release read back from them.

Run it from a checkout of commit c7bc22c, never from newer code:

    PYTHONPATH=CHECKOUT python tests/released/stored.py
"""

import json
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import msgspec

from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.club.settings import Settings
from game.core.match import Match
from game.core.record import encode_record, read_record
from game.core.text import set_language
from game.yanik.rules.actions import Discard, Draw, LayOff, Meld, Quit, Reenter, Swap, Undo

STORED = Path(__file__).with_name("stored")
GAMES = ("yanik", "poker")
SEED = 11  # one with which every situation in `_fill` comes about
FIRST_DAY = datetime(2026, 1, 7, 20, 0)
LAST_DAY = FIRST_DAY + timedelta(weeks=3)


def plain(value):
    return json.loads(msgspec.json.encode(value))


def contents(club):
    """Everything that a club tells, as JSON data."""
    profiles = [
        {
            "member": profile,
            "ledger": club.ledger(profile.id, 0, 1000),
            "statistics": {game: club.statistics(profile.id, game) for game in GAMES},
        }
        for profile in club.profiles()
    ]
    finished = [{"summary": each, "record": club.record_of(each.id)} for each in club.finished()]
    for each in finished:
        each["record"] = plain(each["record"]) | {"actions": ";".join(each["record"].actions)}
    return plain(
        {
            "settings": club.settings,
            "known_profile": club.known_profile(),
            "profiles": profiles,
            "members": club.room_members(1),
            "last_setup": {game: club.last_setup(game) for game in GAMES},
            "finished": finished,
            "unfinished": [_table(club.resume(each.id), each) for each in club.unfinished()],
        }
    )


def _table(sitting, summary):
    names = ("setup", "counted", "occupants", "winnings", "pot", "away", "turn_time_left")
    table = {name: getattr(sitting, name) for name in names}
    return {"summary": summary, "state": sitting.match.state, **table}


def _choose(match, chance):
    legal = match.game.legal_actions(match.view(match.state.turn))
    if match.state.turn is not None and chance.random() < 0.02:
        return match.game.parse_action("timeout")
    if match.game.name == "poker":
        calm = [each for each in legal if str(each) in ("call", "bob", "pass")]
        return chance.choice(calm if calm and chance.random() < 0.7 else legal)
    if Undo() in legal and chance.random() < 0.05:
        return Undo()
    for kinds in (Swap, Meld | LayOff | Draw, Discard):
        if wanted := [each for each in legal if isinstance(each, kinds)]:
            return chance.choice(wanted)
    return chance.choice(legal)


def _play(sitting, chance, until=lambda state: False):
    while not sitting.over and not until(sitting.match.state):
        sitting.submit(sitting.due() or _choose(sitting.match, chance))
    return sitting


def _reenter_and_replace(club, setup, newcomer, seed):
    """A Yanık match in which someone has re-entered, and a newcomer has taken a seat."""
    sitting, chance = club.start(setup, seed), Random(seed)
    for answer in (Reenter(), Quit()):
        _play(sitting, chance, lambda state: state.phase == "reentry")
        seat = sitting.match.state.turn
        sitting.submit(answer)
    _play(sitting, chance, lambda state: state.phase == "between")
    sitting.join(seat, newcomer.id)
    return sitting


def _fill(club, days, seed):
    chance = Random(seed)
    names = ("Ayşe", "İsmail <b>", "Çağrı", "Gülşen", "Gone")
    ayse, ismail, cagri, gulsen, gone = (club.create_profile(n, i) for i, n in enumerate(names))
    club.save_settings(
        Settings(
            language="tr",
            window_size=(1280, 800),
            animation_speed=2.0,
            warnings=False,
            four_colour=True,
            large_text=True,
            volume=0.25,
            lessons_offered=True,
            lessons_done=("drawing",),
            felt="slate",
            card_back="night",
        )
    )
    pair = (SeatChoice(ayse.id), SeatChoice(ismail.id))
    four = (*pair, SeatChoice(None, "easy"), SeatChoice(None, "master"))
    short = {"points": 100, "ante": 5, "ante_doubles_every": 4, "ranking": "traditional"}
    _play(_reenter_and_replace(club, Setup("yanik", 1, four), cagri, seed), chance)
    _play(club.start(Setup("poker", 2, four), 2**127 + 1), chance)
    days.append(days[-1] + timedelta(weeks=1))
    _play(club.start(Setup("yanik", 0, pair, {"opening": "each"}, seed=77)), chance)
    _play(club.start(Setup("poker", 5, pair, {**short, "rest": "match"}), 4), chance)
    club.start(Setup("poker", 1, (SeatChoice(gone.id), four[2])), 5)
    club.delete_profile(gone.id)
    days.append(LAST_DAY)

    timed = _reenter_and_replace(club, Setup("yanik", 1, four, clock=30), gulsen, seed + 1)
    _play(timed, chance, lambda state: state.turn in timed.people and state.checkpoints)
    timed.tick(7.5)
    asked = club.start(Setup("yanik", 2, four[1:], {"opening": "each"}), 7)
    _play(asked, chance, lambda state: state.phase == "reentry")
    away = club.start(Setup("poker", 1, four, short, clock=15, help=False, away_seconds=60), 8)
    _play(away, chance, lambda state: (state.phase, state.turn) == ("final", 0))
    away.step_away(1)
    away.tick(4.25)
    assert len(club.unfinished()) == 3
    club.use_profile(ismail.id)


def _write(folder, seed):
    days = [FIRST_DAY]
    club = Club.open(folder, lambda: days[-1])
    _fill(club, days, seed)
    club.close()
    shutil.rmtree(STORED, ignore_errors=True)
    STORED.mkdir()
    shutil.copy(club.path, STORED)

    club = Club.open(folder, lambda: LAST_DAY)
    expected = {"opened": contents(club), "records": {}, "rest": {}}
    for summary in club.finished():
        name = f"{summary.game}-{summary.id}.json"
        (STORED / name).write_bytes(encode_record(club.record_of(summary.id)))
        expected["records"][name] = plain(Match.load(read_record(STORED / name)).state)
    for summary in club.unfinished():
        sitting = club.resume(summary.id)
        played = len(sitting.match.actions)
        _play(sitting, Random(summary.id))
        expected["rest"][summary.id] = ";".join(map(str, sitting.match.actions[played:]))
    expected["played_on"] = contents(club)
    club.close()
    for name, data in expected.items():
        (STORED / "expected").mkdir(exist_ok=True)
        (STORED / "expected" / f"{name}.json").write_bytes(msgspec.json.encode(data) + b"\n")


if __name__ == "__main__":
    set_language("en")
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), seed=SEED)
