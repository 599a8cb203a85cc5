"""Usta's strategy: the stored plans, and what is solved in play."""

from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from game.core.cards import parse_cards, rank_of, without
from game.poker.ai import hands, plans, strategy
from game.poker.ai import model as m
from game.poker.ai.blunders import allowed
from game.poker.ai.bridge import action_for, table_of
from game.poker.ai.choices import between, sized_raise
from game.poker.ai.data import cards
from game.poker.ai.plans import DEPTHS, planned_policy, planned_worth
from game.poker.ai.solver import Guard, round_at, solve
from game.poker.ai.strategy import policy
from game.poker.ai.tracing import after
from game.poker.rules.checks import check
from game.poker.rules.house import Rules
from game.poker.rules.position import before_dealing
from game.poker.rules.transitions import deal
from game.poker.rules.view import view
from tests.bench.poker_batch import ANTE, Honest, Usta, against, first_view
from tests.bench.poker_response import Responder, Response

TABLES = [(2, "full"), (3, "full"), (4, "full"), (2, "by_players"), (3, "by_players")]


def played(seen, *moves):
    table = table_of(seen)
    for move in moves:
        table = after(table, move)
    return table


def with_stacks(*antes):
    points = tuple(ANTE * held for held in antes)
    return view(deal(before_dealing(Rules(2000, ANTE), 0, points), []), 0)


@pytest.mark.parametrize("number", range(len(hands.RANKINGS)))
def test_aces_meet_aces_as_seldom_as_the_cards_say(number):
    def pairs_of_aces(pack):
        dealt = list(combinations(map(rank_of, pack), 5))
        return sum(ranks.count(14) == 2 and len(set(ranks)) == 4 for ranks in dealt) / len(dealt)

    census, ranking = cards(number), hands.RANKINGS[number]
    hand, aces = parse_cards("Ah Ad Ks Jc 9h"), hands.ACES
    exact = pairs_of_aces(without(ranking.pack, hand)) / pairs_of_aces(ranking.pack)
    assert census.overlaps[0, aces, aces] == pytest.approx(exact, abs=0.03)
    assert (census.dealt @ census.overlaps[0])[census.dealt > 0] == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("seats", "pack"), TABLES)
def test_every_table_has_a_plan_for_every_depth(seats, pack):
    for name, depth in product(("standard", "traditional"), DEPTHS):
        table = table_of(first_view(seats, max(10, depth), pack=pack, ranking=name))
        plan, _ = plans._load(plans.Key(seats, table[m.RANKING], depth))
        assert plan.counts.sum() + 1 == len(plan.chances)
        moves = planned_policy(table, 0)
        assert sum(moves.values()) == pytest.approx(1)
        assert moves[m.STAY][: hands.KINGS] == pytest.approx(1)
        assert 0.1 < 1 - moves[m.STAY] @ cards(table[m.RANKING]).dealt < 0.6


def test_the_short_packs_leave_about_a_fifth_of_deals_unopened():
    for seats in (2, 3):
        census = cards(hands.RANKINGS.index(first_view(seats, pack="by_players").ranking))
        assert census.dealt[: hands.KINGS].sum() ** seats == pytest.approx(0.2, abs=0.02)


def test_an_odd_bet_is_read_between_its_neighbours():
    assert [between((0.5, 2), size) for size in (0.25, 1, 2)] == [
        {0.5: 1}, {0.5: 0.5, 2: 0.5}, {2: 1}
    ]  # fmt: skip
    dealt = cards(0).dealt
    folds = [policy(played(first_view(4), bet))[m.FOLD] @ dealt for bet in (40, 55, 80)]
    assert folds[0] < folds[1] < folds[2]


@pytest.mark.parametrize(
    ("stacks", "moves", "planned"),
    [
        ((100, 100), (40, 160), True),
        ((100, 100), (1980,), True),
        ((100, 100), (20, 40, 60, 80), False),  # a fourth raise that is no REST
        ((1000, 1000), (19_980,), False),
        ((10, 100, 100), (180,), False),  # a REST that is short of the others' stacks
    ],
)
def test_a_first_round_is_solved_in_play_once_it_leaves_the_plan(stacks, moves, planned):
    table = played(with_stacks(*stacks), *moves)
    assert (planned_policy(table, table[m.TURN]) is not None) == planned
    assert sum(policy(table).values()) == pytest.approx(1)


def test_a_small_fourth_raise_is_called_and_a_rest_of_a_thousand_antes_hardly_ever():
    assert policy(played(first_view(2), 20, 40, 60, 80))[m.FOLD][hands.KINGS :].max() < 0.1
    folds = policy(played(first_view(2, 1000), 19_980))[m.FOLD]
    assert folds @ cards(0).dealt > 0.97


def test_the_last_round_bluffs_and_calls_as_theory_says():
    # With one pot left, the best hand or the worst bets into a middling one.
    game = round_at(played(first_view(2, 12), 3 * ANTE, m.STAY, 1, 1))
    ranges = np.zeros((m.SEATS, hands.CLASSES), np.float32)
    ranges[0, [0, 30]], ranges[1, 15] = (0.75, 0.25), 1
    solution = solve(game, ranges, Guard(0, 0 * ranges[0], 0 * ranges[0]), ranges, [0, 0], 160)
    rest = game.tree.children[0][-1]
    bets = solution.chances(0)[game.tree.moves[rest]]
    met = cards(0).overlaps[1, 15]
    assert (bets[30], bets[0] * 0.75 * met[0]) == pytest.approx((1, 0.25 * met[30] / 2), abs=0.03)
    assert solution.chances(rest)[m.STAY][15] == pytest.approx(0.5, abs=0.05)


def test_every_class_has_legal_moves_at_any_table(decisions, rough_solving):
    phases = Counter()
    for seed in range(30):
        names = Random(seed).choices(("honest", "overbet", "minbet", "random"), k=2 + seed % 3)
        rules = {"rest": ("all", "match")[seed % 2], "pack": ("full", "by_players")[seed // 2 % 2]}
        for seen, _ in decisions(names, seed, ante_doubles_every=2, **rules):
            moves = policy(table := table_of(seen))
            phases[seen.phase] += 1
            assert sum(moves.values()) == pytest.approx(1, abs=1e-5)
            assert not any((made * (1 - allowed(table, it))).any() for it, made in moves.items())
            if seen.phase in ("bet", "final"):
                assert not any(check(seen, action_for(table, move)) for move in moves)
    assert min(phases.values()) > 50


@pytest.mark.parametrize("antes", [10, 1000, 5000])
def test_an_endless_raising_war_is_played_out(antes, rough_solving):
    table = table_of(first_view(2, antes))
    for _ in range(300):
        assert sum(policy(table).values()) == pytest.approx(1, abs=1e-5)
        if not m.may_raise(table):
            break
        table = after(table, sized_raise(table, 0))


def gain_in_last_round(table, me):
    """The pots that a best response with any hand takes beyond what that hand had in training."""
    census, response = cards(0), Response(table_of(first_view(2)), me, rarest=1)
    response.odd, response.rarest = {m.FINAL}, 0
    others = (seat for seat in m.live_seats(table) if seat != me)
    weights = {seat: strategy._weights(table.start, table.moves, seat)[0, seat] for seat in others}
    ranges = {seat: held / held.sum() for seat, held in weights.items()}
    won = response._value(table, ranges, 1) / response._met(ranges, 1)
    gains = (won + table[m.STAKED + me]) / m.pot(table) - planned_worth(table, me, me)
    return np.maximum(gains, 0) @ (census.dealt @ census.becomes[table[m.DREW + me]])


@pytest.mark.parametrize("size", [0, 1])
def test_a_last_round_gives_an_unexpected_hand_little(size, monkeypatch):
    table = played(first_view(2), 40, m.STAY, 1, size)
    assert (guarded := gain_in_last_round(table, 1)) < 0.04
    monkeypatch.setattr(strategy, "_ANY_HAND", 0)
    strategy._solved.cache_clear()
    unguarded = gain_in_last_round(table, 1)
    strategy._solved.cache_clear()
    assert unguarded > 2 * guarded


def test_two_ustas_agree_on_how_to_meet_a_third_player():
    table = played(first_view(3), 30, m.STAY, m.STAY, 3, 1, 0, m.STAY, m.STAY, 150)
    for facing in (table, after(table, m.FOLD)):
        assert policy(facing, 0)[m.FOLD] == pytest.approx(policy(facing, 1)[m.FOLD], abs=0.05)


def test_a_best_response_wins_what_it_expects_on_real_cards_and_far_less_than_from_honest(
    monkeypatch,
):
    seen = first_view(2, 16, pack="by_players")
    found = [Response(table_of(seen), me, rarest=0.02) for me in (0, 1)]
    expected = np.mean([response.won for response in found])
    assert expected < 0.15
    monkeypatch.setattr("tests.bench.poker_response.policy", Honest().policy)
    found = [Response(table_of(seen), me, rarest=0) for me in (0, 1)]
    won, margin = against(Responder(found), Honest(), 100_000, 1, seen)
    assert won == pytest.approx(np.mean([response.won for response in found]), abs=0.03 + margin)
    assert won > 3 * expected


def test_the_same_player_in_every_seat_wins_nothing(rough_solving):
    assert against(Usta(), Usta(), 200, 1, first_view(2, pack="by_players")) == pytest.approx(
        (0, 0), abs=1e-9
    )
