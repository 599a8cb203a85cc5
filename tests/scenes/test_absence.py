"""What the window says of an absence, and its button to go on."""

from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from scenes.table.scene import TableScene
from tests.game.net.conftest import short_grace  # noqa: F401 (a fixture)
from tests.scenes.together import party_at


def return_of(party, guest):
    party.guests.append(back := RemoteClub(guest.personal_link))
    party.until(lambda: back.table)
    return back


def test_the_window_waits_for_a_guest_goes_on_and_tells_what_it_missed(driver, short_grace):  # noqa: F811
    with party_at(driver) as party:
        guest = party.guest(party.host().link(), "Bora")
        visit = driver.app.visit
        visit.remote.send(incoming.Create("yanik", 1, (None, None)))
        party.seat(guest)
        guest.close()
        party.until(lambda: tr("net.not_all_here", names="Bora", count=1) in driver.texts)
        guest = return_of(party, guest)
        party.until(lambda: not visit.remote.presence.awaited)
        party.press("start")
        party.until(lambda: isinstance(driver.top, TableScene) and guest.client)
        guest.close()
        party.until(lambda: driver.has("proceed") or party.play_window(), 0.9)
        driver.settle()
        assert driver.flaws() == []
        driver.click("proceed")
        party.until(lambda: visit.remote.table.moves)
        guest = return_of(party, guest)

        party.until(lambda: not visit.remote.client.snapshot.clocks.away)
        visit.remote.send(incoming.Away())
        party.until(lambda: guest.table.moves)
        visit.remote.send(incoming.Back())
        party.until(lambda: driver.has("understood"))
        driver.settle()
        assert tr("absence.played", count=1) in driver.texts and driver.flaws() == []
        driver.click("understood")
        assert not driver.has("understood")
