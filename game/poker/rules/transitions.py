"""How an action changes a poker match."""

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.engine import put, seats_after
from game.core.growing import grown
from game.core.shuffle import shuffled
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.amounts import call_cost
from game.poker.rules.checks import check
from game.poker.rules.pots import match_winner, pay
from game.poker.rules.ranking import HAND_SIZE, LOWEST_RANK, ranking_for
from game.poker.rules.state import State
from game.poker.rules.view import View, view


def apply(state: State, action: act.Action) -> tuple[State, list[ev.Event]]:
    """The next state and what happened; raises Refusal."""
    seen = view(state, state.turn)
    if refusal := check(seen, action):
        raise refusal
    events: list[ev.Event] = []
    if isinstance(action, act.Deal):
        return deal(state, events), events
    if isinstance(action, act.Leave):
        return _leave(state, action.seat, events), events
    seat = state.waiting[0]
    if isinstance(action, act.Timeout):
        events.append(ev.TimedOut(seat))
        action = _on_timeout(seen)
    if isinstance(action, act.Draw):
        state = _draw(state, seat, action.thrown, events)
    elif isinstance(action, act.Pass | act.Bob):
        state = _decline(state, seat, isinstance(action, act.Bob), events)
    else:
        state = _stake(state, seen, seat, action, events)
    return _proceed(state, events), events


def deal(state: State, events: list[ev.Event]) -> State:
    count = len(state.seated)
    dealer = next(seat for seat in seats_after(state.dealer, count) if state.seated[seat])
    pack = ranking_for(state.rules, sum(state.seated)).pack
    stock = shuffled(pack, state.seed, "deal", state.deal_number + 1)
    hands: list[Cards | None] = [None] * count
    for seat in seats_after(dealer, count):
        if state.seated[seat]:
            hands[seat], stock = stock[:HAND_SIZE], stock[HAND_SIZE:]
    return begin_deal(state, dealer, tuple(hands), stock, events)


def begin_deal(
    state: State, dealer: int, hands: tuple[Cards | None, ...], stock: Cards, events: list[ev.Event]
) -> State:
    """Take the antes for a deal of these cards."""
    rules, count = state.rules, len(hands)
    every = rules.ante_doubles_every
    ante = rules.ante << (state.paid_deals // every if every else 0)
    antes = tuple([min(ante, state.points[s]) if state.seated[s] else 0 for s in range(count)])
    points = tuple([state.points[seat] - antes[seat] for seat in range(count)])
    carried, hand_number = sum(state.staked), state.paid_deals + 1
    lowest = ranking_for(rules, sum(state.seated)).lowest
    shortened = lowest > (state.lowest if state.deal_number else LOWEST_RANK)
    number = state.deal_number + 1
    events.append(ev.Dealt(number, dealer, ante, antes, carried, hand_number, lowest, shortened))
    dealt = State(
        rules,
        state.seed,
        state.seated,
        points,
        tuple([state.staked[seat] + antes[seat] for seat in range(count)]),
        state.sheet,
        dealer,
        number,
        state.paid_deals,
        ante,
        hands,
        live=state.seated,
        bets=(0,) * count,
        changed=(None,) * count,
        thrown=((),) * count,
        stock=stock,
        phase="open",
        waiting=tuple([s for s in seats_after(dealer, count) if hands[s] and points[s]]),
        step=ante,
        lowest=lowest,
    )
    return _proceed(dealt, events) if dealt.waiting else _begin_draw(dealt)


def _on_timeout(seen: View) -> act.Action:
    if seen.phase == "draw":
        return act.Draw()
    return act.BOB if seen.phase == "final" and not any(seen.bets) else act.PASS


def _decline(state: State, seat: int, bob: bool, events: list[ev.Event]) -> State:
    word: ev.Word = "bob" if bob else "pass" if state.phase == "open" else "fold"
    spoke = ev.Spoke(seat, word, state.phase, 0, state.bets[seat], False)
    events.append(spoke)
    state = replace(state, waiting=state.waiting[1:], history=grown(state.history, spoke))
    return _fold(state, seat) if word == "fold" else state


def _fold(state: State, seat: int) -> State:
    return replace(
        state,
        hands=put(state.hands, seat, None),
        live=put(state.live, seat, False),
        muck=state.muck + (state.hands[seat] or ()),
    )


def _stake(
    state: State, seen: View, seat: int, action: act.Action, events: list[ev.Event]
) -> State:
    high, held = max(state.bets), state.points[seat]
    word: ev.Word
    if isinstance(action, act.Raise):
        word, paid = "raise" if high else "bet", action.total - state.bets[seat]
    elif isinstance(action, act.Rest):
        word, paid = "rest", held
    else:
        word, paid = "call", call_cost(seen)
    total = state.bets[seat] + paid
    spoke = ev.Spoke(seat, word, state.phase, paid, total, paid == held)
    events.append(spoke)
    opening, called = state.phase == "open", word == "call"
    return replace(
        state,
        points=put(state.points, seat, held - paid),
        staked=put(state.staked, seat, state.staked[seat] + paid),
        bets=put(state.bets, seat, total),
        history=grown(state.history, spoke),
        waiting=state.waiting[1:] if called else _speakers(state, seat)[:-1],
        step=state.step if called else max(state.step, total - high),
        rested=state.rested or (word == "rest" and state.rules.rest == "all"),
        phase="bet" if opening else state.phase,
        opener=seat if opening else state.opener,
    )


def _speakers(state: State, after: int) -> tuple[int, ...]:
    live, points = state.live, state.points
    return tuple([seat for seat in seats_after(after, len(live)) if live[seat] and points[seat]])


def _draw(state: State, seat: int, thrown: Cards, events: list[ev.Event]) -> State:
    stock, muck, count = state.stock, state.muck, len(thrown)
    if count > len(stock):
        events.append(ev.Reshuffled())
        label = ("reshuffle", state.deal_number, seat)
        stock, muck = stock + shuffled(sorted(muck), state.seed, *label), ()
    kept = [card for card in state.hands[seat] or () if card not in thrown]
    events.append(ev.Drew(seat, count, thrown, stock[:count]))
    return replace(
        state,
        hands=put(state.hands, seat, (*kept, *stock[:count])),
        stock=stock[count:],
        muck=muck + thrown,
        changed=put(state.changed, seat, count),
        thrown=put(state.thrown, seat, thrown),
        waiting=state.waiting[1:],
        history=grown(state.history, ev.Drew(seat, count)),
    )


def _leave(state: State, seat: int, events: list[ev.Event]) -> State:
    events.append(ev.Left(seat))
    state = replace(
        _fold(state, seat),
        seated=put(state.seated, seat, False),
        waiting=tuple([other for other in state.waiting if other != seat]),
        history=grown(state.history, ev.Left(seat)),
    )
    if state.phase != "between":
        return _proceed(state, events)
    if any(state.staked):
        return state if sum(state.seated) > 1 else pay(state, events)
    winner = match_winner(state.rules, state.seated, state.points, state.paid_deals)
    if winner is None:
        return state
    events.append(ev.Won(winner))
    return replace(state, phase="over", winner=winner)


def _proceed(state: State, events: list[ev.Event]) -> State:
    """Give the turn to the next player, or move the deal on to its next stage."""
    if sum(state.live) == 1:
        return pay(state, events)
    phase, waiting = state.phase, state.waiting
    if waiting and (phase == "draw" or _has_a_say(state, waiting[0])):
        return replace(state, turn=waiting[0])
    if phase == "open" and not waiting:
        return _nobody_opened(state, events)
    if phase in ("open", "bet"):
        return _begin_draw(state)
    if phase == "draw" and state.opener is not None:
        speakers = _speakers(state, state.opener - 1)
        if len(speakers) > 1:
            return replace(state, phase="final", waiting=speakers, turn=speakers[0])
    return pay(state, events)


def _has_a_say(state: State, seat: int) -> bool:
    """A lone player with points and nothing to call has none."""
    return (
        len(state.waiting) > 1
        or state.bets[seat] < max(state.bets)
        or len(_speakers(state, seat)) > 1
    )


def _nobody_opened(state: State, events: list[ev.Event]) -> State:
    event = ev.NobodyOpened(sum(state.staked))
    events.append(event)
    sheet = grown(state.sheet, state.points)
    return replace(state, phase="between", turn=None, sheet=sheet, outcome=(event,))


def _begin_draw(state: State) -> State:
    count = len(state.live)
    order = tuple([seat for seat in seats_after(state.dealer, count) if state.live[seat]])
    return replace(
        state,
        phase="draw",
        waiting=order,
        turn=order[0],
        bets=(0,) * count,
        step=state.ante,
        rested=False,
    )
