"""A hand played by the value model, then searched: what each of its choices was really worth."""

from typing import NamedTuple

import numpy as np

from build.training.yanik import allocator, players
from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled, entry_point
from build.training.yanik.forward import CHANCE, MERIT, Floats
from build.training.yanik.notes import Log, note_group, note_sight
from build.training.yanik.players import Brains, Options
from build.training.yanik.rounds import Round, Step, round_from, rounds_after
from build.training.yanik.simulator import Ints, Sim
from build.training.yanik.valuing import values_after
from game.yanik.ai.lean.table import LeanMeld

# With fewer cards, the stock might be reshuffled within the round.
_LEAST_STOCK = 6
_COMPARED = 4
# The merit by which an ending may trail the best and still be compared with it fairly often.
_TEMPERATURE = 0.005
_FAR_ENDING, _OTHER_PLAY = 0.8, 0.75
# Another play changes the round more than another discard does, so its gap is noisier.
_TRUST_IN_OTHER_PLAY = 0.5
# (the hands, the table, the stock, the discards)
Cards = tuple[list[list[int]], list[LeanMeld], list[int], list[int]]


class Decision(NamedTuple):
    step: int
    sim: Sim  # after the pick-up
    options: Options
    picks: list[int]  # the endings to compare; the first was played


@compiled
def _pick_endings(options: Options, most: int, exploration: float) -> list[int]:
    """The best ending and a few others, mostly close ones."""
    keys, picks = np.empty(len(options.choices)), [players.best_of(options)]
    for at in range(len(keys)):
        keys[at] = options.values[at, MERIT] / _TEMPERATURE + np.random.gumbel(0.0, 1.0)
    # Any ending now and then, and the best of any play more often: when to lay matters most.
    other = np.random.randint(len(keys))
    if np.random.random() < _OTHER_PLAY:
        play = np.random.randint(len(options.plays))
        for at in range(len(keys)):
            if options.choices[at].play == play and (
                options.choices[other].play != play or keys[at] > keys[other]
            ):
                other = at
    keys[other] += 1e9 * (np.random.random() < _FAR_ENDING)
    while len(picks) < min(most, len(keys)):
        keys[picks[-1]] = -1e9
        picks.append(int(np.argmax(keys)))
    if np.random.random() < exploration:
        picks.insert(0, picks.pop(np.random.randint(len(picks))))
    return picks


@compiled
def _search(
    decision: Decision, seat: int, real: Round, brains: Brains, log: Log, owed: Floats
) -> None:
    """Note the endings' values. `owed` is the error of the seat's later forecasts, weighed as in
    TD(lambda), and this turn's is added to it."""
    _, sim, options, picks = decision
    rounds, gifts, stock, told = [real], picks[:0], real.end.stock, len(sim.stock) >= _LEAST_STOCK
    if told:
        rounds, gifts = rounds_after(sim, seat, brains, options, picks, real)
        stock = sim.stock[: len(sim.stock) + 1 - sim.seats[game.SEATED].sum()]
    foreseen = np.empty((len(rounds), 3), np.float32)
    for number in range(len(rounds)):
        pick = picks[number if number < len(picks) else gifts[number - len(picks)]]
        for index in range(3):
            foreseen[number, index] = options.values[pick, index]
    values = values_after(rounds, seat, brains[seat], foreseen, stock, log)
    targets = np.zeros((len(picks), 6 if told else 3), np.float32)
    for index in range(3):
        for number in range(len(picks)):
            targets[number, index] = values[number, index] + log.decay * owed[index]
        for at in range(len(gifts)):
            targets[gifts[at], 3 + index] = (
                values[len(picks) + at, index] - values[gifts[at], index]
            )
        gift = targets[0, 3 + index] if told else 0
        owed[index] = targets[0, index] + gift - foreseen[0, index]
    choices = [options.choices[pick] for pick in picks]
    trust = [1.0 if choice.play == choices[0].play else _TRUST_IN_OTHER_PLAY for choice in choices]
    note_group(log, options.context, [choice.features for choice in choices], targets, trust)


@compiled
def _look_back(
    steps: list[Step], decisions: list[Decision], end: Sim, went_out: int, brains: Brains, log: Log
) -> None:
    owed, used = np.zeros((4, 3), np.float32), allocator.mark()
    for at in range(len(decisions) - 1, -1, -1):
        number = decisions[at].step
        seat = steps[number].seat
        real = round_from(steps, number + 1, seat, end, went_out)
        _search(decisions[at], seat, real, brains, log, owed[seat])
        allocator.rewind(used)
    for seat in range(4):
        if end.seats[game.SEATED, seat] and brains[seat].learns:
            context, row, ahead = players.between(steps[0].before, seat, brains[seat])
            real = round_from(steps, 0, seat, end, went_out)
            foreseen = ahead.reshape(1, 4).copy()
            values = values_after([real], seat, brains[seat], foreseen, real.end.stock, log)
            for index in range(3):
                values[0, index] += log.decay * owed[seat, index]
            note_group(log, context, [row], values, [1.0])


@compiled
def _noted_turn(
    sim: Sim, seat: int, brains: Brains, log: Log, steps: list[Step], decisions: list[Decision]
) -> None:
    before, plan = game.copy(sim), players.consider(sim, seat, brains[seat], players.may_take(sim))
    luck, rounds = players.luck_of(sim, plan), sim.clock[game.TURNS] / sim.seats[game.SEATED].sum()
    options, pick = players.begin_turn(sim, seat, brains[seat], plan), 0
    if not plan.takes:
        note_sight(log, seat, plan.drawing[CHANCE], rounds)
    if options.choices:
        most = _COMPARED if len(sim.stock) >= _LEAST_STOCK else 1
        picks = _pick_endings(options, most, log.exploration)
        decisions.append(Decision(len(steps), game.copy(sim), options, picks))
        pick = picks[0]
        note_sight(log, seat, options.values[pick, CHANCE], rounds)
    steps.append(Step(before, seat, plan.takes, luck))
    players.end_turn(sim, seat, options, pick)


@entry_point
def play_hand(
    state: tuple[Ints, Ints, Ints], starter: int, seed: int, turns: int, brains: Brains, log: Log
) -> tuple[Cards, int]:
    """Deal and play a hand, and score it in the seats of `state`; the cards as they then lie, and
    the match's winner or -1. After so many `turns` the hand is left as it is, unscored."""
    allocator.rewind(allocator.EMPTY)
    np.random.seed(seed)
    sim, seat = game.undealt(state[0], state[1], state[2]), starter
    for other in range(4):
        if sim.seats[game.SEATED, other] and brains[other].learns:
            note_sight(log, other, players.between(sim, other, brains[other])[2][CHANCE], 0.0)
    game.deal(sim)
    steps = [Step(sim, seat, False, 0.0) for _ in range(0)]
    decisions = [Decision(0, sim, players.no_options(), sim.stock) for _ in range(0)]
    while game.refill(sim):
        if sim.clock[game.TURNS] >= turns:
            return (sim.hands, sim.table, sim.stock, sim.discards), -1
        if brains[seat].learns:
            _noted_turn(sim, seat, brains, log, steps, decisions)
        else:
            before = game.copy(sim)
            took, luck = players.play_turn(sim, seat, brains[seat], players.FREELY)
            steps.append(Step(before, seat, took, luck))
        if not sim.hands[seat]:
            break
        seat = game.next_seat(sim, seat)
    went_out = -1 if sim.hands[seat] else seat
    if len(log.notes.trust):
        _look_back(steps, decisions, sim, went_out, brains, log)
    return (sim.hands, sim.table, sim.stock, sim.discards), game.score_hand(sim, went_out)[1]
