"""The arrows go where the eye expects, and the focus is not lost on the way back."""

import pygame
import pytest

from game.core.cards import parse_cards
from game.core.text import tr
from scenes.screens.rules import RulesScene
from tests.scenes import positions
from tests.scenes.backstage import match_of
from tests.scenes.driver import Player

LEFT, RIGHT, UP, DOWN = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


def focus(driver):
    return driver.ui.controls.focus_id


def step(driver, start, key):
    driver.tab_to(start)
    driver.key(key)
    return focus(driver)


@pytest.mark.parametrize(
    ("left", "right"),
    [("level.easy", "level.normal"), ("profiles", "settings"), ("settings", "quit")],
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


def test_the_focus_comes_back_to_a_tables_button_from_what_it_opened(driver):
    table = driver.sit_at(positions.poker(positions.FOUR_HANDS, dealer=3))
    driver.settle()
    for name in ("rest", "rules", "pause"):
        driver.press_by_keys(name)
        assert driver.top is not table
        driver.key(pygame.K_ESCAPE)
        assert focus(driver) == name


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
    assert match_of(table).actions[-1].card == last


def test_no_card_is_discarded_that_the_focus_only_fell_on(driver):
    table = driver.sit_at(positions.yanik(["7c 8c 9c 2d", "2c 4d 6h"]))
    driver.settle()
    driver.click("stock")
    driver.settle()
    driver.key(pygame.K_TAB)  # The first press only shows the focus.
    assert focus(driver).startswith("card.")
    driver.key(pygame.K_x)
    assert list(map(str, match_of(table).actions)) == ["draw"]


def test_the_focus_comes_back_to_its_card_after_the_log(driver):
    driver.sit_at(positions.THIRTEEN_MELDS)
    driver.settle()
    driver.tab_to("card.3")
    driver.key(pygame.K_l)
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "card.3"


def test_the_focus_comes_back_from_the_daily_deal(driver):
    driver.press_by_keys("career", "daily")
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == "daily"


def test_f1_opens_the_rules_from_the_menu(driver):
    driver.key(pygame.K_F1)
    assert isinstance(driver.top, RulesScene)


def test_the_focus_stays_on_the_size_of_a_raise_and_a_typed_one_shows_no_keys(driver):
    driver.sit_at(positions.poker(positions.FOUR_HANDS, dealer=3))
    driver.settle()
    preset = next(each.id for each in driver.ui.controls.all if each.id.startswith("preset."))
    driver.tab_to(preset)
    driver.key(pygame.K_F1)
    driver.key(pygame.K_ESCAPE)
    assert focus(driver) == preset
    driver.tab_to("amount")
    driver.tick(1)
    driver.tick(1)
    assert "A" not in driver.texts
    assert tr("poker.amount.tip") in driver.texts


def test_the_key_for_laying_off_wins_a_joker_with_a_card_that_fits_no_end(driver):
    record = positions.yanik(["8c Jc Kd", "2c 4d"], ["draw"], stock="2s", melds=["7c * 9c"])
    table = driver.sit_at(record)
    driver.settle()
    Player(driver).lift(table.board, parse_cards("8c"))
    driver.key(pygame.K_e)
    assert str(match_of(table).actions[-1]).startswith("swap")


@pytest.mark.parametrize(
    ("lifted", "key", "said"),
    [
        ("", pygame.K_e, "lift_to_play"),
        ("Kd", pygame.K_e, "fits_nowhere"),
        ("Kd", pygame.K_j, "fits_nowhere"),
        ("Tc Jc", pygame.K_e, "lay_off_singly"),
        ("Tc Jc", pygame.K_x, "lift_only_one"),
    ],
)
def test_a_key_that_cannot_play_the_lifted_cards_says_why(driver, lifted, key, said):
    record = positions.yanik(["Tc Jc Kd", "2c 4d"], ["draw"], stock="2s", melds=["7c 8c 9c"])
    table = driver.sit_at(record)
    driver.settle()
    Player(driver).lift(table.board, parse_cards(lifted))
    driver.key(key)
    assert driver.ui.bubbles.warning == tr(f"yanik.table.{said}")
    assert len(match_of(table).actions) == 1
