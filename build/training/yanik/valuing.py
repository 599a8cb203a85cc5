"""What a seat's next turn is worth after each of a few rounds, with the luck of draws taken out."""

import numpy as np

from build.training.yanik import players
from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.forward import CHANCE, MERIT, POINTS, RIVAL_POINTS, Floats
from build.training.yanik.notes import Log, note_group
from build.training.yanik.players import Brain, Options, PickUp
from build.training.yanik.rounds import Round
from build.training.yanik.simulator import Sim
from game.yanik.ai.lean.outlook import FINISHING, HELPING, MELDING
from game.yanik.ai.model import POINT_SCALE
from game.yanik.rules.state import HAND_SIZE

# Taking and drawing are compared when their merits are this close, and at random otherwise.
_CLOSE, _COMPARED_ANYWAY = 0.004, 0.12
# (a card to draw, the share of the stock that it stands for)
Sample = tuple[int, float]


@compiled
def _result(after: Sim, seat: int, went_out: int, brain: Brain) -> Floats:
    """What the end of the hand brings a seat, in the model's three outputs. It spoils `after`."""
    rivals = after.seats[game.SEATED].sum() - 1
    points, winner = game.score_hand(after, went_out)
    target = np.empty(3, np.float32)
    target[CHANCE], target[POINTS] = seat == winner, points[seat] / POINT_SCALE
    target[RIVAL_POINTS] = (sum(points) - points[seat]) / rivals / POINT_SCALE
    if winner < 0 and after.seats[game.SEATED, seat]:
        target[CHANCE] = players.between(after, seat, brain)[2][CHANCE]
    return target


@compiled
def _if_out(sim: Sim, seat: int, other: int, brain: Brain) -> Floats:
    after = game.copy(sim)
    after.clock[game.ELDEN] = len(after.hands[other]) >= HAND_SIZE
    after.hands[other].clear()
    after.discards.append(0)
    return _result(after, seat, other, brain)


@compiled
def _best_value(sim: Sim, seat: int, brain: Brain, options: Options) -> Floats:
    """Of the best ending, once the seat has picked up. It spoils `sim`."""
    if options.choices:
        return options.values[players.best_of(options), :MERIT].copy()
    players.end_turn(sim, seat, options, 0)
    return _result(sim, seat, seat, brain)


@compiled
def _samples(stock: list[int], plans: list[PickUp]) -> list[Sample]:
    """One card of each kind: those that go out after every plan, those that tell the plans apart,
    those that help them all, and the rest."""
    first, differing = plans[0].outlook, 0
    for plan in plans:
        for kind in (HELPING, MELDING, FINISHING):
            differing |= plan.outlook[kind] ^ first[kind]
    samples, left = [(0, 0.0) for _ in range(0)], -1
    for mask in (first[FINISHING] & ~differing, differing, first[HELPING], -1):
        cards, left = [card for card in stock if (mask & left) >> card & 1], left & ~mask
        if cards:
            samples.append((cards[np.random.randint(len(cards))], len(cards) / len(stock)))
    return samples


@compiled
def _drawing(sim: Sim, seat: int, brain: Brain, plan: PickUp, samples: list[Sample]) -> Floats:
    total = np.zeros(3, np.float32)
    for card, share in samples:
        after = game.copy(sim)
        after.stock.remove(card)
        after.stock.append(card)
        value = _best_value(after, seat, brain, players.draw(after, seat, brain, plan.seen))
        for index in range(3):
            total[index] += share * value[index]
    return total


@compiled
def _next_turn(
    sim: Sim, seat: int, brain: Brain, plan: PickUp, samples: list[Sample], log: Log
) -> Floats:
    """On the way, what drawing turns out to be worth is noted beside taking."""
    compared = False
    if plan.taking and plan.taking[0].choices:
        gap = plan.taking[0].values[:, MERIT].max() - plan.drawing[MERIT]
        compared = abs(gap) < _CLOSE or np.random.random() < _COMPARED_ANYWAY
    value = _drawing(sim, seat, brain, plan, samples if compared or not plan.takes else samples[:0])
    if compared:
        taking, targets = plan.taking[0], np.empty((2, 3), np.float32)
        best = players.best_of(taking)
        for index in range(3):
            targets[0, index], targets[1, index] = value[index], taking.values[best, index]
        note_group(
            log, taking.context, [plan.row, taking.choices[best].features], targets, [1.0, 1.0]
        )
    if plan.takes:
        after = game.copy(sim)
        return _best_value(after, seat, brain, players.begin_turn(after, seat, brain, plan))
    return value


@compiled
def values_after(
    rounds: list[Round], seat: int, brain: Brain, foreseen: Floats, stock: list[int], log: Log
) -> Floats:
    """`foreseen` is the model's forecast for each, and `stock` the cards that any might draw."""
    ends = [each.end for each in rounds if each.goes_on]
    plans = [players.consider(end, seat, brain, players.may_take(end)) for end in ends]
    samples = _samples(stock, plans) if plans else [(0, 0.0) for _ in range(0)]
    values = np.empty((len(rounds), 3), np.float32)
    for number in range(len(rounds)):
        steps, end, went_out, goes_on = rounds[number]
        if goes_on:
            value = _next_turn(end, seat, brain, plans.pop(0), samples, log)
        else:
            value = _result(game.copy(end), seat, went_out, brain)
        for step in steps:
            if step.luck:
                caught = _if_out(step.before, seat, step.seat, brain)
                for index in range(3):
                    value[index] -= step.luck * (caught[index] - foreseen[number, index])
        for index in range(3):
            values[number, index] = value[index]
    return values
