"""The one evaluator behind the levels, the hint and the review."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.yanik import reading
from game.ai.yanik.lean.choices import NO_CARD, describe_discard, describe_draw, find_choices
from game.ai.yanik.lean.features import between_features
from game.ai.yanik.lean.outlook import LOOSE_COUNT, MOST_GAIN
from game.ai.yanik.lean.table import SET
from game.ai.yanik.model import Forecast, forecast
from game.ai.yanik.solver import best_play
from game.ai.yanik.turn import advance
from game.cards import JOKER, Card, Cards, without
from game.yanik.actions import Action, Discard, LayOff, Meld, Swap, Take
from game.yanik.checks import may_lay_off, reentry_terms
from game.yanik.melds import openings, value_of
from game.yanik.state import BURN
from game.yanik.view import View

_FULL_SET = (SET, 0, 4, 0)
_GUESSED_DEALS = 24
_CLOSE_CALL = 0.002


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
        return [Ending((*play.actions, Discard(card)), card, (), going_out(view), [])]
    swaps: list[Action] = []
    while swap := _first_swap(view, overlooked):
        swaps.append(swap)
        view = advance(view, [swap])
    table = [
        _FULL_SET if index == overlooked else reading.lean_meld(meld)
        for index, meld in enumerate(view.melds)
    ]
    taken = view.trail[-1][1] if view.trail and view.trail[-1][2] else NO_CARD
    turn, memory = reading.turn_of(view), reading.memory_of(view)
    plays, choices = find_choices(sorted(view.hand), table, turn, memory, taken)
    if not choices:
        return []
    laying = [(*swaps, *reading.actions_of(play[0], table)) for play in plays]
    forecasts = forecast(reading.context_of(view), [choice[3] for choice in choices])
    found = [
        Ending(
            (*laying[at], Discard(card)),
            card,
            without(tuple(plays[at][1]), (card,)),
            ahead,
            outlook,
        )
        for (at, card, outlook, _), ahead in zip(choices, forecasts, strict=True)
    ]
    return sorted(found, key=lambda ending: -ending.merit)


def _first_swap(view: View, overlooked: int | None) -> Swap | None:
    """A joker on offer is always won: it can do all that the card could, or go straight back."""
    for index, meld in enumerate(view.melds if may_lay_off(view) else ()):
        if JOKER in meld and index != overlooked:
            for card in sorted(openings(meld).swaps):
                if card in view.hand:
                    return Swap(card, index)
    return None


def discarding(view: View, card: Card) -> Forecast:
    """Any discard that stands, sensible or not."""
    if len(view.hand) == 1:
        return going_out(view)
    table = [reading.lean_meld(meld) for meld in view.melds]
    turn, memory = reading.turn_of(view), reading.memory_of(view)
    _, row = describe_discard(sorted(view.hand), table, turn, memory, card)
    return forecast(reading.context_of(view), [row])[0]


def drawing(view: View, rival: Ending | None = None) -> Forecast:
    """Drawing from the stock. If it is a close call against the `rival` ending, the turn is
    rolled out over every unseen card instead, so that both are judged after their discards."""
    table, memory = [reading.lean_meld(meld) for meld in view.melds], reading.memory_of(view)
    outlook, row = describe_draw(sorted(view.hand), table, reading.turn_of(view), memory)
    ahead = forecast(reading.context_of(view), [row])[0]
    if rival is None or abs(rival.merit - ahead.merit) > _CLOSE_CALL:
        return ahead
    # What going out is worth is only a guess, and would swamp the difference sought.
    if any(outlook[outlook[LOOSE_COUNT] : MOST_GAIN + 1]):
        return ahead
    unseen = {card: copies for card, copies in enumerate(memory[0]) if copies}
    drawn = (replace(view, phase="play", hand=(*view.hand, card)) for card in unseen)
    results = [endings(after)[0].forecast for after in drawn]
    return Forecast(*(fmean(part, [*unseen.values()]) for part in zip(*results, strict=True)))


def taking(view: View) -> Ending:
    return endings(advance(view, [Take()]))[0]


def going_out(view: View, fine: int = 0) -> Forecast:
    """Averaged over deals of the unseen cards to the other hands."""
    unseen = [card for card, copies in enumerate(reading.memory_of(view)[0]) for _ in range(copies)]
    own, rng = view.penalties[reading.own_seat(view)] + fine, Random(0)
    chances, caught = [], []
    for _ in range(_GUESSED_DEALS):
        penalties = {}
        for seat in reading.rival_seats(view):
            hidden = min(len(unseen), max(0, (view.counts[seat] or 0) - len(view.known[seat])))
            caught.append(value_of(view.known[seat]) + value_of(rng.sample(unseen, hidden)))
            penalties[seat] = view.penalties[seat] + caught[-1]
        chances.append(_chance_between(view, own, penalties))
    return Forecast(fmean(chances), fine, fmean(caught))


def _chance_between(view: View, own: int, penalties: dict[int, int]) -> float:
    unburned = {seat: penalty for seat, penalty in penalties.items() if penalty < BURN}
    if not unburned:
        return float(own <= min(penalties.values()))
    if own >= BURN:
        return 0.0
    return forecast(reading.context_between(view, unburned), [between_features(own)])[0].chance


def reentry_odds(view: View) -> tuple[float, float]:
    """The chance of winning after a re-entry, and the chance at which its stake breaks even."""
    stake, penalty = reentry_terms(view, reading.own_seat(view))
    rivals = {seat: view.penalties[seat] for seat in reading.rival_seats(view)}
    return _chance_between(view, penalty, rivals), stake / (view.pot + stake)
