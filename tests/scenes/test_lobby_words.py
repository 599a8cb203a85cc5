"""The window's lobby and its wait between hands say what is true, and offer a way on."""

import pytest

from game import registry
from game.core.text import LANGUAGES, tr
from game.net.protocol import incoming
from scenes.table.scene import TableScene
from tests.scenes.together import party_at


@pytest.mark.parametrize("language", LANGUAGES)
def test_too_few_points_are_told_a_way_on(driver, monkeypatch, language):
    monkeypatch.setattr("game.club.ledger.WEEKLY", 3)
    driver.app.change_settings(language=language)
    with party_at(driver) as party:
        party.host()
        party.press("table")
        driver.click("room.10")
        name = driver.app.visit.remote.you.name
        assert tr("club.cannot_sit", name=name, price=10, balance=3) in driver.texts
        assert driver.flaws() == []


@pytest.mark.parametrize("game", registry.names())
def test_the_next_hand_is_counted_down_for_the_unready_and_the_ready(driver, game):
    def shows(key):
        return any(tr(key, count=left) in it for it in driver.texts for left in range(1, 6))

    with party_at(driver) as party:
        guest = party.guest(party.host().link(), "Bora")
        driver.app.visit.remote.send(incoming.Create(game, 0, (None, None)))
        party.seat(guest)
        party.press("start")
        party.until(lambda: isinstance(driver.top, TableScene) and guest.client)

        def play_to_a_pause():
            if not guest.client.snapshot.unready:
                party.play_guests()
                if driver.app.visit.remote.table.turn is not None:
                    party.play_window()
            return shows("table.deal_in.note")

        party.until(play_to_a_pause, 0.9)
        assert driver.flaws() == []
        driver.click("deal")
        party.until(lambda: shows("table.deal_in"), 0.1)
        assert driver.flaws() == []
