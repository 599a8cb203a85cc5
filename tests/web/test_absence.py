"""What the page says of an absence, and its button to go on."""

from game.net.protocol import incoming
from tests.web.company import found_table, play, start_with


def test_the_page_goes_on_without_a_friend_and_tells_what_it_missed(
    short_grace, open_page, windows, hosting
):
    friend = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, friend, phone)
    link = friend.personal_link
    friend.close()
    play(windows, phone, lambda _: phone.page.locator("#proceed").count())
    assert "Waiting for Ayşe" in phone.text(".absence")
    assert "Ayşe is playing" not in phone.text(".prompt")
    phone.tap("#proceed")
    phone.page.wait_for_selector(".absence", state="detached")
    phone.page.wait_for_selector("#draw")

    friend, address = windows.open(link), phone.page.url
    windows.until(lambda: friend.missed)
    phone.page.goto("about:blank")
    windows.until(lambda: friend.presence.may_proceed)
    friend.send(incoming.Proceed())
    windows.until(lambda: friend.table.moves)
    phone.page.goto(address)
    assert "played one turn for you" in phone.text(".absence")
    turn = phone.text(".absence .lines")
    assert "Deniz discards" in turn and "time" not in turn
    phone.tap("#understood")
    phone.page.wait_for_selector(".absence", state="detached")
