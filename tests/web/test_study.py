"""Learning and looking back in a real browser, and what the page must not forget."""

import json

import pytest

from game.ai.worker import Worker
from game.core.text import card_name
from game.net.protocol import incoming
from game.table import requests as ask
from tests.web.company import found_table, play, start_with
from tests.web.stacked import LOW, NEARLY_OUT, stack_the_pack


@pytest.fixture(autouse=True)
def inline_workers(monkeypatch):
    """Another process would replay a match without the stacked pack."""
    monkeypatch.setattr("game.net.server.workers.Worker", lambda **_: Worker(inline=True))


# The questions are kept from the club, so that the test can answer them.
_OPEN_REVIEW = """async () => {
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (it) { it.includes('"review"') || send.call(this, it); };
  const {withStudy} = await import("./js/lookups.js");
  await new Promise(done => withStudy(study => done(study.openReview(1))));
}"""
_ANSWER = """async review => {
  (await import("./js/lookups.js")).takeAnswer(review);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""


def act(windows, host, action):
    windows.until(lambda: host.table.moves)
    number = host.table.number
    host.client.send(ask.Act(host.table.seat, number, action))
    windows.until(lambda: host.table.number > number)


@pytest.mark.usefixtures("axe")
def test_a_first_evening_from_the_lesson_to_the_review(open_page, windows, hosting, monkeypatch):
    stack_the_pack(monkeypatch, LOW, NEARLY_OUT)
    host = found_table(windows, hosting, "yanik", rules={"start": 50, "reentries": "never"})
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    page, loaded = phone.page, "performance.getEntriesByType('resource').map(it => it.name)"
    assert not [name for name in page.evaluate(loaded) if "study" in name]
    phone.tap("[id^=sit-]")
    phone.tap("#lesson")
    phone.tap("#take")
    page.wait_for_selector(".speech b:has-text('In this step')")
    phone.tap("#draw")
    page.wait_for_selector(".speech:has-text('three 4s')")
    assert phone.serious_faults() == []
    host.send(incoming.Start())
    page.wait_for_selector(".table:not(.exercise)")

    play(windows, phone, lambda shown: shown["phase"] == "over")
    page.reload()
    phone.tap("#menu")
    phone.tap("#log")
    page.wait_for_selector("#deal-1")
    assert phone.text(".log .lines p").startswith("Hand 1")
    assert "Hand 2" in phone.text(".log .lines")
    phone.tap("#deal-1")
    shown = page.wait_for_selector(".dealt .cards").get_attribute("aria-label").split(", ")
    assert sorted(shown) == sorted(map(card_name, host.client.snapshot.view.sheet[0].hands[0]))
    assert phone.serious_faults() == []

    page.reload()
    phone.tap("#leave")
    phone.tap("#matches")
    with page.expect_download() as download:
        phone.tap("#download-1")
    windows.until(lambda: host.table.phase == "over")
    assert json.loads(download.value.path().read_bytes())["actions"] == [*host.table.record.actions]
    phone.tap("#review-1")
    page.wait_for_selector(".tally")
    assert phone.serious_faults() == []


def test_a_word_chosen_ahead_is_said_unless_the_bet_changes(
    open_page, windows, hosting, monkeypatch
):
    monkeypatch.setattr("game.club.hosting.turned_by_lot", lambda setup, seed: setup)
    monkeypatch.setattr("game.poker.rules.checks.can_open", lambda *_: True)
    host = found_table(windows, hosting, "poker")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    assert host.table.turn == host.table.seat
    phone.tap("#ahead-pass")
    aimed_at = phone.spot(".ahead > :last-child")
    phone.stop_the_clock()
    act(windows, host, "raise 10")
    phone.page.wait_for_selector(".notice:has-text('The bet changed')")
    phone.page.wait_for_selector("#call")
    assert phone.spot("#call") == aimed_at
    phone.page.evaluate("later += 700")  # The finger that was meant for CHECK lands.
    phone.tap("#call")
    phone.choices()
    assert phone.sent == ["sit"]
    phone.page.evaluate("addEventListener('pointerup', () => { later += 1000; }); later += 1000")
    phone.tap("#call")
    act(windows, host, "draw")
    phone.tap("#draw")
    phone.tap("#ahead-bob")
    act(windows, host, "bob")
    windows.until(lambda: host.table.phase == "between")


def test_the_hands_order_and_focus_outlast_an_undo_and_a_discard(
    open_page, windows, hosting, monkeypatch
):
    stack_the_pack(monkeypatch, LOW, NEARLY_OUT)
    host = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    play(windows, phone, lambda shown: "meld" in shown["buttons"])
    page, keys = phone.page, phone.page.keyboard
    for key in ("ArrowRight", *["Shift+ArrowRight"] * 4):
        keys.press(key)
    arranged = phone.hand()
    keys.press("a")
    keys.press("a")
    page.wait_for_selector(".meld")
    page.reload()
    phone.tap("#undo")
    page.wait_for_selector(".meld", state="detached")
    assert phone.hand() == arranged
    for key in ("ArrowLeft", "Space", "x"):
        keys.press(key)
    page.wait_for_selector(".hand .card:nth-child(11)", state="detached")
    assert page.evaluate("+document.activeElement.dataset.card") == arranged[-2]


def test_a_watcher_follows_the_rematch_and_the_form_keeps_its_room(open_page, windows, hosting):
    host = windows.open(hosting.link(), "Ayşe")
    host.send(incoming.Create("yanik", 0, (None, "easy")))
    host.send(incoming.Start())
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    for control in ("#found", "#room-5", "#close", "#found"):
        phone.tap(control)
    assert phone.page.is_checked("#room-5")
    phone.tap("#close")
    phone.tap("[id^=watch-]")
    phone.page.wait_for_selector(".table")
    windows.until(lambda: host.client)
    host.client.send(ask.Forfeit(host.table.seat))
    host.send(incoming.Say("Bir daha"))
    host.send(incoming.Rematch())
    phone.page.wait_for_selector(".waiting")
    phone.tap("#chat")
    assert "Bir daha" in phone.text(".chat .lines")


def test_a_hand_that_cannot_open_passes_by_itself(open_page, windows, hosting, monkeypatch):
    monkeypatch.setattr("game.club.hosting.turned_by_lot", lambda setup, seed: setup)
    monkeypatch.setattr("game.poker.rules.ranking.can_open", lambda *_: False)
    monkeypatch.setattr("game.poker.presenter.ahead.glance", lambda alone: 0.05)
    host = found_table(windows, hosting, "poker")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    phone.tap("#auto-pass")
    act(windows, host, "pass")
    windows.until(lambda: host.table.number > 1)


def test_a_review_lists_its_first_mistakes_while_the_rest_is_weighed(house, open_page):
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    people = house.table("poker", rules={"deals": 3})
    house.play(people)
    while not people[0].all("review") or people[0].last("review")["progress"] < 1:
        people[0].do("review", match=1)
    whole = people[0].last("review")
    partial = {**whole, "progress": 0.5, "mistakes": whole["mistakes"][-1:], "chances": []}
    phone.page.evaluate(_OPEN_REVIEW)
    for review, bars in ((partial, 1), (whole, 0)):
        phone.page.evaluate(_ANSWER, review)
        phone.settle()
        assert phone.page.locator(".mistakes li").count() == len(review["mistakes"]) > 0
        assert phone.page.locator("[role=progressbar]").count() == bars
