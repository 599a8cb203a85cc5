"""Whole matches in the compiled simulator."""

from collections.abc import Iterator, Sequence
from random import Random

from build.training.yanik import simulator as game
from build.training.yanik.forward import Floats, Weights
from build.training.yanik.notes import Log, new_log
from build.training.yanik.players import GREEDY, HOLDER, Brain
from build.training.yanik.selfplay import play_hand
from build.training.yanik.simulator import Sim
from game.yanik.ai.levels.amateurs import AMATEURS, Amateur
from game.yanik.rules.state import Rules

_WHOLE_HAND = 10**6
_NO_LOG = new_log()


def brain_of(player: str | Amateur, weights: Weights, tells: Floats) -> Brain:
    """A level, a styled level, `greedy` or `holder`."""
    if player in ("greedy", "holder"):
        return Brain(weights, tells, GREEDY if player == "greedy" else HOLDER)
    if player == "master":
        return Brain(weights, tells)
    amateur = AMATEURS[player] if isinstance(player, str) else player
    habits = {name: getattr(amateur, name) for name in Brain._fields[4:]}
    return Brain(weights, tells, **habits)


def new_table(count: int, rules: Rules) -> Sim:
    sim = game.new_match(count, rules.opening == "each")
    sim.clock[game.DOUBLE] = rules.finish == "double"
    sim.seats[game.PENALTY, :count] = rules.start
    return sim


def play_hands(
    sim: Sim,
    brains: Sequence[Brain],
    seed: int,
    log: Log = _NO_LOG,
    turns: int = _WHOLE_HAND,
) -> Iterator[tuple[Sim, int]]:
    """After each hand, the table and the winner or -1. The burned are out, unless the caller
    seats them again."""
    first, second, third, fourth, *_ = *brains, *brains
    deals, starter, winner = Random(seed), 3, -1
    state = sim.seats, sim.clock, sim.known
    while winner < 0:
        starter, deal = game.next_seat(sim, starter), deals.getrandbits(31)
        seated = first, second, third, fourth
        (hands, melds, stock, discards), winner = play_hand(
            state, starter, deal, turns, seated, log
        )
        yield Sim(*state, hands, melds, stock, discards), winner
