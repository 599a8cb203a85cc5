"""The end of a deal: no spoilers, its weight, the wait for a deciding one, and looking back."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.timeline import Timeline
from game.poker.presenter.narration import hand_name
from scenes.screens.results import ResultsScene
from tests.scenes.backstage import force, match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver
from tests.scenes.positions import FOUR_HANDS, LAST_DRAW, poker
from tests.scenes.test_poker_moves import sit, tell

MINE, THIRD = "Ks Kh Kc 9d 9s", "Qh Qd 7d 8s Tc"
WINS, LOSES = "As Ah Ac Ad 8c", "As Ah Jc Td 8c"
ENDINGS = {
    "the match": ([MINE], ["rest", "call", "draw"], "draw"),
    "a seat": ([MINE, THIRD], ["rest", "pass", "call", "draw"], "draw"),
    "a small pot": ([MINE], ["raise 5", "call", "draw", "draw", "bob"], "bob"),
}


def ending(name, theirs):
    (mine, *others), actions, word = ENDINGS[name]
    return poker([mine, theirs, *others], actions, dealer=0), word


def faces_up(board):
    """The cards whose faces are on screen and at rest."""
    return {each.goal.card for each in board.sprites.in_slots if each.progress == 1} - {None}


def film(name, theirs, still):
    """Every frame before one of the opponent's cards turns; and no result before they all have."""
    record, word = ending(name, theirs)
    driver = Driver()
    driver.app.change_settings(reduced_motion=still)
    table = sit(driver, record)
    board, cards, frames = table.board, set(parse_cards(theirs)), []
    points = {board.plate(seat).score for seat in (0, 1)}
    tells = [
        hand_name(parse_cards(theirs), board.view.ranking),
        "wins the",
        "is out",
        "Out",
        "+",
        "finish",
    ]
    driver.click(word)
    for _ in as_long_as(lambda: not cards <= faces_up(board)):
        assert board.director.busy
        assert not [text for text in driver.texts if any(each in text for each in tells)]
        assert {board.plate(seat).score for seat in (0, 1)} == points
        assert not any(map(driver.has, ("rush", "deal", "ok", "history")))
        assert set(parse_cards(MINE)) <= {each.goal.card for each in board.sprites.in_slots}
        if not cards & {each.now().card for each in board.sprites.in_slots}:
            frames.append(hash(driver.pixels()))
        driver.tick(0.05)
    driver.until(lambda: tells[0] in driver.texts, 0.05)
    driver.close()
    return frames


@pytest.mark.parametrize("name", ENDINGS)
@pytest.mark.parametrize("still", [False, True])
def test_no_frame_tells_a_result_before_the_cards_do(name, still):
    frames = film(name, WINS, still)
    assert len(frames) > 5
    assert film(name, LOSES, still) == frames


def seconds_to_tell(driver, record, word):
    table = sit(driver, record)
    began, titles = driver.ui.now, set()
    force(table, table.game.parse_action(word))
    for _ in as_long_as(lambda: table.board.director.busy and table.board.view.deal_number == 1):
        titles.add(table.board.moments.title)
        driver.tick(0.02)
    return driver.ui.now - began, {(each.title, each.weight) for each in titles if each}


def test_a_moment_is_as_big_as_what_is_at_stake(driver):
    seconds, titles = seconds_to_tell(driver, poker(FOUR_HANDS[:2], ["raise 5"]), "pass")
    assert seconds < 1 and not titles
    plain = poker(FOUR_HANDS[:2], ["raise 5", "call", "draw", "draw", "bob"])
    seconds, titles = seconds_to_tell(driver, plain, "bob")
    assert seconds < 1.5 and not titles
    _, titles = seconds_to_tell(driver, replace(LAST_DRAW, actions=("rest",)), "call")
    assert titles == {("Called!", "huge")}
    seconds, titles = seconds_to_tell(driver, LAST_DRAW, "draw")
    assert seconds > 5 and {("Four aces", "huge"), ("Full house of kings", "medium")} <= titles
    assert any(title.endswith("+1000") and weight == "huge" for title, weight in titles)


@pytest.mark.parametrize(
    ("name", "theirs", "place"),
    [
        ("the match", LOSES, "You win the match!"),
        ("the match", WINS, "You finish second"),
        ("a seat", WINS, "You finish third"),
    ],
)
def test_a_deciding_showdown_waits_and_gives_the_place(driver, name, theirs, place):
    record, word = ending(name, theirs)
    table = driver.sit_at(record)
    driver.click(word)
    driver.click("felt")
    for _ in range(5):
        driver.settle()
    assert driver.top is table and place in driver.texts
    assert match_of(table).state.deal_number == 1
    driver.click("ok")
    driver.until(
        lambda: isinstance(driver.top, ResultsScene) or match_of(table).state.deal_number > 1
    )


def test_one_press_leads_from_being_put_out_to_the_results(driver):
    record, word = ending("a seat", WINS)
    driver.sit_at(record)
    driver.click(word)
    driver.until(lambda: "You finish third" in driver.texts)
    driver.click("rush")
    driver.until(lambda: isinstance(driver.top, ResultsScene))


def test_earlier_deals_reopen_with_the_hands_that_were_shown_and_no_others(driver):
    shown = ["raise 5", "call", "pass", "draw", "draw", "bob", "bob", "deal"]
    table = sit(driver, poker(FOUR_HANDS[:3], [*shown, "pass", "pass", "pass", "deal"]))
    driver.click("history")
    driver.settle()
    assert "Past hands: 1 of 1" in driver.texts
    assert {"Pair of aces", "Pair of kings", "Folded", "+15", "−10", "−5"} <= set(driver.texts)
    assert "Took 25, put in 10" in driver.texts
    assert not any("queens" in text for text in driver.texts)
    driver.click("back")
    assert driver.top is table


def test_page_down_reads_a_long_past_hand_to_its_end(driver):
    raises = [f"raise {5 * n}" for n in range(1, 30)]
    sit(driver, poker(FOUR_HANDS[:2], [*raises, "pass", "deal"]))
    driver.press_by_keys("history")
    driver.settle()
    first = driver.texts
    driver.key(pygame.K_PAGEDOWN)
    assert driver.texts != first


def test_the_antes_doubling_and_the_deals_left_are_told(driver):
    rules = {"ante_doubles_every": 1, "deals": 3, "rest": "match"}
    table = sit(driver, poker(FOUR_HANDS[:2], ["raise 5"], rules))
    assert {"Poker · hand 1 of 3", "An all-in is only matched"} <= set(driver.texts)
    force(table, table.game.parse_action("pass"))
    driver.until(lambda: "Everyone now pays 10." in driver.texts, 0.1)
    driver.settle()
    assert "Poker · hand 2 of 3" in driver.texts
    driver.click("log")
    assert any(text.startswith("Previous deal:") and "(10)" in text for text in driver.texts)


def test_each_plate_says_what_its_player_just_did(driver):
    table = sit(driver, poker(FOUR_HANDS, ["raise 10", "raise 30", "pass"], dealer=0))
    assert {"Opened for 10", "Raised to 30", "Folded"} <= set(driver.texts)
    tell(driver, table, "call", "call", "draw 7c 8d", "draw")
    assert {"Changed 2", "Kept all five"} <= set(driver.texts)
    assert [table.board.plate(seat).tag for seat in (1, 2)] == ["", ""]


def test_the_heading_the_past_hands_and_the_review_number_a_hand_alike(driver):
    actions = [*["pass"] * 4, "deal", "leave 1", "leave 2", "raise 5", "pass", "deal"]
    records = (replace(poker(FOUR_HANDS, actions, {"deals": 5}), seed=seed) for seed in range(99))
    table = sit(driver, next(it for it in records if Timeline(it).refusal is None))
    assert "Poker · hand 2 of 5" in driver.texts
    timeline = Timeline(table.record())
    assert [timeline.deal_number(index) for index in (0, 5, len(actions))] == [1, 1, 2]
    driver.click("history")
    driver.settle()
    assert {"Past hands: 1 of 1", "+30"} <= set(driver.texts)
    assert any(text.startswith("Hand 1:") for text in driver.texts)


def test_an_opener_who_broke_two_pairs_shows_the_pair_that_was_thrown(driver):
    actions = ["pass", "raise 5", "call", "draw", "draw 9d 9s 7d", "bob"]
    board = sit(
        driver, poker(["Kh Ks Ad Qs 7c", "Th Ts 9d 9s 7d"], actions, stock="Ah Jc 8h")
    ).board
    driver.click("bob")
    assert "Broke the openers" not in driver.texts
    driver.until(lambda: driver.has("deal"))
    proof = {slot.card for slot in board.draw_felt(driver.ui) if slot.zone == "proof1"}
    assert proof == set(parse_cards("9d 9s")) and "Broke the openers" in driver.texts


@pytest.mark.parametrize("speed", [1, 2])
def test_who_took_an_unseen_pot_can_be_read_while_the_next_hand_is_dealt(driver, speed):
    driver.app.change_settings(animation_speed=speed)
    table = sit(driver, poker(FOUR_HANDS[:2], ["raise 5", "raise 10"], dealer=1))
    driver.click("pass")
    driver.until(lambda: any("without showing" in text for text in driver.texts), 0.05)
    verdict, since = [text for text in driver.texts if "(20)" in text], driver.ui.now
    assert verdict, driver.texts
    driver.until(lambda: table.board.view.deal_number == 2, 0.05)
    assert driver.ui.now - since < 1.2
    while driver.ui.now - since < 3.5:
        driver.tick(0.1)
        assert any(text.startswith("Previous deal:") for text in driver.texts)
        assert driver.flaws() == []


def test_the_heading_keeps_its_numbers_while_a_showdown_is_told(driver):
    actions = ["raise 5", "call", "draw", "draw", "bob"]
    board = sit(driver, poker([MINE, WINS], actions, {"deals": 5}, dealer=0)).board
    driver.click("bob")
    assert board.director.busy
    for _ in as_long_as(lambda: board.pending):
        assert "Poker · hand 1 of 5" in driver.texts and not driver.has("history")
        driver.tick(0.05)
    assert "Poker · hand 1 of 5" in driver.texts and driver.has("history")
