"""The page's lobby and waiting room say what is true, and offer a way on."""

from game.club.ledger import WEEKLY
from game.core.text import tr
from game.net.protocol import incoming
from tests.web.company import found_table, play, start_with


def test_too_few_points_lead_to_a_table_that_they_pay_for(open_page, monkeypatch):
    monkeypatch.setattr("game.club.ledger.WEEKLY", 3)
    phone = open_page().enter("Deniz")
    phone.tap("#found")
    phone.tap("#room-10")
    phone.tap("#create")
    assert f"Every Monday brings {WEEKLY} ÖP" in phone.text("#question")
    assert phone.text("#agree") == "Set up a table for 2 ÖP"
    phone.tap("#agree")
    phone.tap("#create")
    assert phone.text(".waiting .fine-print").startswith("For 2 ÖP")


def test_a_new_table_has_a_seat_for_everyone_and_offers_a_short_match(open_page, windows, hosting):
    friend, _ = (windows.open(hosting.link(), name) for name in ("Ayşe", "Bora"))
    phone = open_page().enter("Deniz")
    for control in ("#found", "#length-short", "#create"):
        phone.tap(control)
    windows.until(lambda: friend.lobby.tables)
    (table,) = friend.lobby.tables
    assert table.players.count(None) == 2
    assert table.rules == {"start": 50, "reentries": "never"}
    terms = phone.text(".waiting .fine-print")
    assert terms == "Practice, no stake · rated · Short match · No re-entry"
    assert phone.text("#leave") == "Leave the table"


def test_a_dead_link_is_neither_offered_nor_left_in_the_address_bar(open_page, hosting):
    phone, dead = open_page().enter("Deniz"), str(hosting.link())
    phone.tap("#found")
    phone.tap("#create")
    assert phone.text(".waiting .link") == dead
    hosting.change_key()
    phone.page.get_by_text("Ask the host for it.").wait_for()
    assert "#" not in phone.page.url and not phone.page.locator(".link").count()

    for link, is_offered in ((dead, False), (str(hosting.link()), True)):
        phone.page.goto("about:blank")
        phone.page.goto(link)
        assert (link in phone.text(".waiting .panel")) == is_offered


def test_a_running_table_shows_no_seat_that_nobody_may_take(open_page, windows, hosting):
    host = found_table(windows, hosting, "poker", seats=3, rules={"deals": 1})
    phone = open_page().enter("Deniz")
    assert "Free seat" in phone.text(".tables") and "one hand" in phone.text(".tables")
    friends = [windows.open(hosting.link(), name) for name in ("Bora", "Cem")]
    for friend in friends:
        friend.send(incoming.Sit(host.table.table))
    windows.until(lambda: all(host.table.players))
    host.send(incoming.Start())
    windows.until(lambda: friends[0].client)
    friends[0].send(incoming.Leave())
    phone.page.wait_for_selector(".tables :text('In play')")
    phone.page.wait_for_selector(".tables :text('Bora')", state="detached")
    assert phone.page.locator(".faces bdi").all_inner_texts() in (["Ayşe", "Cem"], ["Cem", "Ayşe"])


def test_the_next_hand_is_counted_down(open_page, windows, hosting):
    friend = found_table(windows, hosting, "poker", rules={"deals": 9})
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, friend, phone)
    play(windows, phone, lambda offered: "ready" in offered["buttons"])
    phone.page.wait_for_selector(r".countdown:text-matches('dealt in [1-4]\\ss')")
    assert phone.text(".prompt").startswith(tr("page.ready"))


def test_a_watcher_whose_place_was_given_up_is_told(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page().enter("Deniz")
    phone.tap("[id^=watch-]")
    phone.page.wait_for_selector(".waiting")
    phone.page.evaluate("async () => (await import('./js/socket.js')).hangUp()")
    windows.until(lambda: len(hosting.status.online) == 1)
    host.send(incoming.Leave())
    windows.until(lambda: not host.table)
    phone.page.evaluate("async () => (await import('./js/session.js')).comeBack()")
    phone.page.wait_for_selector(".lobby")
    assert "You are back in the lobby" in phone.text(".notice")
