"""A few endings of one turn, each played on for a round with the same hidden cards.

Luck is then mostly the same for all of them, so their differences, which are all that a choice
depends on, come out far more clearly than from separate matches.
"""

import numpy as np

from build.training.yanik import players
from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.forward import CHANCE, MERIT, POINTS, RIVAL_POINTS, Floats
from build.training.yanik.players import Brain, Options
from build.training.yanik.simulator import Sim
from game.yanik.ai.model import POINT_SCALE
from game.yanik.rules.state import HAND_SIZE

Brains = tuple[Brain, Brain, Brain, Brain]
# With fewer cards, the stock might be reshuffled within the round.
LEAST_STOCK = 6
_SIBLINGS = 4
# The merit by which an ending may trail the best and still be compared with it fairly often.
_TEMPERATURE = 0.006


@compiled
def result(sim: Sim, seat: int, went_out: int, brain: Brain) -> Floats:
    """What the end of the hand brings a seat, in the model's three outputs."""
    after = game.copy(sim)
    rivals = after.seats[game.SEATED].sum() - 1
    points, winner = game.score_hand(after, went_out)
    target = np.empty(3, np.float32)
    target[CHANCE], target[POINTS] = seat == winner, points[seat] / POINT_SCALE
    target[RIVAL_POINTS] = (sum(points) - points[seat]) / rivals / POINT_SCALE
    if winner < 0 and after.seats[game.SEATED, seat]:
        target[CHANCE] = players.between(after, seat, brain)[2][CHANCE]
    return target


@compiled
def _going_out(sim: Sim, seat: int, brain: Brain) -> Floats:
    after = game.copy(sim)
    after.clock[game.ELDEN] = len(after.hands[seat]) >= HAND_SIZE
    after.hands[seat].clear()
    return result(after, seat, seat, brain)


@compiled
def value_of(sim: Sim, seat: int, brain: Brain, options: Options) -> Floats:
    """Of the best ending, once the seat has picked up."""
    if options.choices:
        return options.values[players.best_of(options), :MERIT].copy()
    after = game.copy(sim)
    players.end_turn(after, seat, options, 0)
    return result(after, seat, seat, brain)


@compiled
def luck_of_draw(sim: Sim, seat: int, brain: Brain, plan: players.PickUp) -> Floats:
    """How much better than usual the next card is for going out, or not; 0 on average."""
    outs = sum([plan.outs >> card & 1 for card in sim.stock])
    if not outs:
        return np.zeros(3, np.float32)
    share = outs / len(sim.stock)
    surprise = ((plan.outs >> sim.stock[-1] & 1) - share) / max(0.4, 1 - share)
    luck = _going_out(sim, seat, brain)
    for index in range(3):
        luck[index] = (luck[index] - plan.drawing[index]) * surprise
    return luck


@compiled
def pick_siblings(options: Options) -> list[int]:
    """The best ending and a few others, mostly close ones, in their order."""
    keys = options.values[:, MERIT] / _TEMPERATURE
    for at in range(len(keys)):
        keys[at] += np.random.gumbel(0.0, 1.0)
    # Any ending now and then, and the best of any play more often: when to lay matters most.
    other = np.random.randint(len(keys))
    if np.random.random() < 0.7:
        play = np.random.randint(len(options.plays))
        for at in range(len(keys)):
            if options.choices[at][0] == play and (
                options.choices[other][0] != play or keys[at] > keys[other]
            ):
                other = at
    keys[other] = keys[players.best_of(options)] = 1e9
    chosen = 0
    for _ in range(min(_SIBLINGS, len(keys))):
        at = int(np.argmax(keys))
        chosen, keys[at] = chosen | 1 << min(at, 62), -1e9
    return [at for at in range(min(62, len(keys))) if chosen >> at & 1]


@compiled
def _grafted(shared: Sim, branch: Sim, seat: int, card: int) -> Sim:
    """The round that followed another discard, with this seat's own cards put in."""
    sim, after = game.copy(shared), game.next_seat(branch, seat)
    sim.hands[seat].clear()
    sim.hands[seat].extend(branch.hands[seat])
    for other in range(53):
        sim.known[seat, other] = branch.known[seat, other]
    for row in range(len(sim.seats)):
        sim.seats[row, seat] = branch.seats[row, seat]
    sim.discards[len(branch.discards) - 1] = card
    sim.seats[game.PASSED, after] = branch.seats[game.PASSED, after] | 1 << card
    return sim


@compiled
def play_on(sim: Sim, seat: int, brains: Brains, options: Options, picks: list[int]) -> Floats:
    """What each of the picked endings is worth a round later."""
    targets, seed = np.empty((len(picks), 3), np.float32), np.random.randint(2**31 - 1)
    shared, shared_play, shared_out, brain = sim, -1, -1, brains[seat]
    for number in range(len(picks)):
        np.random.seed(seed)
        play, card, _, _ = options.choices[picks[number]]
        branch = game.copy(sim)
        players.end_turn(branch, seat, options, picks[number])
        first = other = game.next_seat(sim, seat)
        went_out, passed, grafts = -1, False, play == shared_play
        while other != seat and went_out < 0:
            took = players.play_turn(branch, other, brains[other], grafts and other == first)
            passed = passed or (other == first and not took)
            # Which card the next seat leaves lying hardly changes the round, so it is played once.
            if passed and grafts:
                branch, went_out = _grafted(shared, branch, seat, card), shared_out
                break
            went_out = -1 if branch.hands[other] else other
            other = game.next_seat(sim, other)
        if passed and not grafts:
            shared, shared_play, shared_out = game.copy(branch), play, went_out
        luck = np.zeros(3, np.float32)
        if went_out >= 0:
            value = result(branch, seat, went_out, brain)
        else:
            plan = players.consider(branch, seat, brain)
            if not plan.takes:
                luck = luck_of_draw(branch, seat, brain, plan)
            onward = players.begin_turn(branch, seat, brain, plan.takes, plan.taking)
            value = value_of(branch, seat, brain, onward)
        for index in range(3):
            targets[number, index] = value[index] - luck[index]
    np.random.seed(seed + 1)
    return targets
