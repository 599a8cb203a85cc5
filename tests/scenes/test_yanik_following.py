"""What a Yanık table tells: the last turns, the prompts, the hints and the sheet."""

from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.core.cards import format_cards, parse_card, parse_cards
from game.core.match import Match
from game.core.record import decode_record
from game.core.text import tr
from game.yanik.presenter import plates, prompts
from game.yanik.presenter.results import SCORECARD
from game.yanik.rules.actions import parse_action
from scenes.yanik.panels import recaps
from scenes.yanik.panels.log import takings_of
from scenes.yanik.panels.phrases import Spent
from scenes.yanik.panels.sheet import SheetScene
from tests.scenes import positions, yanik_endings
from tests.scenes.backstage import force, match_of
from tests.scenes.driver import Player
from tests.scenes.test_yanik_table import OTHER, card, played, sit

RUN = ["7c 8c 9c"]


def test_a_resumed_table_shows_each_whole_turn_the_takings_and_the_counts(driver):
    driver.sit_at(positions.WHOLE_TURNS)
    driver.settle()
    told = {"Took", "Laid a meld", "Won a joker with", "Laid off", "Threw", "Fined 10", "Drew"}
    assert {*told, "Only 2 cards left!", "4 cards"} <= set(driver.texts)
    driver.key(pygame.K_l)
    assert {"Melded", "Won a joker with", "Took from the discards:"} <= set(driver.texts)
    assert driver.texts.count("Threw") == 8
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_v)
    assert "6 discards" in driver.texts


def test_the_house_rules_in_force_are_on_the_table(driver):
    sit(driver, "Tc", rules={"opening": "each", "finish": "double"})
    assert f"{tr('house.opening.each')} · {tr('house.finish.double')}" in driver.texts


TWO = ("meld 7h 8h 9h", "meld 4s 4d 4c")


@pytest.mark.parametrize(
    ("hand", "actions", "position", "lifted", "prompt"),
    [
        ("7h 8h 9h Kd", (), {}, "", "opening"),
        ("7h 8h 9h 4s 4d 4c Kd", TWO[:1], {}, "", "second_meld"),
        ("7h 8h Js Kd", (), {}, "", "discard"),
        ("7h 8h 9h 4s 4d 4c Kd Qd Jd", TWO, {}, "", "play"),
        ("7h 8h 9h 4s 4d 4c Kd Qd Jd", TWO, {"rules": {"opening": "each"}}, "", "play"),
        ("7h 8h 9h 4s 4d 4c Kd", TWO, {}, "", "discard"),
        ("Tc Kd", (), {"melds": RUN}, "", "lay_off"),
        ("7h 8h 9h 4s 4d 4c Kd", TWO, {}, "Kd", "discard_it"),
        ("7h 8h 9h 4s 4d 4c Kd", TWO, {}, "Kd 2s", "one_at_a_time"),
        ("7h 8h 9h 4s 4d 4c", TWO, {}, "", "go_out"),
        ("7h 8h 9h", TWO[:1], {}, "2s", "lone_meld"),
        ("7h 8h 9h Kd", TWO[:1], {"melds": RUN, "penalties": [99, 0]}, "", "would_burn"),
        ("7h 8h 9h Kd", TWO[:1], {"melds": RUN, "penalties": [95, 0]}, "2s", "would_burn"),
        ("7h 8h 9h Kd", TWO[:1], {"melds": RUN, "penalties": [95, 0]}, "Kd", "discard_it"),
        ("6h Kd", (), {"melds": ["5h * 7h"]}, "6h", "wins_joker"),
        ("Tc Kd", (), {"melds": RUN}, "Tc", "playable"),
        ("Tc Kd", (), {"melds": RUN, "rules": {"opening": "each"}}, "", "discard"),
        ("7h 8h 9h Kd", (), {"melds": RUN}, "9h 7h 8h", "several"),
        ("7h 8h 9h Kd", (), {}, "9h 7h 8h", "meld.lone_meld"),
        ("7h 8h 9h Kd", (), {"melds": RUN, "penalties": [99, 0]}, "9h 7h 8h", "meld.would_burn"),
    ],
)
def test_the_prompt_is_true(hand, actions, position, lifted, prompt):
    record = positions.yanik([hand, OTHER], ("draw", *actions), stock="2s", **position)
    view = Match.load(record).view(0)
    assert prompts.prompt(view, parse_cards(lifted), True) == tr(f"yanik.prompt.{prompt}")


def test_an_empty_pile_is_not_offered():
    view = Match.load(positions.yanik(["7h", OTHER])).view(0)
    assert prompts.prompt(view, (), True) == "Your turn: draw from the stock."


def test_without_aids_nothing_tells_an_islek_card_from_another(driver):
    def screen(melds):
        table = sit(driver, "Tc 5h Kd", melds=melds)
        table.board.aids = False
        Player(driver).lift(table.board, parse_cards("Tc"))
        driver.settle()
        controls = [(c.id, c.label, c.refusal, c.key, c.focusable) for c in driver.ui.controls.all]
        return table, (driver.texts, controls, [s.mark for s in table.board.draw_felt(driver.ui)])

    _, innocent = screen(["7d 8d 9d", "9s * Js"])
    table, guilty = screen(["7c 8c 9c", "9c * Jc"])
    assert guilty == innocent
    driver.click("layoff.0.left")
    assert played(table) == ()
    driver.right_click(card(table, "Tc"))
    assert match_of(table).state.penalties[0] == 10


def test_the_hint_shows_which_of_two_melds_and_its_key_plays_there(driver):
    record = decode_record((Path(__file__).parents[1] / "cases/two-homes.json").read_bytes())
    table = driver.sit_at(replace(record, actions=("draw",)))
    driver.key(pygame.K_h)
    driver.tick()
    turn = ["layoff Ts 1 left", "layoff 9s 1 left", "discard 3d"]
    assert [str(step.action) for step in table.board.plan.steps] == turn
    assert [text for text in driver.texts if text == "Lay off"] == ["Lay off"] * 2
    for key in (pygame.K_e, pygame.K_e, pygame.K_x):
        driver.key(key)
        driver.tick(0.5)
    assert list(played(table)) == turn


def test_a_hint_ends_when_the_player_goes_another_way(driver):
    table = sit(driver, "Tc 6c Kd", melds=RUN)
    table.board.advise([*map(parse_action, ("layoff Tc 0 right", "discard Kd"))])
    driver.tick()
    assert not driver.has("sort.rank")
    Player(driver).perform(table.board, parse_action("layoff 6c 0 left"))
    assert table.board.plan.steps == []
    assert driver.has("sort.rank")


def test_a_right_click_with_other_cards_lifted_plays_nothing(driver):
    table = sit(driver, "* 2d 3d Kh")
    Player(driver).lift(table.board, parse_cards("* 2d 3d"))
    driver.right_click(card(table, "3d"))
    assert played(table) == ()
    assert format_cards(table.board.hand.lifted_cards) == "* 2d 3d"


@pytest.mark.parametrize("gesture", ["right-click", "drag"])
def test_of_two_equal_cards_the_one_that_was_played_leaves(driver, gesture):
    table = sit(driver, "5h 6h 7h 2c 9d Kd 7h")
    hand = table.board.hand
    first, last = (held for held in hand.cards if held.card == parse_card("7h"))
    name = f"card.{hand.cards.index(last)}"
    hand.move(hand.cards[0], 1)
    driver.tick()
    driver.right_click(name) if gesture == "right-click" else driver.drag(name, "pile")
    assert played(table) == ("discard 7h",)
    assert [held for held in hand.cards if held in (first, last)] == [first]


def test_the_reentry_question_has_a_hint_and_the_sheet_keeps_the_answer(driver):
    table = yanik_endings.at_the_reentry_question(driver)
    assert table.snapshot.balance == driver.club.ensure_profile().balance
    driver.key(pygame.K_h)
    driver.tick()
    assert any("You have 25 ÖP." in text for text in driver.texts)
    assert "%" in table.board.message
    assert table.board.message in driver.texts
    driver.click("reenter")
    driver.until(lambda: driver.has("deal"))
    driver.click("deal")
    driver.settle()
    driver.click("sheet")
    assert {"125", "back for 2 pots"} <= set(driver.texts)
    assert driver.texts.count("32") == 2
    (own,), (other,) = (SCORECARD.lines(table.board.view, seat) for seat in (0, 1))
    assert (own.scores, own.restarts, other.restarts) == ((100, 125), ((1, 32),), ())


def test_the_sheet_can_be_put_aside_and_taken_up_again(driver):
    table, action = yanik_endings.before_the_last_action(driver, "out")
    force(table, action)
    driver.until(lambda: driver.has("aside"))
    driver.key(pygame.K_s)
    driver.settle()
    assert driver.top is table
    assert table.board.view.shown
    driver.key(pygame.K_s)
    assert isinstance(driver.top, SheetScene)
    driver.click("aside", "deal")
    assert match_of(table).state.hand_number == 2


def test_turkish_puts_the_cards_before_the_verb(driver):
    driver.app.change_settings(language="tr")
    cards = parse_cards("Qh")
    assert plates.with_cards("yanik.deed.took", [cards]) == ("Yerden", cards, "aldı")
    assert plates.with_cards("yanik.deed.drew", []) == ("Desteden çekti",)


@pytest.mark.parametrize("lifted", ["Tc", "Kd"])
def test_without_aids_the_prompt_offers_a_lay_off_whichever_card_is_lifted(lifted):
    view = Match.load(positions.yanik(["Tc Kd", OTHER], ["draw"], melds=RUN)).view(0)
    assert prompts.prompt(view, parse_cards(lifted), False) == tr("yanik.prompt.one_unaided")


def test_what_the_others_have_just_put_on_the_table_is_marked(driver):
    board = driver.sit_at(positions.WHOLE_TURNS).board
    driver.settle()
    melded = [slot for slot in board.draw_felt(driver.ui) if slot.zone.startswith("meld")]
    assert format_cards(slot.card for slot in melded if slot.mark == "glow") == "Tc 6h"
    found = recaps.last_turns(board.view)
    assert recaps.just_played(found, 0)[2] == parse_cards("Qs Qd Qh")
    assert recaps.just_played(found, 1) == {}
    assert takings_of(board.view)[1].parts[1:] == (parse_cards("Kd"), Spent(parse_card("Qh")))


@pytest.mark.parametrize(
    "first, second",
    [
        (
            "Lay down, then throw the queen of diamonds: your hand is then worth only 24.",
            "To win, with best play: 53%.",
        ),
        (
            "Keep the 8 of diamonds and throw the queen of diamonds:",
            "14 unseen cards then let you go out. To win, with best play: 53%.",
        ),
    ],
)
def test_a_long_hint_breaks_between_its_sentences_or_after_its_move(driver, first, second):
    table = driver.sit_at(positions.WHOLE_TURNS)
    driver.settle()
    table.board.message = f"{first} {second}"
    driver.tick()
    assert f"{first}\n{second}" in driver.texts and driver.flaws() == []
