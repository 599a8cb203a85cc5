"""A table as the page draws it: already judged by the rules, and worded in one language.

assets/web/js/types.d.ts describes the same shapes to the page.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, cast

from msgspec import Raw

from game import registry
from game.core.cards import Cards
from game.core.engine import Value
from game.present.results import Results, Scorecard
from game.present.rules import HouseRules, Topic, told_for_a_night
from game.present.shapes import Choices, Phrase, Plate, Question, Row, Tone
from game.present.talk import Spoken
from game.table.messages import AnySnapshot, ClockReading
from game.table.tea import Tea


class Cue(Value, frozen=True, omit_defaults=True):
    """Something to act out. At a `reveal` the scores wait while hands are turned up."""

    kind: Literal["deal", "rise", "burn", "banner", "reveal", "stake", "pay", "change"]
    seat: int | None = None
    text: str = ""
    count: int = 0


class Vacancy(Value, frozen=True):
    seat: int
    terms: str
    accept: str


class Board(Value, frozen=True):
    """A part that many readers or many moves share may be `Raw`: its JSON, made once."""

    title: str
    detail: str
    plates: tuple[Plate | Raw, ...]
    orders: dict[str, list[Cards]] | Raw  # the hand in groups, for each way to sort it
    readout: tuple[tuple[str, Tone], ...]  # what the hand is worth
    choices: dict[str, Choices] | Raw  # by what is lifted: see lifts.py
    sheet: list[Row] | Raw
    felt: dict[str, Any]  # what lies in the middle, which differs from game to game
    question: Question | None = None
    vacancies: tuple[Vacancy, ...] = ()
    pauses_on_sheet: bool = False  # whether the score sheet opens between deals
    ending: tuple[Phrase, ...] = ()  # how the deal ended, for a sheet that covers the table


class Guide(Value, frozen=True):
    """What stays the same throughout a match."""

    terms: str
    topics: list[Topic]
    forfeit_warning: str


class Page(Value, frozen=True):
    """All that the page is told of a table, since it has no use for the view."""

    board: Board
    lines: list[str]  # what has just happened
    recap: list[str]  # with no lines: what a reader who has just come has missed in this deal
    waiting: str  # for whom, in words
    cues: list[Cue]
    playing: bool
    talk: tuple[Spoken, ...]
    tea: Tea | None
    tea_bill: str
    clocks: ClockReading
    unready: tuple[int, ...]
    pot: int
    results: Results | None
    match: int  # its number, by which it is looked up once it is over
    seal: str
    guide: Guide | None  # in the first message from the table, and when a newcomer sits
    hints: bool
    hint_question: tuple[str, str, str] | None  # to ask first: title, body and yes
    away_seconds: int


class Presenter(NamedTuple):
    """What a game gives the page."""

    board: Callable[[AnySnapshot, Sequence[str]], Board]
    recap: Callable[[Any, Sequence[str]], list[str]]  # of a view
    cues: Callable[[Any, Sequence[str]], list[Cue]]  # for one event
    topics: Callable[[HouseRules], list[Topic]]  # of its rules
    scorecard: Scorecard


def presenter_of(game: str) -> Presenter:
    return cast(Presenter, registry.part(game, "presenter.page", "PRESENTER"))


def rules_pages(game: str, chosen: HouseRules, *, in_night: bool = False) -> list[Topic]:
    topics = presenter_of(game).topics(registry.entry(game).rules_in_force(chosen))
    return [told_for_a_night(game, each) for each in topics] if in_night else topics
