"""Poker as the registry offers it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.engine import MOST, SHOWN, Game
from game.core.entry import GameEntry, Guidance, Scoring, house_rules_of
from game.poker.presenter import cautions, narration
from game.poker.rules import checks, position, transitions
from game.poker.rules import events as ev
from game.poker.rules.actions import Action, parse_action
from game.poker.rules.cues import cues, is_tight
from game.poker.rules.house import Rules
from game.poker.rules.ranking import category
from game.poker.rules.state import State
from game.poker.rules.view import View, hand_number, veiled, view

_SHOWDOWN_SECONDS = 2.5
# Most deals begin with a round of PAS, and a draw takes its own time to show.
_TEMPOS = {"open": 0.35, "draw": 0.5}


def _tallies(events: Sequence[ev.Event]) -> Iterator[tuple[int, str]]:
    pot_winners: set[int] = set()
    for event in events:
        match event:
            case ev.Showed(seat, cards):
                yield seat, SHOWN + category(cards, event.judged_by)
            case ev.Paid():
                pot_winners.update(event.winners)
    yield from ((seat, "hands_won") for seat in pot_winners)


def _figures(before: State, events: Sequence[ev.Event]) -> Iterator[tuple[int, str, int]]:
    pots = [event for event in events if isinstance(event, ev.Paid)]
    shown = {event.seat for event in events if isinstance(event, ev.Showed)}
    taken: Counter[int] = Counter()
    for pot in pots:
        taken.update(dict(zip(pot.winners, pot.shares, strict=True)))
    contested = {seat for pot in pots if len(pot.contenders) > 1 for seat in pot.winners}
    for seat, seated in enumerate(before.seated):
        if seated and pots:
            yield seat, "deals", 1
            yield seat, "deals.pot", seat in taken
            yield seat, "showdowns", seat in shown
            yield seat, "showdowns.won", seat in contested
            yield seat, MOST + "pot", taken[seat]


RULES: Game[State, View, Action, ev.Event] = Game(
    name="poker",
    start=position.start,
    apply=transitions.apply,
    check=checks.check,
    legal_actions=checks.legal_actions,
    view=view,
    veiled=veiled,
    redact=ev.redact,
    parse_action=parse_action,
    summary=position.summary,
    narrate=narration.narrate,
    phrase=narration.phrase,
)

GAME: GameEntry[State, View, Action, ev.Event] = GameEntry(
    rules=RULES,
    state_type=State,
    view_type=View,
    event_type=ev.Event,
    house_rules=house_rules_of(Rules),
    scoring=Scoring(
        deal_number=lambda state: state.deal_number,
        counted_number=hand_number,
        scores=lambda state: state.points,
        standing=lambda state, seat: state.points[seat] + state.staked[seat],
        tallies=_tallies,
        figures=_figures,
        countback=lambda state, seat: [line[seat] for line in state.sheet][::-1],
    ),
    turn_goes_on=lambda state: False,
    in_deal=lambda view, seat: view.live[seat],
    reading_time=lambda view: _SHOWDOWN_SECONDS if any(view.shown) else 0,
    tempo=lambda state: _TEMPOS.get(state.phase, 1),
    shows_hands=lambda view: any(view.shown),
    cues=cues,
    is_tight=is_tight,
    short_rules={"deals": 12},
    small_table_rule="pack",
    guidance=Guidance(warnings=cautions.warnings, amounts=checks.raise_amounts),
)
