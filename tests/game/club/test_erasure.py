"""Nothing of a deleted profile is left in the club's files."""

import shutil
from contextlib import closing

from game.club.career.career import Career
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.night.nights import Nights
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.progress import Progress
from tests.game.career.support import against, finish, note_daily_deal, take_hint, win_house
from tests.game.club.support import audit, play, sql
from tests.released.test_d87ee44 import FOLDER, LAST_DAY

TOKEN = "b" * 32
OWN_TABLES = (
    *("tallies", "placings", "rivalries", "stars", "hints", "open_ratings"),
    *("daily_tries", "nights", "night_finds", "puzzle_tries"),
)


def all_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def tables_with(club, member_id):
    query = "SELECT 1 FROM {} WHERE member_id = ?".format
    return {name for name in OWN_TABLES if sql(club, query(name), member_id)}


def test_a_deleted_profile_leaves_no_name_token_or_figure(launch):
    club = launch()
    sql(club, "PRAGMA secure_delete = OFF")  # SQLite's default, which some systems change.
    stayer, gone = club.create_profile("Ayşe", 0), club.create_profile("Former name", 1)
    career = Career(club)
    finish(club.start(against(gone, room=1)), 2)
    club.edit_profile(gone.id, "Zebercet", 1)
    win_house(club, career, gone, "kuzguncuk")
    note_daily_deal(club, gone, career.today())
    Nights(club, gone.id, "poker").daily()
    Progress(club, gone.id).note(puzzles()[0], solved=True)
    pair = (SeatChoice(gone.id), SeatChoice(stayer.id), SeatChoice(None, "easy"))
    shared = club.start(Setup("yanik", 1, pair, {"start": 50, "reentries": "never"}))
    take_hint(shared)
    for member, token in ((gone, TOKEN), (stayer, "a" * 32)):
        club.store.remember(f"visit.{member.id}", {"link": token})
    traces = [text.encode() for text in ("Zebercet", "Former name", TOKEN)]
    assert all(trace in all_bytes(club.path.parent) for trace in traces)
    assert tables_with(club, gone.id) == set(OWN_TABLES)

    club.delete_profile(gone.id)
    assert tables_with(club, gone.id) == set()
    club.close()
    left = all_bytes(club.path.parent)
    assert [trace for trace in traces if trace in left] == [] and b"a" * 32 in left
    club = launch()
    play(club.resume(shared.id))
    assert tables_with(club, gone.id) == set()
    assert club.record_of(shared.id).names[:2] == ("Deleted profile", "Ayşe")
    audit(club)


def test_what_an_earlier_version_left_of_a_deleted_profile_is_erased(tmp_path):
    shutil.copy(FOLDER / "club.db", tmp_path)
    assert TOKEN.encode() in all_bytes(tmp_path)
    with closing(Club.open(tmp_path, lambda: LAST_DAY)) as club:
        ((gone,),) = sql(club, "SELECT id FROM members WHERE deleted")
        assert tables_with(club, gone) == set()
        assert TOKEN.encode() not in club.path.read_bytes()
        assert b"a" * 32 in club.path.read_bytes()
