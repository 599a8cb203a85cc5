from collections import Counter
from itertools import combinations, pairwise
from math import comb

import pytest
from pokerkit import StandardHighHand

from game.core.cards import format_cards, parse_cards
from game.core.text import set_language
from game.poker.presenter.narration import hand_name
from game.poker.rules.ranking import (
    ORDER,
    PACK,
    Ranking,
    can_open,
    category,
    combination,
    ranking_table,
    strength,
)

STANDARD, TRADITIONAL = Ranking("standard"), Ranking("traditional")
RANKINGS = [Ranking(name, lowest) for name in ORDER for lowest in (7, 8, 9)]


@pytest.fixture(scope="module")
def by_shape():
    """All 201,376 hands, by their ranks and whether they are of one suit."""
    shapes = {}
    for hand in combinations(PACK, 5):
        key = (tuple(sorted([card % 13 for card in hand])), hand[0] // 13 == hand[4] // 13)
        shapes.setdefault(key, []).append(hand)
    return shapes


def test_every_hand_is_counted_as_the_rules_say(by_shape):
    counts = Counter()
    for hands in by_shape.values():
        (key,) = {strength(hand, STANDARD) for hand in hands}
        counts[ORDER["standard"][key[0]]] += len(hands)
    assert [counts[kind] for kind in reversed(ORDER["standard"])] == [
        4, 12, 224, 1344, 208, 4080, 10752, 24192, 107520, 53040,
    ]  # fmt: skip


@pytest.mark.parametrize("ranking", RANKINGS, ids=str)
def test_the_hands_of_every_pack_are_as_many_as_arithmetic_says(by_shape, ranking):
    counts, pack = Counter(), set(ranking.pack)
    for hands in by_shape.values():
        if pack.issuperset(hands[0]):
            counts[category(hands[0], ranking)] += len(hands)
    ranks = 15 - ranking.lowest
    runs = ranks - 4 + (ranking.name == "traditional")
    broken = comb(ranks, 5) - runs
    assert counts.total() == comb(4 * ranks, 5)
    assert counts == {
        "royal_flush": 4,
        "straight_flush": 4 * (runs - 1),
        "quads": ranks * (ranks - 1) * 4,
        "full_house": ranks * (ranks - 1) * 24,
        "flush": broken * 4,
        "straight": runs * 1020,
        "trips": ranks * comb(ranks - 1, 2) * 64,
        "two_pairs": comb(ranks, 2) * (ranks - 2) * 144,
        "pair": ranks * comb(ranks - 1, 3) * 384,
        "high_card": broken * 1020,
    }


@pytest.mark.parametrize(
    ("lowest", "low", "next_up"),
    [(8, "Ah 8d 9c Tc Jh", "8c 9d Td Jc Qc"), (9, "Ah 9d Tc Js Qh", "9c Td Jc Qc Kc")],
)
def test_the_traditional_ace_goes_below_the_lowest_rank_in_the_pack(lowest, low, next_up):
    ranking, hand = Ranking("traditional", lowest), parse_cards(low)
    assert category(hand, ranking) == "straight"
    assert strength(hand, ranking) < strength(parse_cards(next_up), ranking)
    assert combination(hand, ranking)[-1] == hand[0]
    assert category(hand, Ranking("traditional", lowest - 1)) == "high_card"
    assert category(hand, Ranking("standard", lowest)) == "high_card"


def test_the_standard_order_is_pokerkits(by_shape):
    ordered = sorted(by_shape.values(), key=lambda hands: strength(hands[0], STANDARD))
    assert len({strength(hands[0], STANDARD) for hands in ordered}) == 840
    theirs = [
        [StandardHighHand(format_cards(hand).replace(" ", "")) for hand in (hands[0], hands[-1])]
        for hands in ordered
    ]
    assert all(first == last for first, last in theirs)
    assert all(lower[0] < higher[0] for lower, higher in pairwise(theirs))


def test_a_third_of_hands_can_open(by_shape):
    openers = sum(len(hands) for hands in by_shape.values() if can_open(hands[0], STANDARD))
    assert openers == 201_376 - 53_040 - 107_520 * 6 // 8


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("Ah 7d 8c 9h Th", "7h 8d 9c Tc Jh"),
        ("Ah Ad Kh Kd Qc", "As 7d 8c 9h Th"),
        ("Kh Kd Kc Ks Ah", "Ad 7d 8d 9d Td"),
        ("Ah 7h 8h 9h Th", "7c 8c 9c Tc Jc"),
        ("Ah 7h 8h 9h Tc", "Ac 7c 8c 9c Td"),
        ("Kd Kc Ah Qh 7h", "Ks Kh Ac Qc 7c"),
        ("Ac Kh Qh Jh 9h", "Ad Kc Qc Jc 9c"),
        ("Ad Kh Qh Jh 9h", "As Kc Qc Jc 9c"),
        ("As Ks Qs Js Ts", "Ah Kh Qh Jh Th"),
        ("Kh Ks Ah Qh 7c", "Kc Kd Ad Qd 8c"),
    ],
)
def test_the_traditional_order(worse, better):
    assert strength(parse_cards(worse), TRADITIONAL) < strength(parse_cards(better), TRADITIONAL)


@pytest.mark.parametrize("ranking", RANKINGS, ids=str)
def test_the_ranking_table_descends_with_true_examples(ranking):
    table = ranking_table(ranking)
    assert all(set(cards) <= set(ranking.pack) for _, cards in table)
    assert [category(cards, ranking) for _, cards in table] == [kind for kind, _ in table]
    assert all(strength(a, ranking) > strength(b, ranking) for (_, a), (_, b) in pairwise(table))


def test_a_hand_is_named_and_its_combination_found():
    hand = parse_cards("Qs 9c Ah Qd Ac")
    assert hand_name(hand, STANDARD) == "Two pairs: aces and queens"
    set_language("tr")
    assert hand_name(hand, STANDARD) == "As-Kız döperi"
    assert set(combination(hand, STANDARD)) == set(parse_cards("Qs Ah Qd Ac"))
    assert hand_name(parse_cards("Ah 7d 8c 9h Th"), TRADITIONAL) == "Onluya kent"
