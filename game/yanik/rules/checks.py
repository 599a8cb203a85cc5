"""The one validator: what a seat may do, and what its discard would cost, from its view."""

from game.core.cards import ACE, JOKER, Card, Cards, rank_of, without
from game.core.engine import Value
from game.core.errors import Refusal
from game.yanik.rules import actions as act
from game.yanik.rules.events import TakeBack
from game.yanik.rules.melds import is_meld, melds_in, openings, playable_on, value_of
from game.yanik.rules.state import BURN, Rules
from game.yanik.rules.view import View

_PHASES: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((act.Draw, act.Take), ("draw",)),
    **dict.fromkeys((act.Meld, act.LayOff, act.Swap, act.Undo, act.Discard), ("play",)),
    **dict.fromkeys((act.Reenter, act.Quit), ("reentry",)),
    **dict.fromkeys((act.Join, act.Deal), ("between",)),
    act.Timeout: ("draw", "play", "reentry"),
    act.Leave: ("draw", "play", "reentry", "between"),
}


class Outcome(Value, frozen=True):
    """What a discard brings about."""

    take_back: TakeBack | None
    goes_out: bool
    fined: bool


def hand_value(hand: Cards, penalty: int, doubled: bool = False) -> int:
    """What a hand adds to a penalty. At 99, a lone ace is worth 1, and is never doubled."""
    if penalty == BURN - 2 and len(hand) == 1 and hand[0] != JOKER and rank_of(hand[0]) == ACE:
        return 1
    return value_of(hand) * (2 if doubled else 1)


def may_reenter(rules: Rules, reentered: tuple[int, ...], seat: int) -> bool:
    return rules.reentries == "any" or (rules.reentries == "once" and seat not in reentered)


def may_lay_off(view: View) -> bool:
    return view.seat is not None and (view.rules.opening == "first" or view.opened[view.seat])


def needs_two_melds(view: View) -> bool:
    """Whether a single meld in this turn would be taken back."""
    if view.rules.opening == "first":
        return not (view.checkpoints[0].melds if view.checkpoints else view.melds)
    return not (view.checkpoints[0].opened if view.checkpoints else may_lay_off(view))


def melds_laid(view: View) -> int:
    return len(view.melds) - len(view.checkpoints[0].melds) if view.checkpoints else 0


def is_playable(view: View, card: Card) -> bool:
    """Whether the card is işlek for this seat: it could be laid off or swapped."""
    return may_lay_off(view) and card in playable_on(view.melds)


def _take_back(view: View, card: Card) -> TakeBack | None:
    laid = melds_laid(view)
    if not laid or view.seat is None:
        return None
    if laid == 1 and needs_two_melds(view):
        return "lone_meld"
    kept, penalty = without(view.hand, (card,)), view.penalties[view.seat]
    return "would_burn" if kept and penalty + hand_value(kept, penalty) >= BURN else None


def outcome(view: View, card: Card) -> Outcome:
    """What discarding a card of the hand would do."""
    if view.checkpoints and (reason := _take_back(view, card)):
        before = view.checkpoints[0]
        could_play = view.rules.opening == "first" or before.opened
        return Outcome(reason, False, could_play and card in playable_on(before.melds))
    goes_out = len(view.hand) == 1
    return Outcome(None, goes_out, not goes_out and is_playable(view, card))


def reentry_terms(view: View, seat: int) -> tuple[int, int]:
    """The stake, in pots, and the penalty with which a burned seat would play on."""
    return 2 * view.stakes[seat], _highest_unburned(view)


def joining_terms(view: View, seat: int) -> tuple[int, int]:
    """The stake, in pots, and the penalty with which a newcomer would take an empty seat."""
    return view.stakes[seat], _highest_unburned(view)


def _highest_unburned(view: View) -> int:
    seats = zip(view.penalties, view.seated, strict=True)
    unburned = (penalty for penalty, seated in seats if seated and penalty < BURN)
    return max(unburned, default=BURN - 1)  # In mid-hand, fines can take everyone past it.


def check(view: View, action: act.Action) -> Refusal | None:
    """Why the action is not allowed, or None."""
    if view.phase not in _PHASES[type(action)]:
        return Refusal(f"yanik.refused.in_{view.phase}")
    if isinstance(action, (act.Join, act.Leave)):
        return _check_seat(view, action)
    if view.turn is not None and view.turn != view.seat:
        return Refusal("yanik.refused.not_your_turn")
    match action:
        case act.Draw():
            pass
        case act.Discard():
            if (card := action.card) not in view.hand:
                return Refusal("yanik.refused.not_held", card=card)
            if view.checkpoints and _take_back(view, card) and card not in view.checkpoints[0].hand:
                return Refusal("yanik.refused.joker_goes_back")
        case act.Take() if not view.discards:
            return Refusal("yanik.refused.no_discard")
        case act.Undo() if not view.checkpoints:
            return Refusal("yanik.refused.nothing_to_undo")
        case act.Meld(cards):
            return _check_meld(view, cards)
        case act.LayOff() | act.Swap():
            return _check_addition(view, action)
    return None


def _check_seat(view: View, action: act.Join | act.Leave) -> Refusal | None:
    if not 0 <= action.seat < len(view.counts):
        return Refusal("yanik.refused.no_such_seat", seat=action.seat)
    taken = view.seated[action.seat]
    if taken == isinstance(action, act.Join):
        return Refusal("yanik.refused.seat_taken" if taken else "yanik.refused.seat_empty")
    return None


def _check_meld(view: View, cards: Cards) -> Refusal | None:
    for card in cards:
        if cards.count(card) > view.hand.count(card):
            return Refusal("yanik.refused.not_held", card=card)
    if len(cards) < 3:
        return Refusal("yanik.refused.too_few")
    if len(cards) - cards.count(JOKER) < 2:
        return Refusal("yanik.refused.two_naturals")
    if not is_meld(cards):
        return Refusal("yanik.refused.no_meld")
    return Refusal("yanik.refused.keep_one") if len(cards) == len(view.hand) else None


def _check_addition(view: View, action: act.LayOff | act.Swap) -> Refusal | None:
    if action.card not in view.hand:
        return Refusal("yanik.refused.not_held", card=action.card)
    if not 0 <= action.meld < len(view.melds):
        return Refusal("yanik.refused.no_such_meld", meld=action.meld)
    if not may_lay_off(view):
        return Refusal("yanik.refused.open_first")
    ends = openings(view.melds[action.meld])
    if isinstance(action, act.Swap):
        fits = action.card in ends.swaps
        return None if fits else Refusal("yanik.refused.no_swap", card=action.card)
    if action.card not in (ends.left if action.side == "left" else ends.right):
        return Refusal("yanik.refused.no_fit", card=action.card)
    return Refusal("yanik.refused.keep_one") if len(view.hand) == 1 else None


_DISCARDS = [act.Discard(card) for card in range(JOKER + 1)]


def legal_actions(view: View) -> list[act.Action]:
    """The moves open to the seat in turn, or `deal` between hands. Timeouts, joining and
    leaving are left out: they happen to a table, and are no part of play."""
    if view.turn is not None and view.turn != view.seat:
        return []
    match view.phase:
        case "draw":
            return [act.Draw(), act.Take()] if view.discards else [act.Draw()]
        case "play":
            return _plays(view)
        case "reentry":
            return [act.Reenter(), act.Quit()]
        case "between":
            return [act.Deal()]
    return []


def _plays(view: View) -> list[act.Action]:
    hand = view.hand
    held = sorted(set(hand))
    found: list[act.Action] = [_DISCARDS[card] for card in held]
    if view.checkpoints:
        if held[-1] == JOKER and check(view, found[-1]):
            found.pop()
        found.append(act.Undo())
    found += [act.Meld(meld) for meld in melds_in(hand) if len(meld) < len(hand)]
    if may_lay_off(view) and not playable_on(view.melds).isdisjoint(held):
        for index, meld in enumerate(view.melds):
            ends = openings(meld)
            for card in sorted(ends.playable.intersection(held)):
                if card in ends.swaps:
                    found.append(act.Swap(card, index))
                if len(hand) > 1 and card in ends.left:
                    found.append(act.LayOff(card, index, "left"))
                if len(hand) > 1 and card in ends.right:
                    found.append(act.LayOff(card, index, "right"))
    return found
