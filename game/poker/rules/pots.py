"""The main pot, the side pots, and who is paid what."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.engine import Value, seats_after
from game.core.growing import grown
from game.poker.rules import events as ev
from game.poker.rules.house import Rules
from game.poker.rules.ranking import HAND_SIZE, can_open, combination, strength
from game.poker.rules.state import State, last_bet
from game.poker.rules.view import View


class Pot(Value, frozen=True):
    amount: int
    contenders: tuple[int, ...]


def split(staked: Sequence[int], reach: Mapping[int, int]) -> list[Pot]:
    """The stakes in layers, main pot first. `reach` holds, for each seat still in, the most
    that it can win from any other. Whatever lies above every reach joins the top pot."""
    found, floor = [], 0
    levels = sorted(set(reach.values()))
    for level in levels:
        ceiling = max(staked) if level == levels[-1] else level
        if amount := sum([min(stake, ceiling) - floor for stake in staked if stake > floor]):
            found.append(Pot(amount, tuple([seat for seat in reach if reach[seat] >= level])))
        floor = level
    return found


def pots(view: View, with_bets: bool = False) -> list[Pot]:
    """The pots so far. This round's bets lie before their players unless `with_bets`."""
    staked = view.staked
    if not with_bets:
        staked = tuple(stake - bet for stake, bet in zip(staked, view.bets, strict=True))
    top = max(staked)
    reach = {
        seat: top if view.points[seat] else min(top, view.staked[seat])
        for seat, live in enumerate(view.live)
        if live
    }
    return split(staked, reach)


def shares(amount: int, count: int) -> tuple[int, ...]:
    """A split pot, the odd points going to the first winners."""
    each, odd = divmod(amount, count)
    return tuple([each + (place < odd) for place in range(count)])


def match_winner(
    rules: Rules, seated: Sequence[bool], points: Sequence[int], paid_deals: int
) -> int | None:
    """With no pot on the table: the last player, or the lone leader once the deals are played."""
    players = [seat for seat, here in enumerate(seated) if here]
    if 0 < rules.deals <= paid_deals:
        most = max([points[seat] for seat in players])
        players = [seat for seat in players if points[seat] == most]
    return players[0] if len(players) == 1 else None


def _showing_order(state: State) -> list[int]:
    """From the last to bet or raise, or from the seat after the dealer if nobody did."""
    bet = last_bet(state.history)
    first = bet.seat if bet else state.dealer + 1
    return [seat for seat in seats_after(first - 1, len(state.live)) if state.live[seat]]


def _proof(state: State, seat: int, hand: Cards) -> Cards:
    """Only the thrown cards that made the opening good: any others stay secret."""
    thrown, ranking = state.thrown[seat], state.ranking
    if seat != state.opener or can_open(hand, ranking):
        return ()
    opened_with = combination((*hand[: HAND_SIZE - len(thrown)], *thrown), ranking)
    return tuple([card for card in opened_with if card in thrown])


def pay(state: State, events: list[ev.Event]) -> State:
    """End the deal: show the hands if several are in, pay every pot, and see who is out."""
    count, ranking = len(state.seated), state.ranking
    points, staked = list(state.points), list(state.staked)
    hands = {seat: hand for seat in seats_after(state.dealer, count) if (hand := state.hands[seat])}
    outcome: list[ev.Event] = []
    strengths = {}
    if len(hands) > 1:
        for seat in _showing_order(state):
            proof = _proof(state, seat, hands[seat])
            outcome.append(ev.Showed(seat, hands[seat], ranking.name, proof, ranking.lowest))
        strengths = {seat: strength(hand, ranking) for seat, hand in hands.items()}

    matched, most = sorted(staked)[-2:]
    if most > matched and state.seated[top := staked.index(most)]:
        points[top] += most - matched
        staked[top] = matched
        outcome.append(ev.Returned(top, most - matched))

    layers = split(staked, {seat: staked[seat] for seat in hands})
    for index, pot in enumerate(layers):
        winners, cards = pot.contenders, None
        if strengths:
            best = max([strengths[seat] for seat in winners])
            winners = tuple([seat for seat in winners if strengths[seat] == best])
            cards = hands[winners[0]]
        parts = shares(pot.amount, len(winners))
        for seat, part in zip(winners, parts, strict=True):
            points[seat] += part
        outcome.append(
            ev.Paid(index, len(layers), pot.amount, pot.contenders, winners, parts, cards, *ranking)
        )

    seated = tuple([here and left > 0 for here, left in zip(state.seated, points, strict=True)])
    if seated != state.seated:
        outcome += [ev.Out(seat) for seat in range(count) if seated[seat] != state.seated[seat]]
    winner = match_winner(state.rules, seated, points, state.paid_deals + 1)
    if winner is not None:
        outcome.append(ev.Won(winner))
    events += outcome
    return replace(
        state,
        phase="between" if winner is None else "over",
        turn=None,
        waiting=(),
        seated=seated,
        points=tuple(points),
        staked=(0,) * count,
        bets=(0,) * count,
        rested=False,
        paid_deals=state.paid_deals + 1,
        sheet=grown(state.sheet, tuple(points), keep=state.deal_number),
        outcome=tuple(outcome),
        winner=winner,
    )
