import pygame
import pytest

from game.core.match import Match
from game.present.study.lessons import lessons
from game.registry import GAMES
from scenes.screens.lessons import LessonScene
from scenes.screens.menu import MenuScene
from scenes.table.scene import TableScene
from tests.scenes.backstage import match_of, sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("means", ["click", "press_by_keys"])
def test_a_whole_match_from_the_menu_to_the_results(blank_art, driver, game, means):
    press = getattr(driver, means)
    press(f"game.{game}", "level.easy", "play")
    sitting = Player(driver, press).finish_match()
    assert Match.load(driver.club.record_of(sitting.id)).state == sitting.match.state
    assert sum(sitting.winnings) == 0
    assert driver.club.statistics(driver.club.known_profile().id, game).played == 1
    press("rematch")
    assert isinstance(driver.top, TableScene)
    assert sitting_of(driver.top).id != sitting.id
    driver.key(pygame.K_ESCAPE)
    press("menu")
    assert isinstance(driver.top, MenuScene)


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_can_be_finished_and_leads_to_the_next(driver, game):
    driver.click("offer.yes", f"lesson.{lessons()[game][0]}")
    player = Player(driver, driver.press_by_keys)
    for name in lessons()[game]:
        lesson = driver.top
        assert isinstance(lesson, LessonScene)
        assert lesson.name == name
        for _ in as_long_as(lambda: not driver.has("next")):
            driver.until(driver.lesson_waits)
            if lesson.expected is not None:
                player.perform(lesson.board, lesson.expected)
        assert not driver.has("stock")
        driver.key(pygame.K_RETURN)
    assert driver.club.settings.lessons_done == lessons()[game]
    assert driver.club.unfinished() == []


def test_the_lesson_on_re_entry_shows_the_pots_throughout(driver):
    driver.click("learn", "lesson.burning")
    driver.settle()
    assert "3 pots to win" in driver.texts
    driver.click("stock")
    driver.settle()
    assert "3 pots to win" in driver.texts


def test_a_lesson_turns_a_wrong_move_into_advice(driver):
    driver.click("learn", "lesson.drawing")
    driver.settle()
    assert "In this step: draw from the stock." in driver.texts
    driver.click("pile")
    assert match_of(driver.top).actions == []
    assert driver.top.board.advised == "draw"
