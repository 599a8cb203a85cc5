"""Hands grouped into classes that are played alike, before the draw and after it."""

from functools import cache
from itertools import combinations

from game.core.cards import ACE, JACK, KING, QUEEN, Cards, rank_of, suit_of
from game.poker.rules.ranking import LOWEST_RANK, ORDER, Category, Ranking, classify, evaluate

CLASSES = 40
RANKINGS = tuple(Ranking(name, lowest) for lowest in (7, 8, 9) for name in ORDER)

# Where each class of a category starts, as its first compared ranks.
_Starts = dict[Category, tuple[tuple[int, ...], ...]]
_EACH_RANK = tuple((rank,) for rank in range(LOWEST_RANK, ACE + 1))
_SIX = ((0,), (9,), (JACK,), (QUEEN,), (KING,), (ACE,))
_FINAL: _Starts = {
    "high_card": ((0,),),
    "pair": _SIX,
    "two_pairs": (
        (0,), (10,), (JACK,), (QUEEN,), (KING,), (KING, 10), (ACE,), (ACE, 10), (ACE, QUEEN)
    ),
    "trips": _EACH_RANK,
    "straight": ((0,), (QUEEN,), (KING,), (ACE,)),
    "flush": ((0,),),
    "full_house": _SIX,
    "quads": ((0,), (10,), (KING,), (ACE,)),
    "straight_flush": ((0,),),
}  # fmt: skip
_MADE: _Starts = {
    "two_pairs": ((0,), (10,), (JACK,), (QUEEN,), (KING,), (ACE,)),
    "trips": _SIX,
    "straight": ((0,), (QUEEN,), (KING,), (ACE,)),
    "flush": ((0,),),
    "full_house": ((0,), (9,), (JACK,), (KING,)),
    "quads": ((0,), (JACK,)),
    "straight_flush": ((0,),),
}

# What four cards of a hand are one card short of.
NO_DRAW, INSIDE, OPEN_ENDED, FOUR_FLUSH, FOUR_STRAIGHT_FLUSH = range(5)
# The classes of a dealt hand below two pairs. The first four are the draws above, with no pair.
SEVENS, _NINES, _JACKS, QUEENS, PAIR_AND_STRAIGHT, PAIR_AND_FLUSH, BIG_DRAW = range(4, 11)
KINGS, KINGS_WITH_ACE, KINGS_AND_DRAW, ACES, ACES_AND_DRAW, TWO_PAIRS = range(11, 17)


@cache
def _class_of(ranks: tuple[int, ...], suited: bool, ranking: Ranking, final: bool) -> int:
    kind, compared = classify(ranks, suited, ranking)
    starts = _FINAL if final else _MADE
    below = sum(
        len(starts.get(lower, ()))
        for lower in ORDER[ranking.name][: ORDER[ranking.name].index(kind)]
    )
    return below + sum(start <= compared for start in starts.get(kind, ())) - 1


def final_class_of(ranks: tuple[int, ...], suited: bool, ranking: Ranking) -> int:
    return _class_of(ranks, suited, ranking, True)


def final_class(hand: Cards, ranking: Ranking) -> int:
    """The class of a hand after the draw; a higher class always beats a lower one."""
    return final_class_of(*_shape(hand), ranking)


def dealt_class(hand: Cards, ranking: Ranking) -> int:
    """The class of a hand before the draw; those from KINGS up may open."""
    kind, (top, kicker, *_) = evaluate(hand, ranking)
    if kind not in ("high_card", "pair"):
        return TWO_PAIRS + _class_of(*_shape(hand), ranking, False)
    draw = best_four(hand, ranking)[0]
    if kind == "pair" and top == ACE:
        return ACES_AND_DRAW if draw >= OPEN_ENDED else ACES
    if kind == "pair" and top == KING:
        return KINGS_AND_DRAW if draw >= OPEN_ENDED else KINGS_WITH_ACE if kicker == ACE else KINGS
    if draw == FOUR_STRAIGHT_FLUSH:
        return BIG_DRAW
    if kind == "high_card":
        return draw
    if draw >= OPEN_ENDED:
        return PAIR_AND_STRAIGHT if draw == OPEN_ENDED else PAIR_AND_FLUSH
    return SEVENS + (top >= 9) + (top >= JACK) + (top >= QUEEN)


def best_four(hand: Cards, ranking: Ranking) -> tuple[int, Cards]:
    """The hand's best draw to a straight or a flush, and the four cards that make it."""
    best: tuple[int, Cards] = (NO_DRAW, ())
    for four in combinations(sorted(hand, key=lambda card: (-rank_of(card), card)), 4):
        draw = _straight_draw(tuple([rank_of(card) for card in four]), ranking)
        if suit_of(min(four)) == suit_of(max(four)):
            draw = FOUR_STRAIGHT_FLUSH if draw else FOUR_FLUSH
        if draw > best[0]:
            best = (draw, four)
    return best


@cache
def _straight_draw(ranks: tuple[int, ...], ranking: Ranking) -> int:
    missing = (rank for rank in range(ranking.lowest, ACE + 1) if rank not in ranks)
    hands = (tuple(sorted((*ranks, rank), reverse=True)) for rank in missing)
    return sum(classify(hand, False, ranking)[0] == "straight" for hand in hands)


def _shape(hand: Cards) -> tuple[tuple[int, ...], bool]:
    return tuple(sorted(map(rank_of, hand), reverse=True)), suit_of(min(hand)) == suit_of(max(hand))
