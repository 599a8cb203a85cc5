from itertools import pairwise

from msgspec.structs import replace

from game.ai import levels
from game.club.matches.scorekeeping import ranking
from tests.bench.career_play import play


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
        hands, penalties = by_seat((), None, None), sheet[-1].penalties
        ended = replace(state, hands=hands, penalties=penalties, sheet=sheet)
        assert ranking(ended) == [order[place] for place in places]
