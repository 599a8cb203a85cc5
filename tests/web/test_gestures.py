"""One gesture makes one move, and Back takes away what lies on top."""

import os
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from game import registry
from tests.web.company import found_table, play, start_with
from tests.web.monkey import Monkey
from tests.web.stacked import LOW, NEARLY_OUT, stack_the_pack
from tests.web.test_moments import burning, show
from tests.web.wire import Wire


def sent_by_a_double_tap(phone, selector, between):
    before = len(phone.sent)
    phone.page.wait_for_selector(selector)
    phone.double_tap(selector, between)
    phone.choices()
    return [move.split()[0] for move in phone.sent[before:]]


def test_a_double_tap_makes_one_move_at_poker(open_page, windows, hosting):
    host = found_table(windows, hosting, "poker", rules={"deals": 3})
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    tried = set()

    def press(selector):
        number = phone.choices()["number"]

        def another_move_lies_there(shown):
            moves = {"call", "bob", "pass", "draw", "ready", "rematch"} & {*shown["buttons"]}
            return "cancel" in shown["buttons"] or (shown["number"] > number and moves)

        wait = partial(play, windows, idle, another_move_lies_there)
        sent = sent_by_a_double_tap(phone, selector, wait)
        assert len(sent) == (0 if "cancel" in phone.choices()["buttons"] else 1), sent
        tried.add(selector)

    idle = SimpleNamespace(choices=phone.choices, move=lambda shown: None)
    hasty = SimpleNamespace(choices=phone.choices, move=lambda shown: phone.move(shown, press))
    play(windows, hasty, lambda shown: shown["phase"] == "over")
    assert tried >= {"#call", "#draw", "#ready"}, "pick another seed"

    def seated():
        phone.page.wait_for_selector(".waiting")
        # Wherever the layout puts it, the way out lies under the finger.
        phone.page.eval_on_selector("#leave", "it => it.style.cssText = 'position:fixed;inset:0'")

    assert sent_by_a_double_tap(phone, "#rematch", seated) == ["rematch"]
    phone.tap("#leave")
    phone.tap("#found")
    assert sent_by_a_double_tap(phone, "#create", seated) == ["create"]


def test_a_double_tap_opens_a_sheet_and_leaves_it_open_but_cards_take_every_tap(
    open_page, windows, hosting
):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    phone.double_tap("#menu")
    assert "close" in phone.choices()["buttons"]
    phone.tap("#close")
    lifted = []
    phone.double_tap(".hand .card", lambda: lifted.extend(phone.choices()["lifted"]))
    assert (len(lifted), phone.choices()["lifted"]) == (1, [])


def test_leaving_after_a_burn_waits_for_the_sheet_and_asks(open_page):
    table, phone = burning("en").asked, open_page().enter("Deniz")
    page = phone.page
    page.evaluate("() => { document.getAnimations = () => []; }")  # So that `show` does not wait.
    phone.animate_at(0)
    show(phone, table)
    assert not page.is_visible(".interlude") and not page.is_visible("#quit")
    phone.animate_at(20)
    phone.tap("#quit")
    assert (phone.text("#dialog-title"), phone.sent) == ("Leave the table?", [])
    phone.tap("#agree")
    phone.choices()
    assert phone.sent == ["quit"]


def test_a_button_that_has_only_just_appeared_takes_no_tap(open_page):
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    page = phone.page
    phone.stop_the_clock()  # As if the finger had been on its way down already.
    phone.tap("#play-yanik")
    page.wait_for_selector(".hand .card")
    page.evaluate("later = 250")
    phone.tap("#sheet")
    assert "close" not in phone.choices()["buttons"]
    page.evaluate("later = 700")
    phone.tap("#sheet")
    assert "close" in phone.choices()["buttons"]


def test_back_closes_the_top_sheet_and_asks_before_it_leaves_a_match(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    page = phone.page

    def after_back():
        phone.back()
        return page.locator("dialog[open] #dialog-title").all_inner_texts()

    phone.tap("#chat")
    assert after_back() == [] and page.is_visible(".lobby")
    phone.tap("#learn")
    phone.tap("[id^=lesson-] >> nth=0")
    page.wait_for_selector(".exercise")
    assert len(after_back()) == 1 and page.is_visible(".lobby")
    assert after_back() == []

    start_with(windows, host, phone)
    phone.tap("#menu")
    phone.tap("#rules")
    assert [after_back() for _ in range(4)] == [["Menu"], [], ["Forfeit the match?"], []]
    page.reload()
    page.wait_for_selector(".hand .card")
    assert after_back() == ["Forfeit the match?"]
    assert phone.sent == ["sit"]
    phone.tap("#agree")
    page.wait_for_selector(".lobby")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


@pytest.mark.parametrize("game", registry.names())
def test_a_monkey_makes_no_second_move_and_is_never_stranded(
    open_page, windows, hosting, monkeypatch, game
):
    stack_the_pack(monkeypatch, LOW, NEARLY_OUT)
    host = found_table(windows, hosting, game, room=0)
    with closing(Wire(hosting.link(), round_trip=0.04)) as wire:
        phone = open_page(link=wire.link, reduced_motion="reduce").enter("Deniz")
        start_with(windows, host, phone)
        monkey = Monkey(phone, wire, windows, host, seed=1)
        monkey.run(steps=int(os.environ.get("KIRAATHANE_MONKEY_STEPS", "12")))
        print(dict(monkey.done), len(phone.sent), "moves")
        assert len(phone.sent) > 1
