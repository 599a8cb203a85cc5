"""Which five cards of the pack beat which."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from game.core.cards import ACE, KING, Card, Cards, card_of, parse_cards, rank_of, suit_of
from game.poker.rules.house import RankingName, Rules

Category = Literal[
    "high_card", "pair", "two_pairs", "trips", "straight",
    "flush", "full_house", "quads", "straight_flush", "royal_flush",
]  # fmt: skip

LOWEST_RANK = 7
HAND_SIZE = 5
PACK: Cards = tuple(card_of(rank, suit) for suit in range(4) for rank in range(LOWEST_RANK, 15))
_LOWEST_BY_PLAYERS = {2: 9, 3: 8}


class Ranking(NamedTuple):
    """What a deal's hands are judged by: the order of the categories, and where the pack ends."""

    name: RankingName
    lowest: int = LOWEST_RANK

    @property
    def pack(self) -> Cards:
        return _pack_from(self.lowest)


@cache
def _pack_from(lowest: int) -> Cards:
    return tuple([card for card in PACK if rank_of(card) >= lowest])


def ranking_for(rules: Rules, players: int) -> Ranking:
    """That of a deal to so many players."""
    shortened = rules.pack == "by_players" and players in _LOWEST_BY_PLAYERS
    return Ranking(rules.ranking, _LOWEST_BY_PLAYERS[players] if shortened else LOWEST_RANK)


# Worst first.
ORDER: dict[RankingName, tuple[Category, ...]] = {
    "standard": get_args(Category),
    "traditional": (
        "high_card", "pair", "two_pairs", "straight", "trips",
        "full_house", "flush", "quads", "straight_flush", "royal_flush",
    ),
}  # fmt: skip

_BY_SHAPE: dict[tuple[int, ...], Category] = {
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two_pairs",
    (3, 1, 1): "trips",
    (3, 2): "full_house",
    (4, 1): "quads",
}
_EXAMPLES: dict[Category, str] = {
    "royal_flush": "Ah Kh Qh Jh Th",
    "straight_flush": "Js Ts 9s 8s 7s",
    "quads": "9h 9s 9d 9c Kh",
    "full_house": "Qh Qs Qd 8c 8h",
    "flush": "Ad Qd Td 8d 7d",
    "straight": "Qc Jh Ts 9d 8c",
    "trips": "Th Ts Tc Ad 7s",
    "two_pairs": "Ah Ac Qs Qd 9c",
    "pair": "Kh Ks Jd 9c 7h",
    "high_card": "As Qh Tc 8d 7s",
}
# For a pack that lacks a card of the example above.
_HIGH_EXAMPLES: dict[Category, str] = {
    "straight_flush": "Ks Qs Js Ts 9s",
    "full_house": "Qh Qs Qd Tc Th",
    "flush": "Ad Kd Jd Td 9d",
    "straight": "Kc Qh Js Td 9c",
    "trips": "Th Ts Tc Ad Qs",
    "pair": "Kh Ks Jd Tc 9h",
    "high_card": "As Kh Qc Td 9s",
}
_SUIT_PRECEDENCE = (0, 1, 3, 2)  # clubs, diamonds, hearts, spades


def low_straight(ranking: Ranking) -> tuple[int, ...]:
    """The ace and the pack's four lowest ranks, from high to low: a straight if traditional."""
    return (ACE, *reversed(range(ranking.lowest, ranking.lowest + HAND_SIZE - 1)))


@cache
def classify(ranks: tuple[int, ...], suited: bool, ranking: Ranking) -> tuple[Category, Cards]:
    """The category of five ranks given from high to low, and the ranks in the order compared."""
    groups = Counter(ranks).most_common()
    compared = tuple(rank for rank, _ in groups)
    if len(groups) < HAND_SIZE:
        return _BY_SHAPE[tuple(count for _, count in groups)], compared
    if ranking.name == "traditional" and ranks == low_straight(ranking):
        compared = (*ranks[1:], ranking.lowest - 1)
    if compared[0] - compared[-1] != HAND_SIZE - 1:
        return ("flush" if suited else "high_card"), compared
    if not suited:
        return "straight", compared
    return ("royal_flush" if compared[0] == ACE else "straight_flush"), compared


def evaluate(cards: Sequence[Card], ranking: Ranking) -> tuple[Category, tuple[int, ...]]:
    ranks = tuple(sorted([card % 13 + 2 for card in cards], reverse=True))
    return classify(ranks, min(cards) // 13 == max(cards) // 13, ranking)


def category(cards: Sequence[Card], ranking: Ranking) -> Category:
    return evaluate(cards, ranking)[0]


def strength(cards: Sequence[Card], ranking: Ranking) -> tuple[int, ...]:
    """Greater for the better hand, and equal for hands that split a pot."""
    kind, compared = evaluate(cards, ranking)
    key = (ORDER[ranking.name].index(kind), *compared)
    if ranking.name == "standard":
        return key
    return (*key, max(_SUIT_PRECEDENCE[suit_of(c)] for c in cards if rank_of(c) == compared[0]))


def can_open(cards: Sequence[Card], ranking: Ranking) -> bool:
    kind, compared = evaluate(cards, ranking)
    return compared[0] >= KING if kind == "pair" else kind != "high_card"


def arranged(cards: Sequence[Card], ranking: Ranking) -> Cards:
    """The hand in the order in which it is compared: the combination first."""
    compared = evaluate(cards, ranking)[1]
    place = {rank: index for index, rank in enumerate(compared)}
    # The only rank without a place is the ace under a low straight.
    return tuple(sorted(cards, key=lambda card: (place.get(rank_of(card), HAND_SIZE), card)))


def combination(cards: Sequence[Card], ranking: Ranking) -> Cards:
    """The cards that make the hand what it is, without the others."""
    sizes = {"high_card": 1, "pair": 2, "trips": 3, "two_pairs": 4, "quads": 4}
    return arranged(cards, ranking)[: sizes.get(category(cards, ranking), HAND_SIZE)]


def ranking_table(ranking: Ranking) -> list[tuple[Category, Cards]]:
    """Every category, best first, with an example from the pack."""
    return [(kind, _example(kind, ranking)) for kind in reversed(ORDER[ranking.name])]


def _example(kind: Category, ranking: Ranking) -> Cards:
    usual = parse_cards(_EXAMPLES[kind])
    return usual if set(usual) <= set(ranking.pack) else parse_cards(_HIGH_EXAMPLES[kind])
