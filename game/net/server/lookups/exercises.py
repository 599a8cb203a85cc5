"""Tables to practise at: a lesson's, and a reviewed decision's.

The server keeps nothing of one. Each message says how far its sender has come.
"""

from collections.abc import Sequence
from typing import Any

from game.ai.review import review_point
from game.club.hosting import HostingClub
from game.club.matches.seating import PRACTICE, Member, Occupant, SeatChoice, Setup
from game.core.engine import LEVELS, Value, put
from game.core.entry import TABLE_WORDS, first_word
from game.core.errors import Problem
from game.core.match import Match
from game.core.text import tr
from game.net.protocol import incoming, outgoing
from game.net.server import page
from game.net.server.broadcast import players_of
from game.present.study import lessons, review
from game.present.study.attended import Attendance, Attended
from game.table.lessons import lesson_record
from game.table.messages import ClockReading, Snapshot, Update
from game.table.script import Script


class Step(Value, frozen=True):
    table: outgoing.Table
    speech: str
    advice: str | None = None  # the action to point at
    reminder: str = ""  # of a lesson's next action
    done: bool = False


class Lesson(Value, frozen=True, tag="lesson"):
    steps: list[Step]  # up to the learner's next move
    teacher: int  # a seat
    following: str | None


class Retry(Value, frozen=True, tag="retry"):
    step: Step
    actions: tuple[str, ...]  # those that stand


class Course(Value, frozen=True):
    game: str
    lessons: tuple[str, ...]
    played: bool  # whether the reader has finished a match of it here


class Lessons(Value, frozen=True, tag="lessons"):
    courses: list[Course]


def courses(club: HostingClub, member_id: int) -> Lessons:
    played = club.games_played(member_id)
    return Lessons([Course(game, it, game in played) for game, it in lessons.lessons().items()])


def lesson(club: HostingClub, learner: Member, asked: incoming.Lesson) -> Lesson:
    if (game := lessons.game_of(asked.name)) is None:
        raise Problem("net.no_such_lesson")
    match, actions = Match.begin(lesson_record(game, asked.name))
    script, seated = Script(actions), match.state.seated
    if asked.number > len(actions):
        raise Problem("net.no_such_lesson")
    members = (learner, *club.regulars(PRACTICE))[: len(seated)]
    levels = put((LEVELS[-1],) * len(seated), 0, None)
    cast = zip(members, levels, strict=True)
    occupants = tuple(Occupant(it.id, it.name, it.avatar, level) for it, level in cast)

    def step(events: Sequence[Any]) -> Step:
        number, seen = len(match.actions), [match.game.redact(event, 0) for event in events]
        table = _table(game, match.header.rules, occupants, number, match.view(0), seen, seated)
        speech, expected = lessons.speech(asked.name, number), script.expected(number)
        if expected is None or match.state.turn != 0:
            return Step(table, speech, done=expected is None)
        return Step(table, speech, str(expected), lessons.reminder(game, expected))

    for action in actions[: asked.number]:
        match.submit(action)
    if asked.action is None:
        steps = [step(())]
    elif script.allows(asked.number, match.game.parse_action(asked.action)):
        steps = [step(match.submit(actions[asked.number]))]
    else:
        raise Problem("table.refused.off_script")
    while not (steps[-1].done or steps[-1].advice):
        steps.append(step(match.submit(actions[len(match.actions)])))
    return Lesson(steps, len(seated) // 2, lessons.following(game, asked.name))


def retry(attendance: Attendance, asked: incoming.Retry) -> Retry:
    """The last of the actions is judged. It takes as long as a hint, so it is for a worker."""
    match, index = Attended(attendance), asked.index
    timeline, game, seat = match.timeline, match.timeline.game, match.seat(index)
    point = None if seat is None else next(timeline.decisions([seat], index), None)
    if point is None or point[0] != index:
        raise Problem("net.no_such_decision")
    occupants, (again, invitation) = match.occupants(index), review.begin_retry(timeline, index)
    levels, standing, speech = [who.level for who in occupants], [], invitation
    events: list[Any] = []
    for place, action in enumerate(map(game.parse_action, asked.actions), 1):
        if again.solved or first_word(action) in TABLE_WORDS:
            raise Problem("table.refused.not_your_turn")
        if refusal := again.check(action):
            raise refusal
        is_undo = first_word(action) == "undo"
        if place == len(asked.actions) and not is_undo:
            verdict = review_point(game.name, index, again.seat, again.view, action, levels)
            if verdict and not again.accepts(verdict):
                cost, why = review.cost(game.name, verdict), review.why(verdict)
                events, speech = [], tr("retry.again", cost=cost, why=why)
                break
        events = again.play(action)
        standing.append(str(action))
        speech = invitation if is_undo else tr("retry.solved" if again.solved else "retry.go_on")
    advice = None
    if asked.answer and not again.solved and (mistake := review_point(game.name, *point, levels)):
        speech, better = review.better(timeline, mistake), mistake.better or (mistake.best,)
        if tuple(standing) == better[: len(standing)]:
            advice = next(iter(better[len(standing) :]), None)
    seated = timeline.states[index].seated
    number, rules = index + len(standing), timeline.record.rules
    table = _table(game.name, rules, occupants, number, again.view, events, seated)
    return Retry(Step(table, speech, advice, done=again.solved), tuple(standing))


def _table(
    game: str,
    rules: dict[str, Any],
    occupants: tuple[Occupant, ...],
    number: int,
    view: Any,
    events: Sequence[Any],
    seated: Sequence[bool],
) -> outgoing.Table:
    seats = tuple(SeatChoice(who.member_id, who.level) for who in occupants)
    snapshot = Snapshot(
        match_id=0,
        setup=Setup(game, PRACTICE, seats, rules),
        seal="",
        from_position=True,
        number=number,
        view=view,
        seats=(view.seat,),
        occupants=occupants,
        pot=0,
        clocks=ClockReading(None, {}),
        unready=(),
        may_skip=False,
        skipping=False,
        must_quit=None,
        expected=None,
        result=None,
    )
    players = zip(players_of(occupants), seated, strict=True)
    return outgoing.Table(
        table=0,
        number=number,
        seat=view.seat,
        phase=view.phase,
        turn=view.turn,
        winner=view.winner,
        game=game,
        room=PRACTICE,
        rules=rules,
        clock=0,
        players=tuple(player if is_there else None for player, is_there in players),
        page=page.table(Update(tuple(events), snapshot), up_to_date=True),
    )
