"""The decisions of those at the page, judged while they play so that a review opens at once.

A window judges its own, and nothing is judged for any other client. A verdict is given out only
by a review, which a running match does not have.
"""

from collections import OrderedDict, deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.ai.advice import Levels
from game.ai.review import Decision, Point, review_point
from game.club.matches.sitting import Sitting
from game.net.server.context import ServerContext, Timer, log
from game.table.thinking import Pending, Thinker

_GATHERING = 0.25  # seconds by which the work is put off, so that it is no part of a move
_AT_ONCE = 3  # A lookup may have to wait behind these.
_MOST_WAITING, _KEPT_MATCHES, _MOST_ACTIONS = 1000, 200, 5000
Verdicts = Mapping[int, Decision | None]  # by the action's index


class _Choice(NamedTuple):
    owner: tuple[int, int]  # the member and the match
    game: str
    point: Point
    levels: Levels


class EarlyVerdicts:
    def __init__(self, context: ServerContext, worker: Thinker) -> None:
        self._context, self._worker = context, worker
        self._waiting: deque[_Choice] = deque(maxlen=_MOST_WAITING)
        self._job: tuple[list[_Choice], Pending[list[Decision | None]]] | None = None
        self._timer: Timer | None = None
        self._verdicts: OrderedDict[tuple[int, int], dict[int, Decision | None]] = OrderedDict()

    def note(self, sitting: Sitting, seat: int, before: Any) -> None:
        """The match's latest action was this seat's choice, in the state `before`."""
        match, occupants = sitting.match, sitting.occupants
        if (index := len(match.actions) - 1) < _MOST_ACTIONS:
            point = (index, seat, match.game.view(before, seat), match.actions[index])
            owner, levels = (occupants[seat].member_id, sitting.id), [it.level for it in occupants]
            self._waiting.append(_Choice(owner, match.game.name, point, levels))
            self._timer = self._timer or self._context.scheduler.call_later(_GATHERING, self._wake)

    def of(self, member_id: int, match_id: int) -> Verdicts:
        """For a review, which itself judges whatever of theirs is still waiting."""
        owner = (member_id, match_id)
        others = (choice for choice in self._waiting if choice.owner != owner)
        self._waiting = deque(others, _MOST_WAITING)
        return dict(self._verdicts.get(owner, {}))

    def close(self) -> None:
        self._waiting.clear()
        self._job = None

    def _wake(self) -> None:
        self._timer = None
        self.work()

    def work(self) -> None:
        """Take in what the worker has finished, and give it more."""
        while self._job or self._waiting:
            if self._job is None:
                some = [self._waiting.popleft() for _ in range(min(_AT_ONCE, len(self._waiting)))]
                self._job = some, self._worker.submit(judge, some)
            choices, job = self._job
            if not job.done():
                return
            self._job = None
            try:
                self._keep(choices, job.result())
            except Exception:
                log.exception("A fault in judging a decision")

    def _keep(self, choices: list[_Choice], verdicts: list[Decision | None]) -> None:
        for choice, verdict in zip(choices, verdicts, strict=True):
            self._verdicts.setdefault(choice.owner, {})[choice.point[0]] = verdict
            self._verdicts.move_to_end(choice.owner)
        while len(self._verdicts) > _KEPT_MATCHES:
            self._verdicts.popitem(last=False)


def judge(choices: list[_Choice]) -> list[Decision | None]:
    return [review_point(choice.game, *choice.point, choice.levels) for choice in choices]
