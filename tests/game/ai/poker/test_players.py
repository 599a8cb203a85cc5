from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import decide, hint
from game.core.cards import card_of, parse_cards, without
from game.core.engine import LEVELS
from game.core.match import Match
from game.poker.ai import hands
from game.poker.ai import model as m
from game.poker.ai.bridge import table_of
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.levels.trial import play_trial
from game.poker.ai.strategy import policy
from game.poker.entry import RULES
from game.poker.rules.actions import Deal
from game.poker.rules.ranking import ORDER, Ranking

STAKES = [
    {"points": 20, "ante": 2, "ante_doubles_every": 0},
    {"points": 100_000, "ante": 1, "ante_doubles_every": 1},
    {"deals": 1},
]


def states(names, rules, seed):
    match, rng = Match.new("poker", seed, len(names), rules), Random(seed)
    while match.state.phase != "over":
        assert len(match.actions) < 20_000
        seat = match.state.turn
        if seat is None:
            match.submit(Deal())
            continue
        yield match.state
        (action,) = PLAYERS[names[seat]](match.view(seat), rng)
        match.submit(action)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_level_finishes_matches_under_every_house_rule(level, seats, rough_solving):
    houses = product(STAKES, ("all", "match"), ORDER)
    for seed, (stakes, rest, ranking) in enumerate(houses):
        pack = ("full", "by_players")[(seed + seed // 2 + seed // 4) % 2]
        rules = {**stakes, "rest": rest, "ranking": ranking, "pack": pack}
        assert list(states([level] * seats, rules, seed))


@pytest.mark.parametrize("name", sorted(PLAYERS.keys() - set(LEVELS)))
def test_a_baseline_and_the_levels_play_each_other_legally(name, rough_solving):
    for seed, level in enumerate(LEVELS):
        rules = {"ante_doubles_every": 2, "rest": ("all", "match")[seed % 2]}
        assert list(states([name, level, name, "master"], rules, seed))


def with_other_unseen_cards(state, rng):
    seat = state.turn
    unseen = list(without(state.ranking.pack, state.hands[seat] + state.thrown[seat]))
    rng.shuffle(unseen)
    dealt = tuple(
        hand if other == seat or hand is None else tuple(unseen.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    )
    return replace(state, hands=dealt, stock=tuple(unseen), muck=state.thrown[seat], seed=-1)


@pytest.mark.parametrize(
    ("seats", "pack"), [(4, "full"), (2, "full"), (3, "by_players"), (2, "by_players")]
)
def test_no_choice_and_no_hint_depends_on_unseen_cards(seats, pack, rough_solving):
    rng, rules = Random(3), {"ante_doubles_every": 2, "pack": pack}
    for seed, state in enumerate(states(LEVELS[:seats], rules, 3)):
        views = [RULES.view(s, s.turn) for s in (state, with_other_unseen_cards(state, rng))]
        assert hint("poker", views[0]) == hint("poker", views[1])
        for level in LEVELS:
            assert decide("poker", level, views[0], seed) == decide("poker", level, views[1], seed)


def test_a_trial_is_repeatable_and_sums_to_nothing(rough_solving):
    results = [play_trial(LEVELS, seed, {}) for seed in range(40)]
    assert results == [play_trial(LEVELS, seed, {}) for seed in range(40)]
    assert all(sum(won) == pytest.approx(0) for won, _ in results)
    assert ([0, 0, 0, 0], 4) in results
    assert any(max(won) > 3 for won, _ in results)


def test_usta_breaks_no_made_hand_and_folds_neither_quads_nor_trips_to_a_trifle(rough_solving):
    quads = hands.final_class(parse_cards("7c 7d 7h 7s 8c"), Ranking("standard"))
    trips = hands.final_class(parse_cards("7c 7d 7h 9s 8c"), Ranking("standard"))
    straight = hands.dealt_class(parse_cards("7c 8d 9h Ts Jc"), Ranking("standard"))
    faced = 0
    for seed in range(24):
        for state in states(["minbet", "random", "overbet"], {}, seed):
            if state.phase == "draw" or (state.phase in ("bet", "final") and any(state.bets)):
                table = table_of(RULES.view(state, state.turn))
                faced += 1
                if state.phase == "draw":
                    assert (policy(table)[0][straight:] == 1).all()
                else:
                    lowest = trips if m.price(table) <= 0.1 else quads
                    assert not policy(table)[m.FOLD][lowest:].any()
    assert faced > 1000


@pytest.mark.parametrize("ranking", hands.RANKINGS)
def test_every_level_draws_legally_with_every_shape_of_hand(ranking):
    rules = {"ranking": ranking.name, "pack": "by_players"}
    players = ["station"] * (11 - ranking.lowest)
    state = next(s for s in states(players, rules, 0) if s.phase == "draw")
    assert state.ranking == ranking
    shapes = combinations_with_replacement(range(ranking.lowest, 15), 5)
    mixed = [tuple(card_of(rank, at % 4) for at, rank in enumerate(ranks)) for ranks in shapes]
    suited = list(combinations([card for card in ranking.pack if card < 13], 5))
    for number, hand in enumerate(h for h in mixed + suited if len(set(h)) == 5):
        view = replace(RULES.view(state, state.turn), hand=hand)
        for level in LEVELS:
            assert RULES.check(view, *decide("poker", level, view, number)) is None
