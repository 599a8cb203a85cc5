"""A hint costs only its taker."""

from game.club.career.career import Career
from game.present.hints import hint_question
from game.table import requests as ask
from tests.game.career.support import against, client_of, finish, notes, take_hint
from tests.game.club.support import play, table


def test_a_loser_who_takes_a_hint_and_leaves_is_rated_and_so_is_the_winner(club, career):
    sitting = club.start(table(club, "poker", people=2, seats=2))
    seat = sitting.match.state.turn
    take_hint(sitting)
    sitting.forfeit(seat)
    result = client_of(sitting).snapshot.result
    assert result.ratings[seat][1].points < 1100 < result.ratings[1 - seat][1].points
    assert (notes(sitting, seat), notes(sitting, 1 - seat)) == (("rating.hinted",), ())
    assert [line.points for line in career.league("poker").lines] == [1, 0]


def test_a_win_after_a_hint_gains_no_rating_even_after_a_restart(launch):
    club = launch()
    me = club.ensure_profile()
    sitting = club.start(against(me, game="yanik"))
    take_hint(sitting)
    club = launch()
    sitting = club.resume(sitting.id)
    assert client_of(sitting).snapshot.costly_hints == ()
    earned = Career(club).earnings(finish(sitting, 1).id, me.id)
    assert ([it.points for it in earned.rating], earned.league_points) == ([1100, 1100], 3)


def test_a_refused_hint_costs_nothing(club, career, me):
    sitting = club.start(against(me, game="yanik", help=False))
    take_hint(sitting)
    assert career.earnings(finish(sitting, 1).id, me.id).rating[1].points > 1100


def test_a_hint_does_not_hide_a_match_that_is_left_behind(club, career, me):
    take_hint(club.start(against(me, game="yanik")))
    club.start(against(me, game="yanik"))
    assert career.rating(me, "yanik").points < 1100


def test_only_each_persons_first_hint_asks_and_only_where_it_costs(club, me):
    client = client_of(club.start(table(club, people=2)))
    assert "rating" in hint_question(client.snapshot, 0)[1]
    client.send(ask.AskHint(0, 0))
    assert hint_question(client.snapshot, 0) is None and hint_question(client.snapshot, 1)
    assert hint_question(client_of(club.start(against(me, seed=5))).snapshot, 0) is None


def test_hints_leave_a_visit_only_the_star_for_winning(club, career, me):
    def stars_of(profile, *, hinted):
        sitting = club.start(career.visit(profile.id, "yanik", "kuzguncuk"), seed=1)
        if hinted:
            assert "star" in hint_question(client_of(sitting).snapshot, 0)[1]
            take_hint(sitting)
        play(sitting)
        return career.stars(profile.id)

    other = club.create_profile("Bora", 0)
    assert (stars_of(me, hinted=True), stars_of(other, hinted=False)) == (1, 3)
