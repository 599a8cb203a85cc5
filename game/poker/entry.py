"""Poker as the registry offers it."""

from collections.abc import Iterator, Sequence

from game.engine import SHOWN
from game.entry import GameEntry, Scoring, house_rules_of
from game.poker import GAME
from game.poker import events as ev
from game.poker.actions import Action
from game.poker.house import Rules
from game.poker.ranking import category
from game.poker.state import State
from game.poker.view import View

_SHOWDOWN_SECONDS = 2.5


def _tallies(events: Sequence[ev.Event]) -> Iterator[tuple[int, str]]:
    pot_winners: set[int] = set()
    for event in events:
        match event:
            case ev.Showed(seat, cards, ranking):
                yield seat, SHOWN + category(cards, ranking)
            case ev.Paid():
                pot_winners.update(event.winners)
    yield from ((seat, "hands_won") for seat in pot_winners)


ENTRY: GameEntry[State, View, Action, ev.Event] = GameEntry(
    rules=GAME,
    state_type=State,
    view_type=View,
    event_type=ev.Event,
    house_rules=house_rules_of(Rules),
    scoring=Scoring(
        deal_number=lambda state: state.deal_number,
        scores=lambda state: state.points,
        standing=lambda state, seat: state.points[seat] + state.staked[seat],
        deals_lasted=lambda state, seat: sum(line[seat] > 0 for line in state.sheet),
        tallies=_tallies,
    ),
    turn_goes_on=lambda state: False,
    in_deal=lambda view, seat: view.live[seat],
    reading_time=lambda view: _SHOWDOWN_SECONDS if any(view.shown) else 0,
)
