"""Warnings, prompts, words chosen ahead, and the keys."""

import re
from random import Random

import pygame
import pytest

from game.core.cards import parse_cards
from game.core.match import Match
from game.core.text import LANGUAGES, set_language, tr
from game.poker.presenter.offers import choices
from game.poker.rules import actions as act
from game.poker.rules import amounts, checks
from scenes.shell.dialogs import Dialog
from scenes.table.overlays.curtain import Curtain
from scenes.ui.pad import glyphs
from scenes.ui.pad.buttons import Button
from tests.scenes.backstage import force, match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.pad import Pad
from tests.scenes.positions import FOUR_HANDS, poker

TWO = FOUR_HANDS[:2]
BOB_IS_FREE = poker(TWO, ["raise 10", "call", "draw", "draw"])


def sit(driver, record):
    """At a table whose opponents move only when told to."""
    driver.app.sit(driver.club.practice(record, 0))
    table = driver.top
    table.client.host.pacer.until_rested = lambda: 1
    driver.settle()
    return table


def tell(driver, table, *actions):
    for action in actions:
        force(table, table.game.parse_action(action))
        driver.settle()


def last(table):
    return match_of(table).record().actions[-1]


@pytest.mark.parametrize(("answer", "said"), [("confirm", "pass"), ("instead", "bob")])
def test_folding_when_bob_is_free_asks_first(driver, answer, said):
    table = sit(driver, BOB_IS_FREE)
    driver.click("pass")
    assert last(table) == "draw"
    driver.click(answer)
    assert last(table) == said


@pytest.mark.parametrize(("total", "warns"), [(749, True), (578, True), (577, False)])
@pytest.mark.parametrize("by_enter", [False, True])
def test_a_raise_of_nearly_everything_warns(driver, total, warns, by_enter):
    table = sit(driver, poker(TWO, points=[775, 900]))
    driver.click("amount")
    driver.type(str(total))
    driver.key(pygame.K_RETURN) if by_enter else driver.click("raise")
    assert isinstance(driver.top, Dialog) == warns
    if warns:
        assert any(f"{770 - total} left" in text for text in driver.texts)
        driver.click("confirm")
    assert last(table) == f"raise {total}"


def test_a_call_of_nearly_everything_warns(driver):
    sit(driver, poker(TWO, ["raise 749"], points=[775, 900], dealer=0))
    driver.click("call")
    assert "Call?" in driver.texts


@pytest.mark.parametrize("word", ["pass", "rest"])
@pytest.mark.parametrize("off", ["aids", "warnings"])
def test_no_warning_without_aids_or_against_the_setting(driver, word, off):
    table = sit(driver, BOB_IS_FREE)
    table.board.aids = off != "aids"
    driver.app.change_settings(warnings=off != "warnings")
    driver.click(word)
    assert last(table) == word


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_prompt_offers_a_word_that_is_refused_or_a_wrong_price(language):
    set_language(language)
    seen = set()
    for seed in range(120):
        chance = Random(seed)
        rules = {"points": 50, "rest": ("all", "match")[seed % 2]}
        match = Match.new("poker", seed, 2 + seed % 3, rules)
        while match.state.winner is None and len(match.actions) < 80:
            view = match.view(match.state.turn)
            if view.phase in ("open", "bet", "final"):
                text = choices(view, (), aids=True, odds=False).prompt
                words = {"bob": act.BOB, "call": act.CALL, "rest": act.REST, "pass": act.PASS}
                words["raise"] = act.Raise(amounts.raise_range(view)[0])
                offered = tuple(name for name in words if tr(f"poker.button.{name}") in text)
                assert offered and not any(checks.check(view, words[name]) for name in offered)
                price = [str(amounts.call_cost(view))] if any(view.bets) else []
                if amounts.faces_rest(view) and price == [str(view.points[view.seat])]:
                    price = [str(amounts.at_risk(view))]
                assert re.findall(r"\d+", text) == price
                seen.add(offered)
            match.submit(chance.choice(checks.legal_actions(view)))
    assert {("call", "pass"), ("call", "rest", "pass"), ("call", "pass", "raise")} <= seen


def test_the_pot_counts_this_rounds_bets(driver):
    sit(driver, poker(FOUR_HANDS, ["raise 40", "call", "raise 90"], dealer=0))
    assert driver.texts[driver.texts.index("Pot, with the bets") + 1] == "190"


def test_kept_cards_keep_their_order_and_drawn_ones_are_marked(driver):
    record = poker(["7h 7s Ac Kd 9c", TWO[1].replace("Kd", "Ks")], dealer=0, stock="Ad As")
    table = sit(driver, record)
    tell(driver, table, "raise 5", "call", "draw")
    hand = table.board.hand
    before = [held.card for held in hand.cards]
    driver.key(pygame.K_4)
    driver.key(pygame.K_5)
    assert list(hand.lifted_cards) == before[3:]
    driver.key(pygame.K_d)
    for _ in as_long_as(lambda: table.board.director.busy):
        assert [held.card for held in hand.cards][:3] == before[:3]
        assert "Full house of aces" not in driver.texts
        driver.tick(0.04)
    after = [*before[:3], *parse_cards("Ad As")]
    for shown in (table, driver.sit_at(match_of(table).record())):
        assert [held.card for held in shown.board.hand.cards] == after
    assert driver.texts.count("new") == 2 and "Full house of aces" in driver.texts


def test_the_wheel_does_nothing_in_the_draw(driver):
    sit(driver, poker(TWO, ["raise 10", "call"]))
    driver.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert driver.has("draw") and not driver.has("raise")


def test_the_wheel_and_the_keys_set_the_amount_within_its_range(driver):
    sit(driver, poker(TWO))
    amounts_seen = []
    for steps in (1, 3, -1, 200, -1, -200):
        driver.send(pygame.MOUSEWHEEL, x=0, y=steps)
        amounts_seen.append(driver.control("raise").label)
    for key in (pygame.K_KP_PLUS, pygame.K_EQUALS, pygame.K_MINUS):
        driver.key(key)
        amounts_seen.append(driver.control("raise").label)
    assert amounts_seen == [
        f"RAISEopen for {total}" for total in (10, 25, 20, 494, 475, 5, 10, 15, 10)
    ]


def test_a_raise_is_named_as_a_total_beside_the_costs_of_the_other_words(driver):
    table = sit(driver, poker(TWO))
    tell(driver, table, "raise 100", "raise 290")
    labels = [driver.control(name).label for name in ("call", "rest", "raise")]
    assert labels == ["CALL190", "ALL IN395", "RAISEto 480"]


@pytest.mark.parametrize(("then", "said"), [("call", "call"), ("raise 40", "raise 40")])
def test_a_call_chosen_ahead_is_said_unless_the_price_changes(driver, then, said):
    table = sit(driver, poker(FOUR_HANDS[:3], ["raise 10"], dealer=0))
    driver.key(pygame.K_g)
    tell(driver, table, then)
    assert last(table) == said
    assert table.board.my_turn == (then != "call")
    assert table.board.prompt().startswith("The bet changed.") == (then != "call")


def test_a_choice_can_be_taken_back_and_a_pass_does_not_become_a_fold(driver):
    table = sit(driver, poker(TWO, dealer=0))
    assert not driver.has("ahead.call") and not driver.has("ahead.bob")
    driver.click("ahead.pass", "ahead.pass")
    tell(driver, table, "pass")
    assert table.board.my_turn
    table = sit(driver, poker(TWO, dealer=0))
    driver.click("ahead.pass")
    tell(driver, table, "raise 5")
    assert table.board.my_turn


@pytest.mark.parametrize(("hands", "said"), [(FOUR_HANDS[2:], ("pass",)), (TWO, ())])
def test_the_automatic_pass_is_only_for_a_hand_that_cannot_open(driver, hands, said):
    table = sit(driver, poker(hands))
    driver.settle()
    assert match_of(table).record().actions == said


def test_nothing_is_said_ahead_at_a_shared_screen(driver):
    driver.app.change_settings(auto_pass=True)
    table = driver.seat_people("poker", ["Ayşe", "İsmail"], seats=2)
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("lift")
    driver.settle()
    assert not driver.has("raise") and not driver.has("auto_pass")
    assert not match_of(table).actions


def test_a_rest_is_faced_with_one_figure(driver):
    sit(driver, poker(TWO, ["raise 10", "rest"], points=[500, 480], dealer=1))
    assert "risks 465" in driver.texts
    assert "An all-in! A call risks 465: CALL or PASS." in driver.texts
    sit(driver, poker(TWO, ["raise 10", "rest"], points=[480, 500], dealer=1))
    assert "all your 465" in driver.texts


def test_a_card_pressed_during_the_betting_says_when_cards_are_changed(driver):
    board = sit(driver, BOB_IS_FREE).board
    driver.press_by_keys("card.2")
    assert tr("poker.refused.not_drawing") in driver.texts and not board.hand.lifted


def test_a_pads_triggers_stand_at_the_slider_while_a_card_has_the_focus(driver, monkeypatch):
    sit(driver, BOB_IS_FREE)
    Pad(driver, 0).go_to("card.2")
    shown = {}
    monkeypatch.setattr(glyphs, "draw_glyph", lambda ui, button, at, *_: shown.update({button: at}))
    driver.tick()
    slider = driver.control("size").rect
    assert driver.control("card.4").rect.right < shown[Button.LT][0] < slider.left
    assert shown[Button.RT][0] > slider.right
