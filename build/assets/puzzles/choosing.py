"""Which finds become puzzles."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from build.assets.puzzles.finding import Find
from build.assets.puzzles.grading import Grade, grade
from game.core.cards import (
    JOKER,
    Cards,
    card_of,
    format_card,
    format_cards,
    rank_of,
    suit_of,
    without,
)
from game.core.match import Match
from game.core.record import FORMAT, Record
from game.yanik.ai.solver import every_way_out
from game.yanik.puzzles.catalogue import Puzzle
from game.yanik.rules.melds import PACK, playable_on, value_of
from game.yanik.rules.state import BURN

_BAND, _MOST_IN_A_BAND = 100, 64
_PLAIN = {"take", "elden"}  # themes that hide nothing
_LONG_HAND = 7
_WORTH_SHARPENING = 1050
_FOR_WARMING_UP = 750  # below this rating, a chain of lay-offs is trick enough


class Candidate(NamedTuple):
    find: Find
    grade: Grade


def candidates(finds: Iterable[Find]) -> list[Candidate]:
    """From one match, the hardest find of each hand, since a hand's turns resemble each other."""
    by_deal = defaultdict(list)
    for find in finds:
        burns_nobody = all(value_of(hand) < BURN for hand in find.hands[1:])
        if burns_nobody and _has_a_trick(candidate := Candidate(find, grade(find))):
            by_deal[find.deal].append(candidate)
    return [_sharpened(max(found, key=_rating)) for found in by_deal.values()]


def _rating(candidate: Candidate) -> int:
    return candidate.grade.rating


def _sharpened(candidate: Candidate) -> Candidate:
    """Hard turns are rare, so a promising one gets the right pick-up that is hardest to use."""
    find = candidate.find
    if _rating(candidate) < _WORTH_SHARPENING:
        return candidate
    named = [card for cards in (*find.hands, *find.melds) for card in cards]
    unseen = set(without(PACK, (*named, find.stock, find.discard)))
    if find.takes:  # Nobody throws a joker, or a card that fits the table.
        thrown = unseen - playable_on(find.melds) - {JOKER}
        others = [find._replace(discard=card) for card in sorted(thrown)]
    else:
        others = [find._replace(stock=card) for card in sorted(unseen)]
    able = (Candidate(it, grade(it)) for it in others if every_way_out(it.held, it.melds))
    return max((candidate, *filter(_has_a_trick, able)), key=_rating)


def _has_a_trick(candidate: Candidate) -> bool:
    """A long hand that sorts itself into melds is only many clicks."""
    find, graded = candidate
    if graded.evident and len(find.hands[0]) >= _LONG_HAND:
        return False
    warms_up = graded.rating < _FOR_WARMING_UP and len(graded.solution) >= 5
    return warms_up or not _PLAIN.issuperset(graded.themes)


def choose(found: Iterable[Candidate]) -> list[Puzzle]:
    """An even spread of ratings, easiest first. No hand comes twice, whatever its suits."""
    bands = defaultdict(list)
    for each in {_shape(each.find.held): each for each in found}.values():
        bands[each.grade.rating // _BAND].append(each)
    chosen = [each for band in bands.values() for each in _varied(band)]
    chosen.sort(key=_rating)
    return [_puzzle(number, each) for number, each in enumerate(chosen, 1)]


def _shape(hand: Cards) -> Cards:
    naturals = [(rank_of(card), suit_of(card)) for card in hand if card != JOKER]
    return (JOKER,) * hand.count(JOKER) + min(
        tuple(sorted(card_of(rank, suits[suit]) for rank, suit in naturals))
        for suits in permutations(range(4))
    )


def _varied(band: list[Candidate]) -> list[Candidate]:
    """The pick-ups alternate while they can, and the themes that were chosen least come first."""
    seen: Counter[str] = Counter()
    chosen: list[Candidate] = []

    def marks(each: Candidate) -> list[str]:
        return [theme for theme in each.grade.themes if theme != "take"] or ["none"]

    def staleness(each: Candidate) -> tuple[bool, float]:
        themes = marks(each)
        repeats = bool(chosen) and each.find.takes == chosen[-1].find.takes
        return repeats, sum(seen[theme] for theme in themes) / len(themes)

    while band and len(chosen) < _MOST_IN_A_BAND:
        chosen.append(best := min(band, key=staleness))
        band.remove(best)
        seen.update(marks(best))
    return chosen


def _puzzle(number: int, candidate: Candidate) -> Puzzle:
    find, (rating, themes, solution, _) = candidate
    position = {
        "hands": [format_cards(hand) for hand in find.hands],
        "melds": [format_cards(meld) for meld in find.melds],
        "stock": format_card(find.stock),
        "discards": format_card(find.discard),
    }
    record = Record(format=FORMAT, game="yanik", position=position, actions=())
    match, _ = Match.begin(record)
    for action in solution:
        match.submit(action)
    if match.state.hands[0]:
        raise ValueError(f"the solution of {position} does not go out")
    return Puzzle(number, rating, themes, record, tuple(map(str, solution)))
