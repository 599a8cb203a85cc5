"""Reading the two games' states and events for standings, clocks and statistics."""

from collections.abc import Iterator, Sequence

from game.club.matches import Progress
from game.club.statistics import SHOWN
from game.poker import actions as poker_actions
from game.poker import events as poker
from game.poker.ranking import category
from game.poker.state import State as PokerState
from game.yanik import actions as yanik_actions
from game.yanik import events as yanik
from game.yanik.state import State as YanikState

State = YanikState | PokerState


def progress(state: State) -> Progress:
    if isinstance(state, YanikState):
        return Progress(state.hand_number, state.penalties, state.seated, state.winner)
    return Progress(state.deal_number, state.points, state.seated, state.winner)


def standing(state: State, seat: int) -> int:
    """Higher for a seat that is doing better."""
    if isinstance(state, YanikState):
        return -state.penalties[seat]
    return state.points[seat] + state.staked[seat]


def ranking(state: State) -> list[int]:
    """The seats from first to last: the winner, then by how long each lasted, then by score."""

    def hands_lasted(seat: int) -> int:
        if isinstance(state, YanikState):
            return sum(line.values[seat] is not None for line in state.sheet)
        return sum(line[seat] > 0 for line in state.sheet)

    def merit(seat: int) -> tuple[bool, bool, int, int]:
        return seat == state.winner, state.seated[seat], hands_lasted(seat), standing(state, seat)

    return sorted(range(len(state.seated)), key=merit, reverse=True)


def same_turn(before: State, after: State, action: object) -> bool:
    """Whether a turn goes on after an action, so that its clock does too."""
    if before.turn != after.turn:
        return False
    if isinstance(action, yanik_actions.Leave | poker_actions.Leave):
        return before.phase == after.phase
    return isinstance(after, YanikState) and after.phase == "play"


def tallies(events: Sequence[object]) -> Iterator[tuple[int, str]]:
    """What an action adds to the statistics, as (seat, key). Only what everyone saw counts."""
    pot_winners: set[int] = set()
    for event in events:
        match event:
            case yanik.Fined(seat):
                yield seat, "fines"
            case yanik.Burned(seat):
                yield seat, "burns"
            case yanik.Scored(score) if score.went_out is not None:
                yield score.went_out, "hands_won"
            case poker.Showed(seat, cards, ranking):
                yield seat, SHOWN + category(cards, ranking)
            case poker.Paid():
                pot_winners.update(event.winners)
    yield from ((seat, "hands_won") for seat in pot_winners)
