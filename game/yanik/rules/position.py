"""Yanık states to and from a record's JSON."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from game.core.cards import Cards, format_card, format_cards, parse_cards, without
from game.core.engine import MAX_SEATS, MIN_SEATS, Value, convert
from game.core.errors import InvalidRecord
from game.core.shuffle import shuffled
from game.yanik.rules.events import Event
from game.yanik.rules.melds import PACK, is_meld
from game.yanik.rules.state import HAND_SIZE, Rules, State
from game.yanik.rules.transitions import begin_turn, deal

_LARGEST = 10**9


class _Position(Value, frozen=True, forbid_unknown_fields=True):
    hands: list[str | None]
    melds: tuple[str, ...] = ()
    stock: str = ""
    discards: str = ""
    turn: int = 0
    opened: tuple[int, ...] = ()
    penalties: tuple[Annotated[int, Meta(ge=0, le=_LARGEST)], ...] | None = None
    stakes: tuple[Annotated[int, Meta(ge=1, le=_LARGEST)], ...] | None = None
    pot: Annotated[int, Meta(le=_LARGEST)] | None = None


def start(
    rules: Mapping[str, Any], seed: int, seats: int, position: Mapping[str, Any] | None
) -> tuple[State, list[Event]]:
    house = convert(rules, Rules, "rules")
    events: list[Event] = []
    if position is not None:
        given = convert(position, _Position, "position")
        return begin_turn(_set_up(house, seed, given), given.turn, events), events
    zeros, nothing = (0,) * seats, ((),) * seats
    penalties = (house.start,) * seats
    empty = State(house, seed, nothing, penalties, (1,) * seats, seats, (), zeros, nothing)
    return deal(empty, events), events


def _set_up(rules: Rules, seed: int, given: _Position) -> State:
    count = len(given.hands)
    seated = [seat for seat, hand in enumerate(given.hands) if hand is not None]
    if count > MAX_SEATS or len(seated) < MIN_SEATS:
        raise InvalidRecord("record.players")
    hands = tuple(None if hand is None else parse_cards(hand) for hand in given.hands)
    for seat in seated:
        if not 1 <= len(hands[seat] or ()) <= HAND_SIZE:
            raise InvalidRecord("yanik.position.hand_size", seat=seat)
    melds = tuple(map(parse_cards, given.melds))
    stock, discards = parse_cards(given.stock), parse_cards(given.discards)
    unnamed = _unnamed([*(hand or () for hand in hands), *melds, stock, discards])
    for meld in melds:
        if not is_meld(meld):
            raise InvalidRecord("yanik.position.meld", text=format_cards(meld))
    if given.turn not in seated:
        raise InvalidRecord("record.nobody_there", key="position.turn", seat=given.turn)
    for seat in given.opened:
        if not 0 <= seat < count:
            raise InvalidRecord("record.nobody_there", key="position.opened", seat=seat)
    penalties = (rules.start,) * count if given.penalties is None else given.penalties
    stakes = (1,) * count if given.stakes is None else given.stakes
    for key, values in (("penalties", penalties), ("stakes", stakes)):
        if len(values) != count:
            raise InvalidRecord("record.per_seat", key=f"position.{key}", seats=count)
    pot = sum(stakes) if given.pot is None else given.pot
    if pot < sum(stakes[seat] for seat in seated):
        raise InvalidRecord("yanik.position.pot")
    return State(
        rules,
        seed,
        hands,
        penalties,
        stakes,
        pot,
        opened=tuple(seat in given.opened for seat in range(count)),
        fines=(0,) * count,
        known=((),) * count,
        hand_number=1,
        starter=0,
        melds=melds,
        owners=(None,) * len(melds),
        stock=stock + shuffled(unnamed, seed, "position"),
        discards=discards,
    )


def _unnamed(groups: list[Cards]) -> Cards:
    named = [card for group in groups for card in group]
    if extra := Counter(named) - Counter(PACK):
        raise InvalidRecord("yanik.position.third_copy", text=format_card(next(iter(extra))))
    return without(PACK, named)


def summary(state: State) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "hands": [None if hand is None else format_cards(hand) for hand in state.hands],
        "pot": state.pot,
        "winner": state.winner,
        "melds": [format_cards(meld) for meld in state.melds],
        "stock": format_cards(state.stock),
        "discards": format_cards(state.discards),
        "penalties": list(state.penalties),
        "stakes": list(state.stakes),
        "prize": state.prize,
    }
