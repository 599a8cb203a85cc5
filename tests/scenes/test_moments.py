import math
from itertools import pairwise

import pygame
import pytest

from game.core.text import tr
from game.poker.presenter.narration import hand_name
from game.registry import GAMES
from game.yanik.rules.checks import hand_value
from scenes import art
from scenes.art.portraits.moods import MOODS
from tests.scenes import positions
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player


@pytest.fixture
def board(driver):
    board = driver.sit_at(positions.poker(positions.FOUR_HANDS)).board
    driver.settle()
    return board


def pictures(driver, seconds):
    seen = set()
    for _ in range(round(seconds * 20)):
        driver.tick(0.05)
        seen.add(hash(driver.pixels()))
    return seen


def test_every_regular_has_a_face_for_every_mood():
    for index in range(art.AVATAR_COUNT):
        faces = {pygame.image.tobytes(art.avatar(index, 54, mood), "RGBA") for mood in MOODS}
        assert len(faces) == len(MOODS)


def test_a_heavier_stamp_is_larger_and_stays_longer(driver, board):
    found = []
    for weight in ("small", "medium", "big", "huge"):
        board.director.add(board.moments.stamp("Title", "", weight))
        driver.tick()
        began = driver.ui.now
        (label,) = (label for label in driver.ui.labels if label.text == "Title")
        driver.until(lambda: not board.director.busy, 0.1)
        found.append((label.rect.h, driver.ui.now - began))
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(found))


def test_a_click_skips_a_moment_and_leaves_the_table_as_it_was_and_asleep(driver, board):
    before = driver.pixels()
    board.director.add(board.moments.stamp("Title", "detail", "huge"))
    board.moments.react(1, "shocked", 2)
    assert len(pictures(driver, 0.4)) > 5
    driver.click("felt")
    driver.tick()
    assert driver.pixels() == before
    assert driver.ui.next_frame == math.inf


def test_with_reduced_motion_a_moment_is_told_but_stands_still(driver, board):
    driver.app.change_settings(reduced_motion=True)
    corner = driver.pixels()[:3000]
    board.director.add(board.moments.stamp("Title", "detail", "huge"))
    board.moments.react(1, "shocked")
    assert len(pictures(driver, 0.6)) == 1
    assert {"Title", "detail"} <= set(driver.texts)
    assert driver.pixels()[:3000] == corner


def test_a_mood_stays_without_keeping_the_window_awake(driver, board):
    calm = driver.pixels()
    board.moments.react(1, "sad")
    driver.settle()
    assert driver.pixels() != calm
    assert driver.ui.next_frame == math.inf


@pytest.mark.parametrize("game", GAMES)
def test_no_text_names_or_counts_a_hand_that_is_still_in_the_air(driver, game):
    board = driver.seat_people(game, ["Ali"]).board
    view = driver.top.snapshot.view
    if game == "poker":
        whole = hand_name(view.hand, view.ranking)
    else:
        whole = tr("yanik.table.value", count=hand_value(view.hand, 0))
    driver.until(lambda: whole in driver.texts, 0.02)
    own = [each for each in board.sprites.in_slots if each.goal.card in view.hand]
    assert len(own) == len(view.hand)
    assert min(each.progress for each in own) >= 0.8


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_waits_for_its_player_asks_for_no_frame(driver, game):
    table, player = driver.seat_people(game, ["Ali"]), Player(driver)
    for _ in range(12):
        for _ in as_long_as(lambda: not (driver.top is table and table.board.my_turn)):
            player.step()
        driver.settle()
        driver.settle()
        assert driver.ui.next_frame == math.inf
        player.step()
