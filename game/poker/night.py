"""What poker scores in a night. The player's life is their stack."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.cards import ACE, Card, Cards, rank_of
from game.core.engine import put
from game.night.plays import PLAYER, Moment, NightRules, Part, swapped_in
from game.poker.rules import events as ev
from game.poker.rules.amounts import call_price
from game.poker.rules.cues import cues
from game.poker.rules.house import house_rules
from game.poker.rules.position import before_dealing
from game.poker.rules.ranking import HAND_SIZE, ORDER, PACK, Category, arranged, category
from game.poker.rules.state import MOST_CHANGED, State
from game.poker.rules.transitions import deal
from game.poker.rules.view import View

# Points and multiplier, the rarer the more, whatever ranking the table uses.
WORTH: dict[Category, tuple[int, int]] = {
    "high_card": (0, 0),
    "pair": (0, 1),
    "two_pairs": (10, 2),
    "trips": (20, 3),
    "straight": (30, 5),
    "full_house": (40, 6),
    "flush": (50, 9),
    "quads": (60, 11),
    "straight_flush": (100, 19),
    "royal_flush": (150, 29),
}
_RANKS = list(WORTH)
_IMPROVED_MULT, _WINNING_TIMES, _DARING_TIMES = 1, 2, 2


def card_value(card: Card) -> int:
    return 11 if rank_of(card) == ACE else min(10, rank_of(card))


def hand_held(view: View) -> Moment | None:
    """The hand as it would score at a showdown that it lost."""
    if not view.hand:
        return None
    ranking, kind = view.ranking, category(view.hand, view.ranking)
    parts = [
        Part("hand", arranged(view.hand, ranking)),
        Part(kind, (), *WORTH[kind], facts={"rank": _RANKS.index(kind)}),
    ]
    dealt = view.hand[: HAND_SIZE - len(view.thrown)] + view.thrown
    if _RANKS.index(kind) > _RANKS.index(category(dealt, ranking)):
        parts.append(Part("improved", mult=_IMPROVED_MULT))
    return Moment(parts=tuple(parts), facts={"drawn": len(view.thrown), "bets": len(_bets(view))})


def _bets(view: View) -> list[ev.Spoke]:
    said = (deed for deed in view.history if isinstance(deed, ev.Spoke) and deed.seat == PLAYER)
    return [deed for deed in said if deed.word in ev.BETS]


def _moments(before: View, after: View, events: Sequence[ev.Event]) -> list[Moment]:
    """A hand scores when the pot is paid, if it is still in: shown down, or winning unseen."""
    if before.hand and not after.hand:
        return [Moment("fold")]
    pots = [event for event in events if isinstance(event, ev.Paid)]
    if not (pots and (play := hand_held(after))):
        return []
    feats = {cue.kind for cue in cues(after, events) if cue.seat == PLAYER}
    parts = list(play.parts)
    if "pot" in feats:
        won = sum(it.shares[it.winners.index(PLAYER)] for it in pots if PLAYER in it.winners)
        parts.append(Part("pot", points=won, times=_WINNING_TIMES, facts={"pot_points": won}))
    is_weak = category(after.hand, after.ranking) in ("high_card", "pair")
    daring = {
        "bluff": "unseen_pot" in feats
        and is_weak
        and any(it.phase == "final" for it in _bets(after)),
        "caught_bluff": "caught_bluff" in feats,
        "rest": "rest_won" in feats and "showdown_won" in feats,
    }
    parts += [Part(kind, times=_DARING_TIMES) for kind, holds in daring.items() if holds]
    return [replace(play, parts=tuple(parts))]


def _start(
    rules: Mapping[str, Any], seed: int, seats: int, health: int
) -> tuple[State, list[ev.Event]]:
    house = house_rules(rules)
    events: list[ev.Event] = []
    stacks = put((house.points,) * seats, PLAYER, health)
    return deal(before_dealing(house, seed, stacks), events), events


def _health(state: State) -> int:
    """What is in the pot is still the player's, until they fold."""
    return state.points[PLAYER] + (state.staked[PLAYER] if state.live[PLAYER] else 0)


def _mended(state: State, health: int) -> State:
    return replace(state, points=put(state.points, PLAYER, max(0, state.points[PLAYER] + health)))


def _dealt_with(state: State, cards: Cards) -> State:
    hands, stock = swapped_in(state.hands, state.stock, cards)
    return replace(state, hands=hands, stock=stock)


def _next_draws(state: State) -> Cards:
    return state.stock[:MOST_CHANGED] if (state.phase, state.turn) == ("draw", PLAYER) else ()


def _tariff(rules: Mapping[str, Any]) -> list[Part]:
    """A list of hands is read as their ranking, so it follows the table's, and not their worth."""
    return [Part(kind, (), *WORTH[kind]) for kind in ORDER[house_rules(rules).ranking]]


NIGHT: NightRules[State, View, ev.Event] = NightRules(
    facts=frozenset((*WORTH, "hand", "improved", "pot", "bluff", "caught_bluff", "rest"))
    | {"rank", "drawn", "bets", "pot_points"},
    moment_kinds=frozenset(("fold",)),
    pack=frozenset(PACK),
    card_value=card_value,
    start=_start,
    health=_health,
    mended=_mended,
    life_of=lambda health: max(0, health),
    deals_played=lambda state: state.paid_deals,
    moments=_moments,
    pending=lambda view: hand_held(view) if view.turn is not None else None,
    at_stake=lambda view: view.staked[PLAYER] + call_price(view),
    dealt_with=_dealt_with,
    next_draws=_next_draws,
    # Whoever is all in stays so until the pot is paid.
    may_mend=lambda state: state.turn is None or state.points[PLAYER] > 0,
    tariff=_tariff,
)
