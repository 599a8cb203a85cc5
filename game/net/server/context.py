"""What all of a server's tables share: the club, the time, the thinkers and a failing disk."""

import logging
from collections.abc import Callable
from typing import Any, Protocol

from game.club.hosting import HostingClub
from game.club.matches.sitting import Sitting
from game.club.store.errors import StoreProblem
from game.net.protocol.limits import Limits
from game.net.protocol.outgoing import Shown
from game.net.server.missed import Reports
from game.table.thinking import Thinker

log = logging.getLogger("kiraathane.net")

ROUND = 0.5  # seconds between looks at silences, absences and the disk
_LONGEST_ROUND = 0.75  # For the rest of a longer one the computer was frozen or asleep.


class Timer(Protocol):
    def cancel(self) -> None: ...


class Scheduler(Protocol):
    """An asyncio loop is one."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...


# Given what to call when a thought is ready, a table's thinker.
Thinkers = Callable[[Callable[[], None]], Thinker]


class ServerContext:
    def __init__(
        self,
        club: HostingClub,
        scheduler: Scheduler,
        thinkers: Thinkers,
        background: Thinkers,
        pace: float,
        limits: Limits,
    ) -> None:
        self.club, self.scheduler, self.thinkers = club, scheduler, thinkers
        self.background = background  # for lookups, behind which no opponent waits
        self.pace, self.limits = pace, limits
        self.trouble: StoreProblem | None = None  # While there is any, no table moves.
        self.shared_screen: int | None = None  # the member whose window only shows the table
        self.shown = Shown()  # how far that window's picture is
        self.edition = ""  # of the page that the club serves
        self.on_trouble: Callable[[], None] = lambda: None
        self.on_change: Callable[[], None] = lambda: None  # of anything that the lobby shows
        # A seat at the page has made a match's latest move, in the state that is given.
        self.on_choice: Callable[[Sitting, int, Any], None] = lambda sitting, seat, before: None
        self.reports = Reports(club)
        self._round_at = scheduler.time()
        self._offset = club.uptime() - self._round_at

    def time(self) -> float:
        """The seconds for which the club has ever been served. Time in which its computer was
        down or frozen is left out, and so is charged to nobody."""
        return min(self.scheduler.time(), self._round_at + _LONGEST_ROUND) + self._offset

    def begin_round(self) -> None:
        now = self.scheduler.time()
        self._offset -= max(0, now - self._round_at - _LONGEST_ROUND)
        self._round_at = now

    def guard(self, work: Callable[[], object]) -> bool:
        """Whether the work was done. Its failure goes no further than the log or a halt."""
        try:
            work()
        except StoreProblem as problem:
            self.halt(problem)
        except Exception:
            log.exception("A fault in the server")
        else:
            return True
        return False

    def halt(self, problem: StoreProblem) -> None:
        if self.trouble is None:
            self.trouble = problem
            self.on_trouble()
