"""What a position asks of its solver. A theme counts only if no way out can do without it."""

from collections.abc import Iterator
from itertools import groupby
from math import log2
from typing import NamedTuple

from build.assets.puzzles.finding import Find
from game.core.cards import ACE, JOKER, Card, Cards, rank_of, without
from game.yanik.ai.packing import Group
from game.yanik.ai.solver import WayOut, every_way_out, laying
from game.yanik.puzzles.catalogue import THEMES, Theme
from game.yanik.rules.actions import Action, Discard, Draw, Take
from game.yanik.rules.melds import LOW_ACE, is_set, melds_in, openings, playable_on, run_start
from game.yanik.rules.state import HAND_SIZE

_BASE = 430
_FOR_THEME: dict[Theme, int] = {
    "take": 0,
    "decoy": 110,
    "swap": 170,
    "end": 150,
    "split": 230,
    "set": 170,
    "hold": 130,
    "ace": 60,
    "elden": 0,
}
_FOR_CARD, _FOR_TABLE_MELD, _FOR_GROUP, _FOR_JOKER, _FOR_SECOND_SWAP = 30, 10, 30, 40, 150
_FOR_DOUBLING_OF_FALSE_STARTS = 40


class Grade(NamedTuple):
    rating: int
    themes: tuple[Theme, ...]
    solution: tuple[Action, ...]
    evident: bool  # whether some way out just lays what the hand shows


def grade(find: Find) -> Grade:
    ways = every_way_out(find.held, find.melds)
    plainest = min(ways, key=_plainness)
    found = set(_themes(find, ways))
    rating = (
        _BASE
        + sum(_FOR_THEME[theme] for theme in found)
        + _FOR_CARD * len(find.hands[0])
        + _FOR_TABLE_MELD * len(find.melds)
        + _FOR_GROUP * len(plainest.groups)
        + _FOR_JOKER * (find.held.count(JOKER) + len(plainest.swaps))
        + _FOR_SECOND_SWAP * (len(plainest.swaps) > 1)
        + _FOR_DOUBLING_OF_FALSE_STARTS * log2(1 + _false_starts(find, ways))
    )
    first = Take() if find.takes else Draw()
    solution = (first, *plainest.swaps, *laying(plainest.groups), Discard(plainest.last))
    themes = tuple(theme for theme in THEMES if theme in found)
    evident = any(_is_evident(way, find) for way in ways)
    return Grade(10 * round(rating / 10), themes, solution, evident)


def _plainness(way: WayOut) -> tuple[int, int, str]:
    return len(way.swaps), len(laying(way.groups)), str(way)


def _themes(find: Find, ways: set[WayOut]) -> Iterator[Theme]:
    hand, fits = find.held, playable_on(find.melds)
    if find.takes:
        yield "take"
    elif find.discard in fits or any(
        find.discard in meld and JOKER not in meld
        for meld in melds_in((*find.hands[0], find.discard))
    ):
        yield "decoy"
    if all(way.swaps for way in ways):
        yield "swap"
    if all(any(_has_another_end(group, find.melds) for group in way.groups) for way in ways):
        yield "end"
    for meld in _evident_melds(hand):
        if not any(_keeps_together(way, meld) for way in ways):
            yield "set" if is_set(meld) else "split"
    for card in fits.intersection(hand) - {JOKER}:
        if not any(_parts_with(way, card) for way in ways):
            yield "hold"
    if all(any(_has_low_ace(group, find.melds) for group in way.groups) for way in ways):
        yield "ace"
    if len(find.hands[0]) == HAND_SIZE:
        yield "elden"


def _evident_melds(hand: Cards) -> list[Cards]:
    """Those without a joker that no card of the hand lengthens."""
    melds = [meld for meld in melds_in(hand) if JOKER not in meld]
    return [meld for meld in melds if not any(set(meld) < set(other) for other in melds)]


def _is_evident(way: WayOut, find: Find) -> bool:
    """No swap, no choice of an end, and only whole melds, with any joker as a mere extra."""
    if way.swaps:
        return False
    shown = _evident_melds(find.held) + _evident_melds(without(find.held, (way.last,)))
    wholes = [set(meld) for meld in shown]
    return all(
        set(group.cards) - {JOKER} in wholes
        if group.meld is None
        else not _has_another_end(group, find.melds)
        for group in way.groups
    )


def _keeps_together(way: WayOut, meld: Cards) -> bool:
    """Throwing one of its cards is no insight, and neither is laying it off card by card."""
    cards = set(meld) - {way.last}
    by_place = groupby(way.groups, key=lambda group: group if group.meld is None else group.meld)
    return any(cards <= {card for it in groups for card in it.cards} for _, groups in by_place)


def _parts_with(way: WayOut, card: Card) -> bool:
    """Whether the card goes anywhere but into a new meld."""
    laid_off = any(card in group.cards for group in way.groups if group.meld is not None)
    return laid_off or card == way.last or any(swap.card == card for swap in way.swaps)


def _has_another_end(group: Group, table: tuple[Cards, ...]) -> bool:
    """Whether the first card of a chain also fits where the rest could not follow."""
    if group.meld is None or len(group.cards) < 2 or group.cards[-1] == JOKER:
        return False
    first, places = group.cards[0], 0
    for meld in table:
        ends = openings(meld)
        places += (first in ends.right) + (first in ends.left and not is_set(meld))
    return places > 1


def _has_low_ace(group: Group, table: tuple[Cards, ...]) -> bool:
    if not any(card != JOKER and rank_of(card) == ACE for card in group.cards):
        return False
    if group.meld is not None:
        return group.left
    return (run := run_start(group.cards)) is not None and run[0] == LOW_ACE


def _false_starts(find: Find, ways: set[WayOut]) -> int:
    """How many of the melds in the hand are no part of what any way out lays together."""
    sound = {frozenset(group.cards) for way in ways for group in way.groups}
    melds = {frozenset(meld) for meld in melds_in(find.held)}
    return sum(not any(meld <= group for group in sound) for meld in melds)
