import json

import pytest

from game.ai.worker import Worker
from game.club.club import Club
from game.commands import replay
from game.core.errors import Problem
from game.table import requests as ask
from game.table.host import TableHost
from game.table.messages import Update
from game.table.pacing import SHARED
from tests.game.club.support import audit, table
from tests.game.table.support import WireClient, run, shared_table
from tests.toy.game.entry import Swapped


def test_a_game_that_is_not_registered_cannot_be_set(club):
    with pytest.raises(Problem, match=r"record\.game"):
        club.start(table(club, "toy"))


def test_a_registered_game_plays_through_the_host_the_club_and_the_record(toy, tmp_path, capsys):
    club = Club.open(tmp_path)
    host, (first, second) = shared_table(club, table(club, "toy", 2, people=2, rules={"goal": 2}))
    run(host, [first, second], until=lambda: host.sitting.match.state.deals == 2)
    assert first.act("swap") is None
    assert second.send(ask.Forfeit(1)) is None
    swaps = [e for m in second.heard if isinstance(m, Update) for e in m.events]
    assert Swapped(0, None) in swaps
    state, match_id = host.sitting.match.state, host.sitting.id
    club.close()

    club = Club.open(tmp_path)
    host = TableHost(club.resume(match_id), Worker(inline=True), SHARED)
    assert host.sitting.match.state == state
    first = WireClient(host, first.connection.members)
    run(host, [first])
    audit(club)
    winner, points = first.snapshot.view.winner, first.snapshot.view.points
    assert first.snapshot.result.winnings == tuple(6 if n == winner else -2 for n in range(4))
    figures = club.statistics(first.snapshot.occupants[0].member_id, "toy")
    assert (figures.played, figures.hands_won) == (1, points[0])

    assert replay.run([club.export(match_id)], as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == {"winner": winner, "points": list(points)}
    club.close()
