"""One gesture makes one move, and a quick player is not slowed."""

from pathlib import Path

import pygame
import pytest

from game.core.record import read_record
from game.yanik.rules.actions import Discard
from game.yanik.rules.checks import is_playable
from scenes.screens.menu import MenuScene
from scenes.shell.dialogs import Dialog
from scenes.table.overlays.curtain import Curtain
from tests.scenes import positions
from tests.scenes.backstage import force, host_of, match_of
from tests.scenes.driver import Player
from tests.scenes.positions import FOUR_HANDS

THREE_ACES = read_record(Path(__file__).parents[1] / "cases" / "three-aces.json")
SHOWDOWN = ["raise 10", "call", "draw", "draw", "bob", "bob"]
LAY_OFFS = positions.yanik(
    ["6c Tc Jc 2d 5h Ks", "4c 9s"], ["draw"], stock="2s", melds=["7c 8c 9c"], opened=[0]
)


def sit(driver, record):
    table = driver.sit_at(record)
    driver.settle()
    return table


def moves(table, record):
    return list(match_of(table).record().actions[len(record.actions) :])


def left_of_stand_pat(driver):
    return driver.control("draw").rect.move(30, 0).midleft


def click_at(driver, spot, **fields):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(kind, pos=driver.point(spot), button=1, **fields)


def stand_pat_and_wait(driver):
    """Returns the table, and the spot where PAS has taken the place of the button."""
    table = sit(driver, THREE_ACES)
    spot = left_of_stand_pat(driver)
    click_at(driver, spot)
    for _ in range(20):
        table.board.skip()
        host_of(table).pacer.pause = 0
        driver.tick(0.005)
    assert driver.ui.controls.at(spot).id == "pass" and driver.has("pass")
    return table, spot


def test_the_second_half_of_a_double_click_does_not_fold_three_aces(driver):
    table = sit(driver, THREE_ACES)
    driver.double_click(left_of_stand_pat(driver))
    assert moves(table, THREE_ACES) == ["draw"]


def test_nor_do_a_third_and_a_fourth_click_but_one_after_a_pause_does(driver):
    table, spot = stand_pat_and_wait(driver)
    for slip in (2, 5, -4):
        click_at(driver, (spot[0] + slip, spot[1]))
        driver.tick(0.25)
    assert "pass" not in moves(table, THREE_ACES)
    driver.tick(0.25)
    click_at(driver, spot)
    assert moves(table, THREE_ACES)[-1] == "pass" or isinstance(driver.top, Dialog)


def test_a_click_that_waited_for_a_slow_frame_is_still_a_repeat(driver):
    table, spot = stand_pat_and_wait(driver)
    driver.tick(0.8)
    click_at(driver, spot, waited=0.8)
    assert driver.top is table and "pass" not in moves(table, THREE_ACES)


def test_a_quick_click_elsewhere_counts_at_once(driver):
    table, _ = stand_pat_and_wait(driver)
    before = len(match_of(table).actions)
    driver.click("raise")
    assert len(match_of(table).actions) == before + 1


@pytest.mark.parametrize("gap", [0, 0.15, 0.35])
def test_a_double_right_click_plays_one_card(driver, gap):
    table = sit(driver, LAY_OFFS)
    six = next(c for c in driver.ui.controls.all if c.label == str(table.board.view.hand[0]))
    spot, pos = six.rect.center, driver.point(six.rect.center)
    driver.right_click(spot)
    table.board.skip()
    driver.tick(gap)
    assert driver.ui.controls.at(spot).on_right_click
    driver.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_RIGHT, clicks=2)
    assert len(moves(table, LAY_OFFS)) == 1
    assert driver.top is table and not table.board.hand.lifted


def test_a_double_click_on_the_curtain_only_lifts_it(driver):
    table = driver.seat_people("poker", ["Ayşe", "İsmail"], seats=2)
    driver.until(lambda: isinstance(driver.top, Curtain))
    spot = driver.control("lift").rect.move(20, 0).center
    driver.double_click(spot)
    assert driver.ui.controls.at(spot).id == "pass"
    assert driver.top is table and match_of(table).actions == []


@pytest.mark.parametrize(("gap", "drawn"), [(0.15, 0), (0.35, 1)])
def test_a_double_tap_on_the_curtain_draws_no_card(driver, gap, drawn):
    table = driver.seat_people("yanik", ["Ayşe", "İsmail"], seats=2)
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("lift")
    Player(driver).perform(table.board, Discard(table.board.view.hand[0]))
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.key(pygame.K_RETURN)
    driver.tick(gap)
    driver.key(pygame.K_RETURN)
    assert len(match_of(table).actions) == 1 + drawn


def test_enter_held_in_the_amount_does_not_go_on_to_answer_a_dialog(driver):
    record = positions.poker(FOUR_HANDS[:2], dealer=1)
    table = sit(driver, record)
    driver.click("amount")
    driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert len(moves(table, record)) == 1
    driver.app.stack.push(dialog := Dialog(driver.app, "?", "?"))
    driver.tick(0.5)
    driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert driver.top is dialog


def test_a_press_that_does_the_same_again_is_never_held_back(driver):
    table = sit(driver, LAY_OFFS)
    driver.double_click("card.0")
    assert not table.board.hand.lifted
    for _ in range(2):
        view = table.board.view
        table.board.hand.lift((next(card for card in view.hand if is_playable(view, card)),))
        driver.tick()
        driver.key(pygame.K_e)
        driver.settle()
    for _ in range(2):
        driver.key(pygame.K_z)
        table.board.skip()
        driver.tick(0.1)
    assert moves(table, LAY_OFFS)[2:] == ["undo", "undo"]


def test_pressing_a_grey_button_does_not_hold_back_the_press_that_finds_it_ready(driver):
    table = driver.seat_people("yanik", ["Ayşe"], seats=2)
    for _ in range(200):
        driver.key(pygame.K_d)
        if table.board.my_turn and table.board.view.phase == "play":
            return
        driver.tick(0.2)
    raise AssertionError("no card was drawn")


@pytest.mark.parametrize("mod", ["LCTRL", "RALT", "LGUI", "MODE"])
@pytest.mark.parametrize("key", [pygame.K_p, pygame.K_m, pygame.K_ESCAPE, pygame.K_F11])
def test_a_key_with_a_modifier_is_left_to_the_system(driver, key, mod):
    table, settings = sit(driver, positions.poker(FOUR_HANDS)), driver.app.settings
    driver.key(key, getattr(pygame, f"KMOD_{mod}"))
    assert (driver.top, match_of(table).actions, driver.app.settings) == (table, [], settings)


@pytest.mark.parametrize(("outside", "played"), [(True, []), (False, ["draw"])])
def test_a_drag_released_outside_the_window_is_called_off(driver, outside, played):
    record = positions.yanik(["6c Tc Jc", "4c 9s"])
    table = sit(driver, record)
    driver.drag("stock", (300, driver.ui.height + (40 if outside else -40)))
    assert moves(table, record) == played and not driver.ui.controls.dragging


@pytest.mark.parametrize(
    ("wheel", "steps"),
    [
        ({"x": 1, "y": 0}, []),
        ({"x": 0, "y": 0, "precise_x": 0.0, "precise_y": -0.2}, []),
        ({"x": 3, "y": -1, "precise_x": 3.1, "precise_y": -0.3}, []),
        ({"x": 0, "y": -1, "precise_x": 0.1, "precise_y": -0.3}, [1]),
        ({"x": 0, "y": 1}, [-1]),
    ],
)
def test_only_a_whole_step_up_or_down_scrolls(driver, monkeypatch, wheel, steps):
    heard = []
    monkeypatch.setattr(MenuScene, "scroll", lambda self, step: heard.append(step))
    driver.send(pygame.MOUSEWHEEL, **wheel)
    assert heard == steps


@pytest.mark.parametrize(
    ("letter", "place", "said"),
    [
        ("з", pygame.KSCAN_P, ["pass"]),  # Russian
        ("π", pygame.KSCAN_P, ["pass"]),  # Greek
        ("ح", pygame.KSCAN_P, ["pass"]),  # Arabic
        ("p", pygame.KSCAN_R, ["pass"]),  # Dvorak
        ("ı", pygame.KSCAN_R, []),  # Turkish F, where R would be REST
        ("u", pygame.KSCAN_A, []),  # Turkish F, where A would raise
        ("ç", pygame.KSCAN_B, []),  # Turkish F
        ("ğ", pygame.KSCAN_LEFTBRACKET, []),  # Turkish Q
    ],
)
def test_letter_keys_work_under_any_layout(driver, letter, place, said):
    record = positions.poker(FOUR_HANDS)
    table = sit(driver, record)
    driver.key(ord(letter), scancode=place)
    assert driver.top is table and moves(table, record) == said
    assert driver.ui.bubbles.warning is None


@pytest.mark.parametrize("game", ["poker", "yanik"])
def test_after_enter_on_a_new_deal_the_focus_is_in_play(driver, game):
    if game == "poker":
        table = sit(driver, positions.poker(FOUR_HANDS[:2], SHOWDOWN, dealer=1))
    else:
        table = sit(
            driver,
            positions.yanik(["6c", "4c 9s"], ["draw"], melds=["7c 8c 9c"], stock="Tc", opened=[0]),
        )
        for action in ("layoff 6c 0 left", "discard Tc"):
            force(table, table.game.parse_action(action))
    driver.until(lambda: driver.has("deal"))
    driver.key(pygame.K_RETURN)
    seen = set()
    driver.until(lambda: seen.add(driver.ui.controls.focus_id) or table.board.my_turn, 0.2)
    assert not seen & {"rules", "pause", "hint", "ranking", "log", "sheet"}
    assert driver.ui.controls.focus_id == ("card.0" if game == "poker" else "stock")


def test_a_press_never_meets_a_scene_that_opened_by_itself_in_the_same_frame(driver, monkeypatch):
    monkeypatch.setattr(driver.top, "update", lambda _: driver.app.open(Dialog, "Title", "Text"))
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.top, Dialog)
