"""The window on other people's computers."""

import ctypes
import os
import sys
import time

import pygame
import pytest

from game.club.club import Club
from game.core.record import encode_record
from scenes.screens.replay import ReplayScene
from scenes.shell.launch import _system_language
from scenes.shell.window import Window
from tests.scenes.test_input import THREE_ACES

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux works this way")


@pytest.mark.parametrize(
    ("asked", "saved", "opened"),
    [
        (None, (3000, 2000), (1306, 668)),
        (None, (1100, 2000), (1100, 668)),
        (None, (1100, 650), (1100, 650)),
        ((1500, 900), (1100, 650), (1500, 900)),
    ],
)
def test_a_saved_window_is_cut_to_the_screen(monkeypatch, asked, saved, opened):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    window = Window(asked, False, saved)
    assert window.native.size == opened
    window.close()


def test_the_screensaver_may_run(driver):
    assert pygame.display.get_allow_screensaver()


@linux
@pytest.mark.parametrize("there", [True, False])
def test_a_dropped_file_whose_name_is_not_utf8_is_opened_or_explained(driver, tmp_path, there):
    from scenes.shell import x11

    path = tmp_path / os.fsdecode("kayıt.json".encode("iso-8859-9"))
    if there:
        path.write_bytes(encode_record(THREE_ACES))
    x11._sdl.SDL_strdup.restype = ctypes.c_void_p
    event = x11._DropEvent(pygame.DROPFILE, 0, x11._sdl.SDL_strdup(os.fsencode(path)))
    x11._sdl.SDL_PushEvent(ctypes.byref(event))
    driver.app.frame(*driver.app.window.wait(0))
    if there:
        driver.until(lambda: isinstance(driver.top, ReplayScene))
    else:
        driver.until(lambda: driver.has("ok"))


def test_events_are_told_how_long_they_may_have_waited(driver, monkeypatch):
    window, clock = driver.app.window, time.perf_counter
    window.wait(0)
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + 5)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=0))
    events, _ = window.wait(0)
    assert events[-1].waited >= 5


@linux
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("", "tr"),
        ("LANG=C.UTF-8", "tr"),
        ("LANG=de_DE.UTF-8", "en"),
        ("LANG=tr_TR.UTF-8 LANGUAGE=en:tr", "en"),
        ("LANG=en_GB.UTF-8 LANGUAGE=de:tr:en", "tr"),
        ("LANG=en_US.UTF-8 LC_ALL=tr_TR", "tr"),
        ("LANG=tr_TR LC_MESSAGES=en_US LC_ALL=", "en"),
    ],
)
def test_the_language_is_the_one_that_the_system_puts_first(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for pair in variables.split():
        monkeypatch.setenv(*pair.split("="))
    assert _system_language() == language


def test_a_checkpoint_asks_macos_for_a_real_flush(tmp_path):
    club = Club.open(tmp_path)
    assert [tuple(row) for row in club.store.rows("PRAGMA checkpoint_fullfsync")] == [(1,)]
    club.close()
