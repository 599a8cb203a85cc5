"""Friendly matches: companions gain nothing, and nothing is gained from them."""

import pytest
from msgspec.structs import replace

from game.club.career.career import Career
from game.club.company import Company
from game.club.matches.seating import SeatChoice
from game.core.text import tr
from game.present.study.matches import when_and_where
from tests.game.club.support import audit, refused, table


def friendly(club, *names, computers=0):
    company = Company(club)
    company.set_count(len(names))
    company.computers = computers
    for seat, name in enumerate(names):
        company.rename(seat, name)
    return company.setup("poker", "master", {})


def test_beating_companions_earns_no_points_rating_or_league(club):
    me, career = club.create_profile("Deniz", 1), Career(club)
    sitting = club.start(friendly(club, "Deniz", "Ali", "Veli", computers=1))
    for seat in (1, 2, 3):
        sitting.forfeit(seat)
    assert sitting.over and club.profiles() == [me]
    assert (career.rating(me, "poker").matches, career.league("poker").lines) == (0, ())
    assert club.statistics(me.id, "poker").won == 1
    assert sitting.balances() == (25,) * 4
    audit(club)


def test_a_friendly_is_listed_as_one(club):
    club.start(friendly(club, "Ali", "Veli"))
    assert when_and_where(club.unfinished()[0]).endswith(tr("room.friendly"))


def test_a_friendly_leaves_a_saved_match_and_the_usual_table_alone(club):
    club.start(table(club, "poker", room=5))
    me = club.known_profile()
    before = Career(club).rating(me, "poker"), club.last_setup("poker")
    club.start(friendly(club, "Ali", "Veli"))
    assert (Career(club).rating(me, "poker"), club.last_setup("poker")) == before
    assert club.known_profile() == me


@pytest.mark.parametrize(
    ("change", "code"),
    [({"room": 1}, "company.no_stakes"), ({"friendly": False}, "club.not_a_profile")],
)
def test_a_companion_sits_at_no_other_table(club, change, code):
    refused(code, club.start, replace(friendly(club, "Deniz", "Ali"), **change))


def test_saved_matches_keep_their_names_and_the_last_company_is_offered(launch):
    club = launch()
    first = club.start(friendly(club, "Deniz", "Ali")).id
    club.start(friendly(club, "Deniz", "Veli", "Can"))
    club = launch()
    assert [who.name for who in club.resume(first).occupants] == ["Deniz", "Ali"]
    company = Company(club)
    assert [it.name for it in company.people[: company.count]] == ["Deniz", "Veli", "Can"]
    assert friendly(club, "Deniz", "Ali").seats == club.resume(first).setup.seats


def test_a_companions_name_is_free_for_a_profile_who_then_sits_under_it(club):
    friendly(club, "Deniz", "Ali")
    ali = club.create_profile("Ali", 2)
    assert friendly(club, "Deniz", "ALİ").seats[1] == SeatChoice(ali.id)
    club.delete_profile(ali.id)
    assert Company(club).people[1].name == "Neighbour"
