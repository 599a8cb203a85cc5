"""Who may read the data folder, which log and which file are the club's, and who may write."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.club.club import Club
from game.club.hosting import HostingClub
from game.club.rescue import Rescue
from game.club.store import files, folder, schema, wal
from game.club.store.upkeep import start_upkeep
from game.net.server.hosting import Hosting
from tests.game.club.support import assert_worded, refused, table
from tests.game.net.sockets import ROOT
from tests.game.storage.support import club_of, command, contents, killed, names_in

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
RELEASED = Path(__file__).parents[2] / "released" / "stored" / "club.db"


def open_to_others(home):
    return {path.name for path in (home, *home.iterdir()) if path.stat().st_mode & 0o077}


@posix
def test_a_new_folder_is_its_owners_alone(tmp_path):
    with closing(Club.open(tmp_path / "a" / "data")) as club:
        club.create_profile("Ali", 0)
        assert wal.path_of(club.path).exists() and not open_to_others(club.path.parent)


@posix
@pytest.mark.parametrize("shared", [False, True])
def test_an_existing_folder_is_closed_unless_it_serves_something_else_too(tmp_path, shared):
    with closing(Club.open(tmp_path / "first")) as club:
        club.create_profile("Ali", 0)
        home = killed(club, tmp_path / "data")
    (home / "records").mkdir()
    (home / ("thesis.txt" if shared else "crash-1.log")).touch()
    for path in (home, *home.iterdir()):
        path.chmod(0o755)
    with closing(Club.open(home)):
        assert open_to_others(home) == ({"data", "thesis.txt"} if shared else set())


def killed_after_more_play(home, into, checkpoints=1):
    with closing(Club.open(home)) as club:
        for number in range(checkpoints):
            club.create_profile(f"Later {number}", 0)
            club.store.disk.checkpoint()
        club.start(table(club)).wind_up()
        club.create_profile("Last", 0)
        return killed(club, into)


@pytest.mark.parametrize("checkpoints", [0, 1, 3])
def test_a_killed_clubs_own_log_is_replayed(tmp_path, checkpoints):
    club_of(tmp_path / "club", "Ali")
    assert "Last" in names_in(
        killed_after_more_play(tmp_path / "club", tmp_path / "k", checkpoints)
    )


def test_its_own_log_is_replayed_when_the_kill_came_inside_a_checkpoint(tmp_path):
    club_of(tmp_path / "club", "Ali")
    home = killed_after_more_play(tmp_path / "club", tmp_path / "killed")
    done = (tmp_path / "club" / "club.db").read_bytes()
    for pages in (1, 5, 20, len(done) // 4096):
        torn = shutil.copytree(home, tmp_path / f"torn-{pages}")
        with (torn / "club.db").open("r+b") as file:
            file.write(done[: pages * 4096])
        assert "Last" in names_in(torn)


@pytest.mark.parametrize("backup", ["copy", "command", "another club", "earlier release"])
def test_a_log_is_not_replayed_onto_a_backup_that_was_copied_over_its_file(
    tmp_path, capsys, backup
):
    path, saved = club_of(tmp_path / "club", "Ali"), tmp_path / "saved" / "club.db"
    saved.parent.mkdir()
    if backup == "command":
        command(capsys, "backup", saved, "--data-dir", path.parent)
    else:
        other = club_of(tmp_path / "other", "Veli")
        sources = {"copy": path, "another club": other, "earlier release": RELEASED}
        shutil.copyfile(sources[backup], saved)
    home = killed_after_more_play(path.parent, tmp_path / "killed")
    log = wal.path_of(home / "club.db").read_bytes()
    shutil.copyfile(saved, home / "club.db")
    rescued = shutil.copytree(home, tmp_path / "rescued")
    with closing(Club.open(home)) as club:
        (notice,) = club.store.notices
    assert_worded(notice, "club.store.foreign_log")
    assert notice.path.read_bytes() == log
    list(Rescue(rescued).steps())
    assert names_in(home) == names_in(rescued) == names_in(saved.parent)


def test_a_copy_made_just_before_the_killed_run_is_opened_as_it_was(tmp_path):
    copy = club_of(tmp_path / "club", "Ali").read_bytes()
    with closing(Club.open(tmp_path / "club")) as club:
        start_upkeep(club.store)
        while not club.store.disk.is_synced:
            pass
        club.create_profile("Veli", 0)
        home = killed(club, tmp_path / "killed")
    (home / "club.db").write_bytes(copy)
    assert names_in(home) == ["Ali"]


def test_an_earlier_releases_log_is_replayed_onto_its_own_file_alone(tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copyfile(RELEASED, path := tmp_path / "old" / "club.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.executescript(
            "INSERT INTO memory VALUES ('big', zeroblob(50000)); PRAGMA wal_checkpoint(TRUNCATE);"
            "UPDATE members SET name = 'Renamed' WHERE id = 1;"
            "INSERT INTO memory VALUES ('bigger', '')"
        )
        own, other = (shutil.copytree(path.parent, tmp_path / name) for name in ("own", "other"))
    shutil.copyfile(RELEASED, other / "club.db")
    assert "Renamed" in names_in(own) and "Renamed" not in names_in(other)


def begun_by_an_older_release(home, version=1):
    with closing(schema.model(version)) as empty:
        files.create(path := folder.database_in(home, fresh=True), empty)
    return path


@pytest.mark.parametrize("version", [1, 4])  # as c7bc22c leaves it, and once d87ee44 has opened it
def test_an_empty_club_that_an_older_release_began_does_not_hide_the_real_one(tmp_path, version):
    with closing(Club.open(tmp_path)) as club:
        club.start(table(club))
    empty = begun_by_an_older_release(tmp_path, version).read_bytes()
    with closing(Club.open(tmp_path)) as club:
        (notice,) = club.store.notices
        assert len(club.unfinished()) == 1
    assert_worded(notice, "club.store.other_club")
    assert notice.path.read_bytes() == empty
    with closing(Club.open(tmp_path)) as club:
        assert (len(club.unfinished()), club.store.notices) == (1, [])


def test_one_that_was_played_more_stays_and_the_other_is_named(tmp_path):
    path = club_of(tmp_path, "Ali")
    shutil.copyfile(RELEASED, tmp_path / "club.new-1.db")
    with closing(Club.open(tmp_path)) as club:
        assert (club.path.name, club.store.notices[0].path) == ("club.new-1.db", path)


def test_one_that_was_begun_beside_a_damaged_file_stays(tmp_path):
    club_of(tmp_path, "Ali").write_text("Dear diary," * 100)
    path = begun_by_an_older_release(tmp_path)
    with closing(Club.open(tmp_path)) as club:
        assert (club.path, club.store.notices) == (path, [])


OWNERS = (["--new-key"], ["--members"], ["--remove", "Ali"], ["--link", "Ali"])


@pytest.mark.parametrize("flags", OWNERS)
def test_an_owners_command_begins_no_club_in_a_mistyped_folder(tmp_path, capsys, flags):
    for place in (tmp_path / "clbu", tmp_path):
        status, out, error = command(capsys, "serve", "--data-dir", place, *flags)
        assert (status, out) == (1, "") and "no club" in error and str(place) in error
    assert not list(tmp_path.iterdir())


def test_a_club_that_was_never_hosted_is_given_no_new_key(tmp_path, capsys):
    Club.open(tmp_path).close()
    status, out, error = command(capsys, "serve", "--data-dir", tmp_path, "--new-key")
    assert (status, out) == (1, "") and "--data-dir" in error


@pytest.mark.parametrize("version", [4, 99])
def test_an_owners_command_leaves_alone_a_club_that_another_version_holds(tmp_path, version):
    shutil.copyfile(RELEASED, path := tmp_path / "club.db")
    with closing(folder.lock(tmp_path)), closing(sqlite3.connect(path)) as holder:
        holder.executescript(f"PRAGMA user_version = {version}")
        before = contents(tmp_path)
        refused("club.store.other_release", HostingClub.open_even_if_running, tmp_path)
        after = contents(tmp_path)
    assert all(after[file] == before[file] for file in (path, wal.path_of(path)))


def test_hosting_from_the_window_opens_no_second_connection(tmp_path, monkeypatch):
    with closing(Club.open(tmp_path)) as club:
        monkeypatch.delattr(sqlite3, "connect")
        hosting = Hosting(club, host="127.0.0.1", port=0)
        hosting.change_key()
        hosting.stop()
        assert club.create_profile("Ali", 0)


def test_the_whole_file_is_checked_only_when_its_holder_closes_it(tmp_path, monkeypatch, capsys):
    checks = []
    with closing(Club.open(club_of(tmp_path, "Ali").parent)) as club:
        monkeypatch.setattr(files, "is_whole", lambda connection: not checks.append(connection))
        Hosting(club, host="127.0.0.1", port=0).stop()
        assert command(capsys, "serve", "--members", "--data-dir", tmp_path)[0] == 0
        assert not checks
    assert len(checks) == 1


def test_an_owners_command_loads_no_server(tmp_path):
    script = "import sys, main; print(main.main(sys.argv[1:]), 'aiohttp' in sys.modules)"
    words = ["serve", "--members", "--data-dir", club_of(tmp_path).parent]
    printed = subprocess.check_output([sys.executable, "-c", script, *words], cwd=ROOT, text=True)
    assert printed.split() == ["0", "False"]
