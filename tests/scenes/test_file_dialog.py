"""Choosing files, by the mouse and by the keys."""

import os
import shutil
from pathlib import Path

import pygame
import pytest

from scenes.screens.replay import ReplayScene
from scenes.shell.dialogs import Dialog
from scenes.shell.file_dialog import FileDialog

RECORD = Path(__file__).parents[1] / "cases" / "three-aces.json"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "eski").mkdir()
    shutil.copy(RECORD, tmp_path / "eski" / "<b>maç %{1}.json")
    for name in ("notes.txt", ".hidden.json", "pygame-gui.Cancel", os.fsdecode(b"\xff.json")):
        (tmp_path / name).touch()
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path


def buttons(driver):
    sprites = driver.ui.toolkit.manager.get_sprite_group().sprites()
    return {it.text: it for it in sprites if it.visible and hasattr(it, "pressed") and it.text}


def press(driver, text, times=1):
    point = [each / driver.ui.scale for each in buttons(driver)[text].rect.center]
    driver.send(pygame.MOUSEMOTION, pos=driver.point(point))
    for _ in range(times):
        driver.down(point)
        driver.up(point)


def test_a_record_is_opened_by_the_mouse(driver, folder):
    driver.click("profiles", "history", "open")
    assert set(buttons(driver)) == {"eski", "Folder above", "Home folder", "Cancel", "Open"}
    press(driver, "eski", 2)
    press(driver, "<b>maç %{1}.json")
    press(driver, "Open")
    driver.until(lambda: isinstance(driver.top, ReplayScene))
    assert not driver.ui.typing.active


def test_a_record_is_opened_by_the_keys(driver, folder):
    driver.press_by_keys("profiles", "history", "open")
    for key in (pygame.K_DOWN, pygame.K_RETURN) * 2:
        driver.key(key)
    driver.until(lambda: isinstance(driver.top, ReplayScene))


@pytest.mark.parametrize("typed", ["missing.json", "x" * 300, "/no/such/folder/a.json", ""])
def test_a_path_that_leads_nowhere_leaves_the_dialog_open(driver, folder, typed):
    driver.click("profiles", "history", "open")
    driver.type(typed)
    driver.key(pygame.K_RETURN)
    press(driver, "Open")
    assert isinstance(driver.top, FileDialog)
    press(driver, "Cancel")
    assert driver.has("open")


def test_saving_over_a_file_asks_first(driver, folder):
    picked = []
    for name in ("new.txt", "notes.txt"):
        driver.app.open(FileDialog, "", folder / name, ".txt", picked.append, saves=True)
        driver.tick()
        press(driver, "Save")
    assert picked == [folder / "new.txt"] and isinstance(driver.top, Dialog)
    driver.click("confirm")
    assert picked[1:] == [folder / "notes.txt"] and driver.has("play")


def test_a_bare_name_is_saved_in_the_folder_shown_and_where_the_list_finds_it(driver, folder):
    picked = []
    driver.app.open(FileDialog, "", folder / "new.txt", ".txt", picked.append, saves=True)
    driver.tick()
    driver.type("5.10 yedeği")
    driver.key(pygame.K_RETURN)
    assert picked == [folder / "5.10 yedeği.txt"]


def test_the_suggested_name_goes_along_into_another_folder(driver, folder):
    picked = []
    driver.app.open(FileDialog, "", folder / "new.txt", ".txt", picked.append, saves=True)
    driver.tick()
    press(driver, "eski", 2)
    press(driver, "Save")
    assert picked == [folder / "eski" / "new.txt"]
