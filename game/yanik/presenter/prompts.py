"""The line that tells the player in turn what to do. It offers only what the rules allow now."""

from functools import lru_cache

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.text import explain, tr
from game.yanik.ai.solver import best_play
from game.yanik.ai.turn import advance
from game.yanik.rules import actions as act
from game.yanik.rules import checks
from game.yanik.rules.events import TakeBack
from game.yanik.rules.melds import SMALLEST_MELD, arrangements, melds_in, openings
from game.yanik.rules.view import View


def prompt(view: View, ready: Cards, aids: bool) -> str:
    """`ready` are the cards that are lifted or carried."""
    if view.phase != "play":
        only_stock = view.phase == "draw" and not view.discards
        return tr(f"yanik.prompt.{'draw_only' if only_stock else view.phase}")
    if len(ready) >= SMALLEST_MELD:
        if refusal := checks.check(view, act.Meld((arrangements(ready) or [ready])[0])):
            return explain(refusal)
        reason = aids and take_back_ahead(view, ready)
        return tr(f"yanik.prompt.meld.{reason}" if reason else "yanik.prompt.several")
    return tr(f"yanik.prompt.{(aids and _advice(view, ready)) or _plain(view, ready, aids)}")


def take_back_ahead(view: View, cards: Cards) -> TakeBack | None:
    """Why a legal meld of these cards would come back however the turn went on."""
    return _take_back_ahead(replace(view, log=(), trail=(), sheet=(), discards=()), cards)


@lru_cache(maxsize=8)  # The prompt and the button both ask. The past is left out, to hash quickly.
def _take_back_ahead(view: View, cards: Cards) -> TakeBack | None:
    for order in arrangements(cards):
        after = advance(view, [act.Meld(order)])
        stands = any(not checks.outcome(after, card).take_back for card in after.hand)
        if stands or best_play(after) is not None:
            return None
    is_lone = checks.needs_two_melds(after) and checks.melds_laid(after) < 2
    return "lone_meld" if is_lone and not _holds_a_meld(after) else "would_burn"


def _holds_a_meld(view: View) -> bool:
    """One that leaves a card to discard."""
    return any(len(meld) < len(view.hand) for meld in melds_in(view.hand))


def may_meld(view: View) -> bool:
    """Whether enough cards are left for a meld and a discard."""
    return len(view.hand) > SMALLEST_MELD


def _advice(view: View, ready: Cards) -> str | None:
    """What the player might overlook: a take-back, or a card that is işlek."""
    if len(ready) == 2 or not (ready or view.checkpoints):
        return None
    outcomes = [checks.outcome(view, card) for card in ready or view.hand]
    if all(outcome.take_back == "lone_meld" for outcome in outcomes):
        return "second_meld" if _holds_a_meld(view) else "lone_meld"
    if all(outcome.take_back for outcome in outcomes):
        return "would_burn"
    if ready and outcomes[0].fined:
        swaps = any(ready[0] in openings(meld).swaps for meld in view.melds)
        return "wins_joker" if swaps else "playable"
    return None


def _plain(view: View, ready: Cards, aids: bool) -> str:
    """What is true whichever cards are ready. Only with aids is the hand searched for melds."""
    if len(view.hand) == 1:
        return "go_out" if checks.outcome(view, view.hand[0]).goes_out else "last_card"
    may_lay_off = bool(view.melds) and checks.may_lay_off(view)
    if len(ready) == 2:
        return "two" if may_meld(view) else "one_at_a_time"
    if ready and may_lay_off and not aids:
        return "one_unaided"
    if ready:
        return "one" if may_meld(view) else "discard_it"
    if not may_meld(view) or (aids and not melds_in(view.hand)):
        may_fit = not aids or any(checks.is_playable(view, card) for card in view.hand)
        return "lay_off" if may_lay_off and may_fit else "discard"
    return "opening" if checks.needs_two_melds(view) and checks.melds_laid(view) < 2 else "play"
