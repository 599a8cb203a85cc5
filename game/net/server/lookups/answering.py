"""Who may look up what. A member's lookups are answered in order, and whatever replays a match is
done in a worker of its own, so that no move waits for it."""

from collections import OrderedDict, deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, assert_never

from game.club.store.errors import StoreProblem
from game.core.engine import Value
from game.core.errors import Problem
from game.core.record import Record, encode_record
from game.core.text import speaking
from game.net.protocol import incoming, outgoing
from game.net.server.context import ServerContext, log
from game.net.server.lookups import accounts, exercises, reviews
from game.net.server.lookups.early_verdicts import EarlyVerdicts
from game.net.server.peer import Peer
from game.net.server.tables import Tables
from game.present.study import deals
from game.present.study.attended import Attendance
from game.table.thinking import Pending

_KEPT_REVIEWS = 200
_Done = tuple[bytes, reviews.Judging | None]  # the answer, and how far a review has come


class RecordFile(Value, frozen=True, tag="record"):
    name: str
    text: str  # A JSON reader could round the seed.


class _Asked(NamedTuple):
    peer: Peer
    message: incoming.Lookup


class Lookups:
    def __init__(self, context: ServerContext, tables: Tables) -> None:
        self._context, self._club, self._tables = context, context.club, tables
        self._worker = context.background(self._collect)
        self._queues: dict[int, deque[_Asked]] = {}  # by member
        self._jobs: dict[int, Pending[_Done]] = {}  # for the first of a member's queue
        self._judged: OrderedDict[tuple[int, int], reviews.Judging] = OrderedDict()
        self._early = EarlyVerdicts(context, self._worker)
        context.on_choice = self._early.note

    def ask(self, peer: Peer, message: incoming.Lookup) -> None:
        context, member_id = self._context, peer.who.id
        is_full = len(self._queues.get(member_id, ())) >= context.limits.open_lookups
        if is_full or (context.pace and not peer.lookups.spend(context.time())):
            raise Problem("net.too_fast")
        self._queues.setdefault(member_id, deque()).append(_Asked(peer, message))
        self._serve(member_id)

    def close(self) -> None:
        self._queues.clear()
        self._jobs.clear()
        self._early.close()

    def _collect(self) -> None:
        for member_id in list(self._jobs):
            self._serve(member_id)
        self._early.work()

    def _serve(self, member_id: int) -> None:
        queue = self._queues[member_id]
        while queue:
            peer, message = queue[0]
            if member_id in self._jobs and not self._jobs[member_id].done():
                return
            try:
                if job := self._jobs.pop(member_id, None):
                    self._finish(peer, message, *job.result())
                elif not peer.closed and (job := self._begin(peer, message)):
                    self._jobs[member_id] = job
                    continue
            except StoreProblem:  # Its details name the host's files.
                peer.refuse(Problem("net.unreadable"), incoming.type_of(message))
            except Problem as problem:
                peer.refuse(problem, incoming.type_of(message))
            except Exception:
                log.exception("A fault in answering %s", incoming.type_of(message))
                peer.refuse(Problem("net.fault"), incoming.type_of(message))
            queue.popleft()
        del self._queues[member_id]

    def _begin(self, peer: Peer, message: incoming.Lookup) -> Pending[_Done] | None:
        """Answer at once, or hand the work over."""
        with speaking(peer.language):
            answer = self._answer(peer, message)
        if callable(answer):
            return self._worker.submit(work, peer.language, incoming.type_of(message), answer)
        peer.channel.send(outgoing.encode(answer))
        return None

    def _finish(
        self, peer: Peer, message: incoming.Lookup, answer: bytes, judging: reviews.Judging | None
    ) -> None:
        if judging and isinstance(message, incoming.Review):
            self._judged[peer.who.id, message.match] = judging
            self._judged.move_to_end((peer.who.id, message.match))
            if len(self._judged) > _KEPT_REVIEWS:
                self._judged.popitem(last=False)
        if not peer.closed:
            peer.channel.send(answer)

    def _answer(self, peer: Peer, message: incoming.Lookup) -> Value | Callable[[], Any]:
        club, member = self._club, self._club.member(peer.who.id)
        match message:
            case incoming.Matches(offset):
                return accounts.matches(club, member.id, offset)
            case incoming.Ledger(offset):
                return accounts.ledger(club, member, offset)
            case incoming.Statistics(game, level):
                return accounts.statistics(club, member, game, level)
            case incoming.Lessons():
                return exercises.courses(club, member.id)
            case incoming.Lesson():
                return exercises.lesson(club, member, message)
            case incoming.Record(match_id):
                record = club.own_record(member.id, match_id)
                return RecordFile(f"{record.game}-{match_id}.json", encode_record(record).decode())
            case incoming.Deals(None, last):
                if not (hosted := self._tables.table_of(peer).match):
                    raise Problem("net.not_started")
                sitting = hosted.sitting
                watched = self._attendance(member.id, sitting.id, sitting.match.record())
                return partial(deals.tell, watched, last)
            case incoming.Deals(match_id, last):
                return partial(deals.tell, self._own(member.id, match_id or 0), last)
            case incoming.Review(match_id):
                judging = self._judged.get((member.id, match_id), reviews.Judging())
                own = self._own(member.id, match_id)
                return partial(reviews.go_on, own, judging, self._early.of(member.id, match_id))
            case incoming.Retry(match_id):
                return partial(exercises.retry, self._own(member.id, match_id), message)
        assert_never(message)

    def _own(self, member_id: int, match_id: int) -> Attendance:
        return self._attendance(member_id, match_id, self._club.own_record(member_id, match_id))

    def _attendance(self, member_id: int, match_id: int, record: Record) -> Attendance:
        seatings, staked = self._club.seatings(match_id), self._club.is_staked(match_id)
        return Attendance(outgoing.encode(record), seatings, member_id, staked)


def work(language: str, kind: str, answer: Callable[[], Any]) -> _Done:
    """In the worker. A refusal is an answer like any other."""
    with speaking(language):
        try:
            result = answer()
        except Problem as problem:
            result = outgoing.Refused.because(problem, kind)
    message, judging = result if isinstance(result, tuple) else (result, None)
    return outgoing.encode(message), judging
