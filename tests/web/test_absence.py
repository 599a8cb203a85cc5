"""What the page says of an absence, and its button to go on."""

import pytest

from game.net.protocol import incoming
from tests.web.company import found_table, play, start_with

_ANOTHER_IS_MISSING = """async () => {
  const { redraw, state } = await import("./js/state.js");
  const text = state.presence.text.replace("Ayşe", "Ayşe and Can");
  (await import("./js/absence.js")).notePresence({ ...state.presence, text });
  redraw();
}"""


def test_the_page_goes_on_without_a_friend_and_tells_what_it_missed(
    short_grace, open_page, windows, hosting
):
    friend = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, friend, phone)
    link = friend.personal_link
    friend.close()
    play(windows, phone, lambda _: phone.page.locator("#proceed").count())
    assert phone.text(".prompt p") == "Waiting for Ayşe to reconnect."
    phone.tap("#proceed")
    friend = windows.open(link)
    phone.page.wait_for_selector("#agree", state="detached")  # The question has lapsed.
    friend.close()
    phone.tap("#proceed")
    phone.evaluate("""async () => (await import("./js/announcer.js")).announce("Old news")""")
    phone.evaluate(_ANOTHER_IS_MISSING)
    phone.page.wait_for_selector("#agree", state="detached")  # It named too few.
    phone.tap("#proceed")
    assert "without looking at their cards" in phone.text("#question")
    assert phone.page.text_content("#dialog-announcer") == ""
    phone.tap("#agree")
    phone.page.wait_for_selector("#draw:not([aria-disabled=true])")  # Her turn has been played.

    friend, address = windows.open(link), phone.page.url
    windows.until(lambda: friend.missed)
    phone.page.goto("about:blank")
    windows.until(lambda: friend.presence.may_proceed)
    friend.send(incoming.Proceed())
    windows.until(lambda: friend.table.moves)
    phone.page.goto(address)
    assert "played one turn for you" in phone.text(".missed")
    turn = phone.text(".missed .lines")
    assert "Deniz discards" in turn and "time" not in turn
    phone.tap("#understood")
    phone.page.wait_for_selector(".missed", state="detached")


@pytest.mark.parametrize("language", ["en"])
def test_what_was_announced_does_not_stay_to_be_read_as_news(phone):
    phone.evaluate("() => { window.due = []; window.setTimeout = (it) => due.push(it); }")
    phone.evaluate("""async () => (await import("./js/announcer.js")).announce("Old news")""")
    assert "Old news" in phone.page.text_content("#announcer")
    phone.evaluate("due.forEach(it => it())")
    assert "Old news" not in phone.page.text_content("#announcer")
