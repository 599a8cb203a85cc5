import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.club.career.career import Career
from game.club.matches.seating import SeatChoice, Setup
from game.core.text import language, tr
from scenes.screens.menu import MenuScene
from scenes.table.scene import TableScene
from tests.game.career.support import win_house

pytestmark = pytest.mark.usefixtures("blank_art")


def go_home(driver):
    driver.app.stack.home()
    driver.tick(1)


def test_the_menu_holds_only_what_is_needed(driver):
    driver.click("offer.no")
    shown = {it.id.partition(".")[0] for it in driver.ui.controls.all if it.focusable}
    doors = {"night", "together", "career", "learn", "profiles", "settings", "quit"}
    assert shown == {"game", "level", "play", "table", *doors}
    assert "25 ÖP, the club's play points" in driver.texts
    driver.click("play")
    go_home(driver)
    assert driver.has("resume")


@pytest.mark.parametrize("way", [(), ("together", "people.4"), ("together", "computer.0")])
def test_the_arrows_reach_every_control(driver, way):
    driver.click("play")
    go_home(driver)
    driver.click(*way)
    driver.key(pygame.K_DOWN)
    controls, reached, waiting = driver.ui.controls, set(), [driver.ui.controls.focus_id]
    while waiting:
        reached.add(start := waiting.pop())
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            controls.focus_id = start
            driver.tick()
            driver.key(key)
            waiting += {controls.focus_id} - reached - set(waiting)
    assert reached == {it.id for it in controls.all if it.focusable}


def test_the_language_is_offered_at_the_first_launch_only(driver):
    driver.click("language.tr")
    driver.tick(0.1)
    assert language() == "tr" and "Sırada Kuzguncuk · Günün gecesi hazır" in driver.texts
    driver.click("offer.no")
    assert not driver.has("language.en")


@pytest.mark.parametrize(("stakes", "room"), [((10,), 1), ((10, 10, 2), 1), ((10, 10, 5), 0)])
def test_play_now_takes_the_cheapest_room_before_practice(driver, stakes, room):
    seats = (SeatChoice(driver.club.ensure_profile().id), SeatChoice(None, "easy"))
    for stake in (*stakes[1:], stakes[0]):
        driver.club.start(Setup("yanik", stake, seats, clock=15)).wind_up()
    driver.click("play")
    assert (driver.top.snapshot.setup.room, driver.top.snapshot.setup.clock) == (room, 0)


def test_the_tiles_say_what_waits(driver):
    club = driver.club
    win_house(club, Career(club), club.ensure_profile(), "kuzguncuk", "yanik")
    driver.click("night")
    go_home(driver)
    assert {"Your night is waiting", "Next: Kadıköy · The daily night is ready"} < set(driver.texts)
    driver.click("career", "daily", "play", "pause", "give_up", "confirm")
    go_home(driver)
    assert "Next: Kadıköy · A new night tomorrow" in driver.texts


def test_the_name_is_asked_after_the_first_deal_and_only_until_it_is_answered(driver):
    assert not driver.has("name")
    driver.click("play")
    go_home(driver)
    driver.press_by_keys("name.save")
    assert tr("club.name.empty") in driver.texts
    assert driver.club.known_profile().name == "Guest"
    driver.tab_to("name")
    driver.type("Deniz")
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.top, MenuScene) and not driver.has("name")
    assert "Deniz" in driver.texts and [it.name for it in driver.club.profiles()] == ["Deniz"]


def test_whoever_gives_no_name_is_not_asked_again(driver):
    driver.click("profiles", "back", "offer.no", "name.no", "profiles", "back")
    assert not driver.has("name")


LAUNCH = """
import sys
from game.club.club import Club
from scenes.shell.app import App
from scenes.shell.window import Window

def loaded(*names):
    print([name for name in sys.modules if name.startswith(names)])

club = Club.in_memory()
club.ensure_profile()
app = App(Window((1024, 640), False), club)
app.change_settings(lessons_offered=True)
app.advance([], 0)
loaded("game.night", "game.club.career", "game.yanik.rules", "pygame_gui", "numpy")
app.advance([], 0.02)
app.ui.controls.find("together").on_press()
app.advance([], 0.02)
loaded("game.net", "aiohttp", "ssl", "numpy")
"""


def test_the_first_frame_waits_for_no_tile_and_this_screen_for_no_network():
    root = Path(__file__).parents[2]
    ran = subprocess.run([sys.executable, "-c", LAUNCH], cwd=root, capture_output=True, text=True)
    assert ran.stdout.splitlines()[-2:] == ["[]", "[]"], ran.stderr


def test_enter_resumes_an_unfinished_match_and_stakes_no_other(driver):
    driver.click("play")
    go_home(driver)
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert isinstance(driver.top, TableScene) and len(driver.club.unfinished()) == 1


def test_whoever_has_finished_a_match_is_not_asked_whether_they_are_new(driver):
    club = driver.club
    assert driver.has("offer.yes")
    win_house(club, Career(club), club.ensure_profile(), "kuzguncuk", "yanik")
    driver.top.enter()
    driver.tick()
    assert not driver.has("offer.yes")
