"""The short pack is offered beside the seats of a small poker table."""

import pytest

from tests.scenes.backstage import match_of

pytestmark = pytest.mark.usefixtures("blank_art")


@pytest.mark.parametrize(
    ("screen", "four", "two"),
    [("table", "seats.4", "seats.2"), ("together", "people.4", "people.2")],
)
def test_it_is_one_press_away_for_two_and_out_of_sight_for_four(driver, screen, four, two):
    driver.click(screen, "game.yanik", two)
    assert not driver.has("pack.by_players")
    driver.click("game.poker", four)
    assert not driver.has("pack.by_players")
    driver.click(two, "pack.by_players")
    assert driver.flaws() == []
    driver.click("start")
    assert match_of(table := driver.top).record().rules == {"pack": "by_players"}
    assert "24 cards" in table.board.heading()[1]


def test_the_form_of_all_the_house_rules_fits_the_window(driver):
    driver.click("table", "game.poker", "rules")
    assert all(driver.ui.area.contains(control.rect) for control in driver.ui.controls.all)


def test_going_back_to_the_whole_pack_leaves_it_out_of_the_record(driver):
    driver.click("table", "game.poker", "seats.3", "pack.by_players", "pack.full", "start")
    assert match_of(driver.top).record().rules == {}
