from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from game import registry
from game.ai import levels
from game.club.career.career import Career
from game.club.career.rules import ratings
from game.club.career.standings import cost_of_beginning
from game.club.hosting import HostingClub, TablePlan
from game.club.matches.seating import SeatChoice, Setup
from game.core.engine import LEVELS
from tests.game.career.support import against, finish, notes
from tests.game.club.support import MONDAY, burned_table, play, table

START = round(ratings.NEWCOMER.mu)


def points(career, member, game="poker"):
    return career.rating(member, game).points


@pytest.mark.parametrize("game", registry.names())
def test_the_levels_ratings_rise(game):
    fixed = [ratings.scale(game).levels[level] for level in LEVELS]
    assert fixed == sorted(set(fixed))


def test_a_lead_of_400_is_ten_to_one():
    strong, weak = ratings.Skill(1400, 20), ratings.Skill(1000, 1)
    gain = ratings.rated(strong, [], [weak]).mu - 1400
    loss = 1400 - ratings.rated(strong, [weak], []).mu
    assert loss / gain == pytest.approx(10, rel=0.03)


def test_a_better_place_and_stronger_rivals_give_a_better_rating(club, career):
    def after(place, level):
        player = club.create_profile(f"{level} {place}", 0)
        sitting = finish(club.start(against(player, [level] * 3)), place)
        before, now = career.earnings(sitting.id, player.id).rating
        assert (before.points, before.matches, now) == (START, 0, career.rating(player, "poker"))
        assert now.margin < before.margin and points(career, player, "yanik") == START
        return now.points

    by_place = [after(place, "normal") for place in (4, 3, 2, 1)]
    assert by_place == sorted(set(by_place)) and by_place[0] < START < by_place[2]
    assert after(1, "easy") < by_place[3] < after(1, "master")


def test_a_rating_is_uncertain_until_it_has_enough_matches(club, career, me, monkeypatch):
    quick = ratings.Scale(ratings.scale("poker").levels, 3)
    monkeypatch.setattr(ratings, "scale", lambda game: quick)
    seen = []
    for _ in range(3):
        finish(club.start(against(me)), 1)
        seen.append(career.rating(me, "poker"))
    assert [each.uncertain for each in seen] == [True, True, False]
    assert [it for _, it in career.rating_history(me.id, "poker")] == [it.points for it in seen]


def test_the_rooms_list_is_ranked_and_the_levels_stay_fixed(club, career, me):
    def computers():
        listed = career.ranked_room(0, "poker")
        return {it.member.name: it.rating.points for it in listed if it.member.computer}

    before = computers()
    for _ in range(3):
        finish(club.start(against(me, ["master"] * 3)), 1)
    listed = career.ranked_room(0, "poker")
    assert computers() == before and len(listed) == 19
    assert (listed[0].member.id, listed[1].rating.level, listed[-1].rating.level) == (
        *(me.id, "master", "easy"),
    )


def test_known_deals_are_not_rated(club, career, me):
    for sitting in (club.start(against(me, seed=5)), club.start(against(me), 6, known=True)):
        assert notes(finish(sitting, 1)) == ("rating.unrated.known",)
    assert (career.rating(me, "poker").matches, career.league("poker").lines) == (0, ())


def test_a_forfeit_is_a_last_place_at_once(club, career, me):
    sitting = club.start(against(me))
    sitting.forfeit(0)
    lost = career.rating(me, "poker")
    assert not sitting.over and lost.points < START
    sitting.wind_up()
    assert career.rating(me, "poker") == lost


def test_a_match_left_behind_counts_as_lost_until_it_is_finished(club, career, me):
    quitter = club.create_profile("Quitter", 0)
    club.start(against(quitter)).forfeit(0)
    left = club.start(against(me))
    assert points(career, me) == START  # Only paused.
    later = club.start(against(me))
    assert (points(career, me), career.rating(me, "poker").left_behind) == (
        *(points(career, quitter), 1),
    )
    finish(later, 1)
    doubted = career.rating(me, "poker")
    assert doubted.left_behind == 1 and doubted.points < career.rating_history(me.id, "poker")[0][1]
    finish(left, 1)
    assert career.rating(me, "poker").left_behind == 0 and points(career, me) > doubted.points


def test_two_people_are_rated_against_each_other_as_they_stood(club, career):
    club.start(table(club, "poker", people=2, seats=2)).forfeit(1)
    winner, loser = club.profiles()
    assert points(career, winner) - START == START - points(career, loser) > 0


def test_a_newcomer_is_not_rated_and_the_seats_first_player_only_once(club, career):
    sitting, seat, burned = burned_table(club)
    sitting.submit(sitting.match.game.parse_action("quit"))
    newcomer = club.create_profile("Late", 0)
    sitting.join(seat, newcomer.id)
    sitting.wind_up()
    assert notes(sitting, seat) == ("rating.unrated.newcomer",)
    assert notes(sitting, (seat + 1) % 4) == ("rating.starters_only",)
    assert career.rating(club.member(burned), "yanik").matches == 1


def test_the_others_are_rated_against_a_seats_first_player_and_not_the_newcomer(club, career):
    sitting, seat, _ = burned_table(club)
    sitting.submit(sitting.match.game.parse_action("quit"))
    sitting.join(seat, club.create_profile("Late", 0).id)
    leaver = (seat + 1) % 4
    sitting.forfeit(leaver)
    third = ratings.rated(ratings.NEWCOMER, [ratings.NEWCOMER] * 2, [ratings.NEWCOMER])
    earned = career.earnings(sitting.id, sitting.occupants[leaver].member_id)
    assert earned.rating[1].points == round(third.mu)


def test_reentering_buys_no_place_in_the_ratings(club, career):
    sitting, stubborn, _ = burned_table(club, room=0)
    parse, match = sitting.match.game.parse_action, sitting.match
    greedy = levels.players("yanik")["greedy"]
    while match.state.turn == stubborn:
        sitting.submit(parse("reenter"))
        while match.state.phase != "reentry":
            turn = match.state.turn
            for action in [parse("deal")] if turn is None else greedy(match.view(turn), Random(0)):
                sitting.submit(action)
    burned_later = sitting.occupants[match.state.turn].member_id
    sitting.submit(parse("quit"))
    earned = career.earnings(sitting.id, burned_later)
    last = ratings.rated(ratings.NEWCOMER, [ratings.NEWCOMER] * 3, [])
    assert earned.league_points == 0 and earned.rating[1].points > round(last.mu)


def test_the_league_gives_a_point_for_each_rival_beaten_and_begins_on_monday(
    club, career, me, calendar
):
    calendar.time = MONDAY + timedelta(days=7, seconds=-1)
    sitting = finish(club.start(against(me)), 1)
    finish(club.start(club.rematch_setup(sitting.setup)), 2)
    league = career.league("poker")
    figures = [(line.points, line.played, line.won) for line in league.lines]
    assert figures == [(5, 2, 1), (5, 2, 1), (2, 2, 0), (0, 2, 0)]
    assert (league.monday, league.lines[0].member.id) == (MONDAY.date(), me.id)
    assert career.league("yanik").lines == ()
    calendar.move(seconds=1)
    assert career.league("poker").lines == ()
    assert [line.points for line in career.league("poker", 1).lines] == [5, 5, 2, 0]


def test_a_wrong_clock_keeps_the_order_of_a_ratings_history(club, career, me, calendar):
    seen = []
    for days, place in ((4000, 1), (-9000, 4), (5000, 2)):
        calendar.move(days=days)
        finish(club.start(against(me)), place)
        seen.append(points(career, me))
    assert [each for _, each in career.rating_history(me.id, "poker")] == seen


def test_a_profile_deleted_midway_costs_the_others_nothing(club, career):
    sitting = club.start(table(club, "poker", people=2, rules={"deals": 2}))
    leaver, stayer = club.profiles()
    assert not club.start(against(leaver)).over
    club.start(career.visit(leaver.id, "poker", "kuzguncuk"))
    club.delete_profile(leaver.id)
    play(sitting)
    assert club.unfinished() == [] and career.earnings(sitting.id, stayer.id).league_points >= 1
    listed = [line.member.id for line in career.league("poker").lines]
    assert stayer.id in listed and leaver.id not in listed


def test_the_cost_of_beginning_another_match_is_known_beforehand(club, career, me):
    assert cost_of_beginning(club.store, me.id, "poker") is None
    club.start(against(me))
    for unrated in (against(me, seed=5), career.visit(me.id, "poker", "kuzguncuk")):
        club.start(unrated)
    for _ in range(2):
        before, after = cost_of_beginning(club.store, me.id, "poker")
        assert before == career.rating(me, "poker") and after.points < before.points
        club.start(against(me))
        assert career.rating(me, "poker") == after


def test_a_hosted_match_leaves_no_saved_match_behind_and_is_not_left_behind():
    with closing(HostingClub.in_memory()) as club:
        me = club.ensure_profile()
        club.start(against(me))
        club.start_table(club.add_table(TablePlan(against(me), (me.id,))), against(me))
        assert points(Career(club), me) == START
        club.start(against(me))
        assert Career(club).rating(me, "poker").left_behind == 1


def test_a_longer_league_is_read_in_no_more_queries(club, career):
    def queries_after_a_match_of(*names):
        seats = tuple(SeatChoice(club.create_profile(name, 0).id) for name in names)
        club.start(Setup("poker", 0, seats)).wind_up()
        club.store.connection.set_trace_callback((queries := []).append)
        lines = career.league("poker").lines
        club.store.connection.set_trace_callback(None)
        assert set(names) <= {line.member.name for line in lines}
        return len(queries)

    assert queries_after_a_match_of("A", "B") == queries_after_a_match_of("C", "D", "E")
