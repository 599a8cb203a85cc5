import json

import pytest

from game import registry
from game.cards import format_cards
from game.match import Match
from game.record import decode_record
from tests.game.net.support import points_add_up


@pytest.mark.parametrize("game", registry.names())
def test_a_whole_match_ends_with_a_record_that_replays_and_the_pot_paid(house, game):
    people = house.table(game, levels=["easy"])
    watcher = house.join("Cem")
    watcher.do("watch", table=people[0].table["table"])
    house.play(people)

    last = watcher.table
    match = Match.load(decode_record(json.dumps(last["record"]).encode()))
    assert (match.state.winner, len(match.actions)) == (last["winner"], last["number"])
    assert all("record" not in table for table in watcher.all("table")[:-1])
    assert {(t["seat"], t["hand"], len(t["moves"])) for t in watcher.all("table")} == {
        (None, "", 0)
    }
    for person in people:
        seat = person.table["seat"]
        assert person.table["hand"] == format_cards(match.view(seat).hand)
        assert person.last("you")["you"]["balance"] == (27 if seat == last["winner"] else 24)
    assert points_add_up(house.club)
