"""The daily deal: the same cards, seat and opponents for everyone on a date."""

from collections.abc import Collection
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any

from game import registry
from game.club.career.rules.content import load_of
from game.club.career.rules.regulars import REGULARS, Regular
from game.core.engine import MAX_SEATS, Progress, Value
from game.core.finish import Finish
from game.core.shuffle import derive, shuffled
from game.core.text import tr

_MARKS = {1: "▲", 0: "=", -1: "▼"}


class Terms(Value, frozen=True):
    rules: dict[str, Any]
    last_deal: int | None = None  # for a game whose own rules cannot end a match so soon
    # The score decides, not the place, so Usta is kept from gambling for the lead by these rules.
    masters_rules: dict[str, Any] | None = None


@cache
def terms(game: str) -> Terms:
    return load_of(game, "daily", Terms)


class Deal(Value, frozen=True):
    game: str
    day: date
    seed: int
    seats: tuple[Regular | None, ...]  # None: the player's

    @property
    def seat(self) -> int:
        return self.seats.index(None)


class Outcome(Value, frozen=True):
    place: int
    score: int  # as the game shows it
    standing: int  # the same, but higher is always better


def deal_of(game: str, day: date) -> Deal:
    seed = derive(0, "daily", game, day.isoformat())
    company = shuffled(REGULARS, seed, "company")[: MAX_SEATS - 1]
    return Deal(game, day, seed, shuffled((None, *company), seed, "seats"))


def is_played_out(game: str, state: Progress) -> bool:
    """Whether the last deal has been scored, even if the game's rules would deal another."""
    if state.winner is not None:
        return True
    last, scoring = terms(game).last_deal, registry.entry(game).scoring
    return last is not None and state.turn is None and scoring.deal_number(state) >= last


def outcome_of(game: str, state: Progress, finish: Finish, seat: int) -> Outcome:
    scoring = registry.entry(game).scoring
    place = next(it.place for it in finish.order(state) if it.seat == seat)
    return Outcome(place, scoring.scores(state)[seat], scoring.standing(state, seat))


def compare(mine: Outcome | None, masters: Outcome) -> int:
    """1 for doing better than Usta, 0 for the same and -1 for worse. The score decides."""
    if mine is None:
        return -1
    return (mine.standing > masters.standing) - (mine.standing < masters.standing)


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days that reaches today or yesterday, and the longest run. Days after today
    were played under a wrong clock, and wait for their date."""
    past = sorted({day.toordinal() for day in days if day <= today})
    runs = [list(run) for _, run in groupby(enumerate(past), lambda each: each[1] - each[0])]
    alive = bool(past) and today.toordinal() - past[-1] <= 1
    return len(runs[-1]) if alive else 0, max(map(len, runs), default=0)


def line_to_copy(game: str, day: date, mine: Outcome | None, masters: Outcome, streak: int) -> str:
    def worded(outcome: Outcome) -> str:
        return tr("daily.outcome", score=outcome.score, place=outcome.place, seats=MAX_SEATS)

    return tr(
        "daily.line",
        game=tr(f"game.{game}"),
        day=day.isoformat(),
        mine=worded(mine) if mine else tr("daily.gave_up"),
        masters=worded(masters),
        mark=_MARKS[compare(mine, masters)],
        streak=streak,
    )
