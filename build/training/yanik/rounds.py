"""The rivals' turns between two of a seat's own, replayed after each ending that it might choose.

The hidden cards and the order of the stock are the same after every ending. Luck then mostly
cancels from their differences, which are all that a choice depends on.
"""

from typing import NamedTuple

from build.training.yanik import players
from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.players import Brains, Options
from build.training.yanik.simulator import Sim


class Step(NamedTuple):
    """A turn that was played."""

    before: Sim
    seat: int
    took: bool
    luck: float  # see players.luck_of


class Round(NamedTuple):
    steps: list[Step]
    end: Sim
    went_out: int  # or -1
    goes_on: bool  # whether the seat has another turn


@compiled
def round_from(steps: list[Step], first: int, seat: int, end: Sim, went_out: int) -> Round:
    """As the hand really went, from one of its steps until the seat's next."""
    for at in range(first, len(steps)):
        if steps[at].seat == seat:
            return Round(steps[first:at], steps[at].before, -1, True)
    return Round(steps[first:], end, went_out, False)


@compiled
def _grafted(shared: Sim, own: Sim, seat: int, passed: bool) -> Sim:
    """The table after another discard, with this seat's own cards put in."""
    sim, after, card = game.copy(shared), game.next_seat(own, seat), own.discards[-1]
    sim.hands[seat] = own.hands[seat].copy()
    for other in range(53):
        sim.known[seat, other] = own.known[seat, other]
    for row in range(len(sim.seats)):
        sim.seats[row, seat] = own.seats[row, seat]
    sim.discards[len(own.discards) - 1] = card
    sim.seats[game.PASSED, after] = own.seats[game.PASSED, after] | int(passed) << card
    return sim


@compiled
def _played_on(sim: Sim, seat: int, brains: Brains, first: Step) -> Round:
    """The rest of the round that began with `first`, which `sim` has been through."""
    steps = [first]
    while sim.hands[steps[-1].seat]:
        other, before = game.next_seat(sim, steps[-1].seat), game.copy(sim)
        if other == seat:
            return Round(steps, sim, -1, True)
        took, luck = players.play_turn(sim, other, brains[other], players.FREELY)
        steps.append(Step(before, other, took, luck))
    return Round(steps, sim, steps[-1].seat, False)


@compiled
def _begun(sim: Sim, seat: int, brains: Brains, way: int) -> tuple[Sim, Step]:
    after, other = game.copy(sim), game.next_seat(sim, seat)
    took, luck = players.play_turn(after, other, brains[other], way)
    return after, Step(sim, other, took, luck)


@compiled
def _like(shared: Round, sim: Sim, seat: int) -> Round:
    """Which card the next seat leaves lying hardly changes a round, so it is played only once."""
    steps = shared.steps[:0]
    for before, other, took, luck in shared.steps:
        own = _grafted(before, sim, seat, len(steps) > 0) if luck else before
        steps.append(Step(own, other, took, luck))
    end = _grafted(shared.end, sim, seat, len(steps) > 0)
    return Round(steps, end, shared.went_out, shared.goes_on)


@compiled
def rounds_after(
    sim: Sim, seat: int, brains: Brains, options: Options, picks: list[int], real: Round
) -> tuple[list[Round], list[int]]:
    """For each of the picked endings, the round in which the next seat has to leave the discard.
    Then those in which it takes the discard, where it would, and which of the picks they follow.
    The first pick was played, and led to the `real` round."""
    left, taken, gifts = [real][:0], [real][:0], picks[:0]
    plays = [options.choices[pick].play for pick in picks]
    for number in range(len(picks)):
        branch = game.copy(sim)
        players.end_turn(branch, seat, options, picks[number])
        if number:
            after, step = _begun(branch, seat, brains, players.ONLY_IF_TAKING)
            if step.took:
                taken.append(_played_on(after, seat, brains, step))
        elif real.steps[0].took:
            taken.append(real)
        if len(taken) > len(gifts):
            gifts.append(number)
        if plays[number] in plays[:number]:
            left.append(_like(left[plays.index(plays[number])], branch, seat))
        elif number or real.steps[0].took:
            after, step = _begun(branch, seat, brains, players.NEVER_TAKING)
            left.append(_played_on(after, seat, brains, step))
        else:
            left.append(real)
    return left + taken, gifts
