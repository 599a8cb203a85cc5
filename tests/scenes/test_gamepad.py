"""Playing by a pad's events alone. That it reaches every control is in test_text_fits.py."""

import shutil
import sys
from pathlib import Path

import pygame
import pytest

from game.club.matches.seating import SeatChoice, Setup
from game.core.cards import parse_cards
from game.core.text import tr
from scenes.screens.night.counter import CounterScene
from scenes.screens.night.ending import EndScene
from scenes.screens.replay import ReplayScene
from scenes.shell.file_dialog import FileDialog
from scenes.table.overlays.curtain import Curtain
from scenes.table.overlays.pause import PauseScene
from scenes.ui.input.controls import Control
from scenes.ui.pad import glyphs
from scenes.ui.pad.buttons import Button
from tests.scenes import night_walk, positions
from tests.scenes.backstage import match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player
from tests.scenes.pad import Pad, VirtualPad, out_of_reach

pytestmark = pytest.mark.usefixtures("blank_art")
ACROSS, ALONG = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
OPENING = positions.poker(positions.FOUR_HANDS, dealer=3)


@pytest.fixture
def pad(driver):
    return Pad(driver)


def focus(driver):
    return driver.ui.controls.focus_id


def sit_at(driver, record):
    table = driver.sit_at(record)
    driver.settle()
    return table


def moves(table):
    return [str(action) for action in match_of(table).actions]


def card(table, place):
    return table.board.hand.cards[place].card


@pytest.mark.parametrize(
    ("game", "rules"), [("yanik", {"start": 50, "reentries": "never"}), ("poker", {"deals": 2})]
)
def test_a_match_is_played_to_its_results(driver, pad, game, rules):
    seats = (SeatChoice(driver.club.ensure_profile().id), SeatChoice(None, "easy"))
    driver.app.start(Setup(game, 1, seats, rules))
    driver.tick()
    assert Player(driver, pad.press).finish_match().match.actions
    pad.tap(Button.B)
    assert driver.has("play")


def test_a_night_is_played_through_the_counter_to_its_end(driver, pad):
    last_legs = {"house": 5, "deals_played": 9, "table_score": 10**6, "health": 1, "reentries": 3}
    night = night_walk.open_night(driver, "poker", ("mirror", "house_cat"), marka=50, **last_legs)
    night_walk.play_until(driver, lambda: isinstance(driver.top, CounterScene), pad.press)
    pad.tap(Button.B, Button.Y)
    assert night.state.rerolls == 1
    pad.press("keepsake.0")
    assert focus(driver) != "sell"
    pad.press("right")
    pad.tap(Button.B)
    assert [it.id for it in night.state.keepsakes] == ["house_cat", "mirror"]
    pad.press("buy.0")
    assert night.state.goods[0].sold
    night_walk.play_to_the_end(driver, pad.press)
    assert isinstance(driver.top, EndScene)
    pad.tap(Button.B)
    assert driver.has("play")


def test_a_turn_of_yanik_by_the_shoulders_and_the_face(driver, pad):
    record = positions.yanik(
        ["4h 4s 4d Tc Kd 2h", "2c 4c"], stock="9s", melds=["7c 8c 9c", "Th Ts Td"], opened=[0]
    )
    table = sit_at(driver, record)
    driver.app.change_settings(warnings=False)
    for buttons in ((Button.LB,), (Button.Y, Button.Y)):
        pad.tap(*buttons)
        driver.settle()
    Player(driver, pad.press).lift(table.board, parse_cards("Tc"))
    pad.tap(Button.RB)
    assert focus(driver) == "layoff.0.right" and len(moves(table)) == 2
    for _ in as_long_as(lambda: not focus(driver).startswith("layoff.1")):
        pad.tap(Button.RB)
    pad.tap(Button.A)
    driver.settle()
    assert moves(table)[2].startswith("layoff Tc 1")
    pad.tap(Button.LB)
    driver.settle()
    pad.tap(Button.B, Button.X)
    assert [move.split()[0] for move in moves(table)] == [
        "draw",
        "meld",
        "layoff",
        "undo",
        "discard",
    ]


def test_the_triggers_carry_a_card_and_b_puts_it_down(driver, pad):
    table = sit_at(driver, positions.THIRTEEN_MELDS)
    first = card(table, 0)
    pad.press("card.0")
    for value in (32767, 0) * 3:
        pad.lean(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value)
    place = int(focus(driver).removeprefix("card."))
    assert place > 0 and card(table, place) == first and table.board.hand.lifted
    pad.tap(Button.B)
    assert driver.top is table and not table.board.hand.lifted


def test_a_raise_is_sized_by_the_triggers_or_by_digits(driver, pad):
    table = sit_at(driver, OPENING)
    pad.press("amount")
    pad.write("40")
    pad.tap(Button.START, Button.RT, Button.RT, Button.LT, Button.Y)
    assert moves(table)[0] == "raise 45"


def test_a_double_tap_makes_one_move(driver, pad):
    table = sit_at(driver, OPENING)
    pad.press("rest")
    driver.tick(0.1)
    pad.tap(Button.A)
    assert driver.has("cancel") and not moves(table)


def test_a_leaning_stick_does_not_split_a_double_tap(driver, pad):
    table = sit_at(driver, OPENING)
    pad.lean(ALONG, 30000)
    driver.tick(0.3)
    driver.ui.controls.focus_on("raise")
    pad.tap(Button.A)
    driver.tick(0.1)
    pad.tap(Button.A)
    assert moves(table) and driver.ui.controls.repeats.repeating


def test_the_stick_has_a_dead_zone_steps_once_when_slanted_and_repeats(driver, pad):
    sit_at(driver, positions.THIRTEEN_MELDS)
    pad.go_to("card.0")
    for value in (9000, -9000, 15000):
        pad.lean(ACROSS, value)
    assert focus(driver) == "card.0"
    for axis, value in ((ACROSS, 23000), (ALONG, 22000), (ACROSS, 15000), (ACROSS, 24000)):
        pad.lean(axis, value)
    driver.tick(0.3)
    assert focus(driver) == "card.1"
    driver.tick(0.1)
    driver.tick(0.1)
    pad.lean(ALONG, 0)
    pad.lean(ACROSS, 0)
    driver.tick(1)
    assert focus(driver) == "card.3"


def test_a_name_is_written_with_the_turkish_letters(driver, pad):
    pad.press("profiles", "new", "name")
    assert driver.flaws() == out_of_reach(driver) == []
    pad.write("İğçöşüıi Xx")
    pad.tap(Button.X, Button.START)
    pad.press("save")
    assert "İğçöşüıi X" in [it.name for it in driver.club.profiles()]


def test_a_name_replaces_the_ready_made_one_and_stops_at_the_longest(driver, pad):
    pad.press("together", "name.1")
    for word in ("Abdurrahman", "Şerafettin"):
        assert word[0] in driver.texts  # The capitals are up without being asked for.
        pad.write(f"{word} ")
    assert driver.ui.bubbles.warning == tr("club.name.too_long", longest=16)
    pad.tap(Button.START)
    assert "Abdurrahman Şera" in driver.texts and driver.has("start")


def test_start_saves_a_profile(driver, pad):
    pad.press("profiles", "new", "name")
    pad.write("Gül")
    for _ in range(2):
        driver.tick(1)
        pad.tap(Button.START)
    assert "Gül" in [it.name for it in driver.club.profiles()]


def test_the_focus_stops_at_the_end_of_a_row(driver, pad):
    sit_at(driver, positions.THIRTEEN_MELDS)
    pad.go_to("card.0")
    pad.tap(*[Button.RIGHT] * 20)
    assert driver.control(focus(driver)).rect.top > driver.ui.height / 2


def test_a_shoulder_is_refused_for_what_it_means_at_this_point_of_the_turn(driver, pad):
    record = positions.yanik(["4h 9s Kd 2h", "2c 4c"], stock="9d", melds=["7c 8c 9c"], opened=[0])
    sit_at(driver, record)
    pad.tap(Button.LB)
    driver.settle()
    pad.tap(Button.RB)
    assert driver.ui.bubbles.warning == driver.control(f"miss.key.{pygame.K_e}").refusal


def test_a_button_is_shown_only_where_it_leads_next(driver, pad, monkeypatch):
    melds = ["7c 8c 9c", "Th Ts Td"]
    sit_at(driver, positions.yanik(["Tc Kd 2h", "2c 4c"], ["draw"], melds=melds, opened=[0]))
    Player(driver, pad.press).lift(driver.top.board, parse_cards("Tc"))
    shown = []
    monkeypatch.setattr(glyphs, "draw_glyph", lambda ui, button, *place: shown.append(button))
    driver.tick()
    assert shown.count(Button.RB) == 1


def test_the_button_that_lays_off_the_focused_card_stands_above_it(driver, pad, monkeypatch):
    record = positions.yanik(["Tc Kd 2h", "2c 4c"], ["draw"], melds=["7c 8c 9c"], opened=[0])
    held = [it.card for it in sit_at(driver, record).board.hand.cards]
    pad.go_to(f"card.{held.index(parse_cards('Tc')[0])}")
    shown = {}
    monkeypatch.setattr(glyphs, "draw_glyph", lambda ui, button, at, *_: shown.update({button: at}))
    driver.tick()
    (x, y), ring = shown[Button.RB], driver.control(focus(driver)).ring
    assert ring.left < x < ring.right and y < ring.top


@pytest.mark.parametrize("is_lifted", [True, False])
def test_one_press_wins_the_joker_if_the_card_has_no_other_place(driver, pad, is_lifted):
    record = positions.yanik(["6h Kd 2h", "2c 4c"], ["draw"], melds=["5h * 7h"], opened=[0])
    board = sit_at(driver, record).board
    pad.go_to("card.1")
    pad.go_to(f"card.{[it.card for it in board.hand.cards].index(parse_cards('6h')[0])}")
    pad.tap(*[Button.A] * is_lifted, Button.RB)
    driver.settle()
    assert board.view.melds[0] == parse_cards("5h 6h 7h")


def test_the_badges_of_a_swap_and_a_lay_off_at_one_meld_stand_apart(driver, pad):
    sit_at(driver, positions.yanik(["Ts Kd 2h", "2c 4c"], ["draw"], melds=["Th Td *"], opened=[0]))
    Player(driver, pad.press).lift(driver.top.board, parse_cards("Ts"))
    pad.go_to("swap.0")
    assert {"(A)", "(RB)"} <= set(driver.texts)
    assert driver.flaws() == []


def test_a_double_tap_that_ends_a_name_deals_no_cards(driver, pad):
    pad.press("together", "name.1")
    pad.tap(Button.START)
    driver.tick(0.1)
    pad.tap(Button.START)
    assert driver.has("start")


def test_a_slider_and_a_list_answer_the_pad(driver, pad):
    volume = driver.app.settings.volume
    pad.press("settings")
    pad.go_to("volume")
    pad.tap(Button.LEFT)
    assert driver.app.settings.volume == pytest.approx(volume - 0.1)
    for number in range(30):
        driver.club.create_profile(f"P{number}", 0)
    pad.tap(Button.B)
    pad.press("profiles")
    before = driver.texts
    pad.lean(pygame.CONTROLLER_AXIS_RIGHTY, 32767)
    assert set(driver.texts) - set(before)


def test_files_are_opened_and_saved(driver, pad, tmp_path, monkeypatch):
    for number in range(30):
        (tmp_path / f"{number:02}").mkdir()
    shutil.copy(Path(__file__).parents[1] / "cases" / "three-aces.json", tmp_path / "25")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    picked = []
    pad.tap(Button.UP)
    driver.app.open(FileDialog, "", tmp_path / "a.db", ".db", picked.append, saves=True)
    driver.tick()
    assert out_of_reach(driver) == []
    pad.tap(Button.DOWN, Button.A, Button.DOWN, Button.Y)
    assert picked == [tmp_path / "01" / "a.db"]
    pad.press("profiles", "history", "open")
    pad.tap(*[Button.DOWN] * 25)
    assert driver.control("files").ring.h < 60  # The row has been scrolled into sight.
    pad.tap(Button.A, Button.A)
    driver.until(lambda: isinstance(driver.top, ReplayScene))


def test_the_buttons_are_shown_in_place_of_the_keys_and_only_to_a_pad(driver, pad, monkeypatch):
    shown = set()
    monkeypatch.setattr(glyphs, "draw_glyph", lambda ui, button, *place: shown.add(button))
    sit_at(driver, OPENING)
    driver.key(pygame.K_TAB)
    assert "P" in driver.texts and not shown
    pad.tap(Button.RIGHT)
    assert "P" not in driver.texts
    assert shown >= {Button.Y, Button.LB, Button.LT, Button.START} and Button.X not in shown
    driver.send(pygame.MOUSEMOTION, pos=(5, 5))
    shown.clear()
    driver.tick()
    assert not shown


def test_only_the_pad_that_lifted_the_curtain_plays_but_any_pauses(driver, pad):
    table, other = driver.seat_people("yanik", ["Ayşe", "Can"], seats=2), Pad(driver, 1)
    driver.until(lambda: isinstance(driver.top, Curtain))
    other.tap(Button.A)
    driver.settle()
    pad.tap(Button.A)
    assert not table.board.hand.lifted and driver.ui.bubbles.warning == tr("pad.not_yours")
    other.tap(Button.A)
    assert table.board.hand.lifted
    pad.tap(Button.START)
    assert isinstance(driver.top, PauseScene) and not table.board.view.hand


@pytest.mark.parametrize("game", ["yanik", "poker"])
def test_a_pad_pulled_out_under_an_overlay_hides_the_hand(driver, pad, game):
    table = driver.seat_people(game, ["Ayşe", "Can"], seats=2)
    driver.until(lambda: isinstance(driver.top, Curtain))
    pad.tap(Button.A)
    driver.settle()
    pad.tap(Button.R3)
    assert driver.top is not table and table.board.hand.cards
    pad.pull_out()
    driver.settle()
    assert isinstance(driver.top, PauseScene) and not table.board.hand.cards


def test_the_screensaver_waits_for_someone_who_plays_by_pad(driver, pad):
    pad.tap(Button.UP)
    driver.tick(300)
    assert not pygame.display.get_allow_screensaver()
    driver.tick(301)
    assert pygame.display.get_allow_screensaver()


def test_the_check_sees_a_control_out_of_reach(driver):
    driver.ui.add(Control("hidden", driver.control("play").rect, print))
    driver.ui.add(Control("unfocused", pygame.FRect(0, 0, 9, 9), print, focusable=False))
    assert [flaw.split()[-1] for flaw in out_of_reach(driver)] == ["hidden", "unfocused"]


def test_a_pad_that_nobody_used_may_go_without_a_pause(driver, pad):
    table = sit_at(driver, OPENING)
    pad.tap(Button.UP)
    Pad(driver, 1).pull_out()
    assert driver.top is table


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through pygame's own library")
def test_a_real_pad_is_plugged_in_pulled_out_and_plugged_in_again(driver, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # A test's window has no focus.
    app, table = driver.app, sit_at(driver, OPENING)
    app.pad.devices.start()

    def frame():
        app.ui.wake()
        events, _ = app.wait()
        app.advance(events, 0.5)
        return events

    def press(device, button):
        for down in (True, False):
            frame()
            device.hold(button, down)
        frame()

    device = VirtualPad()
    press(device, Button.RIGHT)
    device.lean(ACROSS, 3000)
    assert frame() == []
    device.pull_out()
    frame()
    assert isinstance(driver.top, PauseScene) and tr("pad.pulled_out") in driver.texts
    device = VirtualPad()
    frame()
    assert tr("pad.pulled_out") not in driver.texts
    press(device, Button.START)
    press(device, Button.LB)
    assert moves(table)[0] == "pass"
    device.pull_out()
    frame()
