import pytest

from game.ai.worker import Worker
from game.core.errors import Problem
from game.core.match import STRETCH, Match
from game.core.record import Record
from game.table import requests as ask
from game.table.host import TableHost
from game.table.messages import Update
from game.table.past_deals import PastDeals
from tests.game.table.support import WireClient, run, shared_table
from tests.game.table.test_host import GAMES, easy_table, words


def as_it_was_heard(client):
    """Each deal's events and last view."""
    deals = []
    for update in (each for each in client.heard if isinstance(each, Update)):
        if any(type(event).__name__ == "Dealt" for event in update.events):
            deals.append([(), None])
        deals[-1] = [deals[-1][0] + update.events, update.snapshot.view]
    return deals


@pytest.mark.parametrize("game", GAMES)
def test_a_past_deal_is_what_the_seat_heard_at_the_time_even_after_resuming(club, game):
    rules = {"poker": {"rules": {"ante": 1, "points": 5000}}, "yanik": {"rules": {}}}[game]
    host, people = shared_table(club, easy_table(club, game, 2, **rules))
    clients = [*people, WireClient(host, set())]
    last = {"poker": 18, "yanik": 4}[game]
    run(host, people, until=lambda: words(host).count("deal") == last - 1)
    assert people[0].snapshot.number > STRETCH
    resumed = TableHost(club.resume(host.sitting.id), Worker(inline=True))
    for client in clients:
        again = WireClient(resumed, client.connection.members)
        *ended, _ = as_it_was_heard(client)
        for number, heard in reversed(list(enumerate(ended, 1))):
            assert again.send(ask.AskPastDeal(number)) is None
            assert [again.past_deal.events, again.past_deal.view] == heard
        for number in (-1, 0, last, 10**15):
            assert again.send(ask.AskPastDeal(number)) == "table.refused.no_such_deal"
    assert again.past_deal.hand == ()


def test_a_newcomer_is_not_shown_the_cards_of_the_seats_last_owner(club):
    host, (stays, goes) = shared_table(club, easy_table(club, "yanik", 2, rules={}))
    goes.send(ask.Forfeit(1))
    run(host, [stays], until=lambda: stays.snapshot.view.turn is None)
    late = club.create_profile("Late", 3)
    newcomer = WireClient(host, {late.id})
    assert newcomer.send(ask.Join(1, newcomer.snapshot.number, late.id)) is None
    newcomer.send(ask.AskPastDeal(1))
    assert newcomer.snapshot.view.seat == 1
    assert (newcomer.past_deal.view.seat, newcomer.past_deal.hand) == (None, ())


def test_a_long_match_is_played_through_once_and_then_only_a_stretch_at_a_time():
    rules, deals = {"points": 100_000, "ante": 1}, 1000
    actions = ("pass", "pass", "deal") * deals
    match = Match.load(Record(format=1, game="poker", seats=2, rules=rules, actions=actions))
    applied, apply = [], match.game.apply

    def counting(state, action):
        applied.append(action)
        return apply(state, action)

    match.game = type(match.game)(**{**vars(match.game), "apply": counting})
    past = PastDeals(match)
    assert past.tell(deals, 0).view.sheet == match.state.sheet
    assert len(applied) <= len(actions)
    for number in (1, 700, 999, 2):
        applied.clear()
        assert past.tell(number, 0).view.deal_number == number
        assert len(applied) <= STRETCH + 3
    with pytest.raises(Problem):
        past.tell(deals + 1, 0)
