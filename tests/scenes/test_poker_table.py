import pygame
import pytest
from msgspec.structs import replace

from game.core.match import Match
from game.core.timeline import Timeline
from game.poker.presenter.offers import choices
from game.poker.presenter.plates import titled_pots, verdict
from game.poker.rules.actions import Draw
from game.poker.rules.ranking import Ranking, can_open
from scenes.shell.dialogs import Dialog
from tests.scenes import positions
from tests.scenes.backstage import force, match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player
from tests.scenes.positions import FOUR_HANDS


def sit(driver, record=None):
    table = driver.sit_at(record or positions.poker(FOUR_HANDS))
    driver.tick()
    return table


@pytest.mark.parametrize(("deals", "told"), [(0, True), (9, True), (8, False), (6, False)])
def test_the_heading_promises_no_doubling_that_comes_after_the_last_hand(driver, deals, told):
    table = sit(driver, positions.poker(FOUR_HANDS, rules={"deals": deals}))
    assert ("doubles" in table.board.heading()[1]) == told


def test_points_that_go_back_do_not_make_the_only_pot_a_main_pot(driver):
    sit(driver, positions.poker(FOUR_HANDS[:2], ["rest", "call"], points=[50, 200]))
    driver.settle()
    assert {"Pot", "Goes back"} <= set(driver.texts) and "Main pot" not in driver.texts


@pytest.mark.parametrize(
    ("third", "said", "titled"),
    [
        (40, ["call"], [("Pot", 105), ("Goes back", 60)]),
        (200, ["call"], [("Pot", 105), ("Not called yet", 60)]),
        (80, ["call", "call"], [("Main pot", 150), ("Side pot", 60), ("Goes back", 30)]),
    ],
)
def test_points_that_nobody_has_matched_are_no_side_pot(third, said, titled):
    record = positions.poker(FOUR_HANDS[:3], ["rest", *said], points=[50, 110, third])
    pots = titled_pots(Timeline(record).view(len(record.actions), 0))
    assert [(title, pot.amount) for title, pot in pots] == titled


def test_only_the_last_to_pass_is_told_of_the_new_deal():
    timeline = Timeline(positions.poker(FOUR_HANDS[2:], ["pass"], dealer=0))
    first, last = timeline.view(0, 1), timeline.view(1, 0)
    assert "you stay in" in choices(first, (), aids=True, odds=False).prompt
    assert "dealt again" in choices(last, (), aids=True, odds=False).prompt


@pytest.mark.parametrize("typed", ["", "-5", "7.5", "4", "495", "abc", "<b>"])
def test_a_bad_amount_is_refused_with_the_range_and_stakes_nothing(driver, typed):
    table = sit(driver)
    driver.click("amount")
    driver.type(typed)
    driver.click("raise")
    assert any("5" in text and "494" in text for text in driver.texts)
    assert match_of(table).actions == []


def test_a_raise_is_set_by_preset_slider_or_typing(driver):
    table = sit(driver)
    driver.click("preset.pot")
    assert driver.control("raise").label.endswith("20")
    driver.drag("size", driver.control("size").rect.move(-1, 0).midright)
    assert driver.control("raise").label.endswith("494")
    driver.click("amount")
    driver.type("37")
    driver.key(pygame.K_RETURN)
    assert match_of(table).record().actions == ("raise 37",)


def test_a_hand_that_cannot_open_is_told_why(driver):
    sit(driver, positions.poker(FOUR_HANDS[2:]))
    assert "This hand cannot open, so it passes." in driver.texts
    assert not driver.ui.controls.find("rest")


@pytest.mark.parametrize("rule", ["all", "match"])
def test_a_rest_and_its_call_ask_first(driver, rule):
    table = sit(driver)
    driver.click("rest")
    assert isinstance(driver.top, Dialog)
    assert match_of(table).actions == []
    record = positions.poker(FOUR_HANDS[:2], ["rest"], {"rest": rule}, points=[500, 100], dealer=0)
    table = sit(driver, record)
    driver.click("call")
    assert "This call costs 95. If you lose, you will have 400 left." in driver.texts
    driver.click("confirm")
    assert match_of(table).record().actions == ("rest", "call")


def test_side_pots_are_shown_apart_and_explained(driver):
    table = sit(driver, positions.SIDE_POTS)
    assert {"200", "450", "300"} <= set(driver.texts)
    for _ in range(4):
        force(table, Draw())
    driver.until(lambda: driver.has("deal"))
    for amount in (200, 450, 300):
        assert any(f"({amount})" in text for text in driver.texts)


def test_the_draw_shows_its_odds_and_refuses_five_cards(driver):
    sit(driver, positions.SIDE_POTS)
    driver.click("card.2", "card.3", "card.4")
    assert "0.85%" in driver.texts  # 25 of the 2,925 draws bring the other two aces.
    driver.click("card.0", "card.1")
    assert not driver.has("draw")


def test_a_deal_that_nobody_opens_is_gone_in_a_second_and_a_half(driver):
    records = (replace(positions.poker(FOUR_HANDS, ["pass"] * 4), seed=it) for it in range(999))
    table = driver.sit_at(next(it for it in records if _nobody_can_open_next(it)))
    driver.until(lambda: table.board.view.deal_number == 2, 1 / 60)
    dealt = driver.ui.now
    driver.until(lambda: table.board.view.deal_number == 3, 1 / 60)
    assert driver.ui.now - dealt <= 1.5
    driver.tick(0.3)
    assert {"Poker · hand 1", "Previous deal: Nobody opened; 40 stays in the pot."} <= set(
        driver.texts
    )
    table.board.view = replace(table.board.view, opener=1)
    driver.tick()
    assert not any(text.startswith("Previous deal:") for text in driver.texts)


def test_a_deal_that_was_folded_is_told_until_the_player_bets_in_the_next(driver):
    folded = positions.poker(FOUR_HANDS, ["raise 5", "pass", "pass", "pass"])
    records = (replace(folded, seed=it, actions=(*folded.actions, "deal")) for it in range(999))
    record = next(
        it for it in records if can_open(Match.load(it).state.hands[0], Ranking("standard"))
    )
    table = driver.sit_at(replace(record, actions=folded.actions))
    driver.until(lambda: table.board.my_turn)
    driver.settle()
    told = [text for text in driver.texts if text.startswith("Previous deal:")]
    assert "without showing" in told[0] and driver.flaws() == []
    Player(driver).press("call" if any(table.board.view.bets) else "raise")
    driver.until(lambda: table.board.view.bets[0], 0.1)
    assert told[0] not in driver.texts


def _nobody_can_open_next(record):
    hands = Match.load(replace(record, actions=(*record.actions, "deal"))).state.hands
    return not any(can_open(hand, Ranking("standard")) for hand in hands)


def test_a_deal_that_all_fold_stays_long_enough_to_read(driver):
    table = sit(driver, positions.poker(FOUR_HANDS, ["pass", "raise 5", "pass", "pass"]))
    assert "Passed" not in driver.texts  # Before anybody opened, which was no fold.
    Player(driver).press("pass")
    driver.until(lambda: any("without showing" in text for text in driver.texts), 1 / 60)
    told = driver.ui.now
    assert len(verdict(table.board.told, table.board.names)) == 1
    for _ in as_long_as(lambda: driver.ui.now - told < 1):
        driver.tick(1 / 60)
        assert any("without showing" in text for text in driver.texts)
    assert table.board.view.deal_number == 2
