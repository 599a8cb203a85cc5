"""Words chosen before the turn comes: one for this price, or PAS whenever the hand cannot open."""

from msgspec.structs import replace

from game.poker.presenter import offers
from game.poker.rules import actions as act
from game.poker.rules import ranking
from game.poker.rules.view import View
from game.present.shapes import Offer
from game.table.messages import AnySnapshot

WORDS: tuple[act.Action, ...] = (act.PASS, act.BOB, act.CALL)


def is_alone(snapshot: AnySnapshot) -> bool:
    """Then a hand that cannot open always passes by itself: nobody could learn from its speed."""
    return sum(who.level is None for who in snapshot.occupants) == 1


def glance(alone: bool) -> float:
    """The seconds that a hand is in turn before it passes by itself."""
    return 0.1 if alone else 1.4


def is_open(view: View) -> bool:
    """Whether the player's turn is still to come in this round of betting."""
    waits = view.seat in view.waiting and view.turn not in (None, view.seat)
    return waits and view.phase != "draw"


def price(view: View) -> str:
    """A word that was chosen ahead stands for as long as this stays the same."""
    return f"{view.deal_number} {view.phase} {max(view.bets)} {view.rested}"


def offer(view: View, action: act.Action) -> Offer:
    """The word as it would be offered if the turn came now."""
    word = offers.word(replace(view, turn=view.seat), action, aids=False)
    return replace(word, note="") if word.refusal else word


def cannot_open(view: View) -> bool:
    holds = view.phase == "open" and bool(view.hand)
    return holds and not ranking.can_open(view.hand, view.ranking)
