"""How an action changes a Yanık match."""

from collections import Counter

from msgspec.structs import replace

from game.core.cards import JOKER, Card, Cards, without
from game.core.engine import put, seats_after
from game.core.shuffle import derive, shuffled
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.checks import check, joining_terms, outcome, reentry_terms
from game.yanik.rules.melds import PACK, openings
from game.yanik.rules.memory import logged, without_plays
from game.yanik.rules.scoring import end_hand, pay, settle, vacate
from game.yanik.rules.state import (
    FINE,
    HAND_SIZE,
    LAST_REFILL,
    TRAIL_LENGTH,
    Checkpoint,
    Deed,
    Entry,
    State,
)
from game.yanik.rules.view import View, view


def apply(state: State, action: act.Action) -> tuple[State, list[ev.Event]]:
    """The next state and what happened; raises Refusal."""
    seen = view(state, state.turn)
    if refusal := check(seen, action):
        raise refusal
    events: list[ev.Event] = []
    return _act(state, seen, action, events), events


def _act(state: State, seen: View, action: act.Action, events: list[ev.Event]) -> State:
    seat = state.turn or 0
    match action:
        case act.Discard():
            return _discard(state, seen, seat, action.card, events)
        case act.Draw():
            return _draw(state, seat, events)
        case act.Take():
            return _take(state, seat, events)
        case act.Meld() | act.LayOff() | act.Swap():
            return _lay(state, seat, action, events)
        case act.Undo():
            events.append(ev.Undid(seat))
            return _rewind(state, seat, len(state.checkpoints) - 1)
        case act.Timeout() if state.phase != "reentry":
            return _time_out(state, seat, events)
        case act.Timeout() | act.Quit():
            return _leave(state, seat, events)
        case act.Leave(leaver):
            return _leave(state, leaver, events)
        case act.Reenter():
            entry = ev.Staked(seat, *reentry_terms(seen, seat), newcomer=False)
            reentered = tuple(sorted({*state.reentered, seat}))
            return _stake(replace(state, reentered=reentered), entry, events)
        case act.Join(empty):
            entry = ev.Staked(empty, *joining_terms(seen, empty), newcomer=True)
            return _stake(replace(state, hands=put(state.hands, empty, ())), entry, events)
        case act.Deal():
            return deal(state, events)


def deal(state: State, events: list[ev.Event]) -> State:
    number, count = state.hand_number + 1, len(state.hands)
    order = [seat for seat in seats_after(state.starter, count) if state.hands[seat] is not None]
    stock = shuffled(PACK, state.seed, "deal", number)
    hands: list[Cards | None] = [None] * count
    for seat in order:
        size = HAND_SIZE + (seat == order[0])
        hands[seat], stock = stock[:size], stock[size:]
    events.append(ev.Dealt(number, order[0]))
    return State(
        state.rules,
        state.seed,
        tuple(hands),
        state.penalties,
        state.stakes,
        state.pot,
        opened=(False,) * count,
        fines=(0,) * count,
        known=((),) * count,
        phase="play",
        turn=order[0],
        hand_number=number,
        starter=order[0],
        stock=stock,
        sheet=state.sheet,
        reentered=state.reentered,
        entries=state.entries,
    )


def begin_turn(state: State, seat: int, events: list[ev.Event]) -> State:
    while not state.stock:
        times = state.refills + 1
        if times == LAST_REFILL:
            return end_hand(state, None, events)
        stock = shuffled(state.discards[1:], state.seed, "refill", state.hand_number, times)
        log = logged(state.log, Deed(seat, "refilled"))
        state = replace(state, stock=stock, discards=state.discards[:1], refills=times, log=log)
        events.append(ev.Refilled(times))
    return replace(state, phase="draw", turn=seat, checkpoints=())


def _next_seat(state: State, seat: int) -> int:
    while True:
        seat = (seat + 1) % len(state.hands)
        if state.hands[seat] is not None:
            return seat


def _hand(state: State, seat: int) -> Cards:
    return state.hands[seat] or ()


def _draw(state: State, seat: int, events: list[ev.Event]) -> State:
    card = state.stock[0]
    events.append(ev.Drew(seat, card))
    hands = put(state.hands, seat, (*_hand(state, seat), card))
    log = logged(state.log, Deed(seat, "drew"))
    return replace(state, phase="play", hands=hands, stock=state.stock[1:], log=log)


def _take(state: State, seat: int, events: list[ev.Event]) -> State:
    card = state.discards[0]
    events.append(ev.Took(seat, card))
    return replace(
        state,
        phase="play",
        hands=put(state.hands, seat, (*_hand(state, seat), card)),
        known=put(state.known, seat, (*state.known[seat], card)),
        discards=state.discards[1:],
        trail=(*state.trail[1 - TRAIL_LENGTH :], (seat, card, True)),
        log=logged(state.log, Deed(seat, "took", (card,))),
    )


def _less(known: Cards, played: Cards) -> Cards:
    for card in played:
        if card in known:
            known = without(known, (card,))
    return known


def _lay(
    state: State, seat: int, action: act.Meld | act.LayOff | act.Swap, events: list[ev.Event]
) -> State:
    hand, opened, owners = _hand(state, seat), state.opened, state.owners
    won: Cards = ()
    if isinstance(action, act.Meld):
        played, melds, opened = action.cards, (*state.melds, action.cards), put(opened, seat, True)
        events.append(ev.Melded(seat, played))
        deed, owners = Deed(seat, "melded", played, len(state.melds)), (*owners, seat)
    else:
        played, meld = (action.card,), state.melds[action.meld]
        if isinstance(action, act.Swap):
            meld, won = put(meld, openings(meld).swaps[action.card], action.card), (JOKER,)
            events.append(ev.Swapped(seat, action.card, action.meld))
        else:
            meld = played + meld if action.side == "left" else meld + played
            events.append(ev.LaidOff(seat, action.card, action.meld))
        melds = put(state.melds, action.meld, meld)
        deed = Deed(seat, "swapped" if won else "laid_off", played, action.meld)
    return replace(
        state,
        hands=put(state.hands, seat, without(hand, played) + won),
        known=put(state.known, seat, _less(state.known[seat], played) + won),
        melds=melds,
        opened=opened,
        checkpoints=(*state.checkpoints, Checkpoint(hand, state.melds, state.opened[seat])),
        log=logged(state.log, deed),
        owners=owners,
    )


def _rewind(state: State, seat: int, depth: int) -> State:
    """Return to a checkpoint of this turn. Everyone has seen the cards that come back."""
    if not state.checkpoints:
        return state
    point = state.checkpoints[depth]
    before, now = Counter(point.hand), Counter(_hand(state, seat))
    known = _less(state.known[seat], tuple((now - before).elements()))
    return replace(
        state,
        hands=put(state.hands, seat, point.hand),
        known=put(state.known, seat, (*known, *sorted((before - now).elements()))),
        melds=point.melds,
        opened=put(state.opened, seat, point.opened),
        checkpoints=state.checkpoints[:depth],
        log=without_plays(state.log, len(state.checkpoints) - depth),
        owners=state.owners[: len(point.melds)],
    )


def _discard(state: State, seen: View, seat: int, card: Card, events: list[ev.Event]) -> State:
    result = outcome(seen, card)
    if result.take_back:
        events.append(ev.TakenBack(seat, result.take_back))
        state = _rewind(state, seat, 0)
        returned = tuple(sorted((Counter(_hand(state, seat)) - Counter(seen.hand)).elements()))
        state = replace(state, log=logged(state.log, Deed(seat, "taken_back", returned)))
    events.append(ev.Discarded(seat, card))
    state = replace(
        state,
        hands=put(state.hands, seat, without(_hand(state, seat), (card,))),
        known=put(state.known, seat, _less(state.known[seat], (card,))),
        discards=(card, *state.discards),
        trail=(*state.trail[1 - TRAIL_LENGTH :], (seat, card, False)),
        turns=state.turns + 1,
        log=logged(state.log, Deed(seat, "discarded", (card,))),
    )
    if result.goes_out:
        return end_hand(state, seat, events)
    if result.fined:
        events.append(ev.Fined(seat, card))
        state = replace(
            state,
            penalties=put(state.penalties, seat, state.penalties[seat] + FINE),
            fines=put(state.fines, seat, state.fines[seat] + FINE),
            log=logged(state.log, Deed(seat, "fined", (card,))),
        )
    return begin_turn(state, _next_seat(state, seat), events)


def _time_out(state: State, seat: int, events: list[ev.Event]) -> State:
    events.append(ev.TimedOut(seat))
    state = _draw(state, seat, events) if state.phase == "draw" else _rewind(state, seat, 0)
    state = replace(state, log=logged(state.log, Deed(seat, "timed_out")))
    hand = sorted(_hand(state, seat))
    card = hand[derive(state.seed, "timeout", state.hand_number, state.turns) % len(hand)]
    return _discard(state, view(state, seat), seat, card, events)


def _stake(state: State, entry: ev.Staked, events: list[ev.Event]) -> State:
    events.append(entry)
    others = [other for other in state.entries if other.seat != entry.seat]
    state = replace(
        state,
        stakes=put(state.stakes, entry.seat, entry.stake),
        penalties=put(state.penalties, entry.seat, entry.penalty),
        pot=state.pot + entry.stake,
        entries=(*others, Entry(entry.seat, entry.stake, entry.penalty, entry.newcomer)),
    )
    return settle(state, events)


def _leave(state: State, seat: int, events: list[ev.Event]) -> State:
    events.append(ev.Left(seat))
    if seat == state.turn:
        state = _rewind(state, seat, 0)
    state = vacate(state, seat)
    if state.phase not in ("draw", "play"):
        return settle(state, events)
    if sum(state.seated) == 1:
        return pay(state, state.seated.index(True), events)
    return begin_turn(state, _next_seat(state, seat), events) if seat == state.turn else state
