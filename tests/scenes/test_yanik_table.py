import pygame
import pytest

from game.core.cards import format_cards, parse_card, parse_cards
from game.core.text import tr
from game.yanik.rules.actions import Discard, Draw, Meld
from scenes.shell.dialogs import Dialog
from tests.scenes import positions
from tests.scenes.backstage import force, host_of, match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player

OTHER = "4c 9s"


def sit(driver, hand, **position):
    table = driver.sit_at(positions.yanik([hand, OTHER], ["draw"], stock="2s", **position))
    driver.settle()
    return table


def card(table, name):
    return f"card.{[held.card for held in table.board.hand.cards].index(parse_card(name))}"


def played(table):
    return match_of(table).record().actions[1:]


def test_cards_lifted_out_of_order_are_put_in_order(driver):
    table = sit(driver, "7h 8h 9h Kd", melds=["7c 8c 9c"])
    Player(driver).perform(table.board, Meld(parse_cards("9h 7h 8h")))
    assert played(table) == ("meld 7h 8h 9h",)


def test_a_joker_that_could_go_two_ways_is_asked_about(driver):
    table = sit(driver, "8h 9h * Kd", melds=["7c 8c 9c"])
    Player(driver).lift(table.board, parse_cards("9h * 8h"))
    driver.click("meld")
    assert {"Joker: 7", "Joker: 10"} <= set(driver.texts)
    driver.click(next(c.id for c in driver.ui.controls.all if c.label == "Joker: 7"))
    assert played(table) == ("meld * 8h 9h",)


def test_meld_with_nothing_lifted_finds_one(driver):
    table = sit(driver, "7h Kd 8h 9h", melds=["7c 8c 9c"])
    driver.click("meld", "meld")
    assert played(table) == ("meld 7h 8h 9h",)


def test_dragging_draws_melds_lays_off_swaps_and_discards(driver):
    record = positions.yanik(
        ["6c 6h Qs Qd Qh Kd 3d", OTHER], melds=["7c 8c 9c", "5h * 7h"], stock="2s"
    )
    table = driver.sit_at(record)
    board = table.board
    driver.drag("stock", "card.0")
    driver.drag(card(table, "6c"), board.meld_places[0].rect.center)
    driver.drag(card(table, "6h"), board.meld_places[1].rect.center)
    Player(driver).lift(board, parse_cards("Qs Qd Qh"))
    driver.drag(card(table, "Qs"), (300, 450))
    driver.drag(card(table, "Kd"), "pile")
    expected = ("draw", "layoff 6c 0 left", "swap 6h 1", "meld Qs Qd Qh", "discard Kd")
    assert match_of(table).record().actions == expected


@pytest.mark.parametrize("aids", [True, False])
@pytest.mark.parametrize(
    ("lifted", "meld", "expected"),
    [
        ("6c", "7c 8c 9c", ("layoff 6c 0 left",)),
        ("Tc", "7c * 9c", ("layoff Tc 0 right",)),
        ("8c", "7c * 9c", ("swap 8c 0",)),
        ("*", "7c 8c 9c", ("layoff * 0 right",)),
        ("Kd", "7c 8c 9c", ()),
    ],
)
def test_a_click_on_a_meld_plays_the_lifted_card_there(driver, aids, lifted, meld, expected):
    table = sit(driver, "6c 8c Tc * Kd", melds=[meld])
    table.board.aids = aids
    driver.click(card(table, lifted))
    place = table.board.meld_places[0].rect
    driver.click((place.right - 10, place.centery))
    assert played(table) == expected
    assert (tr("yanik.refused.no_fit", card=parse_card(lifted)) in driver.texts) == (not expected)


def test_a_drag_within_the_hand_reorders_it_and_undo_keeps_that_order(driver):
    table = sit(driver, "Tc 5h Kd", melds=["7c 8c 9c"])
    driver.click("sort", "sort")
    driver.drag(card(table, "2s"), card(table, "Tc"))
    assert format_cards(held.card for held in table.board.hand.cards) == "5h Tc 2s Kd"
    driver.click(card(table, "Tc"), "layoff.0.right", "undo")
    assert format_cards(held.card for held in table.board.hand.cards) == "5h Tc 2s Kd"


def test_playing_a_card_leaves_the_others_in_their_order(driver):
    table = sit(driver, "5d 6d 9s 9h Kc", melds=["2d 3d 4d"])
    driver.key(pygame.K_3)
    before = format_cards(held.card for held in table.board.hand.cards)
    driver.click(card(table, "5d"), "layoff.0.right")
    assert format_cards(held.card for held in table.board.hand.cards) == before.replace("5d ", "")


def test_the_last_card_is_discarded_without_lifting_and_no_meld_is_offered(driver):
    table = sit(driver, "Tc", melds=["7c 8c 9c"])
    assert driver.control("discard").refusal is not None
    driver.click(card(table, "Tc"), "layoff.0.right")
    driver.settle()
    assert driver.control("meld").refusal == "You hold too few cards to meld and still discard."
    driver.click("discard")
    assert played(table) == ("layoff Tc 0 right", "discard 2s")


def test_a_discard_regroups_a_sorted_hand_but_not_one_in_the_players_own_order(driver):
    for is_own, expected in ((False, "9s 9h 2s Kc 6d"), (True, "6d 9s 9h 2s Kc")):
        table = sit(driver, "5d 6d 9s 9h Kc")
        driver.click("sort.melds")
        hand = table.board.hand
        if is_own:
            hand.regroup(hand.groups)
        driver.click(card(table, "5d"), "discard")
        assert format_cards(held.card for held in hand.cards) == expected


def test_a_shaky_click_still_lifts(driver):
    table = sit(driver, "Tc 5h Kd")
    x, y = driver.control("card.1").rect.center
    driver.drag((x, y), (x + 12, y + 5))
    assert table.board.hand.lifted == [table.board.hand.cards[1]]


def test_a_refusal_says_why(driver):
    table = sit(driver, "Tc 5h Kd", melds=["7c 8c 9c"])
    driver.click(card(table, "Tc"), "layoff.0.left")
    assert "The 10 of clubs does not fit here." in driver.texts
    assert played(table) == ()


def test_a_fine_warns_first_until_warnings_are_turned_off(driver):
    table = sit(driver, "Tc 5h Kd", melds=["7c 8c 9c"])
    driver.click(card(table, "Tc"), "discard")
    assert isinstance(driver.top, Dialog)
    driver.click("warnings", "cancel")
    assert played(table) == ()
    driver.click("discard")
    assert match_of(table).state.penalties[0] == 10


def test_a_take_back_is_seen_with_its_reason(driver):
    table = sit(driver, "7h 8h 9h Kd")
    player = Player(driver)
    player.perform(table.board, Meld(parse_cards("7h 8h 9h")))
    player.perform(table.board, Discard(parse_card("Kd")))
    driver.tick(0.2)
    assert any("opening needs two melds" in text for text in driver.texts)
    assert len(table.board.view.melds) == 1
    driver.until(lambda: not table.board.director.busy)
    assert table.board.view.melds == ()


def test_rapid_clicks_play_once(driver):
    table = driver.sit_at(positions.yanik(["7h Kd", OTHER], discards="Qh"))
    place = driver.point("stock")
    click = [
        pygame.Event(k, pos=place, button=1) for k in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    driver.app.advance([pygame.Event(e.type, e.dict.copy()) for e in click * 4], 0)
    assert match_of(table).record().actions == ("draw",)


def test_a_click_begun_before_a_button_changed_is_ignored(driver):
    table = sit(driver, "Tc 5h Kd")
    driver.down("discard")
    table.board.hand.lift(parse_cards("Kd"))
    driver.tick()
    driver.up("discard")
    assert played(table) == ()


def test_skipped_and_animated_play_end_alike(driver):
    table = sit(driver, "7h 8h 9h Tc Kd 5s", melds=["7c 8c 9c"])
    Player(driver).perform(table.board, Meld(parse_cards("7h 8h 9h")))
    for _ in range(60):
        driver.app.frame([], 1 / 60)
    animated = driver.pixels()
    table.board.skip()
    driver.send(pygame.WINDOWEXPOSED)
    assert driver.pixels() == animated


def test_a_hint_lifts_its_cards_and_can_be_switched_off(driver):
    table = sit(driver, "Tc", melds=["7c 8c 9c"])
    driver.key(pygame.K_h)
    driver.tick()
    assert table.board.hand.lifted_cards == parse_cards("Tc")
    assert table.board.message in driver.texts
    driver.seat_people("yanik", ["Ali"], help=False)
    assert driver.ui.controls.find("hint") is None


def test_a_right_click_swaps_lays_off_or_discards(driver):
    table = sit(driver, "6h Tc Qs Kd 3d", melds=["7c 8c 9c", "5h * 7h", "Qc Qd Qh"])
    for name in ("6h", "Tc", "Qs", "Kd"):
        driver.right_click(card(table, name))
    assert played(table) == ("swap 6h 1", "layoff Tc 0 right", "layoff Qs 2 right", "discard Kd")


def test_a_right_click_only_lifts_a_joker_or_a_card_with_two_places(driver):
    table = sit(driver, "Tc * Kd", melds=["7c 8c 9c", "Td Th Ts"])
    for name in ("Tc", "*"):
        driver.right_click(card(table, name))
        assert format_cards(table.board.hand.lifted_cards) == name
    assert played(table) == ()


def test_no_tooltip_springs_up_under_the_pointer_after_a_click(driver):
    driver.sit_at(positions.yanik(["7h Kd", OTHER]))
    driver.click("stock")
    driver.settle()
    refusal = driver.control("stock").refusal
    assert refusal not in driver.texts
    x, y = driver.point("stock")
    driver.send(pygame.MOUSEMOTION, pos=(x + 15, y))
    driver.settle()
    assert refusal in driver.texts


def test_a_click_on_the_felt_hurries_the_opponents_until_the_next_turn(driver):
    def frames_waited(hurrying):
        hands = ["7h Kd 2c", OTHER, "5d Js", "3h Qc"]
        table = driver.sit_at(positions.yanik(hands, ["draw", "discard Kd"], stock="2s"))
        if hurrying:
            driver.click("hurry")
        frames = 0
        for _ in as_long_as(lambda: not table.board.my_turn):
            driver.tick(0.05)
            frames += 1
        force(table, Draw())
        assert host_of(table).pacer.pause >= 0.2
        return frames

    assert frames_waited(True) < frames_waited(False) / 2


def test_after_a_draw_by_keys_the_focus_is_on_the_new_card(driver):
    table = driver.sit_at(positions.yanik(["2c 3c Kd Kh", OTHER], stock="9s"))
    driver.settle()
    driver.press_by_keys("stock")
    driver.settle()
    assert driver.ui.controls.chosen_id == card(table, "9s")
    driver.key(pygame.K_x)
    assert played(table) == ("discard 9s",)


def test_a_focused_card_is_laid_off_without_being_lifted(driver):
    table = sit(driver, "4s Kd Qc", melds=["4c 4d 4h"])
    driver.tab_to(card(table, "4s"))
    driver.key(pygame.K_e)
    assert played(table) == ("layoff 4s 0 right",)


def test_a_set_is_one_place_for_the_key(driver):
    table = sit(driver, "4s Kd Qc", melds=["4c 4d 4h"])
    driver.click(card(table, "4s"))
    places = [it for it in driver.ui.controls.all if it.key == pygame.K_e and it.focusable]
    assert len(places) == 1
