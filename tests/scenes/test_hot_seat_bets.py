"""A move's announcement makes friends look up, so the hand is hidden before it is shown."""

import pytest

from game.yanik.rules.actions import Discard
from scenes.table.overlays.curtain import Curtain
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player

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


def test_a_yanik_opening_is_announced_over_a_hidden_hand(driver):
    board = driver.seat_people("yanik", ["Ayşe", "Can"], seats=2).board
    announced = set()

    def is_at_the_next_curtain():
        if title := board.moments.title:
            assert not board.hand.cards
            announced.add(title)
        return isinstance(driver.top, Curtain)

    driver.until(lambda: isinstance(driver.top, Curtain))
    for _ in as_long_as(lambda: not board.view.melds):
        driver.click("lift")
        driver.until(lambda: board.my_turn)
        for _ in as_long_as(lambda: board.my_turn):
            Player(driver).step()
        driver.until(is_at_the_next_curtain, 0.1)
    assert announced


def test_melds_go_back_to_a_hidden_hand(driver):
    board = driver.seat_people("yanik", ["Ayşe", "Can"], seats=2).board
    player = Player(driver)
    for _ in as_long_as(lambda: not (board.my_turn and driver.has("meld"))):
        player.step()
    driver.click("meld")
    driver.settle()
    driver.click("meld")
    driver.settle()
    assert len(board.view.melds) == 1
    player.perform(board, Discard(board.view.hand[0]))
    driver.until(lambda: board.moments.title, 0.1)
    assert not board.hand.cards
