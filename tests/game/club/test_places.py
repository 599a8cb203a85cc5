"""One order of finish, for the results, the league, the statistics and the ratings."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.ai import levels
from game.club.career.career import Career
from game.club.career.rules import ratings
from game.club.matches.seating import SeatChoice, Setup
from game.core.finish import Finish
from game.core.match import Match
from game.core.timeline import Timeline
from game.yanik.rules.actions import Leave, Quit, Reenter
from game.yanik.rules.events import Burned
from tests.bench.career_play import play, steps
from tests.game.career.support import client_of
from tests.game.club import support


def test_of_two_who_go_broke_together_the_richer_is_ahead():
    players, parted = [levels.players("poker")["random"]] * 4, set()
    for seed in range(20):
        order, _, match = play("poker", {}, players, seed)
        sheet = match.state.sheet
        for upper, lower in pairwise(order[1:]):
            last = [line for line in sheet if line[upper] or line[lower]][-1:]
            if last and last[0][upper] and last[0][lower] and last[0][upper] != last[0][lower]:
                assert last[0][upper] > last[0][lower]
                parted.add(upper < lower)
    assert parted == {True, False}


def test_of_two_who_burn_on_the_same_penalty_the_one_who_had_fewer_before_is_ahead():
    players = [levels.players("yanik")["greedy"]] * 3
    order, _, match = play("yanik", {"reentries": "never"}, players, 1)
    state, line = match.state, replace(match.state.sheet[0], values=(1, 1, 1))

    def by_seat(*by_place):
        return tuple(by_place[order.index(seat)] for seat in range(3))

    for before, places in (((20, 60, 70), [0, 1, 2]), ((20, 70, 60), [0, 2, 1])):
        sheet = tuple(replace(line, penalties=by_seat(*each)) for each in (before, (20, 105, 105)))
        ended = replace(state, hands=((),) * 3, penalties=sheet[-1].penalties, sheet=sheet)
        assert [it.seat for it in Finish.start(3).order(ended)] == [
            order[place] for place in places
        ]


def test_who_forfeits_in_the_first_deal_is_last_everywhere(club):
    sitting = club.start(support.table(club, "poker", people=3, seats=3), seed=1)
    sitting.forfeit(1)
    support.play(sitting)
    result, career = client_of(sitting).snapshot.result, Career(club)
    assert (result.ranking[2], result.left) == (1, (False, True, False))
    assert sitting.match.state.points[1] > sitting.match.state.points[result.ranking[1]]
    members = [sitting.occupants[seat].member_id for seat in result.ranking]
    assert [line.member.id for line in career.league("poker").lines] == members
    assert [result.ratings[seat][1].points > 1100 for seat in result.ranking[::2]] == [True, False]
    first, second, third = (career.rating(club.member(it), "poker").points for it in members)
    assert first > second > third


def rated_among_newcomers(game, place):
    new, drift = ratings.NEWCOMER, ratings.scale(game).drift
    return round(ratings.rated(new, [new] * (place - 1), [new] * (4 - place), drift).mu)


def play_roughly(club, sitting, chance):
    """With forfeits, re-entries and newcomers. Gives who was still in whenever someone left."""
    stayed = {}
    while not sitting.over:
        state = sitting.match.state
        empty = [seat for seat, seated in enumerate(state.seated) if not seated]
        if chance.random() < (0.1 if state.phase == "reentry" else 0.002):
            seat = chance.choice(sitting.people)
            stayed[sitting.occupants[seat].member_id] = len(sitting.people) - 1
            sitting.forfeit(seat)
        elif empty and (sitting.setup.game, state.phase) == ("yanik", "between"):
            if chance.random() < 0.3:
                sitting.join(empty[0], club.create_profile(f"Late {len(club.profiles())}", 0).id)
            else:
                sitting.submit(sitting.match.game.parse_action("deal"))
        else:
            sitting.submit(sitting.due() or support.choose(sitting, chance))
    return stayed


@pytest.mark.parametrize(("game", "rules"), [("yanik", {"start": 50}), ("poker", {"deals": 6})])
def test_results_league_statistics_and_ratings_agree(club, game, rules):
    seen = set()
    for seed in range(25):
        people = [club.create_profile(f"{seed} {seat}", 0) for seat in range(4)]
        setup = Setup(game, 0, tuple(SeatChoice(it.id) for it in people), rules)
        sitting = club.start(setup, seed)
        stayed = play_roughly(club, sitting, Random(seed))
        result = client_of(sitting).snapshot.result
        places = [result.places[seat] for seat in result.ranking]
        assert places == sorted(places) and places[:2] == [1, 2]
        for seat, who in enumerate(sitting.occupants):
            place, counts = result.places[seat], club.statistics(who.member_id, game).counts
            assert (counts["placed"], counts[f"place.{place}"]) == (1, 1)
            assert result.left[seat] == (who.member_id in stayed)
            assert place == stayed.get(who.member_id, place - 1) + 1
            began, notes = who.member_id == people[seat].id, result.rating_notes[seat]
            assert result.league_points[seat] == (4 - place if began else None)
            if not notes:  # Among equals, a rating moves by the place alone.
                assert result.ratings[seat][1].points == rated_among_newcomers(game, place)
            seen.update(notes, ["left"] * result.left[seat])
        timeline = Timeline(sitting.match.record())
        assert timeline.match_at(len(timeline)).finish == sitting.match.finish
    departures = {"rating.by_first_burn", "rating.starters_only", "rating.unrated.newcomer"}
    assert seen == {"left", *(departures if game == "yanik" else ())}


def test_who_is_asked_first_does_not_decide_between_two_who_burn_together():
    parted = set()
    for seed in range(40):
        players = [answering(Quit())] * 4
        order, _, match = play("yanik", {"start": 50}, players, seed)
        sheet = match.state.sheet
        for upper, lower in pairwise(order[1:]):
            last = [line for line in sheet if line.values[upper] is not None][-1]
            if last is not sheet[-1] and last.values[lower] is not None:
                assert last.penalties[upper] <= last.penalties[lower]
                parted.add(upper < lower)
    assert parted == {True, False}


def test_who_leaves_is_rated_behind_one_who_burned_sooner_but_was_still_in():
    players, match = [answering(Reenter())] * 4, Match.new("yanik", 1)
    burned = []
    for events in steps(match, players):
        burned += [it.seat for it in events if isinstance(it, Burned) and it.seat not in burned]
        if len(burned) > 1 and match.state.phase == "between" and all(match.state.seated):
            break
    sooner, later = burned[:2]
    match.submit(Leave(later))
    (placing,) = match.finish.placed
    assert (placing.place, sooner in placing.rated_behind, placing.reordered) == (4, True, False)


def answering(answer):
    """A Yanık player who always gives that answer on burning."""
    greedy = levels.players("yanik")["greedy"]
    return lambda view, chance: [answer] if view.phase == "reentry" else greedy(view, chance)
