"""Between hands: counting the cards, burning, and finding the winner."""

from msgspec.structs import replace

from game.core.cards import JOKER
from game.core.engine import put
from game.core.growing import grown
from game.yanik.rules import events as ev
from game.yanik.rules.checks import hand_value, may_reenter
from game.yanik.rules.memory import logged
from game.yanik.rules.state import BURN, HAND_SIZE, Deed, Score, State


def end_hand(state: State, went_out: int | None, events: list[ev.Event]) -> State:
    """Score the hand. With nobody out, the stock ran dry and no card counts."""
    out = went_out is not None
    elden = out and bool(state.checkpoints) and len(state.checkpoints[0].hand) > HAND_SIZE
    on_joker = out and state.discards[0] == JOKER
    doubled = state.rules.finish == "double" and (elden or on_joker)
    values = tuple(
        None if hand is None else hand_value(hand, penalty, doubled) if out else 0
        for hand, penalty in zip(state.hands, state.penalties, strict=True)
    )
    penalties = tuple(old + (new or 0) for old, new in zip(state.penalties, values, strict=True))
    how = (elden, on_joker, doubled)
    score = Score(went_out, values, state.fines, penalties, *how, state.hands, state.entries)
    sheet = grown(state.sheet, score)
    state = replace(state, penalties=penalties, sheet=sheet, checkpoints=(), entries=())
    events.append(ev.Scored(score))
    events += [ev.Burned(seat, penalties[seat]) for seat in _seats(state, burned=True)]
    return settle(state, events)


def settle(state: State, events: list[ev.Event]) -> State:
    """End the match, ask the next burned player, or wait for the deal."""
    burned, unburned = _seats(state, burned=True), _seats(state, burned=False)
    if len(unburned) == 1:
        return pay(state, unburned[0], events)
    if not unburned:
        went_out = state.sheet[-1].went_out
        winner = min(burned, key=lambda seat: (state.penalties[seat], seat != went_out, seat))
        return pay(state, winner, events)
    if burned and not may_reenter(state.rules, state.reentered, burned[0]):
        events.append(ev.Left(burned[0]))
        return settle(vacate(state, burned[0]), events)
    if burned:
        return replace(state, phase="reentry", turn=burned[0])
    return replace(state, phase="between", turn=None)


def vacate(state: State, seat: int) -> State:
    """Empty a seat. Its cards go under the stock."""
    return replace(
        state,
        stock=state.stock + (state.hands[seat] or ()),
        hands=put(state.hands, seat, None),
        known=put(state.known, seat, ()),
        log=logged(state.log, Deed(seat, "left")),
        reentered=tuple(other for other in state.reentered if other != seat),
    )


def pay(state: State, winner: int, events: list[ev.Event]) -> State:
    events.append(ev.Won(winner, state.pot))
    return replace(
        state, phase="over", turn=None, winner=winner, prize=state.pot, pot=0, checkpoints=()
    )


def _seats(state: State, *, burned: bool) -> list[int]:
    return [
        seat
        for seat, hand in enumerate(state.hands)
        if hand is not None and (state.penalties[seat] >= BURN) == burned
    ]
