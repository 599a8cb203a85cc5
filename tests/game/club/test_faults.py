"""Damaged and newer files, disks that refuse, a second copy, and being killed."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from game.club.club import Club, DamagedStore, NewerStore, StoreBusy, StoreFailure
from game.club.settings import Settings
from game.club.store import schema
from game.core.text import explain
from game.yanik.rules.actions import Reenter
from tests.bench.store_kills import kill_repeatedly
from tests.game.club.support import (
    assert_worded,
    audit,
    burned_table,
    choose,
    dump,
    play,
    refused,
    sql,
    table,
)

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def stocked(folder):
    """A closed club with a finished and an unfinished match; returns its file."""
    with closing(Club.open(folder)) as club:
        club.start(table(club)).wind_up()
        sitting = club.start(table(club), seed=1)
        play(sitting, lambda _: len(sitting.match.actions) == 20)
        return club.path


def edit(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def blank_table(path, name):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, (name,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def foreign(path):
    path.unlink()
    edit(path, "CREATE TABLE recipes (name)")


DAMAGE = {
    "text": lambda path: path.write_text("Dear diary," * 100),
    "one byte": lambda path: path.write_bytes(b"x"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "blank members": lambda path: blank_table(path, "members"),
    "blank actions": lambda path: blank_table(path, "actions"),
    "garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE ledger", b"CREATE \xff\xfeBLE ledger")
    ),
    "lost table": lambda path: edit(path, "DROP TABLE ledger"),
    "another program's": foreign,
}


@pytest.mark.parametrize("harm", DAMAGE)
def test_a_damaged_file_is_named_left_alone_and_played_beside(tmp_path, harm):
    path = stocked(tmp_path)
    DAMAGE[harm](path)
    before = contents(tmp_path)
    problem = refused("club.store.damaged", Club.open, tmp_path)
    assert isinstance(problem, DamagedStore)
    assert str(path) in explain(problem)
    assert contents(tmp_path) == before
    with closing(Club.open_beside(tmp_path)) as club:
        club.create_profile("Yeni", 0)
    with closing(Club.open(tmp_path)) as club:
        assert [profile.name for profile in club.profiles()] == ["Yeni"]
        assert club.path == tmp_path / "club.new-1.db"
    assert path.read_bytes() == before[path.name]


def test_damage_in_old_history_stops_all_writing_and_is_reported_at_the_next_launch(tmp_path):
    path = stocked(tmp_path)
    blank_table(path, "archive")
    before = path.read_bytes()
    with closing(Club.open(tmp_path)) as club:
        refused("club.store.damaged", club.record_of, 1)
        refused("club.store.damaged", club.create_profile, "Ali", 0)
    refused("club.store.damaged", Club.open, tmp_path)
    assert path.read_bytes() == before


def test_a_restored_backup_clears_the_suspicion(tmp_path):
    path = stocked(tmp_path)
    backup = path.read_bytes()
    blank_table(path, "archive")
    with closing(Club.open(tmp_path)) as club:
        refused("club.store.damaged", club.record_of, 1)
    path.write_bytes(backup)
    with closing(Club.open(tmp_path)) as club:
        assert club.record_of(1).actions == ("leave 0", "leave 3", "leave 2")


def test_unreadable_settings_give_way_to_the_defaults(launch):
    club = launch()
    club.save_settings(Settings(muted=True))
    sql(club, """UPDATE memory SET value = '{"muted": 3}'""")
    assert launch().settings == Settings()


def test_a_newer_file_is_left_alone_even_with_the_log_of_a_crash(tmp_path):
    path = stocked(tmp_path / "first")
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("PRAGMA user_version = 99; DROP TABLE ledger")
        crashed = shutil.copytree(path.parent, tmp_path / "crashed")
    for folder in (path.parent, crashed):
        before = {name: data for name, data in contents(folder).items() if "shm" not in name}
        problem = refused("club.store.newer", Club.open, folder)
        assert isinstance(problem, NewerStore)
        assert (problem.path, problem.details["found"]) == (folder / "club.db", 99)
        assert before.items() <= contents(folder).items()


def test_an_older_file_is_migrated_wholly_or_not_at_all(tmp_path, monkeypatch):
    path, released = stocked(tmp_path), list(schema.MIGRATIONS)
    step = "ALTER TABLE members ADD COLUMN motto TEXT DEFAULT 'çay'"
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step, "UPDATE members SET balance = -1"])
    with pytest.raises(sqlite3.IntegrityError):
        Club.open(tmp_path)
    assert path.read_bytes() == before
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step])
    for _ in range(2):
        with closing(Club.open(tmp_path)) as club:
            assert sql(club, "PRAGMA user_version") == [(len(released) + 1,)]
            assert sql(club, "SELECT DISTINCT motto FROM members") == [("çay",)]
            assert len(club.resume(2).match.actions) == 20


def test_any_folder_name_will_do(tmp_path):
    folder = tmp_path / "Çay ocağı" / "100%41 #1 & 'İı'"
    stocked(folder)
    with closing(Club.open(folder)) as club:
        assert len(club.unfinished()) == 1


def test_a_file_in_the_folders_place_is_reported(tmp_path):
    (tmp_path / "data").write_text("mine")
    refused("club.store.failed", Club.open, tmp_path / "data")
    assert (tmp_path / "data").read_text() == "mine"


def test_a_second_copy_is_kept_out_until_the_first_dies(tmp_path):
    code = (
        "import sys, pathlib; from game.club.club import Club;"
        "club = Club.open(pathlib.Path(sys.argv[1])); club.create_profile('Ali', 0);"
        "print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], **pipes) as first:
        assert first.stdout.readline()
        assert isinstance(refused("club.store.busy", Club.open, tmp_path), StoreBusy)
        refused("club.store.busy", Club.open_beside, tmp_path)
        first.kill()
        first.wait()
    with closing(Club.open(tmp_path)) as club:
        assert [profile.name for profile in club.profiles()] == ["Ali"]
        refused("club.store.busy", Club.open, tmp_path)


def test_a_failure_at_any_statement_of_an_action_changes_nothing(club, monkeypatch):
    sitting, seat, _ = burned_table(club, room=2)
    store, before = club.store, (dump(club), sitting.match.state, sitting.winnings)
    run = store.rows
    for allowed in range(100):
        budget = iter(range(allowed))

        def rows(query, *values, budget=budget):
            if not query.startswith("SELECT") and next(budget, None) is None:
                raise StoreFailure("club.store.full", None)
            return run(query, *values)

        monkeypatch.setattr(store, "rows", rows)
        try:
            sitting.submit(Reenter())
            break
        except StoreFailure:
            assert (dump(club), sitting.match.state, sitting.winnings) == before
    assert allowed > 5
    assert sitting.winnings[seat] == -6
    monkeypatch.undo()
    audit(club)


@contextmanager
def pragma(club, name, value):
    ((old,),) = sql(club, f"PRAGMA {name}")
    sql(club, f"PRAGMA {name} = {value}")
    yield
    sql(club, f"PRAGMA {name} = {old}")


@contextmanager
def file_size_limit(size):
    """The system itself refuses to let any file grow past `size`."""
    import resource

    old = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, old[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, old)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("full", lambda club: pragma(club, "max_page_count", 1)),
        ("read_only", lambda club: pragma(club, "query_only", 1)),
        pytest.param("failed", lambda _: file_size_limit(300_000), marks=posix),
    ],
)
def test_a_disk_that_refuses_in_mid_match_loses_nothing(launch, code, fault):
    club, random = launch(), Random(0)
    sitting = club.start(table(club), seed=1)
    with fault(club), pytest.raises(StoreFailure) as caught:
        while True:
            state, action = sitting.match.state, sitting.due() or choose(sitting, random)
            sitting.submit(action)
    assert_worded(caught.value, f"club.store.{code}")
    assert sitting.match.state is state
    sitting.submit(action)
    club = launch()
    assert club.resume(sitting.id).match.state == sitting.match.state
    audit(club)


def test_a_week_that_cannot_be_written_stays_owed(club, calendar):
    club.create_profile("Ali", 0)
    calendar.move(weeks=1)
    with pragma(club, "query_only", 1):
        assert club.profiles()[0].balance == 25
    assert club.profiles()[0].balance == 50


@posix
def test_a_disk_with_no_room_at_launch_loses_nothing(tmp_path):
    path = stocked(tmp_path / "old")
    before = path.read_bytes()
    for folder in (path.parent, tmp_path / "new"):
        with file_size_limit(0), pytest.raises(StoreFailure):
            Club.open(folder)
        Club.open(folder).close()
    assert path.read_bytes() == before


@posix
@pytest.mark.parametrize("locked", [".", "club.db"])
def test_a_read_only_place_is_reported_at_launch(locked):
    # File modes do not bind root, so the child gives that up; tmp_path would be out of its reach.
    code = (
        "import os, pathlib, sys; from game.club.club import Club, StoreFailure\n"
        "if os.getuid() == 0: os.setuid(65534)\n"
        "try: Club.open(pathlib.Path(sys.argv[1]))\n"
        "except StoreFailure as problem: print(problem.code)"
    )
    with tempfile.TemporaryDirectory() as name:
        folder = stocked(Path(name)).parent
        for path in (folder, *folder.iterdir()):
            path.chmod(0o555 if path == folder / locked else 0o777)
        before = contents(folder)
        said = subprocess.check_output([sys.executable, "-c", code, folder], text=True)
        assert (said.strip(), contents(folder)) == ("club.store.read_only", before)


def test_a_killed_game_reopens_at_its_last_action(tmp_path):
    assert kill_repeatedly(tmp_path, kills=5, seed=1)["actions"] > 0
