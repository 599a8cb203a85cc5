import gc
import re
import weakref

import pytest

from game.club.matches.seating import SeatChoice, Setup, turned_by_lot
from scenes.screens.results import ResultsScene
from tests.scenes.backstage import sitting_of


def test_who_starts_is_drawn_by_lot_and_the_order_round_the_table_is_kept():
    seats = (SeatChoice(2), SeatChoice(None, "easy"), SeatChoice(1), SeatChoice(None, "hard"))
    setup, turns = Setup("yanik", 0, seats), [seats[n:] + seats[:n] for n in range(4)]
    drawn = [turned_by_lot(setup, seed) for seed in range(400)]
    assert all(80 < [each.seats for each in drawn].count(turn) < 120 for turn in turns)
    assert all(turned_by_lot(drawn[0], seed) == drawn[seed] for seed in range(20))


@pytest.mark.parametrize("buttons", [("play",), ("table", "short"), ("table", "start")])
def test_the_person_does_not_always_start(driver, buttons):
    seats = set()
    for saved in range(6):
        driver.click(*buttons, *["begin"] * bool(saved))
        seats.update(driver.top.snapshot.seats)
        assert driver.top.board.bottom_seat == driver.top.snapshot.seats[0]
        driver.app.stack.home()
        driver.tick(1)
    assert len(seats) > 1


def test_a_new_table_frees_the_old_one_without_waiting_for_the_collector(driver):
    gc.disable()
    try:
        driver.click("play")
        old = weakref.ref(driver.top.board)
        driver.app.stack.home()
        driver.tick(1)
        driver.click("play", "begin")
        assert old() is None
    finally:
        gc.enable()


def test_play_now_inherits_rules_and_aids_but_no_stake_or_clock(driver):
    assert "For 1 ÖP" in driver.texts
    driver.click("table", "room.5", "clock.30", "aids.none", "rules", "opening.each", "save")
    driver.click("start")
    assert not driver.top.board.aids
    assert driver.ui.controls.find("hint") is None
    driver.app.stack.home()
    driver.tick(1)
    (terms,) = [text for text in driver.texts if text.startswith("For ")]
    assert terms == "For 1 ÖP\xa0· no aids\xa0· Everyone: two melds"
    driver.click("play", "begin")
    assert (driver.top.snapshot.setup.room, driver.top.snapshot.setup.clock) == (1, 0)


@pytest.mark.parametrize(
    ("game", "rules"), [("yanik", {"start": 50, "reentries": "never"}), ("poker", {"deals": 12})]
)
def test_a_short_match_is_one_click_and_changes_no_default(driver, game, rules):
    driver.click(f"game.{game}", "table", "short")
    assert driver.top.snapshot.setup.rules == rules
    assert driver.club.quick_setup(game).rules == driver.club.last_setup(game).rules == {}


def test_the_winners_balance_counts_up(driver):
    table = driver.seat_people("yanik", ["Ali"], room=10)
    for seat in (1, 2, 3):
        sitting_of(table).forfeit(seat)
    driver.until(lambda: isinstance(driver.top, ResultsScene), 0.01)
    seen = []
    for _ in range(30):
        seen += [int(text[:-3]) for text in driver.texts if re.fullmatch(r"\d+ ÖP", text)]
        driver.tick(0.1)
    assert (seen[0], seen[-1]) == (15, 55)
    assert seen == sorted(seen)
    assert len(set(seen)) > 5
