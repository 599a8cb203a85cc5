"""`kiraathane backup` and `restore`, and the backups that the game keeps by itself."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.club.club import Club
from game.club.store import backups
from game.club.store.upkeep import start_upkeep
from tests.bench.store_flips import rows_of
from tests.game.club.support import play, refused, table
from tests.game.club.test_faults import blank_table, edit, file_size_limit, posix
from tests.game.net.sockets import ROOT
from tests.game.storage.support import club_of, command, contents, killed, names_in
from tests.game.storage.test_folder import RELEASED

TODAY = date(2026, 5, 10)


@pytest.fixture
def home(tmp_path):
    return club_of(tmp_path / "club", "Ali").parent


@pytest.fixture
def backup(home, tmp_path):
    backups.back_up_folder(home, path := tmp_path / "Çay ocağı 100%41 #1 'İı'.db")
    return path


def test_a_backup_of_a_running_club_restores_to_the_same_rows(home, tmp_path, capsys):
    file, new = tmp_path / "backup", tmp_path / "new"
    with closing(Club.open(home)) as club:
        sitting = club.start(table(club), seed=1)
        play(sitting, lambda _: len(sitting.match.actions) == 20)
        assert command(capsys, "backup", file, "--data-dir", home)[0] == 0
        status, _, error = command(capsys, "restore", file, "--data-dir", home)
        assert status == 1 and "Close it" in error
    assert os.name != "posix" or not file.stat().st_mode & 0o077
    assert command(capsys, "--data-dir", new, "restore", file)[0] == 0
    assert rows_of(new / "club.db") == rows_of(home / "club.db")
    assert {path.name for path in tmp_path.iterdir()} == {"backup", "club", "new"}


def test_a_restore_keeps_what_it_replaces_even_after_a_kill(home, backup, tmp_path, capsys):
    with closing(Club.open(home)) as club:
        club.create_profile("Veli", 0)
        home = killed(club, tmp_path / "killed")
    status, out, _ = command(capsys, "restore", backup, "--data-dir", home)
    kept = home / "backups" / "replaced-1.db"
    assert (status, names_in(home)) == (0, ["Ali"]) and str(kept) in out
    assert "replaced-2.db" in command(capsys, "restore", kept, "--data-dir", home)[1]
    assert names_in(home) == ["Ali", "Veli"]


def test_a_damaged_club_is_replaced_and_kept_but_never_backed_up(home, backup, capsys):
    blank_table(home / "club.db", "ledger")
    damaged, sound = (home / "club.db").read_bytes(), backup.read_bytes()
    status, _, error = command(capsys, "backup", backup, "--data-dir", home)
    assert status == 1 and str(home / "club.db") in error and backup.read_bytes() == sound
    assert command(capsys, "restore", backup, "--data-dir", home)[0] == 0
    assert names_in(home) == ["Ali"]
    assert (home / "backups" / "replaced-1.db").read_bytes() == damaged


def test_a_copy_of_an_earlier_releases_folder_is_a_backup_too(home, tmp_path, capsys):
    (copy := tmp_path / "copy").mkdir()
    shutil.copyfile(RELEASED, copy / "club.db")
    before = contents(copy)
    assert command(capsys, "restore", copy, "--data-dir", home)[0] == 0
    assert contents(copy) == before
    assert names_in(home) == names_in(copy) != ["Ali"]


def another_programs(path):
    path.unlink()
    edit(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("code", "harm"),
    [
        ("backup.missing", lambda path: path.unlink()),
        ("backup.empty", lambda path: path.write_bytes(b"")),
        ("backup.not_a_backup", lambda path: path.write_text('{"format": 1}')),
        ("backup.not_a_backup", another_programs),
        ("backup.damaged", lambda path: path.write_bytes(path.read_bytes()[:-4096])),
        ("backup.damaged", lambda path: path.write_bytes(path.read_bytes()[:-1000])),
        ("backup.damaged", lambda path: blank_table(path, "ledger")),
        (
            "backup.damaged",
            lambda path: path.write_bytes(path.read_bytes().replace(b"Ali", b"Alh")),
        ),
        ("club.store.newer", lambda path: edit(path, "PRAGMA user_version = 99")),
        ("club.store.no_club", lambda path: path.unlink() or path.mkdir()),
    ],
)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(home, backup, capsys, code, harm):
    harm(backup)
    before = contents(home.parent)
    assert refused(code, backups.read_backup, backup).path == backup
    assert command(capsys, "restore", backup, "--data-dir", home)[:2] == (1, "")
    assert contents(home.parent) == before


def test_a_backup_replaces_an_earlier_one_and_no_other_file(home, backup, tmp_path):
    club_of(home, "Veli")
    backups.back_up_folder(home, backup)
    assert b"Veli" in backup.read_bytes()
    (tmp_path / "thesis.txt").write_text("mine")
    before = contents(tmp_path)
    for code, target in (
        ("backup.other_file", tmp_path / "thesis.txt"),
        ("backup.is_folder", tmp_path),
        ("backup.no_folder", tmp_path / "usb" / "club.db"),
        ("backup.own_file", home / "club.db"),
        ("backup.own_file", home / "club.new-1.db"),
        ("backup.own_file", home / "club.lock"),
    ):
        refused(code, backups.back_up_folder, home, target)
    refused("club.store.no_club", backups.back_up_folder, tmp_path / "clbu", backup)
    assert contents(tmp_path) == before


@posix
def test_a_full_disk_leaves_the_club_and_the_earlier_backup(home, backup):
    before = contents(home.parent)
    with closing(backups.read_backup(backup)) as read, file_size_limit(20_000):
        refused("club.store.failed", backups.back_up_folder, home, backup)
        refused("club.store.failed", backups.restore, read, home)
    assert contents(home.parent) == before


def test_a_backup_and_a_restore_outlast_a_power_cut(disk):
    def run(*words):
        command = [sys.executable, ROOT / "main.py", *words, "--data-dir", disk.folder]
        subprocess.run(command, env=disk.env, check=True)
        disk.cut()

    club_of(disk.folder, "Ali")
    disk.settle()
    run("backup", disk.folder / "saved")
    club_of(disk.folder, "Veli")
    disk.settle()
    run("restore", disk.folder / "saved")
    assert names_in(disk.folder) == ["Ali"]
    assert b"Veli" in (disk.folder / "backups" / "replaced-1.db").read_bytes()


def days_kept(home):
    return [date.fromisoformat(path.stem[5:]) for path in backups.automatic(home)]


def test_the_last_five_days_are_kept_whatever_a_wrong_clock_said(home):
    days = [TODAY + timedelta(days) for days in range(7)]
    for day in (date(2099, 1, 1), *days, days[-1]):
        backups.back_up_daily(home / "club.db", day)
    assert days_kept(home) == days[2:]


def test_a_damaged_or_empty_club_pushes_no_backup_out(home):
    backups.back_up_daily(path := home / "club.db", TODAY)
    blank_table(path, "ledger")
    refused("club.store.damaged", backups.back_up_daily, path, TODAY + timedelta(1))
    path.unlink()
    with closing(Club.open(home)) as club:
        assert [notice.code for notice in club.store.notices] == ["club.store.gone"]
        backups.back_up_daily(path, TODAY + timedelta(2))
    assert days_kept(home) == [TODAY]


def test_an_open_club_backs_itself_up(home, monkeypatch):
    monkeypatch.setattr("game.club.store.upkeep._FIRST_LOOK", 0)
    with closing(Club.open(home)) as club:
        start_upkeep(club.store)
        deadline = time.monotonic() + 20
        while not days_kept(home) and time.monotonic() < deadline:
            time.sleep(0.005)
    (path,) = backups.automatic(home)
    with closing(sqlite3.connect(path)) as copy:
        assert copy.execute("SELECT name FROM members WHERE NOT computer").fetchall() == [("Ali",)]


def test_a_deleted_profile_is_gone_from_the_automatic_backups_too(home):
    club_of(home, "Zekeriya")
    backups.back_up_daily(home / "club.db", TODAY)
    with closing(Club.open(home)) as club:
        club.delete_profile(club.profiles()[-1].id)
    assert len(days_kept(home)) == 1
    assert [path for path, data in contents(home).items() if b"Zekeriya" in data] == []
