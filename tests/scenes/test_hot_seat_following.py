"""People who looked away can still follow the game."""

import pygame
import pytest

from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.registry import GAMES
from scenes.table.overlays.curtain import Curtain
from scenes.table.overlays.everyone_look import EveryoneLook
from tests.scenes.backstage import match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver, Player

NAMES = ["Ayşe", "İsmail"]


def recap(driver):
    driver.tick(), driver.tick()
    return [text for text in driver.texts if any(f"{name} " in text for name in NAMES)]


def test_the_curtain_tells_what_happened_since_your_turn_also_after_resuming(tmp_path):
    driver = Driver(Club.open(tmp_path))
    table = driver.seat_people("yanik", NAMES, seats=2)
    for _ in as_long_as(
        lambda: not (isinstance(driver.top, Curtain) and table.snapshot.view.turns == 2)
    ):
        Player(driver).step("easy")
    lines = recap(driver)
    assert len(lines) >= 2
    assert all(line.startswith("İsmail") for line in lines)
    assert "discard" in lines[-1]
    driver.close()
    driver = Driver(Club.open(tmp_path))
    driver.click("resume")
    assert recap(driver) == lines
    driver.close()


@pytest.mark.parametrize("game", GAMES)
def test_hands_are_not_turned_until_everyone_looks(driver, game):
    table = driver.seat_people(game, NAMES, seats=2)
    for _ in as_long_as(lambda: not isinstance(driver.top, EveryoneLook)):
        assert not any(table.board.view.shown or ())
        Player(driver).step("easy")
    assert any(match_of(table).view(None).shown)
    before = table.board.view
    assert (before.seat, before.hand, any(before.shown or ())) == (None, (), False)
    driver.settle()
    driver.key(pygame.K_ESCAPE)
    driver.click("resume")
    driver.settle()
    assert isinstance(driver.top, EveryoneLook)
    assert table.board.view == before
    driver.click("ok")
    driver.until(lambda: not table.board.director.busy)
    assert table.board.view == match_of(table).view(None)


def test_the_way_back_is_at_the_seat_of_the_one_who_is_away(driver):
    people = [SeatChoice(driver.club.create_profile(f"P{n}", n).id) for n in range(4)]
    driver.app.start(Setup("yanik", 0, tuple(people)))
    table = driver.top
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("pause", "away.3", "confirm")
    for _ in range(3):
        for _ in as_long_as(lambda: not isinstance(driver.top, Curtain)):
            Player(driver).step("easy")
        driver.click("lift")
        button = pygame.Vector2(driver.control("back.3").rect.center)
        nearest = min(range(4), key=lambda n: button.distance_to(table.board.place(n).cards))
        assert nearest == 3
        Player(driver).step("easy")


def test_the_curtain_tells_once_what_was_said_to_you(driver):
    table = driver.seat_people("yanik", NAMES, seats=2)

    def quoted_at_the_next_curtain():
        for _ in as_long_as(lambda: not isinstance(driver.top, Curtain)):
            Player(driver).step("easy")
        driver.settle()
        lines = [line for line in driver.texts if "“" in line]
        driver.click("lift")
        return lines

    assert not quoted_at_the_next_curtain()
    speaker, friend = table.viewer, 1 - table.viewer
    for kind in ("greet", "tea", "tea"):
        driver.click(f"portrait.{friend}", kind)
    lines = quoted_at_the_next_curtain()
    assert len(lines) == 2 and any("tea" in line for line in lines)
    assert all(line.startswith(NAMES[speaker]) and NAMES[friend] in line for line in lines)
    assert not quoted_at_the_next_curtain() and not quoted_at_the_next_curtain()
