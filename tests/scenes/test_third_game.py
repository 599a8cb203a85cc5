"""The toy game of tests/toy in the window and the career, with no change to any shared file."""

import pygame
import pytest

from game.club.career.career import Career
from game.core.text import tr
from scenes.screens.results import ResultsScene

pytestmark = pytest.mark.usefixtures("toy")


def play_to_the_results(driver, word):
    def step():
        for name in filter(driver.has, (word, "deal")):
            if not driver.top.board.director.busy:
                driver.click(name)
        return isinstance(driver.top, ResultsScene)

    driver.until(step)
    assert driver.flaws() == []


def test_it_is_played_from_the_menu_and_looked_back_on(driver):
    driver.click("game.toy")
    assert not driver.has("night")
    driver.key(pygame.K_F1)
    assert any("Three points win." in text for text in driver.texts)
    driver.key(pygame.K_ESCAPE)
    driver.click("play")
    driver.until(lambda: tr("toy.prompt") in driver.texts)
    assert driver.flaws() == []
    play_to_the_results(driver, "swap")
    assert "Points: 3" in driver.texts
    driver.click("review")
    driver.settle()
    for way in (("profiles", "history"), ("profiles", "statistics"), ("learn",), ("table",)):
        driver.app.stack.home()
        driver.tick()
        driver.click(*way)
        assert any("High Card" in text for text in driver.texts) and driver.flaws() == []


def test_it_earns_stars_and_a_league_place_in_the_career(driver):
    driver.click("career", "game.toy")
    assert not (driver.has("daily") or driver.has("night_hall")) and driver.flaws() == []
    driver.click("tour", "sit")
    play_to_the_results(driver, "keep")
    career, profile = Career(driver.club), driver.club.ensure_profile()
    first, *_ = career.tour(profile.id, "toy")
    view = driver.top.view
    assert list(first.earned[1:]) == [view.points[view.seat] > 0, True]
    assert profile.id in [line.member.id for line in career.league("toy").lines]
    driver.key(pygame.K_ESCAPE)
    driver.click("back", "regulars")
    assert tr("style.toy.plain") in " ".join(driver.texts) and driver.flaws() == []


@pytest.mark.parametrize("door", ["night_hall", "daily"])
def test_the_nights_screens_do_not_offer_a_game_without_one(driver, door):
    driver.click("career", door)
    assert driver.has("game.poker") and not driver.has("game.toy")
