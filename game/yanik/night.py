"""What Yanık scores in a night. The player's life is their penalty."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from game.core.cards import JOKER, Cards
from game.core.engine import put
from game.night.plays import PLAYER, Moment, NightRules, Part, swapped_in
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules import position
from game.yanik.rules.checks import hand_value, outcome
from game.yanik.rules.melds import PACK, VALUES, arrangements, is_set, melds_in
from game.yanik.rules.state import BURN, HAND_SIZE, State
from game.yanik.rules.view import View

_SHORTEST_MELD = 3
_OUT_MULT, _ELDEN_TIMES = 2, 2
_LAYING = ("melded", "laid_off", "swapped")


def _meld_part(cards: Cards) -> Part:
    extra = len(cards) - _SHORTEST_MELD
    return Part("set" if is_set(cards) else "run", cards, mult=extra, facts={"long": extra})


def _own_deeds(view: View) -> list[str]:
    """Before this turn's plays."""
    earlier = view.log[: len(view.log) - len(view.checkpoints)]
    return [deed.kind for deed in earlier if deed.seat == PLAYER]


def _standing(view: View) -> dict[str, int]:
    waited = list(takewhile(lambda kind: kind not in _LAYING, reversed(_own_deeds(view))))
    return {"held": waited.count("discarded")}


def turn_so_far(view: View) -> Moment | None:
    """The plays of this turn. Whatever is added to a meld in the turn that lays it is simply
    part of that meld, so the order of the clicks never changes the score."""
    if not view.checkpoints:
        return None
    old = len(view.checkpoints[0].melds)
    parts = [_meld_part(meld) for meld in view.melds[old:]]
    for deed in view.log[-len(view.checkpoints) :]:
        if (deed.meld or 0) < old:
            won = deed.kind == "swapped"
            parts.append(Part("joker_won" if won else "lay_off", deed.cards, VALUES[JOKER] * won))
    facts = {"plays": len(parts), "took": _own_deeds(view)[-1:] == ["took"], **_standing(view)}
    if len(parts) > 1:
        parts.append(Part("combo", mult=len(parts) - 1))
    if len(view.hand) == 1:
        parts.append(Part("out", mult=_OUT_MULT))
        if len(view.checkpoints[0].hand) > HAND_SIZE:
            parts.append(Part("elden", times=_ELDEN_TIMES))
    return Moment(parts=tuple(parts), facts={name: int(it) for name, it in facts.items()})


def _stands(view: View) -> bool:
    """Whether some discard keeps the turn's melds. An opening's first meld counts as kept while
    the hand holds a second."""
    reasons = {outcome(view, card).take_back for card in view.hand}
    return None in reasons or ("lone_meld" in reasons and bool(melds_in(view.hand)))


def _ways_to_play(view: View, cards: Cards) -> list[act.Action]:
    if len(cards) != 1:
        return [act.Meld(meld) for meld in arrangements(cards)]
    ways: list[act.Action] = []
    for meld in range(len(view.melds)):
        ways += [act.LayOff(cards[0], meld, "left"), act.LayOff(cards[0], meld, "right")]
        ways.append(act.Swap(cards[0], meld))
    return ways


def _walking_out(view: View) -> int | None:
    """Before drawing, the player may be caught with what they hold, and go."""
    may = (view.phase, view.turn) == ("draw", PLAYER)
    return hand_value(view.hand, view.penalties[PLAYER]) if may else None


def _moments(before: View, after: View, events: Sequence[ev.Event]) -> list[Moment]:
    """A turn scores at its discard, when nothing can be undone or taken back any more."""
    kinds = {type(event) for event in events}
    if before.turn != PLAYER or ev.Discarded not in kinds:
        return []
    play = None if ev.TakenBack in kinds else turn_so_far(before)
    if play and len(before.hand) == 1:
        caught = sum(value or 0 for value in after.sheet[-1].values)
        part = Part("caught", points=caught, facts={"caught_points": caught})
        play = replace(play, parts=(*play.parts, part))
    return [*([play] if play else []), *([Moment("fine")] if ev.Fined in kinds else [])]


def _start(
    rules: Mapping[str, Any], seed: int, seats: int, health: int
) -> tuple[State, list[ev.Event]]:
    state, events = position.start(rules, seed, seats, None)
    return _mended(state, health - _health(state)), events


def _health(state: State) -> int:
    return BURN - state.penalties[PLAYER]


def _mended(state: State, health: int) -> State:
    return replace(state, penalties=put(state.penalties, PLAYER, state.penalties[PLAYER] - health))


def _dealt_with(state: State, cards: Cards) -> State:
    hands, stock = swapped_in(state.hands, state.stock, cards)
    return replace(state, hands=hands, stock=stock)


NIGHT: NightRules[State, View, ev.Event] = NightRules(
    facts=frozenset(("run", "set", "lay_off", "joker_won", "combo", "out", "elden", "caught"))
    | {"long", "plays", "took", "held", "caught_points"},
    moment_kinds=frozenset(("fine",)),
    pack=frozenset(PACK),
    card_value=VALUES.__getitem__,
    start=_start,
    health=_health,
    mended=_mended,
    life_of=lambda health: BURN - health,
    deals_played=lambda state: len(state.sheet),
    moments=_moments,
    pending=turn_so_far,
    ways_to_play=_ways_to_play,
    stands=_stands,
    walking_out=_walking_out,
    standing=_standing,
    tariff=lambda rules: (
        Part("long", mult=1),
        Part("plays", mult=1),
        Part("joker_won", points=VALUES[JOKER]),
        Part("out", mult=_OUT_MULT),
    ),
    dealt_with=_dealt_with,
    next_draws=lambda state: (
        state.stock[:1] if (state.phase, state.turn) == ("draw", PLAYER) else ()
    ),
)
