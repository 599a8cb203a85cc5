"""Poker states to and from a record's JSON."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from game.core.cards import Cards, format_card, format_cards, parse_cards
from game.core.engine import MAX_SEATS, MIN_SEATS, Value, convert
from game.core.errors import InvalidRecord
from game.core.shuffle import shuffled
from game.poker.rules.events import Event
from game.poker.rules.house import Rules, house_rules
from game.poker.rules.ranking import HAND_SIZE, PACK, ranking_for
from game.poker.rules.state import State
from game.poker.rules.transitions import begin_deal, deal


class _Position(Value, frozen=True, forbid_unknown_fields=True):
    hands: list[str | None]
    stock: str = ""
    points: tuple[Annotated[int, Meta(ge=0, le=10**9)], ...] | None = None
    dealer: int | None = None


def start(
    rules: Mapping[str, Any], seed: int, seats: int, position: Mapping[str, Any] | None
) -> tuple[State, list[Event]]:
    house = house_rules(rules)
    events: list[Event] = []
    if position is not None:
        return _set_up(house, seed, convert(position, _Position, "position"), events), events
    return deal(before_dealing(house, seed, (house.points,) * seats), events), events


def before_dealing(rules: Rules, seed: int, points: tuple[int, ...]) -> State:
    """A table at which the last seat is about to deal."""
    count = len(points)
    zeros, nothing = (0,) * count, (None,) * count
    return State(
        rules,
        seed,
        (True,) * count,
        points,
        staked=zeros,
        sheet=(points,),
        dealer=count - 2,
        deal_number=0,
        paid_deals=0,
        ante=rules.ante,
        hands=nothing,
        live=(False,) * count,
        bets=zeros,
        changed=nothing,
        thrown=((),) * count,
        lowest=ranking_for(rules, count).lowest,
    )


def _set_up(rules: Rules, seed: int, given: _Position, events: list[Event]) -> State:
    count = len(given.hands)
    seated = tuple(hand is not None for hand in given.hands)
    if count > MAX_SEATS or sum(seated) < MIN_SEATS:
        raise InvalidRecord("record.players")
    hands = tuple(None if hand is None else parse_cards(hand) for hand in given.hands)
    points = given.points
    if points is None:
        points = tuple(rules.points if here else 0 for here in seated)
    if len(points) != count:
        raise InvalidRecord("record.per_seat", key="position.points", seats=count)
    for seat, hand in enumerate(hands):
        if hand is not None and len(hand) != HAND_SIZE:
            raise InvalidRecord("poker.position.hand_size", seat=seat)
        if hand is not None and not points[seat]:
            raise InvalidRecord("poker.position.no_points", seat=seat)
    dealer = count - 1 if given.dealer is None else given.dealer
    if not 0 <= dealer < count:
        raise InvalidRecord("record.nobody_there", key="position.dealer", seat=dealer)
    stock = parse_cards(given.stock)
    named = [*(hand or () for hand in hands), stock]
    stock += shuffled(_unnamed(named, rules, sum(seated)), seed, "position")
    table = replace(before_dealing(rules, seed, points), seated=seated)
    return begin_deal(table, dealer, hands, stock, events)


def _unnamed(groups: list[Cards], rules: Rules, players: int) -> list[int]:
    pack = ranking_for(rules, players).pack
    left = list(pack)
    for card in (card for group in groups for card in group):
        if card not in left:
            missing = "not_in_pack" if pack == PACK else "not_in_short_pack"
            fault = "second_copy" if card in pack else missing
            details = {"text": format_card(card), "size": len(pack), "players": players}
            raise InvalidRecord(f"poker.position.{fault}", **details)
        left.remove(card)
    return left


def summary(state: State) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "hands": [None if hand is None else format_cards(hand) for hand in state.hands],
        "pot": sum(state.staked),
        "winner": state.winner,
        "points": list(state.points),
    }
