"""A night's table through the ordinary host and client."""

from random import Random

import pytest

from game.ai.levels import opponents
from game.night.table import night_table
from game.table import requests as ask
from game.table.messages import Refused, Update
from tests.game.night.support import GAMES, QUICK, AtOnce, life_of, move, night_at


def play(night, club, until=lambda: False):
    """Gives the client and all that it was told."""
    client = night_table(night, club, club.ensure_profile().id, AtOnce())
    game, told = night.state.terms.game, []
    while not (night.table_done or until()):
        view = client.snapshot.view
        if view.turn == 0:
            for action in opponents(game).players[QUICK[game]](view, Random(0)):
                client.send(ask.Act(0, client.snapshot.number, str(action)))
        elif view.turn is None:
            client.send(ask.Ready(client.snapshot.number))
        client.tick(5)
        told += client.receive()
    return client, told


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_played_through_the_host_and_then_stands_still(club, game):
    night = night_at(game, "prayer_beads", "cologne")
    client, told = play(night, club)
    numbers = {each.snapshot.number for each in told if isinstance(each, Update)}
    counted = sum(count.score for number in numbers for count in night.counts_at(number))
    assert counted == night.state.table_score > 0
    assert not any(isinstance(each, Refused) for each in told)
    assert {who.name for who in client.snapshot.occupants[1:]} == {
        "Çaycı Rıza",
        "Köylü Hasan",
        "Çırak Emre",
    }
    assert night.state.deals_played == night.content.plan.deals
    client.send(ask.Ready(client.snapshot.number))
    client.send(ask.AskPastDeal(1))
    assert next(client.receive()).code == "table.refused.nothing_to_deal"
    assert client.past_deal.number == 1
    assert club.unfinished() == []


@pytest.mark.parametrize(("game", "life"), [("yanik", 51 - 10), ("poker", 50 + 40)])
def test_tea_changes_the_number_that_the_table_shows(club, game, life):
    night = night_at(game, health=50, drinks=("tea",))
    client, _ = play(night, club, until=lambda: night.match.state.turn == 0)
    night.choose("drink", 0)
    client.tick(0)
    view = client.snapshot.view
    shown = view.penalties[0] if game == "yanik" else view.points[0] + view.staked[0]
    assert shown == life_of(night) == life


def test_a_night_has_no_hints_and_a_forfeit_gives_it_up(club):
    night = night_at("yanik")
    client, _ = play(night, club, until=lambda: True)
    client.send(ask.AskHint(0, 0))
    assert list(client.receive())[-1].code == "table.refused.no_hints"
    client.send(ask.Forfeit(0))
    assert (night.state.phase, night.state.gave_up) == ("over", True)


@pytest.mark.parametrize(("game", "health"), [("yanik", 1), ("poker", 5)])
def test_burning_at_the_cards_ends_the_table(club, game, health):
    night = night_at(game, health=health, seed=3)
    play(night, club)
    assert night.state.deals_played < night.content.plan.deals
    night.choose("get_up")
    night.choose("next")
    assert night.state.phase in ("burned", "over")


def test_no_tea_undoes_an_all_in():
    night = night_at("poker", health=4, drinks=("tea",))
    while night.match.state.turn != 0:
        move(night)
    assert night.match.state.phase == "draw"
    assert night.check("drink", 0).code == "night.refused.mid_deal"


def test_whoever_may_get_up_is_asked_after_each_counted_deal_and_after_no_other(club):
    unseen = 0
    for seed in range(8):
        night = night_at("poker", seed=seed, bill=1, table_score=1, health=5000)
        _, told = play(night, club)
        waits = {it.snapshot.number: it.snapshot.view for it in told if it.snapshot.unready}
        assert [view.paid_deals for view in waits.values()] == [*range(1, night.state.deals_played)]
        unseen += sum(not any(view.shown) for view in waits.values())
    assert unseen
