"""Backups in the settings, and the window's part in waiting for the disk and staying awake."""

import time
from contextlib import closing
from datetime import date

import pygame
import pytest
import wakepy

from game.club.club import Club
from game.club.store import backups
from game.core.text import LANGUAGES, tr
from scenes.screens.loading import LoadingScene
from scenes.screens.trouble import show_trouble
from scenes.shell.dialogs import when_saved
from tests.game.club.support import refused
from tests.game.storage.support import club_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.screens.backups.user_documents_path", lambda: tmp_path)
    with closing(Driver(Club.open(club_of(tmp_path / "club", "Ali").parent))) as driver:
        yield driver


def finish_work(driver):
    for _ in as_long_as(lambda: isinstance(driver.top, LoadingScene)):
        driver.tick()
    driver.tick()


def names(driver):
    return [profile.name for profile in driver.app.club.profiles()]


def pick(driver, path):
    driver.tick()
    driver.type(path)
    driver.key(pygame.K_RETURN)
    finish_work(driver)


def test_a_backup_is_saved_and_restored_and_the_restore_is_taken_back(window, tmp_path):
    window.click("settings", "backups", "save")
    window.key(pygame.K_RETURN)
    finish_work(window)
    (saved,) = tmp_path.glob("kiraathane-*.db")
    window.app.club.create_profile("Veli", 0)
    window.click("ok", "restore")
    pick(window, saved.name)
    window.click("confirm", "ok")
    assert names(window) == ["Ali"]
    window.click("settings", "backups", "replaced-1")
    finish_work(window)
    window.click("confirm", "ok")
    assert names(window) == ["Ali", "Veli"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_and_the_question_fit(blank_art, window, language):
    window.app.change_settings(language=language, large_text=True)
    backups.back_up_daily(window.club.path, date(2026, 5, 10))
    for name in ("replaced-1", "older-release-1"):
        backups.back_up(window.club.path, window.club.path.with_name("backups") / f"{name}.db")
    window.click("settings", "backups")
    assert window.flaws() == []
    window.click("replaced-1")
    finish_work(window)
    assert window.has("confirm") and window.flaws() == []


def test_a_bad_file_is_refused_and_the_club_stays_open(window, tmp_path):
    (tmp_path / "notes.db").write_text("Dear diary")
    window.click("settings", "backups", "restore")
    pick(window, "notes.db")
    assert window.top.body == tr("backup.not_a_backup", path=tmp_path / "notes.db")
    assert window.app.club is window.club and names(window) == ["Ali"]


def test_a_club_that_cannot_be_opened_is_offered_its_backups(driver, tmp_path):
    backups.back_up_daily(path := club_of(tmp_path, "Ali"), date(2026, 5, 10))
    path.write_bytes(b"")
    show_trouble(driver.app, refused("club.store.empty", Club.open, tmp_path), tmp_path)
    driver.tick()
    driver.click("backups", "back", "backups", "auto-2026-05-10")
    finish_work(driver)
    driver.click("confirm", "ok")
    assert (driver.app.club.path, names(driver)) == (path, ["Ali"])


def test_what_waits_for_the_disk_comes_after_the_sync_and_frames_go_on(window, monkeypatch):
    disk, done = window.club.store.disk, []
    with monkeypatch.context() as stuck:
        stuck.setattr(disk, "sync", lambda *_: None)
        window.club.create_profile("Veli", 0)
        when_saved(window.app, lambda: done.append(disk.is_synced))
        window.settle()
        assert not done
    window.tick()
    assert done == [True]


def test_the_computer_stays_awake_while_the_window_hosts(window):
    def until_awake(modes):
        deadline = time.monotonic() + 20
        while [mode.name for mode in wakepy.global_modes()] != modes:
            assert time.monotonic() < deadline
            window.tick()
            time.sleep(0.002)

    window.click("together", "network", "host")
    until_awake(["keep.presenting"])
    window.app.visit.close()
    until_awake([])
