"""Why one move is better than another, as the end of a text's key and its details.

A reason is a fact of the position that favours the better move or, failing that, what the move is
expected to bring in points.
"""

from collections import Counter
from typing import NamedTuple

from game.core.cards import JOKER, Card, Cards, without
from game.yanik.ai import bridge
from game.yanik.ai.evaluator import TOO_FEW_TO_MELD, Ending, waiting
from game.yanik.ai.lean.covers import covered_cards
from game.yanik.ai.lean.features import RELATED
from game.yanik.ai.lean.insights import pair_chance
from game.yanik.ai.lean.outlook import LOOSE_COUNT, MOST_GAIN, SCORE
from game.yanik.ai.solver import best_melds, loose_for
from game.yanik.ai.turn import advance
from game.yanik.rules.actions import Meld, Swap
from game.yanik.rules.checks import hand_value, is_playable, may_lay_off, needs_two_melds
from game.yanik.rules.melds import VALUES, melds_in, playable_on, value_of
from game.yanik.rules.state import BURN, HAND_SIZE
from game.yanik.rules.view import View

_FEW_CARDS = 4
_CLEARLY = 1.3  # times as much
_MORE_CARDS = 2  # one unseen card more explains little
_MORE_POINTS = 3
_ROOMY = 20  # points short of burning


class Reason(NamedTuple):
    name: str
    details: dict[str, int]


def because(name: str, **details: int) -> Reason:
    return Reason(name, details)


def _more(name: str, *, count: int, other: int, **cards: int) -> Reason:
    """More cards against fewer, or some against none."""
    return because(name if other else f"{name}.first", count=count, other=other, **cards)


def outs(outlook: list[int]) -> int:
    """The unseen cards with which the hand would go out."""
    return sum(outlook[max(1, outlook[LOOSE_COUNT]) : MOST_GAIN + 1])


def helpers(outlook: list[int]) -> int:
    """The unseen cards that the hand could meld or lay off."""
    return sum(outlook[1 : MOST_GAIN + 1])


def _makers(outlook: list[int]) -> int:
    """The unseen cards that would give a home to a loose card besides themselves."""
    return sum(outlook[2 : MOST_GAIN + 1])


def _has_a_home(view: View, card: Card) -> bool:
    return len(loose_for(view, (*view.hand, card))) <= len(loose_for(view, view.hand))


def _partners(card: Card, cards: Cards) -> dict[str, int]:
    """Two of the cards that make a meld with this one, if any do; a joker only if it must be."""
    melds = [meld for meld in melds_in((*cards, card)) if len(meld) == 3 and card in meld]
    if not melds:
        return {}
    first, second = without(min(melds, key=lambda meld: meld.count(JOKER)), (card,))
    return {"first_card": first, "second_card": second}


def _fewest_cards(view: View) -> int:
    return min(view.counts[seat] or 0 for seat in bridge.rival_seats(view))


def _points_matter(view: View, kept: Cards) -> bool:
    """Not to a seat so near 101 that its loose cards burn it either way."""
    room = BURN - view.penalties[bridge.own_seat(view)]
    return room > _ROOMY or room > value_of(loose_for(view, kept))


def _for_its_home(view: View, taken: Ending, card: Card) -> Reason | None:
    if any(isinstance(action, Swap) and action.card == card for action in taken.actions):
        return because("take.swap", card=card)
    melds = [action.cards for action in taken.actions if isinstance(action, Meld)]
    for meld in melds + best_melds(taken.kept):
        # A joker that this turn would win is not in the hand yet.
        held = tuple(each for each in meld if each != card and each in view.hand)
        if card in meld and (partners := _partners(card, held)):
            opens = meld in melds and needs_two_melds(view) and len(best_melds(view.hand)) < 2
            return because("take.open" if opens else "take.meld", card=card, **partners)
    return because("take.table", card=card) if is_playable(view, card) else None


def for_taking(view: View, taken: Ending) -> Reason:
    card, held = view.discards[0], waiting(view)[1]
    if not taken.kept:
        return because("take.out", card=card)
    if card == JOKER:
        return because("take.joker")
    is_used = card not in taken.kept or _has_a_home(view, card)
    if is_used and (reason := _for_its_home(view, taken, card)):
        return reason
    # A joker on offer would be won after a draw too, so it must not count for the take.
    comparable = not any(isinstance(action, Swap) for action in taken.actions)
    if comparable and outs(taken.outlook) > outs(held):
        return _more("take.outs", card=card, count=outs(taken.outlook), other=outs(held))
    if comparable and not taken.lays and _makers(taken.outlook) > _makers(held):
        return _more("take.helps", card=card, count=_makers(taken.outlook), other=_makers(held))
    saved = VALUES[taken.discard] - VALUES[card]
    if saved > 0 and not taken.lays and _points_matter(view, taken.kept):
        return because("take.lower", card=card, thrown_card=taken.discard, count=saved)
    return because("take", card=card, thrown_card=taken.discard)


def for_drawing(view: View) -> Reason:
    card, held = view.discards[0], waiting(view)[1]
    if outs(held):
        return because("draw.outs", card=card, count=outs(held))
    # A meld counts even if it would take its joker, or a card, from another.
    fits = card in playable_on(view.melds) or _partners(card, view.hand) or _has_a_home(view, card)
    if fits or not helpers(held):
        return because("draw", card=card)
    return because("draw.helps", card=card, count=helpers(held))


def for_ending(view: View, better: Ending, worse: Ending) -> Reason:
    """For two endings that stand and are not fined."""
    if not better.kept:
        return because("out" if worse.kept else "out.joker", card=better.discard)
    if worse.discard == JOKER != better.discard:
        return because("throw.joker", card=better.discard)
    swaps = [action for action in better.actions if isinstance(action, Swap)]
    if swaps and not any(isinstance(action, Swap) for action in worse.actions):
        return because("swap", card=swaps[0].card)
    if len(better.kept) < len(worse.kept):
        return _for_laying(view, better, worse)
    if len(better.kept) > len(worse.kept):
        return _for_holding(view, better, worse)
    lay_alike = {*better.kept, better.discard} == {*worse.kept, worse.discard}
    if better.discard == worse.discard or not lay_alike:
        return _for_arranging(view, better, worse)
    return _for_throwing(view, better, worse)


def _for_laying(view: View, better: Ending, worse: Ending) -> Reason:
    penalty = view.penalties[bridge.own_seat(view)]
    value, other = hand_value(better.kept, penalty), hand_value(worse.kept, penalty)
    # After a meld or a lay-off, `worse` is only how the turn might have gone on.
    if value >= other or worse.lays or not _points_matter(view, better.kept):
        return _for_arranging(view, better, worse)
    points = {"card": better.discard, "value": value, "other": other}
    at_worst = hand_value(better.kept, penalty, view.rules.finish == "double")
    if penalty + at_worst < BURN <= penalty + other:
        return because("lay.burn", **points)
    if (fewest := _fewest_cards(view)) <= _FEW_CARDS:
        return because("lay.threat", count=fewest, **points)
    return because("lay", **points)


def for_keeping(better: Ending, worse: Ending) -> Reason | None:
    """Why a card that `worse` lays should stay in the hand, if it is only that one."""
    spared = Counter((*better.kept, better.discard)) - Counter((*worse.kept, worse.discard))
    if spared.total() != 1 or JOKER in spared or len(better.kept) <= len(worse.kept):
        return None
    cards = {"card": better.discard, "kept_card": min(spared)}
    if cards["kept_card"] not in better.kept:
        return None
    if (count := outs(better.outlook)) > (other := outs(worse.outlook)):
        if len(worse.kept) == TOO_FEW_TO_MELD:
            return because("keep.third", count=count, other=other, **cards)
        return _more("keep.outs", count=count, other=other, **cards)
    if (count := _makers(better.outlook)) >= (other := _makers(worse.outlook)) + _MORE_CARDS:
        return because("keep.helps", count=count, other=other, **cards)
    return None


def _for_holding(view: View, better: Ending, worse: Ending) -> Reason:
    card, untouched = better.discard, not better.lays and not view.checkpoints
    if untouched and view.rules.finish == "double" and len(better.kept) == HAND_SIZE:
        return because("hold.elden", card=card)
    if untouched and not view.melds and view.rules.opening == "first":
        return because("hold.closed", card=card)
    if reason := for_keeping(better, worse):
        return reason
    if outs(better.outlook) > outs(worse.outlook):
        return _for_arranging(view, better, worse)
    if better.kept.count(JOKER) > worse.kept.count(JOKER):
        return because("hold.joker", card=card)
    if (count := _makers(better.outlook)) >= (other := _makers(worse.outlook)) + _MORE_CARDS:
        return because("hold.helps", card=card, count=count, other=other)
    few, many = (playable_on(advance(view, each.actions[:-1]).melds) for each in (better, worse))
    memory = bridge.memory_of(view)
    unseen, known = memory.unseen, memory.any_known
    wanted = {each: 3 * (known >> each & 1) + unseen[each] for each in many - few - {JOKER}}
    if any(wanted.values()):
        opened = max(sorted(wanted), key=wanted.__getitem__)
        return because("hold" if untouched else "hold.part", card=card, open_card=opened)
    return _expected(better, worse) or because("hold.quiet", card=card)


def _for_arranging(view: View, better: Ending, worse: Ending) -> Reason:
    if (count := outs(better.outlook)) > (other := outs(worse.outlook)):
        return _more("arrange.outs", count=count, other=other)
    value, other = value_of(better.kept), value_of(worse.kept)
    if value < other and _points_matter(view, better.kept):
        return because("arrange.lower", value=value, other=other)
    if (count := _makers(better.outlook)) >= (other := _makers(worse.outlook)) + _MORE_CARDS:
        return because("arrange.helps", count=count, other=other)
    return _expected(better, worse) or because("arrange", card=better.discard)


def _expected(better: Ending, worse: Ending) -> Reason | None:
    """Where no one fact decides it: the points that the hand's end would bring on average."""
    saved = round(worse.forecast.points - better.forecast.points)
    caught = round(better.forecast.rival_points - worse.forecast.rival_points)
    if max(saved, caught) < 1:
        return None
    name = "expected.own" if saved >= caught else "expected.rivals"
    return because(name, count=max(saved, caught))


def _for_throwing(view: View, better: Ending, worse: Ending) -> Reason:
    """The weightiest fact comes first."""
    cards = {"card": better.discard, "thrown_card": worse.discard}
    if covered_cards(better.outlook[SCORE]) > covered_cards(worse.outlook[SCORE]):
        waits = worse.discard in playable_on(view.melds) and not may_lay_off(view)
        return because("throw.table" if waits else "throw.meld", **cards)
    if (count := outs(better.outlook)) > (other := outs(worse.outlook)):
        return _more("throw.more_outs", count=count, other=other, **cards)
    following = bridge.rival_seats(view)[0]
    # A new meld takes two of the next player's cards, and one more must stay to be thrown.
    may_meld = (view.counts[following] or 0) > 2
    known = view.known[following] if may_meld else ()
    if (pair := _partners(worse.discard, known)) and not _partners(better.discard, known):
        return because("throw.completes", **cards, **pair)
    saved = (VALUES[better.discard] - VALUES[worse.discard]) * _points_matter(view, better.kept)
    if saved >= _MORE_POINTS and (fewest := _fewest_cards(view)) <= _FEW_CARDS:
        return because("throw.threat", count=fewest, saved=saved, **cards)
    count, other = _makers(better.outlook), _makers(worse.outlook)
    if count >= other + _MORE_CARDS:
        return _more("throw.helps", count=count, other=other, **cards)
    read = bridge.hands_read(view, bridge.memory_of(view).unseen)
    declined = read.traces[0].thrown | read.traces[0].passed
    safe, risky = (pair_chance(card, read.next_hand, declined) for card in cards.values())
    riskier = may_meld and risky > _CLEARLY * safe
    if riskier and (near := [held for held in known if RELATED[worse.discard] >> held & 1]):
        return because("throw.feeds", held_card=near[-1], **cards)
    if saved > 1:
        return because("throw.higher", count=saved, **cards)
    if riskier:
        return because("throw.safer", **cards)
    if count > other:
        return _more("throw.helps", count=count, other=other, **cards)
    if better.discard in better.kept and worse.discard not in worse.kept:
        return because("throw.twin", **cards)
    kin = [
        sum(RELATED[card] >> held & 1 for held in better.kept if held in worse.kept)
        for card in cards.values()
    ]
    if kin[0] < kin[1]:
        return because("throw.lonely", **cards)
    return _expected(better, worse) or because("throw.judged", **cards)
