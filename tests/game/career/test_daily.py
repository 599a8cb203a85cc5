from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from game import registry
from game.ai import levels
from game.ai.worker import Worker
from game.club.career.career import Career
from game.club.career.rules import daily
from game.club.career.rules.duplicate import masters_try, masters_view
from game.club.club import Club
from game.core.match import Match
from game.core.text import speaking
from game.table import requests as ask
from game.table.host import TableHost
from game.table.local import LocalClient
from tests.game.career.support import client_of
from tests.game.club.support import audit, choose, play, refused

GAMES = registry.names()


def play_as_usta(sitting):
    """Through the host, whose opponents are the real ones."""
    client = LocalClient(TableHost(sitting, Worker(inline=True)))
    while not sitting.over:
        snapshot = client.snapshot
        if snapshot.view.turn is None:
            client.send(ask.Ready(snapshot.number))
        elif snapshot.view.turn in snapshot.seats:
            game, seed = sitting.setup.game, sitting.opponent_seed()
            for action in levels.decide(game, "master", masters_view(game, snapshot.view), seed):
                client.send(ask.Act(snapshot.view.turn, client.snapshot.number, str(action)))
        else:
            client.tick(9)


@pytest.mark.parametrize("game", GAMES)
def test_playing_as_usta_does_gives_ustas_record_and_result(club, career, me, game):
    day, sitting = career.today(), career.play_daily(me.id, game)
    career.keep_masters_try(masters_try(game, day))
    refused("career.play_first", career.masters_try, me.id, game, day)
    refused("club.still_playing", club.record_of, sitting.id)
    assert career.line_to_copy(me.id, game, day) is None
    play_as_usta(sitting)
    mine, masters = career.daily_try(me.id, game, day), career.masters_try(me.id, game, day)
    actions, watched = masters.record.actions, Match.load(masters.record)
    assert len(actions) > 20 and club.record_of(sitting.id).actions[: len(actions)] == actions
    assert (
        mine.outcome
        == mine.masters
        == daily.outcome_of(game, watched.state, watched.finish, masters.seat)
    )
    assert watched.names()[masters.seat] == "Master"
    assert sitting.occupants[masters.seat].member_id == me.id
    assert career.earnings(sitting.id, me.id).rating is None
    assert (club.statistics(me.id, game).played, career.league(game).lines) == (0, ())
    audit(club)


def test_usta_plays_the_daily_deal_for_points_and_does_not_gamble_for_the_lead():
    # Far behind in this day's last hand, a player for the lead calls a rest with two tens.
    assert masters_try("poker", date(2026, 12, 29)).outcome.score > 0


def test_yanik_is_one_hand_whose_lowest_score_wins(club, career, me):
    sitting = career.play_daily(me.id, "yanik")
    play(sitting, lambda state: state.sheet)
    (seat,), (score,) = sitting.people, sitting.match.state.sheet
    assert career.daily_try(me.id, "yanik", career.today()).outcome.score == score.penalties[seat]
    play(sitting)
    state = sitting.match.state
    assert (state.hand_number, score.penalties[state.winner]) == (1, min(score.penalties))
    assert career.daily_try(me.id, "yanik", career.today()).outcome.score == score.penalties[seat]


def test_poker_deals_the_same_cards_however_the_earlier_deals_went(calendar):
    def dealt(seed):
        club, chance, hands = Club.in_memory(calendar), Random(seed), {}
        sitting = Career(club).play_daily(club.ensure_profile().id, "poker")
        while not sitting.over:
            state = sitting.match.state
            hands.setdefault(state.deal_number, state.hands)
            action = choose(sitting, chance)
            if str(action).startswith(("raise", "rest")) and str(action) != smallest(sitting):
                continue
            sitting.submit(action)
        club.close()
        return hands, sitting.match

    def smallest(sitting):
        legal = sitting.match.game.legal_actions(sitting.match.view(sitting.match.state.turn))
        return next((str(each) for each in legal if str(each).startswith("raise")), None)

    (one, first), (two, second) = dealt(1), dealt(2)
    assert first.actions != second.actions and first.state.paid_deals == 8
    assert [one[number] for number in range(1, 9)] == [two[number] for number in range(1, 9)]


def test_a_date_has_one_deal_on_every_computer_and_the_next_date_another():
    deal = daily.deal_of("yanik", date(2027, 1, 1))
    assert (deal.seed, [who and who.id for who in deal.seats]) == (
        13714855740906396142,
        ["sukran", "nermin", "leyla", None],
    )
    others = (daily.deal_of("poker", deal.day), daily.deal_of("yanik", date(2027, 1, 2)))
    assert deal.seed not in [other.seed for other in others]


@pytest.mark.parametrize("game", GAMES)
def test_neither_closing_nor_giving_up_buys_a_second_try(launch, calendar, game):
    club = launch()
    me, day = club.ensure_profile(), calendar().date()
    first = Career(club).play_daily(me.id, game)
    first.submit(choose(first, Random(0)))
    club = launch()
    career = Career(club)
    again = career.play_daily(me.id, game)
    assert (again.id, again.match.state) == (first.id, first.match.state)
    refused("career.tried", club.start, again.setup, again.match.header.seed)
    again.wind_up()
    refused("career.tried", career.play_daily, me.id, game)
    tried = career.daily_try(me.id, game, day)
    assert (tried.over, tried.outcome, career.streaks(me.id, game)) == (True, None, (0, 0))
    rematch = club.start(club.rematch_setup(again.setup))
    assert rematch.setup.day is None and rematch.match.header.seed != again.match.header.seed
    assert career.play_daily(club.create_profile("Ali", 0).id, game).id != first.id


def test_a_daily_deal_has_no_hints_and_no_other_cards(club, career, me):
    setup = career.play_daily(me.id, "poker").setup
    assert not setup.help
    refused("career.wrong_table", club.start, replace(setup, day=setup.day + timedelta(days=1)))


def test_a_try_begun_before_midnight_belongs_to_its_own_day(career, me, calendar):
    day, sitting = career.today(), career.play_daily(me.id, "poker")
    calendar.move(days=1)
    play(sitting)
    assert list(career.calendar(me.id, "poker", day, career.today())) == [day]


def test_a_streak_survives_a_wrong_clock(career, me, calendar):
    def play_after(days):
        calendar.move(days=days)
        play(career.play_daily(me.id, "poker"))
        return career.streaks(me.id, "poker")

    assert [play_after(days) for days in (0, 1, 1)] == [(1, 1), (2, 2), (3, 3)]
    assert play_after(3650) == (1, 3)
    assert play_after(-3649) == (4, 4)
    calendar.move(days=1)
    assert career.streaks(me.id, "poker") == (4, 4)
    calendar.move(days=1)
    assert career.streaks(me.id, "poker") == (0, 4)


def test_the_line_to_copy_has_scores_and_no_card():
    mine, masters = daily.Outcome(1, 0, 0), daily.Outcome(3, 24, -24)
    line = daily.line_to_copy("yanik", date(2027, 1, 1), mine, masters, 5)
    assert line == (
        "Kıraathane · Yanık · 2027-01-01 · ▲ 0 points, place 1/4 · Master: 24 points, place 3/4"
        " · Streak: 5"
    )
    with speaking("tr"):
        assert "▼ yarıda" in daily.line_to_copy("yanik", date(2027, 1, 1), None, masters, 0)


def test_a_second_profile_cannot_read_the_seed_of_an_unfinished_try(launch):
    club = launch()
    career = Career(club)
    first, second = (club.create_profile(name, 0) for name in ("Ayşe", "Bora"))
    unfinished, spy = (career.play_daily(it.id, "poker") for it in (first, second))
    spy.wind_up()
    career.keep_masters_try(masters_try("poker", career.today()))
    refused("club.still_playing", club.export, spy.id)
    refused("club.still_playing", club.record_of, spy.id)
    refused("club.still_playing", career.masters_try, second.id, "poker", career.today())
    assert client_of(spy).snapshot.result.seed == ""
    unfinished.wind_up()
    assert client_of(spy).snapshot.result.seed == str(club.record_of(spy.id).seed)
    assert club.export(spy.id).exists() and career.masters_try(second.id, "poker", career.today())
