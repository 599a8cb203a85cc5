"""A phone tells no ending before the shared table has acted it out."""

from itertools import pairwise

import pytest

from game.core.text import catalogue
from tests.web.test_moments import burning, seat_four, show

pytestmark = pytest.mark.parametrize("language", ["en"])
_ENDING = ".held.shown, .verdict, .interlude, .banner, .rise, .pay"
_HEAR = """async message => {
  if (message.page) (await import("./js/table/following.js")).showTable(message);
  else (await import("./js/table/suspense.js")).followSharedTable(message);
  (await import("./js/state.js")).redraw();
}"""


def showdown(house):
    people = seat_four(house, "en", "poker")
    while people[0].table["phase"] not in ("between", "over"):
        mover = next(each for each in people if each.table["moves"])
        words = ("rest", "call", "draw")
        mover.act(min(mover.table["moves"], key=lambda move: move.split()[0] not in words))
    told = [it for it in people[0].all("table") if "page" in it]
    return next(two for two in pairwise(told) if {"kind": "reveal"} in two[1]["page"]["cues"])


def shown_up_to(table):
    return {"table": table["table"], "number": table["number"]}


def hear(phone, before, *messages):
    """The page's timers wait for the test."""
    show(phone, before)
    phone.evaluate("() => { window.due = []; window.setTimeout = (it) => due.push(it); }")
    for message in messages:
        phone.evaluate(_HEAR, message)


def is_held(phone):
    waits = catalogue("en")["page.watch_shared"] == phone.text(".prompt")
    assert waits != bool(phone.page.locator(_ENDING).count())
    return waits


@pytest.mark.parametrize("game", ["yanik", "poker"])
def test_an_ending_waits_for_the_shared_table_and_only_for_that(house, phone, game):
    burned = burning("en")
    before, ended = showdown(house) if game == "poker" else (burned.before, burned.asked)
    hear(phone, before, shown_up_to(before), ended)
    assert is_held(phone)
    phone.evaluate(_HEAR, shown_up_to(ended))
    assert not is_held(phone)
    hear(phone, before, {**shown_up_to(before), "table": -1}, ended)
    assert not is_held(phone)


def test_the_wait_outlasts_a_reentry_and_covers_a_win_that_comes_later(phone):
    it = burning("en")
    hear(phone, it.before, shown_up_to(it.before), it.asked, it.reentered, shown_up_to(it.asked))
    assert is_held(phone)
    hear(phone, it.reentered, shown_up_to(it.reentered), it.over)
    assert phone.page.is_visible("#turn-up") and not phone.page.locator(".victory").count()


def test_whoever_burns_out_holds_their_cards_through_the_wait(phone):
    it = burning("en")
    board = it.asked["page"]["board"]
    board["plates"][it.asked["seat"]]["gone"] = True
    board["orders"] = {"suit": []}
    hear(phone, it.before, shown_up_to(it.before), it.asked)
    assert is_held(phone) and phone.hand()


def test_a_shared_table_that_stands_still_or_goes_holds_nobody(phone):
    it = burning("en")
    for way_out in (
        lambda: phone.page.click("#turn-up"),
        lambda: phone.evaluate(_HEAR, {"table": None, "number": None}),
        lambda: phone.evaluate("due.splice(0).forEach(it => it())"),
    ):
        hear(phone, it.before, shown_up_to(it.before), it.asked)
        assert is_held(phone)
        way_out()
        phone.page.wait_for_selector(".interlude")
