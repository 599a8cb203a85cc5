"""Watchers who read alike share one frame, and it is the one that each would have had alone."""

from contextlib import closing
from datetime import datetime
from itertools import product

import pytest

from game import registry
from game.club.hosting import HostingClub
from game.net.protocol import outgoing
from game.net.server.gallery import Gallery
from tests.game.net.support import House

CLIENTS = [
    {"view": "none"},
    {"view": "changes"},
    {"view": "whole", "talk": True},
    {"client": "page"},
]
BRIEF = {"yanik": {"reentries": "never", "start": 50}, "poker": {"deals": 3}}


def watched(game):
    """What sixteen watchers are sent, of whom some come late and one asks for an empty seat."""
    with closing(HostingClub.in_memory(lambda: datetime(2026, 3, 2))) as club:
        house, watchers = House(club), []
        *people, leaver = house.table(game, "ABC", ["easy"], rules=BRIEF[game])
        for number, (_, language, keys) in enumerate(product("12", ("tr", "en"), CLIENTS)):
            watchers.append(house.join(f"Watcher {number}", language=language, **keys))
            watchers[-1].do("watch", table=1)
            if number == 9:
                house.play([*people, leaver], until=lambda: leaver.table["number"] > 5)
                # Those who come now begin from another snapshot than the others have.
                tea = {"type": "Gesture", "seat": leaver.table["seat"], "kind": "order"}
                leaver.do("request", request=tea)
        leaver.do("leave")
        watchers[0].ask("sit", table=1)
        house.play(
            people, until=lambda: people[0].table["number"] > 40 or watchers[0].table["moves"]
        )
        return [each.all("table") for each in watchers]


@pytest.mark.parametrize("game", registry.names())
def test_sharing_changes_no_watchers_messages(monkeypatch, game):
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 7)
    shared = watched(game)
    monkeypatch.setattr(
        Gallery, "frame", lambda self, update, told, manner, make: outgoing.encode(make(update))
    )
    assert shared == watched(game) and len(shared[-1]) > 5


def test_a_move_is_worded_for_watchers_once_in_each_language(house):
    people = house.table()
    watchers = [house.join(f"W{n}", client="page", language=("tr", "en")[n % 2]) for n in range(6)]
    for each in watchers:
        each.do("watch", table=1)
    for _ in range(2):
        assert next(each for each in people if each.table["moves"]).move() is None
    assert len({id(each.frames[-1]) for each in watchers}) == 2
