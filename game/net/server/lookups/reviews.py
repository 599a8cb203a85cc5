"""A member's review of their own match, made in a worker a stretch at a time."""

import time

from game.ai.review import Decision, review_point
from game.core.cards import Cards
from game.core.engine import Value
from game.core.text import tr
from game.net.server.lookups.early_verdicts import Verdicts
from game.present.study import review as words
from game.present.study.attended import Attendance, Attended

_STRETCH = 0.3  # seconds, after which other members' lookups have their turn


class Judging(Value, frozen=True):
    decisions: tuple[Decision, ...] = ()
    reached: int = 0  # the index of the first action that has not been looked at


class Mistake(Value, frozen=True):
    index: int
    heading: str
    played: str
    cost: str
    better: str
    why: str
    hand: Cards
    raised: tuple[bool, ...]
    beside: tuple[str, Cards] | None


class Review(Value, frozen=True, tag="review"):
    progress: float
    tally: str = ""
    mistakes: tuple[Mistake, ...] = ()  # the costliest first
    chart: str = ""  # the title of the rest
    chances: tuple[float, ...] = ()
    marks: tuple[int | None, ...] = ()  # for each of the chances, a mistake's index
    deals: tuple[int, ...] = ()  # and its deal


def go_on(attendance: Attendance, judging: Judging, early: Verdicts) -> tuple[Review, Judging]:
    match, until = Attended(attendance), time.monotonic() + _STRETCH
    timeline, decisions, reached = match.timeline, list(judging.decisions), len(match.timeline)
    seat = next(seat for seat, who in attendance.entries if who.member_id == attendance.member_id)
    for point in timeline.decisions([seat], judging.reached):
        if match.seat(index := point[0]) != seat:
            continue
        levels = [who.level for who in match.occupants(index)]
        verdict = (
            early[index] if index in early else review_point(timeline.game.name, *point, levels)
        )
        if verdict:
            decisions.append(verdict)
        if index not in early and time.monotonic() > until:
            reached = index + 1
            break
    found = words.Findings(timeline, [seat], attendance.staked)
    found.add(decisions)
    return _review(found, seat, reached), Judging(tuple(decisions), reached)


def _review(found: words.Findings, seat: int, reached: int) -> Review:
    """What has been found so far. The chart waits for the end."""
    timeline = found.timeline
    mistakes = tuple(_mistake(found, each) for each in found.marked)
    if reached < len(timeline):
        return Review(reached / len(timeline), found.tally(seat), mistakes)
    line, marks, deals = words.chances(timeline, found.decisions, found.marked)
    chart, chances = tr(f"review.chart.{timeline.game.name}"), tuple(round(y, 1) for y in line)
    return Review(1, found.tally(seat), mistakes, chart, chances, marks, deals)


def _mistake(found: words.Findings, decision: Decision) -> Mistake:
    timeline = found.timeline
    return Mistake(
        decision.index,
        found.heading(decision),
        words.played(timeline, decision.index),
        words.cost(timeline.game.name, decision),
        words.better(timeline, decision),
        words.why(decision),
        *words.picture(timeline, decision),
    )
