"""The game's own remote client, as company for the page."""

import time

from game.net.protocol import incoming
from tests.game.net.windows import take_turn

STUCK_AFTER = 30  # seconds without a move
SHORT = {"yanik": {"start": 50, "reentries": "once"}, "poker": {"deals": 2}}


def found_table(windows, hosting, game, seats=2, room=1, name="Ayşe", **choices):
    host = windows.open(hosting.link(), name)
    host.send(incoming.Create(game, room, (None,) * seats, **{"rules": SHORT[game], **choices}))
    windows.until(lambda: host.table)
    return host


def start_with(windows, host, phone):
    phone.tap("[id^=sit-]")
    windows.until(lambda: all(host.table.players))
    host.send(incoming.Start())
    windows.until(lambda: host.client)
    phone.page.wait_for_selector(".hand .card")


def play(windows, player, until):
    """The windows and the page take their turns. `until` judges the very choices that the page's
    player would move on, so that no screen can slip by between the two."""
    reached, moved_at = None, time.monotonic()
    while not until(offered := player.choices()):
        windows.until(lambda: True)
        numbers = [club.client and club.client.snapshot.number for club in windows.clubs]
        if numbers != reached:
            reached, moved_at = numbers, time.monotonic()
        assert time.monotonic() < moved_at + STUCK_AFTER, "the table is stuck"
        for club in windows.clubs:
            if club.client and club.state == "online":
                take_turn(club.client)
        player.move(offered)
