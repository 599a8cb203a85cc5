"""A member's own past matches, ledger and statistics."""

from game import registry
from game.club.career.career import Career
from game.club.career.rules.ratings import marked
from game.club.hosting import HostingClub
from game.club.matches.match_rows import Summary
from game.club.matches.seating import Member
from game.core.engine import LEVELS, Value
from game.core.errors import Problem
from game.core.text import tr
from game.present.study import figures
from game.present.study import matches as words
from game.present.study.parts import Bars, study_of

MATCHES_AT_ONCE, LINES_AT_ONCE = 10, 30


class Scored(Value, frozen=True):
    name: str
    avatar: int
    score: str
    won: bool


class PastMatch(Value, frozen=True):
    match: int
    title: str
    detail: str
    players: tuple[Scored, ...]


class Matches(Value, frozen=True, tag="matches"):
    matches: list[PastMatch]
    more: bool


class LedgerLine(Value, frozen=True):
    date: str
    text: str
    amount: int
    balance: int


class Ledger(Value, frozen=True, tag="ledger"):
    summary: str
    lines: list[LedgerLine]
    more: bool


class Curve(Value, frozen=True):
    values: list[int]
    since: str
    until: str


class Statistics(Value, frozen=True, tag="statistics"):
    totals: tuple[tuple[str, str], ...]
    groups: tuple[Bars, ...]
    note: str
    rating: str
    rating_note: str
    ratings: Curve | None
    points: Curve | None


def matches(club: HostingClub, member_id: int, offset: int) -> Matches:
    found = club.finished_by(member_id, offset, MATCHES_AT_ONCE + 1)
    return Matches(list(map(_past_match, found[:MATCHES_AT_ONCE])), len(found) > MATCHES_AT_ONCE)


def _past_match(match: Summary) -> PastMatch:
    players = tuple(
        Scored(who.name, who.avatar, words.score(match, seat), seat == match.winner)
        for seat, who in enumerate(match.occupants)
    )
    return PastMatch(match.id, words.title(match), words.when_and_where(match), players)


def ledger(club: HostingClub, member: Member, offset: int) -> Ledger:
    found = club.ledger(member.id, offset, LINES_AT_ONCE + 1)
    lines = [
        LedgerLine(tr("date.moment", date=line.date), line.text(), line.amount, line.balance)
        for line in found[:LINES_AT_ONCE]
    ]
    return Ledger(figures.balance(member), lines, len(found) > LINES_AT_ONCE)


def statistics(club: HostingClub, member: Member, game: str, level: str | None) -> Statistics:
    if game not in registry.names():
        raise registry.unknown(game)
    if level not in (None, *LEVELS):
        raise Problem("net.no_such_level")
    found, career = club.statistics(member.id, game, level), Career(club)
    rating, history = career.rating(member, game), career.rating_history(member.id, game)
    ratings = figures.rating_curve(rating, [value for _, value in history])
    points = [0, *(value for _, value in found.points)]
    return Statistics(
        totals=figures.totals(found, game),
        groups=(figures.by_level(found), figures.places(found), *study_of(game).figures(found)),
        note=figures.uncounted(found),
        rating=marked(rating.points, uncertain=rating.uncertain),
        rating_note=figures.describe_rating(rating, game),
        ratings=_curve(ratings, [date for date, _ in history]),
        points=_curve(points, [date for date, _ in found.points]),
    )


def _curve(values: list[int], dates: list[object]) -> Curve | None:
    if not dates:
        return None
    return Curve(values, tr("date.day", date=dates[0]), tr("date.day", date=dates[-1]))
