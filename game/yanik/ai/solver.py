"""The exact best melds, lay-offs and swaps of a hand.

Swaps can always come first, so each set of swaps is tried in turn and the rest is a packing.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.cards import ACE, JOKER, Card, Cards, without
from game.core.engine import put
from game.yanik.ai.packing import ENOUGH_MELDS, Group, Packing, Stage
from game.yanik.rules.actions import Action, LayOff, Meld, Swap
from game.yanik.rules.checks import hand_value, may_lay_off, melds_laid, needs_two_melds
from game.yanik.rules.melds import (
    VALUES,
    is_meld,
    is_set,
    melds_in,
    openings,
    run_card,
    run_start,
    value_of,
)
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View

Table = tuple[Cards, ...]


class Play(NamedTuple):
    """What to lay down, and the cards left to discard from. One card left is a way out."""

    actions: tuple[Action, ...]
    rest: Cards


class WayOut(NamedTuple):
    swaps: tuple[Swap, ...]
    groups: tuple[Group, ...]
    last: Card  # the discard


def best_melds(hand: Cards) -> list[Cards]:
    """Disjoint melds that cover the most value."""
    if not (stages := _meld_stages(hand)):
        return []
    packing = Packing(hand, stages)
    return [group.cards for group in packing.groups(*_heaviest(packing))]


def loose_cards(hand: Cards, table: Table) -> Cards:
    """The least value that melds, lay-offs and swaps leave over, take-backs aside."""
    within_reach = [meld for meld in table if not openings(meld).playable.isdisjoint(hand)]
    # A joker won from one meld can go on any other.
    wild = any(JOKER in meld for meld in within_reach)
    return _loose_cards(tuple(sorted(hand)), table if wild else tuple(within_reach))


def loose_for(view: View, hand: Cards) -> Cards:
    """The `loose_cards` of a hand that the view's seat might hold."""
    return loose_cards(hand, view.melds if may_lay_off(view) else ())


@lru_cache(maxsize=256)
def _loose_cards(hand: Cards, table: Table) -> Cards:
    found = []
    for _, held, melds in _swappings(hand, table):
        if stages := _meld_stages(held) + _lay_off_stages(held, melds):
            packing = Packing(held, stages)
            found.append(packing.rest(_heaviest(packing)[0]))
        else:
            found.append(held)
    return min(found, key=value_of)


def best_play(view: View) -> Play | None:
    """A way out, or else the most value that will stand after some discard.
    None if what the seat has already laid in this turn cannot be made to stand."""
    laid, needs_two, opened = melds_laid(view), needs_two_melds(view), may_lay_off(view)
    penalty = view.penalties[view.seat or 0]
    # Where it doubles the others' cards, the best way out is on a joker.
    on_joker = view.rules.finish == "double"
    best: tuple[tuple[bool, int, int, int], Packing, int, int, tuple[Swap, ...]] | None = None
    # A way out ends the search, and the most swaps are the likeliest to give one.
    swappings = sorted(_swappings(view.hand, view.melds), key=lambda each: -len(each[0]))
    for swaps, hand, table in swappings:
        if best and not best[0][0] and not on_joker:
            break
        stages = _meld_stages(hand) + _lay_off_stages(hand, table)
        if not stages and not laid and len(swappings) == 1:
            return Play((), hand)
        # A seat that has not opened must meld before it may swap.
        forced = bool(swaps) and not opened
        if forced:
            stages.insert(0, [Group(meld) for meld in melds_in(hand) if _core(meld, view.hand)])
        packing = Packing(hand, stages, forced=forced)
        for melds in range(ENOUGH_MELDS + 1):
            if needs_two and laid + melds == 1:
                continue
            if opened or melds:
                choice = _way_out(packing, melds, on_joker)
                if choice is None:
                    choice = _standing(packing, hand, melds, penalty if laid + melds else None)
            else:
                choice = None if forced else 0
            if choice is not None:
                rest = packing.rest(choice)
                value = 0 if on_joker and rest == (JOKER,) else value_of(rest)
                cost = len(rest) > 1, value, len(rest), len(swaps)
                if best is None or cost < best[0]:
                    best = cost, packing, choice, melds, swaps
    if best is None:
        return None
    _, packing, choice, melds, swaps = best
    return Play(_actions(view, packing.groups(choice, melds), swaps), packing.rest(choice))


def every_way_out(hand: Cards, table: Table) -> set[WayOut]:
    """For a seat that may lay off, and whose melds all stand. The order of play is left open."""
    found = set()
    for swaps, held, melds in _swappings(hand, table):
        stages = _meld_stages(held) + _lay_off_stages(held, melds)
        packing = Packing(held, stages)
        choices = {it for count in range(ENOUGH_MELDS + 1) for it in packing.ways_out(count)}
        numbered = [(number, group) for number, stage in enumerate(stages) for group in stage]
        for (last,) in map(packing.rest, choices):
            for used in _covers(without(held, (last,)), numbered):
                found.add(WayOut(swaps, tuple([group for _, group in sorted(used)]), last))
    return found


def _covers(cards: Cards, groups: list[tuple[int, Group]]) -> Iterator[list[tuple[int, Group]]]:
    """The ways to use exactly these cards, with no two groups of one number."""
    if not cards:
        yield []
        return
    lowest = min(cards)
    for number, group in groups:
        laid = group.cards
        if lowest in laid and all(laid.count(card) <= cards.count(card) for card in laid):
            others = [each for each in groups if each[0] != number]
            for used in _covers(without(cards, laid), others):
                yield [(number, group), *used]


def _heaviest(packing: Packing) -> tuple[int, int]:
    found = [
        (choice, melds)
        for melds in range(ENOUGH_MELDS + 1)
        for choice in packing.choices(melds)[:1]
    ]
    return max(found, key=lambda pair: packing.weights[pair[0]])


def _way_out(packing: Packing, melds: int, on_joker: bool) -> int | None:
    def merit(choice: int) -> tuple[bool, int]:
        return on_joker and packing.rest(choice) == (JOKER,), packing.weights[choice]

    return max(packing.ways_out(melds), key=merit, default=None)


def _standing(packing: Packing, hand: Cards, melds: int, penalty: int | None) -> int | None:
    """The best choice that keeps a card, and does not burn a seat with this penalty."""
    # The discard sheds one card's value, and a lone ace may then count 1 instead of 10.
    most_shed = max(VALUES[card] for card in hand) + (9 if penalty == BURN - 2 else 0)
    for choice in packing.choices(melds):
        if not (rest := packing.rest(choice)):
            continue
        if penalty is None:
            return choice
        if penalty + value_of(rest) - most_shed >= BURN:
            break
        if any(penalty + hand_value(without(rest, (card,)), penalty) < BURN for card in rest):
            return choice
    return None


def _swappings(
    hand: Cards, table: Table, done: tuple[Swap, ...] = ()
) -> Iterator[tuple[tuple[Swap, ...], Cards, Table]]:
    yield done, hand, table
    for index, meld in enumerate(table):
        if JOKER in meld:
            for card, place in openings(meld).swaps.items():
                if card in hand and (not done or (index, card) > (done[-1].meld, done[-1].card)):
                    held = (*without(hand, (card,)), JOKER)
                    melds = put(table, index, put(meld, place, card))
                    yield from _swappings(held, melds, (*done, Swap(card, index)))


def _meld_stages(hand: Cards) -> list[Stage]:
    """Longest first, so that a long run is not split without need; twice if it is held twice."""
    stages: list[Stage] = []
    seen = set()
    for meld in sorted(melds_in(hand), key=len, reverse=True):
        if (cards := tuple(sorted(meld))) not in seen:
            seen.add(cards)
            twice = all(hand.count(card) >= 2 * meld.count(card) for card in meld)
            stages += [(Group(meld),)] * (1 + twice)
    return stages


def _lay_off_stages(hand: Cards, table: Table) -> list[Stage]:
    stages: list[Stage] = []
    for index, meld in enumerate(table):
        if not openings(meld).playable.isdisjoint(hand):
            for left in (False,) if is_set(meld) else (False, True):
                stages.append([Group(chain, index, left) for chain in _chains(hand, meld, left)])
    return stages


def _chains(hand: Cards, meld: Cards, left: bool) -> list[Cards]:
    """The ways to lay off one card after another at one end."""
    if not (run := run_start(meld)):
        return [(card,) for card in sorted(openings(meld).right.intersection(hand))]
    start, suit = run
    found: list[Cards] = []
    chains: list[Cards] = [()]
    for place in range(start - 1, 0, -1) if left else range(start + len(meld), ACE + 1):
        chains = [
            (*chain, card)
            for chain in chains
            for card in (run_card(place, suit), JOKER)
            if chain.count(card) < hand.count(card)
        ]
        if not chains:
            break
        found += chains
    return found


def _core(meld: Cards, hand: Cards) -> range | None:
    """Three cards of the meld that can be laid with the hand's own jokers."""
    for start in range(len(meld) - 2):
        cards = meld[start : start + 3]
        if cards.count(JOKER) <= hand.count(JOKER) and is_meld(cards):
            return range(start, start + 3)
    return None


def _actions(view: View, groups: list[Group], swaps: tuple[Swap, ...]) -> tuple[Action, ...]:
    actions: list[Action] = [*swaps]
    if swaps and not may_lay_off(view):
        at = next(at for at, group in enumerate(groups) if _opens(group, view.hand))
        first, index = groups.pop(at).cards, len(view.melds)
        core = _core(first, view.hand) or range(0)
        actions.insert(0, Meld(first[core.start : core.stop]))
        groups += [Group(first[: core.start][::-1], index, True), Group(first[core.stop :], index)]
    return (*actions, *laying(groups))


def laying(groups: Iterable[Group]) -> list[Action]:
    """The melds and lay-offs that put these groups down."""
    actions: list[Action] = []
    for cards, meld, left in groups:
        if meld is None:
            actions.append(Meld(cards))
        else:
            actions += [LayOff(card, meld, "left" if left else "right") for card in cards]
    return actions


def _opens(group: Group, hand: Cards) -> bool:
    return group.meld is None and _core(group.cards, hand) is not None
