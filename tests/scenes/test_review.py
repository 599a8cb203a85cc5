import re
from pathlib import Path

import pygame
import pytest

from game.ai.review import Decision
from game.core.cards import parse_card
from game.core.record import encode_record, read_record
from game.core.timeline import Timeline
from game.poker.presenter import cautions
from game.poker.rules.actions import CALL
from game.present.study import review as words
from game.yanik.rules.actions import Discard, LayOff, Undo
from scenes.screens.coach.panels import chance_series
from scenes.screens.coach.retry import RetryScene
from scenes.screens.review import Review, ReviewScene
from scenes.shell import routes
from tests.scenes import positions
from tests.scenes.backstage import sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player

INPUTS = Path(__file__).parents[1] / "inputs"


def review(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))
    driver.click("review")
    driver.until(lambda: driver.top.review.progress == 1)
    return driver.top.review


def test_the_review_names_the_meld_gives_the_whole_turn_and_says_why(driver):
    (mistake, *_) = review(driver, INPUTS / "two-homes.json").marked
    played = next(text for text in driver.texts if text.startswith("You laid off"))
    assert "10 of diamonds" in played
    assert not any(text.startswith("Better") for text in driver.texts)
    driver.click("decision.0")
    steps = [text for text in driver.texts if text in ("Better:", "Lay off", "Discard")]
    assert steps == ["Better:", "Lay off", "Lay off", "Discard"]
    assert words.why(mistake) in driver.texts and "out" in words.why(mistake)
    better = words.better(driver.top.review.timeline, mistake)
    assert "jack of spades" in better
    assert better.count(", then ") == len(mistake.better) - 1 >= 2


def test_a_mistake_is_retried_until_the_better_turn_is_found(driver):
    review(driver, INPUTS / "two-homes.json")
    driver.click("retry.0")
    scene, player = driver.top, Player(driver)
    before, (ten, nine, three) = scene.board.view, map(parse_card, ("Ts", "9s", "3d"))

    def attempt(action):
        player.perform(scene.board, action)
        driver.settle()
        return scene.board.message

    refusal = attempt(LayOff(ten, 0, "left"))
    assert "would cost" in refusal and "gone out" in refusal
    assert scene.board.view == before
    assert "Good so far" in attempt(LayOff(ten, 1, "left"))
    assert "would cost" in attempt(Discard(three))
    attempt(LayOff(nine, 1, "left"))
    assert not driver.has("next")
    assert "That's it" in attempt(Discard(three))
    for _ in as_long_as(lambda: not isinstance(driver.top, ReviewScene)):
        driver.click("next" if driver.has("next") else "back")


def test_an_undo_calls_off_the_attempt_that_is_being_judged(driver):
    review(driver, INPUTS / "two-homes.json")
    driver.click("retry.0")
    board, (ten, nine) = driver.top.board, map(parse_card, ("Ts", "9s"))
    before = board.view
    board.act(LayOff(ten, 1, "left"))
    driver.settle()
    board.act(LayOff(nine, 1, "left"))
    board.act(Undo())
    driver.settle()
    assert isinstance(driver.top, RetryScene)
    assert (board.view.hand, board.view.melds) == (before.hand, before.melds)


def test_one_meld_that_was_missed_twice_is_listed_once(driver, tmp_path):
    turns = ["draw", "discard 2s", "draw", "discard 2d", "draw", "discard 3d"]
    melds = ["7h 8h 9h", "6s 7s 8s", "9c Tc Jc", "4h 4s 4d", "Qh Qs Qd"]
    hands = ["Kh Kd Ks 2c 3c", "5c"]  # Caught with the kings, seat 0 burns.
    record = positions.yanik(hands, turns, melds=melds, stock="2s 2d 3d", penalties=[70, 60])
    (path := tmp_path / "twice.json").write_bytes(encode_record(record))
    found = review(driver, path)
    missed = [each for each in found.decisions if each.seat == 0 and each.best.startswith("meld")]
    assert len(missed) == 2
    (listed,) = [each for each in found.marked if each in missed]
    assert listed.loss == max(each.loss for each in missed)
    assert any("2 similar moves" in text for text in driver.texts)


def test_the_chart_has_the_chance_at_each_decision_and_marks_the_mistakes(driver):
    timeline = Timeline(read_record(INPUTS / "wild-raise.json"))
    found = Review(driver.app, timeline, [0])
    for _ in as_long_as(lambda: found.progress < 1):
        found.work()
    ((line, _), (dots, _)), ticks = chance_series(timeline, found.decisions, found.marked)
    assert line == tuple(100 * each.chance for each in found.decisions)
    assert all(0 < chance < 100 for chance in line)
    assert found.marked[0].played == "raise 749"
    assert dots[-1] == line[-1]
    assert set(ticks) == {"1"}


@pytest.mark.parametrize("room", [0, 1])
def test_a_reentry_is_judged_only_where_it_has_a_price(driver, room):
    table = driver.seat_people("yanik", ["Ayşe"], room=room)
    sitting = sitting_of(table)
    sitting.forfeit(0)
    sitting.wind_up()
    driver.app.open(routes.StoredReplay(sitting.id))
    driver.until(lambda: hasattr(driver.top, "review"))
    driver.top.review.add([Decision(0, 0, "reenter", "quit", 9.0)])
    assert len(driver.top.review.marked) == room


def test_every_figure_of_a_call_agrees_and_is_in_points(driver, tmp_path):
    hands = ["7h 8d Tc Js Qd", "Kh Ks 7c 8s 9d", "Ah Ad As Kc Kd", "Qh Qs 7d 8c 9s"]
    # Seat 0 calls a REST of 390 with 466, while a seat with 424 has yet to speak.
    actions = ["rest", "pass", "call", "pass"]
    rules, points = {"ante": 5}, [471, 429, 395, 200]
    record = positions.poker(hands, actions, rules, dealer=1, points=points)
    view = Timeline(record).view(2, 0)
    assert re.findall(r"\d+", cautions.question(view, CALL).body) == ["390", "424"]
    (path := tmp_path / "call.json").write_bytes(encode_record(record))
    mistake = next(each for each in review(driver, path).marked if each.seat == 0)
    driver.click("decision.0")
    assert {"You called 390, with 410 to win.", "Try again"} <= set(driver.texts)
    assert any(f"needs a {390 / (390 + 410):.0%} chance" in text for text in driver.texts)
    assert f"−{round(5 * mistake.loss)} points" in driver.texts


def test_a_review_goes_back_to_where_it_was_opened(blank_art, driver):
    sitting_of(driver.seat_people("yanik", ["Ali"])).wind_up()
    driver.until(lambda: driver.has("review"))
    results = driver.top
    driver.click("review")
    driver.until(lambda: driver.top.review.progress == 1)
    assert any("like the Master from there on" in text for text in driver.texts)
    opened = driver.top
    driver.click("watch")
    assert driver.has("timeline")
    driver.key(pygame.K_ESCAPE)
    assert driver.top is opened
    driver.key(pygame.K_ESCAPE)
    assert driver.top is results
    review(driver, INPUTS / "two-homes.json")
    driver.click("back")
    assert driver.has("timeline")
