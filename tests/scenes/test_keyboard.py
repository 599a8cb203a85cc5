"""The arrows go where the eye expects, and the focus is not lost on the way back."""

import pygame
import pytest

from tests.scenes import positions

LEFT, RIGHT, UP, DOWN = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


def focus(driver):
    return driver.ui.controls.focus_id


def step(driver, start, key):
    driver.tab_to(start)
    driver.key(key)
    return focus(driver)


@pytest.mark.parametrize(
    ("left", "right"),
    [("play", "short"), ("resume", "table"), ("learn", "history"), ("statistics", "settings")],
)
def test_left_and_right_keep_to_the_row(driver, left, right):
    assert (step(driver, left, RIGHT), step(driver, right, LEFT)) == (right, left)


def test_up_and_down_keep_to_the_column(driver):
    driver.click("settings")
    speeds = [control.id for control in driver.ui.controls.all if control.id.startswith("speed.")]
    assert {step(driver, speed, UP) for speed in speeds} == {"large_text"}
    assert {step(driver, speed, DOWN) for speed in speeds} == {"reduced_motion"}


def test_the_focus_comes_back_to_the_door_that_it_left_by(driver):
    driver.press_by_keys("career", "puzzles")
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "puzzles"
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "career"


def test_a_door_opened_by_mouse_leaves_the_focus_on_the_default(driver):
    driver.click("settings")
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "play"


def test_a_table_starts_from_its_default_after_a_pause(driver):
    driver.sit_at(positions.LONGEST_RUN)
    driver.settle()
    default = focus(driver)
    driver.press_by_keys("pause")
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == default != "pause"


def test_buttons_show_their_keys_only_to_someone_who_plays_by_keys(driver):
    driver.sit_at(positions.poker(positions.FOUR_HANDS, dealer=3))
    driver.settle()
    caps = {"A", "R", "P", "B", "G"}
    assert caps.isdisjoint(driver.texts)
    driver.key(pygame.K_TAB)
    # Nobody may check or call before the pot is opened.
    assert caps.intersection(driver.texts) == {"A", "R", "P"}
    assert driver.flaws() == []


def test_a_card_is_discarded_from_under_the_focus_and_left_goes_round_the_hand(driver):
    table = driver.sit_at(positions.THIRTEEN_MELDS)
    driver.app.change_settings(warnings=False)
    driver.settle()
    assert step(driver, "card.0", LEFT) == "card.10"
    last = table.board.hand.cards[-1].card
    driver.key(pygame.K_x)
    assert table.match.actions[-1].card == last


def test_no_card_is_discarded_that_the_focus_only_fell_on(driver):
    table = driver.sit_at(positions.yanik(["7c 8c 9c 2d", "2c 4d 6h"]))
    driver.settle()
    driver.press_by_keys("stock")
    driver.settle()
    assert focus(driver).startswith("card.")
    driver.key(pygame.K_x)
    assert list(map(str, table.match.actions)) == ["draw"]


def test_the_focus_comes_back_to_its_card_after_the_log(driver):
    driver.sit_at(positions.THIRTEEN_MELDS)
    driver.settle()
    driver.tab_to("card.3")
    driver.key(pygame.K_l)
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "card.3"
