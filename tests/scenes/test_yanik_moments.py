import math

import pygame
import pytest

from game.core.cards import parse_cards
from game.core.text import tr
from game.yanik.rules.actions import parse_action
from scenes.yanik.panels import sheet
from scenes.yanik.panels.log import takings_of
from tests.scenes import positions, yanik_endings
from tests.scenes.backstage import force, match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.yanik_endings import before_the_last_action

TITLES = {
    "opening": "opens!",
    "joker": "The joker is yours!",
    "fine": "Fined!",
    "out": "goes out!",
    "on_joker": "OUT ON A JOKER!",
    "elden": "ELDEN!",
    "win": "wins!",
    "unasked": "is burned!",
}


def film(driver, table, step=0.1):
    """Stops at every frame until the table is at rest."""
    yield
    for _ in as_long_as(lambda: table.board.director.busy):
        driver.tick(step)
        yield


@pytest.mark.parametrize("name", TITLES)
def test_each_moment_has_its_title_and_can_be_skipped(driver, name):
    table, action = before_the_last_action(driver, name)
    force(table, action)
    driver.tick()
    next(_ for _ in film(driver, table) if any(TITLES[name] in text for text in driver.texts))
    assert driver.flaws() == []
    if name == "joker":
        assert table.board.my_turn
        return
    driver.click("felt")
    assert table.board.moments.title is None
    assert table.board.view.penalties == match_of(table).state.penalties


def test_a_rarer_way_out_weighs_more(driver):
    weights = {}
    for name in ("opening", "out", "elden"):
        table, action = before_the_last_action(driver, name)
        force(table, action)
        titles = (table.board.moments.title for _ in film(driver, table))
        weights[name] = next(filter(None, titles)).weight
    assert weights == {"opening": "medium", "out": "big", "elden": "huge"}


@pytest.mark.parametrize("name", ["elden", "win", "unasked"])
def test_no_frame_names_a_result_before_its_cards_are_turned(driver, name):
    table, action = before_the_last_action(driver, name, room=1)
    board, before, slots = table.board, table.board.view, []
    arrange = board.sprites.arrange
    board.sprites.arrange = lambda now: (slots.append(now), arrange(now))
    force(table, action)
    score, stages = match_of(table).state.sheet[-1], set()
    driver.tick()
    for _ in film(driver, table):
        hidden = {seat for seat in (1, 2, 3) for s in slots[-1] if s[:2] == (f"hand{seat}", None)}
        if not hidden:
            break
        stages.add(len(hidden))
        shown = list(driver.texts)
        assert tr("yanik.table.pot", count=4) in shown
        assert not {"rush", "deal", "reenter"} & {c.id for c in driver.ui.controls.all}
        for door in ("sheet", "log"):
            driver.click(door)
            shown += driver.texts
            driver.key(pygame.K_ESCAPE)
        for seat in hidden:
            plate = board.plate(seat)
            assert plate.meter == before.penalties[seat] / 101
            assert (plate.tag, plate.gone) == ("", False)
            assert not {f"+{score.values[seat]}", str(score.penalties[seat])} & set(shown)
        assert not [text for text in shown if "urned" in text or "wins" in text or "Left" in text]
    assert stages == {3, 2, 1}


def test_a_fine_shows_only_once_its_card_has_landed(driver):
    table, action = before_the_last_action(driver, "fine")
    force(table, action)
    view = table.board.view
    assert (view.discards[0], view.penalties[0], view.log[-1].kind) == (action.card, 0, "discarded")


def test_a_reentry_pays_the_pot_before_the_penalty_drops(driver):
    table = yanik_endings.at_the_reentry_question(driver)
    driver.click("reenter")
    seen = [(table.board.view.pot, table.board.view.penalties[0]) for _ in film(driver, table)]
    assert list(dict.fromkeys(seen)) == [(3, 125), (5, 32)]


def test_the_practice_room_never_speaks_of_pots(driver):
    table = yanik_endings.at_the_reentry_question(driver, room=0)
    said = set(driver.texts)
    assert "Re-enter" in said and not driver.has("hint")
    driver.click("reenter")
    for _ in film(driver, table):
        said.update(driver.texts)
    driver.until(lambda: driver.has("deal"))
    assert "re-entered" in driver.texts
    assert not [text for text in (*said, *driver.texts) if "pot" in text]


@pytest.mark.parametrize("room", [0, 1])
def test_a_win_takes_the_pot_off_the_table_if_there_was_one(driver, room):
    table, action = before_the_last_action(driver, "win", room)
    force(table, action)
    frames = [list(driver.texts) for _ in film(driver, table)]
    won = {text for texts in frames if "Guest wins!" in texts for text in texts}
    assert won and [text for text in won if "pots" in text] == ["4 pots go to the winner."] * room


def test_with_reduced_motion_nothing_flies_and_afterwards_the_window_sleeps(driver):
    driver.app.change_settings(reduced_motion=True)
    table, action = before_the_last_action(driver, "out")
    force(table, action)
    assert not any(table.board.effects.active for _ in film(driver, table))
    driver.until(lambda: driver.has("aside"))
    driver.click("aside")
    driver.settle()
    driver.ui.next_frame = math.inf
    driver.tick(1)
    assert driver.ui.next_frame == math.inf


@pytest.mark.parametrize("name", ["opening", "fine", "out", "elden"])
def test_a_title_leaves_the_melds_and_the_discard_in_sight(driver, name):
    table, action = before_the_last_action(driver, name)
    board = table.board
    force(table, action)
    title = next(filter(None, (board.moments.title for _ in film(driver, table))))
    assert title.centre[1] > board.pile_rect.bottom
    assert board.missed == (action.card if name == "fine" else None)
    driver.click("felt")
    assert board.missed is None


def test_a_taken_card_is_not_struck_out_before_its_holder_is_seen_to_burn(driver):
    turn = ("draw", "discard 3d", "draw", "discard 2h")
    actions = ("draw", "discard Kh", "take", "discard 5d", *turn[2:], "draw", "discard 4h")
    record = positions.yanik(
        ["Kh", "Kd Qs 5d", "2c"],
        (*actions, *turn, "draw", "layoff Tc 0 right"),
        rules={"reentries": "never"},
        melds=["7c 8c 9c"],
        stock="2s 2h 4h 3d 2h Tc",
        penalties=[0, 90, 0],
    )
    table = driver.sit_at(record)
    driver.settle()
    table.board.act(parse_action("discard 2s"))
    views = [table.board.view for _ in film(driver, table)]
    takings = {takings_of(view)[1].parts[1:] for view in views if view.seated[1]}
    assert takings == {(parse_cards("Kh"),)}
    assert not views[-1].seated[1]


def test_the_sheet_shows_the_hand_that_burned_a_player_who_has_left(driver, monkeypatch):
    rows = set()
    monkeypatch.setattr(sheet, "draw_row", lambda ui, cards, *_: rows.add(frozenset(cards)))
    table, action = before_the_last_action(driver, "unasked")
    table.board.act(action)
    driver.until(lambda: driver.has("join.1"))
    assert frozenset(parse_cards(yanik_endings.OTHERS[0])) in rows
