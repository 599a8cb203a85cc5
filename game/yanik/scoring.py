"""Between hands: counting the cards, burning, and finding the winner."""

from msgspec.structs import replace

from game.yanik import events as ev
from game.yanik.checks import hand_value
from game.yanik.state import BURN, Score, State


def end_hand(state: State, went_out: int | None, events: list[ev.Event]) -> State:
    """Score the hand. With nobody out, the stock ran dry and no card counts."""
    values = tuple(
        None if hand is None else 0 if went_out is None else hand_value(hand, penalty)
        for hand, penalty in zip(state.hands, state.penalties, strict=True)
    )
    penalties = tuple(old + (new or 0) for old, new in zip(state.penalties, values, strict=True))
    score = Score(went_out, values, state.fines, penalties)
    state = replace(state, penalties=penalties, sheet=(*state.sheet, score), checkpoints=())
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
    if burned:
        return replace(state, phase="reentry", turn=burned[0])
    return replace(state, phase="between", turn=None)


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
