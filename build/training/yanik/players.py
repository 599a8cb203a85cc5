"""The levels and their styles on the lean model. They decide as `levels.amateurs` does."""

from typing import NamedTuple, cast

import numpy as np

from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.forward import MERIT, POINTS, RIVAL_POINTS, Floats, Weights, forecast
from build.training.yanik.simulator import Sim
from build.training.yanik.sparring import simple_finish, simple_take
from game.core.cards import JOKER
from game.yanik.ai.lean import insights
from game.yanik.ai.lean.choices import NO_CARD, Choice, describe_draw, find_choices
from game.yanik.ai.lean.details import rival_details
from game.yanik.ai.lean.features import Memory, between_features
from game.yanik.ai.lean.outlook import FINISHING
from game.yanik.ai.lean.plays import LeanPlay
from game.yanik.ai.lean.table import FULL_SET, WORTH, openings, total_value
from game.yanik.ai.lean.tells import Reading, Trace, likings_of, read_hands
from game.yanik.ai.model import MERIT_PER_POINT, POINT_SCALE
from game.yanik.ai.turn import LONGEST_TAKING

MODEL, GREEDY, HOLDER = range(3)
# numba compiles a function again for each plain constant that it is called with, but not for these.
_NO_CARD = _NO_MELD = cast(int, np.int64(NO_CARD))
FREELY, ONLY_IF_TAKING, NEVER_TAKING = cast(list[int], np.arange(3))


class Brain(NamedTuple):
    weights: Weights
    tells: Floats
    kind: int = MODEL
    learns: bool = False
    # The rest is as in Amateur.
    plays_for_match: bool = True
    remembers: bool = True
    noise: float = 0.0
    eagerness: float = 0.0
    misses_discard: float = 0.0
    misses_meld: float = 0.0
    patience: float = 0.0
    appetite: float = 0.0
    shedding: float = 0.0


Brains = tuple[Brain, Brain, Brain, Brain]


class Survey(NamedTuple):
    context: list[float]
    memory: Memory
    reading: Reading
    likings: list[list[float]]


class Options(NamedTuple):
    """The ways to end a turn. With no choices, the one play is a way out."""

    context: list[float]
    swaps: int
    plays: list[LeanPlay]
    choices: list[Choice]
    values: Floats


class PickUp(NamedTuple):
    takes: bool
    seen: Survey
    row: list[float]  # of drawing
    drawing: Floats
    outlook: list[int]
    taking: list[Options]  # one, if the discard may be taken


@compiled
def no_options() -> Options:
    """For numba, which learns the type of an empty list from an item that it never holds."""
    none, row = [0 for _ in range(0)], [0.0 for _ in range(0)]
    play = LeanPlay([(0, 0, 0, 0, 0, 0, 0)], none, [(0, 0, 0, 0)], len(none))
    return Options(row, 0, [play], [Choice(0, 0, none, row)], np.empty((0, 4), np.float32))


@compiled
def survey(sim: Sim, seat: int, brain: Brain) -> Survey:
    seen = sim if brain.remembers else game.forgetful(sim)
    tells: list[float] = [np.float64(tell) for tell in brain.tells]
    traces, playable = game.traces_of(seen, seat), openings(sim.table)[0]
    return _survey(seen, seat, traces, likings_of(traces, playable, game.rounds_of(sim), tells))


@compiled
def _survey(seen: Sim, seat: int, traces: list[Trace], likings: list[list[float]]) -> Survey:
    context, memory = game.context_of(seen, seat, False), game.memory_of(seen, seat)
    reading = read_hands(traces, memory.unseen, openings(seen.table)[0], likings)
    context.extend(game.habits_of(seen, seat, False))
    context.extend(rival_details(reading, game.rival_penalties(seen, seat)))
    return Survey(context, memory, reading, likings)


@compiled
def between(sim: Sim, seat: int, brain: Brain) -> tuple[list[float], list[float], Floats]:
    """The context, the row and the forecast before a deal."""
    context, row = game.context_of(sim, seat, True), between_features(sim.seats[game.PENALTY, seat])
    context.extend(game.habits_of(sim, seat, True))
    return context, row, forecast(brain.weights, context, [row])[0]


@compiled
def _stakes(sim: Sim, seat: int) -> insights.Stakes:
    return sim.seats[game.PENALTY, seat], sim.clock[game.DOUBLE] > 0


@compiled
def weigh(
    sim: Sim, seat: int, brain: Brain, seen: Survey, held: list[int], taken: int, overlooked: int
) -> Options:
    turn, table = game.turn_of(sim, seat), sim.table.copy()
    if overlooked >= 0:
        table[overlooked] = FULL_SET
    hand, table = game.swapped(held, table, turn)
    plays, choices = find_choices(hand, table, turn, seen.memory, taken)
    insights.add_to_choices(plays, choices, seen.reading, _stakes(sim, seat))
    for play in plays:
        if overlooked >= 0:
            play.table[overlooked] = sim.table[overlooked]
    values = forecast(brain.weights, seen.context, [choice.features for choice in choices])
    return Options(seen.context, hand.count(JOKER) - held.count(JOKER), plays, choices, values)


@compiled
def _worth(brain: Brain, ahead: Floats) -> float:
    if brain.plays_for_match:
        return float(ahead[MERIT] / MERIT_PER_POINT)
    return float(POINT_SCALE * (ahead[RIVAL_POINTS] - ahead[POINTS]))


@compiled
def best_of(options: Options) -> int:
    return int(np.argmax(options.values[:, MERIT]))


@compiled
def may_take(sim: Sim) -> bool:
    return len(sim.discards) > 0 and sim.clock[game.TAKING] < LONGEST_TAKING


@compiled
def _weigh_taking(sim: Sim, seat: int, brain: Brain, seen: Survey) -> Options:
    hand = sim.hands[seat].copy()
    game.add(hand, sim.discards[-1])
    return weigh(sim, seat, brain, seen, hand, sim.discards[-1], _NO_MELD)


@compiled
def consider(sim: Sim, seat: int, brain: Brain, may: bool) -> PickUp:
    """`may` says whether the discard is on offer."""
    seen, hand = survey(sim, seat, brain), sim.hands[seat]
    outlook, row = describe_draw(hand, sim.table, game.turn_of(sim, seat), seen.memory)
    insights.add_to_draw(hand, sim.table, outlook, row, seen.reading, _stakes(sim, seat))
    drawing, takes = forecast(brain.weights, seen.context, [row])[0], False
    taking = [_weigh_taking(sim, seat, brain, seen) for _ in range(may)]
    for options in taking:
        takes = len(options.choices) == 0
        if not takes:
            gain = _worth(brain, options.values[best_of(options)]) - _worth(brain, drawing)
            takes = gain + brain.appetite > abs(np.random.normal(0, brain.noise))
            takes = takes and np.random.random() >= brain.misses_discard
    return PickUp(takes, seen, row, drawing, outlook, taking)


@compiled
def luck_of(sim: Sim, plan: PickUp) -> float:
    """1 if the card about to be drawn goes out, less the chance that it would; 0 on average."""
    outs, count = 0 if plan.takes else plan.outlook[FINISHING], 0
    for card in sim.stock:
        count += outs >> card & 1
    return (outs >> sim.stock[-1] & 1) - count / len(sim.stock)


@compiled
def pick_up(sim: Sim, seat: int, takes: bool) -> None:
    game.pick_up(sim, seat, takes)
    # A take buries a card, so that two plays of one deal give each seat the same later draws.
    if takes and sim.stock:
        sim.stock.insert(0, sim.stock.pop())


@compiled
def draw(sim: Sim, seat: int, brain: Brain, before: Survey) -> Options:
    pick_up(sim, seat, False)
    seen = sim if brain.remembers else game.forgetful(sim)
    after = _survey(seen, seat, before.reading.traces, before.likings)
    return weigh(sim, seat, brain, after, sim.hands[seat], _NO_CARD, _NO_MELD)


@compiled
def begin_turn(sim: Sim, seat: int, brain: Brain, plan: PickUp) -> Options:
    if not plan.takes:
        return draw(sim, seat, brain, plan.seen)
    pick_up(sim, seat, True)
    return plan.taking[0]


@compiled
def end_turn(sim: Sim, seat: int, options: Options, pick: int) -> None:
    if options.choices:
        number, card, _, _ = options.choices[pick]
    else:
        number, card = 0, options.plays[0].rest[0]
    game.finish_turn(sim, seat, options.swaps, options.plays[number], card)


@compiled
def _choose(options: Options, brain: Brain) -> int:
    whims = np.zeros(JOKER + 1 + len(options.plays))
    best, most = 0, -1e9
    for at in range(len(options.choices)):
        number, card, _, _ = options.choices[at]
        laid, rest = options.plays[number].pieces, options.plays[number].rest
        liking = _worth(brain, options.values[at]) - brain.eagerness * total_value(rest)
        liking += brain.shedding * min(10, WORTH[card]) + (0.0 if laid else brain.patience)
        for whim in (card, JOKER + 1 + number):
            if brain.noise and not whims[whim]:
                whims[whim] = np.random.normal(0, brain.noise)
            liking += whims[whim]
        if liking > most:
            best, most = at, liking
    return best


@compiled
def _overlooked(sim: Sim, seat: int, brain: Brain) -> int:
    if not brain.misses_meld or np.random.random() >= brain.misses_meld:
        return NO_CARD
    held = 0
    for card in sim.hands[seat]:
        held |= int(card != JOKER) << card
    fitting = [at for at in range(len(sim.table)) if openings(sim.table[at : at + 1])[0] & held]
    return fitting[np.random.randint(len(fitting))] if fitting else NO_CARD


@compiled
def play_turn(sim: Sim, seat: int, brain: Brain, way: int) -> tuple[bool, float]:
    """Whether the seat took the discard, and its luck if it drew."""
    may = may_take(sim) and way != NEVER_TAKING
    if brain.kind != MODEL:
        takes = may and simple_take(sim, seat)
        if takes or way != ONLY_IF_TAKING:
            pick_up(sim, seat, takes)
            simple_finish(sim, seat, brain.kind == HOLDER)
        return takes, 0.0
    plan = consider(sim, seat, brain, may)
    luck = luck_of(sim, plan)
    if plan.takes or way != ONLY_IF_TAKING:
        taken = sim.discards[-1] if plan.takes else NO_CARD
        options = begin_turn(sim, seat, brain, plan)
        overlooked = _overlooked(sim, seat, brain)
        if options.choices and overlooked != NO_CARD:
            seen = survey(sim, seat, brain)
            options = weigh(sim, seat, brain, seen, sim.hands[seat], taken, overlooked)
        end_turn(sim, seat, options, _choose(options, brain))
    return plan.takes, luck
