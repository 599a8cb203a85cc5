"""One screen's decisions, judged while the match is played so that its review opens at once.

A verdict is made from the seat's own view, and is given out only to a review.
"""

from collections.abc import Callable, Iterator, Sequence

from game.ai.advice import Levels
from game.ai.review import Decision, Point, review_point
from game.core.record import Record
from game.core.timeline import Timeline
from game.table.messages import AnySnapshot
from game.table.thinking import Pending, Thinker

_MOST_ACTIONS = 20_000  # Nothing later is judged early, so that memory has a bound.


class EarlyReview:
    """It remembers the latest table only."""

    def __init__(self, thinker: Thinker) -> None:
        """The thinker must be one that nothing else waits for."""
        self._thinker = thinker
        self._asked: dict[int, tuple[Point, Levels, Pending[Decision | None]]] = {}  # by index
        self._catching_up: Iterator[None] = iter(())

    def begin(self, snapshot: AnySnapshot, read: Callable[[], Record | None]) -> None:
        """`read` gives what was played before this sitting, if that may be known."""
        self._asked, self._catching_up = {}, iter(())
        if snapshot.seats:
            record = read() if 0 < snapshot.number < _MOST_ACTIONS else None
            self._catching_up = self._catch_up(record, snapshot.seats, _levels(snapshot))

    def step(self) -> None:
        """A frame's share of handing over the decisions from before this sitting."""
        next(self._catching_up, None)

    def note(self, snapshot: AnySnapshot, action: object) -> None:
        """A legal action that the snapshot's seat has chosen."""
        view = snapshot.view
        if snapshot.number < _MOST_ACTIONS and view.seat is not None:
            point = (snapshot.number, view.seat, view, action)
            self._ask(snapshot.setup.game, point, _levels(snapshot))

    def finished(self, point: Point, levels: Levels) -> Pending[Decision | None] | None:
        """The verdict on just this decision, if it is there to be had."""
        asked = self._asked.get(point[0])
        return asked[2] if asked and asked[:2] == (point, levels) and asked[2].done() else None

    def _catch_up(
        self, record: Record | None, seats: Sequence[int], levels: Levels
    ) -> Iterator[None]:
        # The process is started once the table is on screen, and before any move's frame.
        yield
        self._thinker.submit(int)
        if record is None:
            return
        timeline = Timeline(record, later=True)
        for _ in timeline.load():
            yield
        for point in timeline.decisions(seats):
            self._ask(record.game, point, levels)
            yield

    def _ask(self, game: str, point: Point, levels: Levels) -> None:
        job = self._thinker.submit(review_point, game, *point, levels)
        self._asked[point[0]] = point, levels, job


def _levels(snapshot: AnySnapshot) -> list[str | None]:
    return [occupant.level for occupant in snapshot.occupants]
