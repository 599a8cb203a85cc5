"""Whole matches in a real browser, beside the game's own remote client."""

import re

import pytest

from game import registry
from game.core.text import card_name
from game.net.protocol import incoming
from tests.web.company import found_table, play, start_with
from tests.web.phone import LAPTOP
from tests.web.stacked import LOW, NEARLY_OUT, stack_the_pack


@pytest.fixture(autouse=True)
def two_short_hands(monkeypatch):
    stack_the_pack(monkeypatch, LOW, NEARLY_OUT)


def assert_yanik_was_played_in_full(record):
    words = {action.split()[0] for action in record.actions}
    assert record.game != "yanik" or words >= {"draw", "meld", "layoff", "discard", "deal"}


@pytest.mark.parametrize("game", registry.names())
def test_a_match_by_touch_with_a_reload_and_a_spell_offline(open_page, windows, hosting, game):
    host = found_table(windows, hosting, game)
    phone = open_page().enter("Deniz")
    start_with(windows, host, phone)  # That was a name and two taps.
    page, seat, hand_at = phone.page, 1 - host.table.seat, phone.choices()["hand_at"]

    def waits_for_phone(shown):
        current = 3 < host.table.number == shown["number"]
        return host.table.turn == seat and current and len(shown["buttons"]) > 0

    play(windows, phone, waits_for_phone)
    hand = phone.hand()
    page.reload()
    page.wait_for_selector(".hand .card")
    assert phone.hand() == hand

    phone.context.set_offline(True)
    page.wait_for_selector(".trouble p")
    phone.move(shown := phone.choices())
    assert not page.locator(".notice").count()  # It would say the same again.
    phone.context.set_offline(False)
    page.wait_for_selector(".trouble p", state="detached")
    assert phone.choices()["number"] == shown["number"]

    def is_over(shown):
        assert shown["hand_at"] == hand_at, "the hand has shifted under the thumb"
        return shown["phase"] == "over"

    play(windows, phone, is_over)
    windows.until(lambda: host.table.phase == "over")
    winner = host.table.players[host.table.winner].name
    assert page.text_content(".victory h2") == f"{winner} wins!"
    assert not any(action.startswith(("timeout", "leave")) for action in host.table.record.actions)
    assert_yanik_was_played_in_full(host.table.record)

    host.send(incoming.Rematch())
    page.wait_for_selector("#rematch small:has-text('Your seat is ready')")
    phone.tap("#rematch")
    windows.until(lambda: host.table.phase == "waiting" and all(host.table.players))


class Listener:
    """Plays by keys alone, and knows only what a screen reader would say."""

    def __init__(self, page):
        self.page, self.press, self.heard, self.cards = page, page.keyboard.press, [], []
        page.evaluate("""() => {
          window.spoken = [];
          const note = changes => changes.forEach(change =>
            change.addedNodes.forEach(node => spoken.push(node.textContent)));
          for (const region of document.querySelectorAll("[aria-live]"))
            new MutationObserver(note).observe(region, {childList: true});
        }""")

    def choices(self):
        """What has been said, once the speech pauses."""
        lines = self.page.evaluate("""async () => {
          for (let count = -1; count < spoken.length; ) {
            count = spoken.length;
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
          }
          return spoken.splice(0);
        }""")
        self.heard += lines
        for line in lines:
            if found := re.match(r"Your cards: (.*?)\.", line):
                self.cards = found[1].split(", ")
        return " ".join(lines)

    def focused(self):
        return self.page.evaluate("(it => it.ariaLabel ?? it.innerText)(document.activeElement)")

    def confirm(self):
        """A warning takes the focus, on its Cancel."""
        if self.focused() == "Cancel":
            self.press("Tab")
            self.press("Enter")

    def lift(self, name):
        for _ in self.cards:
            self.press("ArrowLeft")
            if self.focused().startswith(name):
                return self.press("Space")
        raise AssertionError(f"the arrow keys did not reach the {name}")

    def move(self, said):
        if "Go on to the next" in said:
            self.press("n")
        elif "draw from the stock" in said:
            self.press("d")
        elif "Lift the cards" in said:
            self.lift(self.cards[-1])
            self.press("d")
        elif word := re.search("CHECK|CALL|RAISE|PASS", said):
            self.press({"CHECK": "b", "CALL": "g", "RAISE": "a", "PASS": "p"}[word[0]])
            self.confirm()
        elif "You can meld" in said:
            self.press("a")
            self.press("a")
            self.choose_a_way()
        elif len(self.cards) > 1 and (fits := re.search(r"These fit the table: ([^,.]+)", said)):
            self.lift(fits[1])
            self.press("e")
            self.choose_a_way()
        elif "Your cards" in said:
            self.lift(self.cards[-1])
            self.press("x")
            self.confirm()

    def choose_a_way(self):
        if self.page.evaluate("!!document.activeElement.closest('dialog')"):
            self.press("Enter")


@pytest.mark.parametrize("game", registry.names())
def test_a_match_by_keys_from_what_is_announced(open_page, windows, hosting, game):
    host = found_table(windows, hosting, game)
    laptop = open_page(LAPTOP, reduced_motion="reduce").enter("Deniz")
    listener = Listener(laptop.page)
    start_with(windows, host, laptop)
    listener.press("o")
    names = ", ".join(map(card_name, laptop.hand()))
    assert any(names in line for line in laptop.choices()["spoken"])

    play(windows, listener, lambda said: "wins!" in said)
    windows.until(lambda: host.table.phase == "over")
    assert f"{host.table.players[host.table.winner].name} wins!" in listener.heard
    assert_yanik_was_played_in_full(host.table.record)
    assert sum(line.startswith("Deniz ") for line in listener.heard) > 3
    assert laptop.page.evaluate("document.getAnimations().length") == 0
