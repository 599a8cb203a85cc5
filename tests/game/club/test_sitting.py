import pytest

from game.club.matches import scorekeeping
from game.club.matches.seating import SeatChoice, Setup
from game.core.errors import Refusal
from game.core.text import LANGUAGES, set_language
from game.registry import GAMES
from game.yanik.rules.actions import Deal, Discard, Draw, Join, Leave, Quit, Reenter, Timeout
from tests.game.club.support import (
    COMPUTER,
    assert_worded,
    audit,
    burned_table,
    dump,
    play,
    refused,
    table,
)


def account(club, member_id):
    member = club.member(member_id)
    return member.balance, member.held


def story(club, member_id):
    lines = club.ledger(member_id)[::-1]
    for language in LANGUAGES:
        set_language(language)
        assert all(str(abs(line.amount or line.held_amount)) in line.text() for line in lines[1:])
    return [line.kind for line in lines[1:]]


def test_a_refused_action_changes_nothing(club):
    sitting = club.start(table(club))
    before = dump(club)
    with pytest.raises(Refusal):
        sitting.submit(Draw())
    refused("club.seat_unfilled", sitting.submit, Join(1))
    assert (dump(club), sitting.match.actions) == (before, [])


def test_burning_writes_the_stake_off_and_re_entry_holds_double(club):
    sitting, seat, member = burned_table(club, room=5)
    assert account(club, member) == (20, 0)
    assert (sitting.reentry_price(seat), sitting.check_reentry(seat)) == (10, None)
    assert sitting.due() is None
    sitting.submit(Reenter())
    assert account(club, member) == (10, 10)
    for other in set(range(4)) - {seat}:
        sitting.forfeit(other)
    assert account(club, member) == (40, 0)
    assert sitting.winnings == tuple(15 if each == seat else -5 for each in range(4))
    assert story(club, member) == ["stake", "burned", "reentry", "ended", "prize"]
    audit(club)


def test_who_cannot_afford_re_entry_is_told_and_quits(club, calendar):
    sitting, seat, _ = burned_table(club, room=10)
    assert_worded(sitting.check_reentry(seat), "club.cannot_reenter")
    refused("club.cannot_reenter", sitting.submit, Reenter())
    assert sitting.due() == Quit()
    calendar.move(weeks=1)
    assert sitting.due() is None


def test_a_newcomer_pays_the_seats_last_stake(club):
    sitting, seat, member = burned_table(club, room=2)
    newcomer = club.create_profile("Yeni", 9)
    sitting.submit(Reenter())
    assert sitting.newcomers(seat) == []
    refused("yanik.refused.seat_taken", sitting.join, seat, newcomer.id, None)
    sitting.forfeit(seat)
    assert account(club, member) == (19, 4)
    assert sitting.occupants[seat].member_id == member
    offered = sitting.newcomers(seat)
    assert [each for each in offered if not each.computer] == [newcomer]
    refused("club.not_a_newcomer", sitting.join, seat, member, None)
    refused("club.bad_level", sitting.join, seat, offered[-1].id, None)
    sitting.join(seat, newcomer.id, None)
    assert (account(club, member), account(club, newcomer.id)) == ((19, 0), (21, 4))
    assert (sitting.occupants[seat].name, sitting.winnings[seat], sitting.pot) == ("Yeni", -4, 16)
    assert [(who.member_id, net) for who, net in sitting.former_occupants()] == [(member, -6)]
    assert story(club, member) == ["stake", "burned", "reentry", "replaced"]
    assert story(club, newcomer.id) == ["join"]
    sitting.submit(Deal())
    play(sitting)
    assert [club.statistics(each, "yanik").played for each in (member, newcomer.id)] == [1, 1]
    audit(club)


def test_a_newcomer_who_cannot_pay_is_not_offered_the_seat(club):
    sitting, seat, _ = burned_table(club, room=10)
    sitting.submit(Quit())
    poor = club.create_profile("Züğürt", 0)
    for _ in range(2):
        club.start(Setup("yanik", 10, (SeatChoice(poor.id), COMPUTER)))
    assert all(member.computer for member in sitting.newcomers(seat))
    refused("club.cannot_sit", sitting.join, seat, poor.id, None)
    sitting.join(seat, sitting.newcomers(seat)[0].id, "hard")
    assert sitting.occupants[seat].level == "hard"


def test_nobody_joins_a_poker_match(club):
    sitting = club.start(table(club, "poker"))
    sitting.forfeit(1)
    assert sitting.newcomers(1) == []
    refused("club.no_newcomers", sitting.join, 1, club.create_profile("Yeni", 0).id, None)


@pytest.mark.parametrize("game", GAMES)
def test_leaving_counts_as_a_loss_at_once(club, game):
    sitting = club.start(table(club, game, room=5))
    sitting.forfeit(0)
    figures = club.statistics(1, game)
    assert (figures.played, figures.won, figures.net, sitting.people) == (1, 0, -5, ())
    sitting.wind_up()
    assert club.statistics(1, game).played == 1
    assert account(club, 1) == (20, 0)


def test_winding_up_pays_the_best_placed_computer_and_never_a_person_who_leads(club):
    sitting = club.start(table(club), seed=4)
    play(sitting, lambda state: state.phase == "between")
    penalties = sitting.match.state.penalties
    assert penalties[0] == min(penalties)
    sitting.wind_up()
    assert sitting.match.state.winner == min((1, 2, 3), key=penalties.__getitem__)


def test_the_clock_covers_a_whole_yanik_turn_and_only_a_persons(club):
    sitting = club.start(table(club, people=2, clock=15))
    sitting.tick(15.5)
    assert (sitting.turn_time_left, sitting.due()) == (0, Timeout())
    sitting.submit(Timeout())
    sitting.tick(4)
    sitting.submit(Draw())
    sitting.forfeit(3)
    assert (sitting.turn_time_left, sitting.due()) == (11, None)
    sitting.submit(Discard(sitting.match.view(1).hand[0]))
    sitting.tick(100)
    assert (sitting.turn_time_left, sitting.due()) == (None, None)


def test_each_poker_decision_has_its_own_clock(club):
    sitting = club.start(table(club, "poker", people=2, seats=2, clock=30), seed=1)
    turns = []

    def watch(state):
        turns.append(state.turn)
        assert sitting.turn_time_left == (None if state.turn is None else 30)
        sitting.tick(5)

    play(sitting, watch)
    assert any(turn == turns[index + 1] is not None for index, turn in enumerate(turns[:-1]))


def test_without_a_clock_nothing_is_due(club):
    sitting = club.start(table(club))
    sitting.tick(10_000)
    assert (sitting.turn_time_left, sitting.due()) == (None, None)


@pytest.mark.parametrize("game", GAMES)
def test_an_away_seat_times_out_and_is_then_given_up(club, game):
    sitting = club.start(table(club, game, people=2))
    refused("club.nobody_to_step_away", sitting.step_away, 2)
    sitting.step_away(0)
    sitting.tick(100)
    sitting.step_away(0)
    assert (sitting.away, str(sitting.due())) == ({0: 20}, "timeout")
    sitting.come_back(0)
    assert (sitting.away, sitting.due()) == ({}, None)
    sitting.step_away(1)
    sitting.tick(120)
    assert str(sitting.due()) == str(Leave(1))
    sitting.submit(sitting.due())
    assert (sitting.away, sitting.people, sitting.due()) == ({}, (0,), None)
    refused("club.too_late", sitting.come_back, 1)


def test_resuming_never_refills_a_clock_nor_runs_it(launch, calendar):
    club = launch()
    sitting = club.start(table(club, people=2, clock=60))
    sitting.step_away(1)
    sitting.tick(20)
    sitting.tick(0.5)
    calendar.move(days=1)
    resumed = launch().resume(sitting.id)
    assert (resumed.turn_time_left, resumed.away) == (39.5, {1: 99.5})


def test_the_list_of_matches_keeps_up_with_every_move(club, calendar):
    first = club.start(table(club), 1)
    second = club.start(table(club, "poker", rules={"points": 100_000, "rest": "match"}), 2)
    for step in range(12):
        calendar.move(seconds=7)
        if step % 3 == 0:
            sitting = club.resume((first, second)[step // 3 % 2].id)
        count = len(sitting.match.actions)
        play(sitting, lambda _, at=sitting, count=count: len(at.match.actions) > count)
        latest = club.unfinished()[0]
        assert latest.id == sitting.id
        assert latest.progress == scorekeeping.progress(sitting.match.state)
        assert latest.date.replace(second=0) == calendar().replace(second=0)
    assert len(set(latest.progress.scores)) > 1
