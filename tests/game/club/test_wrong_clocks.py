"""A clock that is wrong for a while, and then put right, earns nothing and costs nothing."""

from datetime import timedelta
from random import Random

import pytest

from tests.game.club.support import audit, table


@pytest.mark.parametrize("days", [-70, -60, -400, -9000, 70, 400, 9000])
@pytest.mark.parametrize("weeks_wrong", [0, 1, 3])
def test_a_wrong_clock_put_right_earns_nothing(club, calendar, days, weeks_wrong):
    member = club.create_profile("Ali", 0)
    for times in (1, 2, 3):
        calendar.move(days=days)
        club.profiles()
        for _ in range(weeks_wrong):
            calendar.move(weeks=1)
            club.profiles()
        calendar.move(days=-days)
        assert club.member(member.id).balance == 25 + 25 * weeks_wrong * times
    calendar.move(weeks=1)
    assert club.member(member.id).balance == 50 + 75 * weeks_wrong
    audit(club)


def test_a_clock_70_days_behind_at_one_launch(launch, calendar):
    member = launch().create_profile("Ali", 0)
    for days in (-70, 70, -70, 70):
        calendar.move(days=days)
        assert launch().member(member.id).balance == 25


def test_one_who_joins_under_a_wrong_clock_gains_nothing_by_it(club, calendar):
    club.create_profile("Ali", 0)
    calendar.move(days=-70)
    late = club.create_profile("Bora", 0)
    calendar.move(days=70)
    assert club.member(late.id).balance == 25


def test_a_long_absence_is_paid_and_kept_through_any_wrong_clocks(club, calendar):
    member, chance = club.create_profile("Ali", 0), Random(0)
    calendar.move(weeks=12)
    assert club.member(member.id).balance == 225
    right = calendar.time
    for _ in range(50):
        for _ in range(chance.randint(1, 2)):
            calendar.time = right + timedelta(weeks=chance.choice((-500, -40, -10, 30, 90)))
            club.profiles()
        calendar.time = right
        assert club.member(member.id).balance == 225
    audit(club)


def test_only_free_points_are_taken_back_and_the_ledger_says_why(club, calendar):
    member = club.create_profile("Ali", 0)
    calendar.move(weeks=20)
    for _ in range(3):
        club.start(table(club, room=10))
    calendar.move(weeks=-20)
    assert (club.member(member.id).balance, club.member(member.id).held) == (20, 30)
    assert club.ledger(member.id)[0].text() == "Paid under a wrong clock, and taken back"
    audit(club)
