import pygame
import pytest

from game.club.club import Club
from game.core.cards import format_cards, parse_cards
from game.registry import GAMES
from game.yanik.ai.sorting import by_melds
from game.yanik.rules.actions import Discard
from tests.scenes.driver import Driver, Player
from tests.scenes.test_yanik_table import card, sit


def groups(table):
    found = table.board.hand.groups
    return " | ".join(format_cards(held.card for held in group) for group in found)


def test_sorting_by_melds_keeps_pairs_and_near_runs_together():
    found = by_melds(parse_cards("Kd 2c 5h Ks 9s 7h 6h Js Ac Qh 8d"))
    assert list(map(format_cards, found)) == ["5h 6h 7h", "Ks Kd", "Ac 2c", "9s Js", "Qh 8d"]


def test_own_groups_survive_a_drag_a_play_and_its_undoing(driver):
    table = sit(driver, "Tc 5h 9h Kd Qd", melds=["7c 8c 9c"])
    driver.key(pygame.K_1)
    for pair in ("Kd Qd", "5h 9h"):
        Player(driver).lift(table.board, parse_cards(pair))
        driver.key(pygame.K_g)
        driver.tick(0.5)
    assert groups(table) == "Qd Kd | 5h 9h | 2s Tc"
    driver.drag(card(table, "Tc"), (driver.control(card(table, "5h")).rect.x + 24, 650))
    assert groups(table) == "Qd Kd | Tc 5h 9h | 2s"
    driver.click(card(table, "Tc"), "layoff.0.right")
    assert groups(table) == "Qd Kd | 5h 9h | 2s"
    driver.click("undo")
    assert groups(table) == "Qd Kd | Tc 5h 9h | 2s"
    driver.drag(card(table, "Qd"), (1025, 650))
    assert groups(table) == "Kd | Tc 5h 9h | 2s | Qd"
    driver.click(card(table, "Qd"), "group")
    assert groups(table) == "Kd | Tc 5h 9h | 2s Qd"


def test_a_gap_after_every_card_still_fits(driver):
    table = sit(driver, "2c 3d 4h 5s 6c 7d 8h 9s Tc Jd")
    table.board.hand.regroup([[held] for held in table.board.hand.cards])
    driver.tick()
    cards = [driver.control(f"card.{index}").rect for index in range(11)]
    assert cards[0].left > table.board.place(0).plate.right
    assert cards[-1].right < driver.control("meld").rect.left
    assert all(len(rect.collidelistall(cards)) == 1 for rect in cards)


@pytest.mark.parametrize("game", GAMES)
def test_the_order_the_groups_and_the_sort_survive_resuming(game, tmp_path):
    first = Driver(Club.open(tmp_path))
    table = first.seat_people(game, ["Ali"])
    first.until(lambda: table.board.my_turn)
    if game == "yanik":
        first.key(pygame.K_2)
        first.click("card.2", "card.5", "group")
    first.drag("card.0", "card.3")
    held = groups(table)
    assert table.board.hand.sorter is None
    first.close()
    second = Driver(Club.open(tmp_path))
    second.click("resume")
    second.until(lambda: second.has("card.0"), 0)
    board = second.top.board
    assert groups(second.top) == held
    board.hand.new_deal()
    assert game == "poker" or board.hand.sorter is board.sorters()["rank"]
    second.close()


@pytest.mark.parametrize("aids", [True, False])
def test_the_meld_button_lifts_the_players_own_group_and_searches_only_with_aids(driver, aids):
    table = sit(driver, "7h 8h 9h Th 7s 7d Kd", melds=["2c 3c 4c"])
    board = table.board
    board.aids = aids
    board.hand.regroup([board.hand.cards])
    driver.click("meld")
    assert bool(board.hand.lifted) == aids
    board.hand.lift(parse_cards("7h 7s 7d"))
    driver.tick()
    driver.click("group", "meld")
    assert sorted(board.hand.lifted_cards) == sorted(parse_cards("7h 7s 7d"))


def test_advice_to_throw_one_of_two_twins_lifts_the_one_outside_the_meld(driver):
    table = sit(driver, "Ah 2h 3h Ah Kd")
    driver.key(pygame.K_3)
    table.board.advise([Discard(*parse_cards("Ah"))])
    (lifted,) = table.board.hand.lifted
    assert groups(table).startswith("Ah 2h 3h | ")
    assert lifted not in table.board.hand.groups[0]
