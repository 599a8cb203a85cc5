"""Playing matches, and noting each turn in which exactly one pick-up leads out."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.shuffle import derive
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.ai.solver import best_play
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Draw, Quit, Take
from game.yanik.rules.state import State

# Those who lay at once fill the table, and those who hold back keep long hands.
TABLES = (
    ("greedy", "holder", "holder", "holder"),
    ("greedy", "holder", "greedy", "holder"),
    ("easy", "holder", "holder"),
    ("greedy", "holder", "holder"),
    ("normal", "holder", "greedy", "holder"),
    ("greedy", "holder"),
)
FEWEST_CARDS = 3


class Find(NamedTuple):
    """A turn about to begin, with the seat in turn moved to the front."""

    deal: int  # the hand's number in its match
    hands: tuple[Cards, ...]
    melds: tuple[Cards, ...]
    stock: Card
    discard: Card
    takes: bool  # whether the way out begins with the discard, or with the stock

    @property
    def held(self) -> Cards:
        """The hand after the right pick-up."""
        return (*self.hands[0], self.discard if self.takes else self.stock)


def finds(seed: int, number: int) -> Iterator[Find]:
    """Those of one match, played without re-entries."""
    names = TABLES[number % len(TABLES)]
    state, _ = RULES.start({}, derive(seed, "match", number), len(names), None)
    chance = Random(derive(seed, "players", number))
    while state.winner is None:
        if (seat := state.turn) is None or state.phase == "reentry":
            state, _ = RULES.apply(state, Deal() if seat is None else Quit())
            continue
        if state.phase == "draw" and (found := _examine(state, seat)):
            yield found
        for action in PLAYERS[names[seat]](RULES.view(state, seat), chance):
            state, _ = RULES.apply(state, action)


def _examine(state: State, seat: int) -> Find | None:
    if len(state.hands[seat] or ()) < FEWEST_CARDS or not state.discards:
        return None
    takes = _goes_out(state, Take())
    if takes == _goes_out(state, Draw()):
        return None
    turned = (*state.hands[seat:], *state.hands[:seat])
    hands = tuple(tuple(sorted(hand)) for hand in turned if hand)
    return Find(state.hand_number, hands, state.melds, state.stock[0], state.discards[0], takes)


def _goes_out(state: State, pick_up: Draw | Take) -> bool:
    play = best_play(RULES.view(RULES.apply(state, pick_up)[0], state.turn))
    return play is not None and len(play.rest) == 1
