"""A bet makes friends look up, so the hand is hidden before it is shown."""

import pytest

from scenes.table.overlays.curtain import Curtain

pytestmark = pytest.mark.usefixtures("blank_art")


def lift_for_an_opener(driver):
    for _ in range(30):
        driver.until(lambda: isinstance(driver.top, Curtain))
        driver.click("lift")
        if driver.has("raise"):
            return
        driver.click("pass")
    raise AssertionError("nobody could open")


def test_an_all_in_is_announced_over_a_hidden_hand(driver):
    board = driver.seat_people("poker", ["Ayşe", "Can", "Ece"], seats=3).board
    lift_for_an_opener(driver)
    driver.click("rest", "confirm")
    announced = set()

    def is_at_the_next_curtain():
        assert not board.hand.cards and board.viewer is None
        announced.add(board.moments.title)
        return isinstance(driver.top, Curtain)

    driver.until(is_at_the_next_curtain, 0.1)
    assert announced - {None}
