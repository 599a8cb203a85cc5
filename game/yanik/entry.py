"""Yanık as the registry offers it."""

from collections.abc import Iterator, Sequence

from game.core.engine import Game
from game.core.entry import Entering, GameEntry, Guidance, Scoring, StakeMove, house_rules_of
from game.yanik.presenter import narration
from game.yanik.rules import checks, guidance, position, transitions
from game.yanik.rules import events as ev
from game.yanik.rules.actions import Action, parse_action
from game.yanik.rules.checks import joining_terms, reentry_terms
from game.yanik.rules.cues import cues, is_tight
from game.yanik.rules.state import BURN, Rules, State
from game.yanik.rules.view import View, veiled, view

_SHEET_SECONDS = 3.5


def _tallies(events: Sequence[ev.Event]) -> Iterator[tuple[int, str]]:
    for event in events:
        match event:
            case ev.Fined(seat):
                yield seat, "fines"
            case ev.Burned(seat):
                yield seat, "burns"
            case ev.Scored(score) if score.went_out is not None:
                yield score.went_out, "hands_won"


def _figures(before: State, events: Sequence[ev.Event]) -> Iterator[tuple[int, str, int]]:
    for score in (event.score for event in events if isinstance(event, ev.Scored)):
        for seat, value in enumerate(score.values):
            if value is not None:
                yield seat, "deals", 1
                yield seat, "deals.gone_out", seat == score.went_out
                yield seat, "deals.elden", seat == score.went_out and score.elden
                yield seat, "deals.fined", score.fines[seat] > 0
                yield seat, "deals.burned", score.penalties[seat] >= BURN


def _first_burn(state: State, seat: int) -> tuple[int, int] | None:
    totals = enumerate((line.penalties[seat] for line in state.sheet), 1)
    return next(((hand, -total) for hand, total in totals if total >= BURN), None)


def _stake_moves(events: Sequence[ev.Event]) -> Iterator[StakeMove]:
    for event in events:
        if isinstance(event, ev.Burned):
            yield StakeMove(event.seat, "burned")
        elif isinstance(event, ev.Staked):
            yield StakeMove(event.seat, "join" if event.newcomer else "reentry", event.stake)


RULES: Game[State, View, Action, ev.Event] = Game(
    name="yanik",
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
    what_stands=ev.what_stands,
)

GAME: GameEntry[State, View, Action, ev.Event] = GameEntry(
    rules=RULES,
    state_type=State,
    view_type=View,
    event_type=ev.Event,
    house_rules=house_rules_of(Rules),
    scoring=Scoring(
        deal_number=lambda state: state.hand_number,
        scores=lambda state: state.penalties,
        standing=lambda state, seat: -state.penalties[seat],
        tallies=_tallies,
        figures=_figures,
        first_fall=_first_burn,
        countback=lambda state, seat: [-line.penalties[seat] for line in state.sheet][::-1],
    ),
    turn_goes_on=lambda state: state.phase == "play",
    in_deal=lambda view, seat: view.seated[seat],
    reading_time=lambda view: _SHEET_SECONDS,
    entering=Entering(
        asks_to_reenter=lambda table: table.phase == "reentry",
        reentry_stake=lambda view, seat: reentry_terms(view, seat)[0],
        joining_stake=lambda view, seat: joining_terms(view, seat)[0],
        stake_moves=_stake_moves,
    ),
    shows_hands=lambda view: view.shown is not None,
    cues=cues,
    is_tight=is_tight,
    short_rules={"start": 50, "reentries": "never"},
    guidance=Guidance(warnings=guidance.warnings, marks=guidance.marks),
)
