"""An ordinary slip of the hand costs nothing, and is told what is true."""

import pygame
import pytest
from msgspec.structs import replace

from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.core.text import tr
from game.yanik.ai import sorting
from scenes.shell import routes
from scenes.yanik.panels.sheet import SheetScene
from tests.scenes import positions
from tests.scenes.backstage import force, match_of
from tests.scenes.bounded import as_long_as

HAND = "7c 8c 9c 2d 5h Js Kd 3s 9h Ah"
OTHER = "2c 4d 6h 8s Tc Qd Ks 3h 5s 7d"


def at_rest(driver, record):
    table = driver.sit_at(record)
    driver.settle()
    return table


def test_a_click_on_a_refusal_only_puts_it_away(driver, monkeypatch):
    monkeypatch.setattr("scenes.ui.bubbles._FURTHEST_RISE", 0)  # As on a page with no free room.
    table = at_rest(driver, positions.poker(positions.FOUR_HANDS, dealer=3))
    driver.app.change_settings(warnings=False)
    driver.click("call")
    beneath = driver.control("raise").rect.clip(driver.ui.bubbles.warning_rect)
    assert beneath
    driver.click(beneath.center)
    assert driver.ui.bubbles.warning is None
    assert driver.top is table and not match_of(table).actions


def test_a_refusal_hides_no_button(driver):
    at_rest(driver, positions.yanik([HAND, OTHER], ["draw"]))
    driver.click("discard")
    buttons = [it.rect for it in driver.ui.controls.all if it.focusable]
    assert driver.ui.bubbles.warning and driver.ui.bubbles.warning_rect.collidelist(buttons) < 0


def test_a_prompt_gives_way_to_a_refusal_that_would_cover_part_of_it(driver, monkeypatch):
    table, drawn = at_rest(driver, positions.yanik([HAND, OTHER], ["draw"])), []
    monkeypatch.setattr("scenes.table.captions._draw_line", lambda *given: drawn.append(given[1]))
    table.board.message = "A long hint. " * 9
    driver.tick()
    driver.ui.refuse("No", pygame.FRect(drawn[0].right, drawn[0].bottom + 30, 1, 1))
    driver.tick()
    driver.tick()
    assert driver.ui.bubbles.warning_rect.colliderect(drawn[0]) and len(drawn) == 1
    driver.tick(4)
    assert len(drawn) == 2


def test_a_key_pressed_out_of_turn_is_told_so(driver):
    table = at_rest(driver, positions.yanik([HAND, OTHER], ["draw"]))
    table.board.show(replace(table.board.view, turn=1))
    driver.tick()
    assert driver.control("stock").refusal == tr("table.refused.not_your_turn")


def test_the_amount_box_never_takes_the_keys_by_itself(driver):
    at_rest(driver, positions.poker(positions.FOUR_HANDS, dealer=3))
    driver.tab_to("amount")
    controls = driver.ui.controls
    controls.focus_id = "a control that has gone"
    driver.tick()
    assert controls.focus_id != "amount" and not driver.ui.typing.active


def test_enter_at_the_reentry_question_does_not_leave_the_match(driver):
    hands = ["Ks Qd Js Th 9c", "5c", "Kc Kd"]
    position = {"penalties": [90, 0, 0], "opened": [1], "turn": 1, "melds": ["6c 7c 8c"]}
    table = driver.sit_at(positions.yanik(hands, stock="9c", **position))
    driver.until(lambda: driver.has("reenter"))
    assert isinstance(driver.top, SheetScene)
    driver.key(pygame.K_RETURN)
    assert str(match_of(table).actions[-1]) == "reenter"


def test_going_back_from_the_house_rules_keeps_them(driver):
    driver.click("table", "rules", "finish.double")
    driver.key(pygame.K_ESCAPE)
    assert driver.top.setup.rules == {"finish": "double"}


def test_house_rules_that_cannot_be_kept_are_named_before_they_are_dropped(driver):
    driver.app.open(routes.HouseRules(Setup("poker", PRACTICE, (SeatChoice(),) * 2), dict))
    driver.tick()
    page = driver.top
    driver.click("ante")
    driver.type("many")
    driver.click("back")
    assert driver.top is page and page.error
    driver.click("back")
    assert driver.top is not page


@pytest.mark.parametrize(("aids", "sorter"), [(True, sorting.by_melds), (False, sorting.by_suit)])
def test_only_a_table_with_aids_begins_by_finding_the_melds(driver, aids, sorter):
    table = driver.seat_people("yanik", ["Ayşe"], aids=aids)
    driver.settle()
    assert table.board.hand.sorter is sorter


@pytest.mark.parametrize(
    ("hand", "gold"), [("Ah Ad As Ac Kd", "raise"), ("7h 9d Js Qc 8c", "pass")]
)
def test_after_a_hint_only_its_word_is_gold(driver, hand, gold, monkeypatch):
    table = at_rest(driver, positions.poker([hand, "Kh Ks 7d 8d 9s"], ["raise 10"], dealer=0))
    styles, button = {}, driver.ui.button

    def noted(name, rect, label, press, style="normal", **more):
        styles[name] = style
        button(name, rect, label, press, style, **more)

    monkeypatch.setattr(driver.ui, "button", noted)
    table.board.advise([table.game.parse_action("raise 40" if gold == "raise" else gold)])
    driver.tick()
    assert [name for name, style in styles.items() if style == "primary"] == [gold]


def test_no_pot_is_split_while_a_call_is_in_the_air(driver):
    record = positions.poker(positions.FOUR_HANDS[:2], ["rest"], dealer=0, points=[200, 300])
    table = at_rest(driver, record)
    board, kept = table.board, table.board.view
    force(table, table.game.parse_action("call"))
    seen = set()
    for _ in as_long_as(lambda: board.view.staked == kept.staked):
        seen.add(tuple(driver.texts))
        driver.tick(0.05)
    assert all(tr("poker.table.unmatched") not in texts for texts in seen)
    assert len(seen) > 1


def test_the_notice_of_melds_going_back_covers_no_label(driver):
    table = at_rest(driver, positions.yanik([HAND, OTHER], ["draw", "meld 7c 8c 9c"]))
    table.board.act(table.game.parse_action("discard Kd"))
    driver.until(lambda: tr("yanik.banner.taken_back") in driver.texts, 0.2)
    driver.tick(0.5)
    wanted = ("yanik.banner.taken_back", "yanik.table.stock")
    assert {tr(key) for key in wanted} <= set(driver.texts)
