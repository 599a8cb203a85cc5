"""The page asks before the first hint of a match, and only then."""

from tests.web.company import found_table, play, start_with


def test_the_first_hint_asks_and_the_next_does_not(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page().enter("Deniz")
    start_with(windows, host, phone)
    page, seat = phone.page, 1 - host.table.seat
    play(windows, phone, lambda shown: host.table.turn == seat and shown["buttons"])
    page.tap("#hint")
    assert "cannot raise your rating" in phone.text("#question")
    page.tap("#cancel")
    assert page.locator(".prompt.advice").count() == 0
    page.tap("#hint")
    page.tap("#agree")
    page.wait_for_selector(".prompt.advice")
    page.tap("#hint")
    assert page.locator("#question").count() == 0
