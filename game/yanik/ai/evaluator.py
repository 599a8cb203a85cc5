"""The one evaluator behind the levels, the hint and the review."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from game.core.cards import JOKER, Card, Cards, without
from game.yanik.ai import bridge
from game.yanik.ai.calibration import even_chances
from game.yanik.ai.lean import insights
from game.yanik.ai.lean.choices import (
    NO_CARD,
    Choice,
    describe_discard,
    describe_draw,
    find_choices,
)
from game.yanik.ai.lean.details import beyond_ends, rival_details
from game.yanik.ai.lean.features import RELATED, between_features
from game.yanik.ai.lean.plays import LeanPlay
from game.yanik.ai.lean.table import FULL_SET
from game.yanik.ai.lean.table import openings as lean_openings
from game.yanik.ai.lean.tells import Reading
from game.yanik.ai.model import Forecast, forecast
from game.yanik.ai.solver import best_play
from game.yanik.ai.turn import advance
from game.yanik.rules.actions import Action, Discard, LayOff, Meld, Swap, Take
from game.yanik.rules.checks import hand_value, may_lay_off, reentry_terms
from game.yanik.rules.melds import VALUES, openings, playable_on
from game.yanik.rules.state import BURN, HAND_SIZE
from game.yanik.rules.view import View

TOO_FEW_TO_MELD = 2  # with the card picked up, a meld would leave nothing to discard
_GUESSED_DEALS = 24


class Ending(NamedTuple):
    """One way to finish a turn."""

    actions: tuple[Action, ...]  # the last is the discard
    discard: Card
    kept: Cards
    forecast: Forecast
    outlook: list[int]  # empty for a way out

    @property
    def merit(self) -> float:
        return self.forecast.merit

    @property
    def lays(self) -> bool:
        return any(isinstance(action, Meld | LayOff) for action in self.actions)


def endings(view: View, overlooked: int | None = None) -> list[Ending]:
    """The endings worth weighing from here, with no undo, the best first. A way out comes alone.
    There is none if what is already laid cannot stand. The table meld `overlooked` is left be."""
    if (play := best_play(view)) and len(play.rest) == 1:
        card = play.rest[0]
        ahead = going_out(view, on_joker=card == JOKER)
        return [Ending((*play.actions, Discard(card)), card, (), ahead, [])]
    swaps: list[Action] = []
    while swap := _first_swap(view, overlooked):
        swaps.append(swap)
        view = advance(view, [swap])
    table = bridge.table_of(view)
    if overlooked is not None:
        table[overlooked] = FULL_SET
    taken = view.trail[-1][1] if view.trail and view.trail[-1][2] else NO_CARD
    turn, memory = bridge.turn_of(view), bridge.memory_of(view)
    plays, choices = find_choices(sorted(view.hand), table, turn, memory, taken)
    if not choices:
        return []
    fined = [lean_openings(play.table)[0] if turn.may_lay_off or play.laid else 0 for play in plays]
    flaws = [(card == JOKER, fined[at] >> card & 1, card == taken) for at, card, _, _ in choices]
    least = min(flaws)
    choices = [choice for choice, flaw in zip(choices, flaws, strict=True) if flaw == least]
    read = bridge.hands_read(view, memory.unseen)
    insights.add_to_choices(plays, choices, read, bridge.stakes_of(view))
    laying = [(*swaps, *bridge.actions_of(play.pieces, table)) for play in plays]
    forecasts = forecast(_context(view, read), [choice.features for choice in choices])
    found = [
        Ending(
            (*laying[at], Discard(card)),
            card,
            without(tuple(plays[at].rest), (card,)),
            ahead,
            outlook,
        )
        for (at, card, outlook, _), ahead in zip(choices, forecasts, strict=True)
    ]
    return sorted(found, key=lambda ending: -ending.merit)


def _context(view: View, read: Reading) -> list[float]:
    penalties = [view.penalties[seat] for seat in bridge.rival_seats(view)]
    return bridge.context_of(view) + bridge.habits_of(view) + rival_details(read, penalties)


def _first_swap(view: View, overlooked: int | None) -> Swap | None:
    """A joker on offer is always won: it can do all that the card could, or go straight back."""
    for index, meld in enumerate(view.melds if may_lay_off(view) else ()):
        if JOKER in meld and index != overlooked:
            for card in sorted(openings(meld).swaps):
                if card in view.hand:
                    return Swap(card, index)
    return None


def ending_with(view: View, card: Card) -> Ending:
    """Throwing this card, with nothing more laid."""
    actions, kept = (Discard(card),), without(view.hand, (card,))
    if not kept:
        return Ending(actions, card, kept, going_out(view, on_joker=card == JOKER), [])
    hand, table = sorted(view.hand), bridge.table_of(view)
    turn, memory = bridge.turn_of(view), bridge.memory_of(view)
    outlook, row = describe_discard(hand, table, turn, memory, card)
    read, stakes = bridge.hands_read(view, memory.unseen), bridge.stakes_of(view)
    play = LeanPlay([], hand, table, 0)
    insights.add_to_choices([play], [Choice(0, card, outlook, row)], read, stakes)
    return Ending(actions, card, kept, forecast(_context(view, read), [row])[0], outlook)


def waiting(view: View) -> tuple[Forecast, list[int]]:
    """The forecast and the outlook of the hand as it is, about to draw."""
    hand, table = sorted(view.hand), bridge.table_of(view)
    memory = bridge.memory_of(view)
    outlook, row = describe_draw(hand, table, bridge.turn_of(view), memory)
    read = bridge.hands_read(view, memory.unseen)
    insights.add_to_draw(hand, table, outlook, row, read, bridge.stakes_of(view))
    return forecast(_context(view, read), [row])[0], outlook


def drawing(view: View) -> Forecast:
    return waiting(view)[0]


def taking(view: View) -> Ending:
    return endings(advance(view, [Take()]))[0]


def evident_take(view: View, taken: Ending) -> bool | None:
    """True for a discard that anyone would take, and False for one that nobody would: it would
    go straight back, or it goes with nothing and is no lower than the card that it replaces."""
    card = view.discards[0]
    if card == JOKER or not taken.kept:
        return True
    if taken.discard == card and not taken.lays:
        return False
    if card in playable_on(view.melds) or JOKER in view.hand:
        return None
    at_hand = {*view.hand, *playable_on(view.melds)}
    related = any(RELATED[card] >> other & 1 for other in at_hand)
    # So short a hand can make no meld, and two of them would pass low cards to and fro for ever.
    if len(view.hand) <= TOO_FEW_TO_MELD and card in taken.kept:
        related = bool(beyond_ends(bridge.table_of(view)) >> card & 1)
    return None if related or VALUES[card] < VALUES[taken.discard] else False


def going_out(view: View, fine: int = 0, on_joker: bool = False) -> Forecast:
    """Averaged over deals of the unseen cards to the other hands."""
    unseen = [
        card for card, copies in enumerate(bridge.memory_of(view).unseen) for _ in range(copies)
    ]
    own, rng = view.penalties[bridge.own_seat(view)] + fine, Random(0)
    held = len(view.checkpoints[0].hand if view.checkpoints else view.hand)
    elden = held + (view.phase == "draw") > HAND_SIZE
    doubled = view.rules.finish == "double" and (elden or on_joker)
    chances, caught = [], []
    for _ in range(_GUESSED_DEALS):
        penalties = {}
        for seat in bridge.rival_seats(view):
            hidden = min(len(unseen), max(0, (view.counts[seat] or 0) - len(view.known[seat])))
            hand = (*view.known[seat], *rng.sample(unseen, hidden))
            caught.append(hand_value(hand, view.penalties[seat], doubled))
            penalties[seat] = view.penalties[seat] + caught[-1]
        chances.append(chance_between(view, own, penalties))
    return Forecast(fmean(chances), fine, fmean(caught))


def chance_between(view: View, own: int, penalties: dict[int, int]) -> float:
    """Before a deal, at the penalty `own`, against the seats in `penalties`."""
    unburned = {seat: penalty for seat, penalty in penalties.items() if penalty < BURN}
    if not unburned:
        return float(own <= min(penalties.values()))
    if own >= BURN:
        return 0.0
    context = bridge.context_between(view, unburned) + bridge.habits_between(view, unburned)
    return forecast(context, [between_features(own)])[0].chance


def reentry_odds(view: View) -> tuple[float, float]:
    """The chance of winning among equals after a re-entry, and the chance at which its stake
    breaks even."""
    stake, penalty = reentry_terms(view, bridge.own_seat(view))
    rivals = [view.penalties[seat] for seat in bridge.rival_seats(view)]
    unburned = [rival for rival in rivals if rival < BURN]
    return even_chances([penalty, *unburned], view.rules)[0], stake / (view.pot + stake)
