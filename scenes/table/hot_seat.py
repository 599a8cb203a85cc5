"""Who may look at what, when several people share one screen."""

from typing import Any

from game import registry
from game.club.career.rules.talk import Remark
from game.table.messages import AnySnapshot, Gestured, Update


class HotSeat:
    def __init__(self) -> None:
        self.unveiled: int | None = None  # who lifted the curtain for this turn
        self.withheld: list[Any] | None = None  # events that wait for everyone to look
        # What was said to each seat while it looked away: the last of each speaker and kind.
        self.unheard: dict[int, dict[tuple[int, str], Remark]] = {}

    def overhear(self, gesture: Gestured) -> None:
        remark = gesture.remark
        if remark and remark.to is not None and self.unveiled not in (None, remark.to):
            self.unheard.setdefault(remark.to, {})[gesture.seat, gesture.kind] = remark

    def viewer(self, snapshot: AnySnapshot) -> int | None:
        """Whose cards are on show. Among several people, nobody's until the curtain is lifted."""
        if len(snapshot.seats) == 1:
            return snapshot.seats[0]
        return self.unveiled if self.unveiled in snapshot.seats else None

    def withholds(self, shown: AnySnapshot, update: Update[Any, Any]) -> bool:
        """Keep back an update that turns the hands over, and all after it, until `release`."""
        game = registry.entry(shown.setup.game)
        if self.withheld is None:
            watched = len(shown.present_seats) > 1 and not shown.skipping
            turns_over = game.shows_hands(update.snapshot.view) and not game.shows_hands(shown.view)
            if not (watched and turns_over):
                return False
            self.withheld = []
        self.withheld += [game.rules.redact(event, None) for event in update.events]
        return True

    def ends_in_public(self, shown: AnySnapshot, update: Update[Any, Any]) -> bool:
        """Whether a move passes the turn on and has no secret to show. The hand is then hidden
        before the move is shown, since its sound makes everyone look up."""
        view, rules = update.snapshot.view, registry.entry(shown.setup.game).rules
        is_over = self.unveiled not in (None, view.turn) and bool(update.events)
        is_public = all(rules.redact(event, None) == event for event in update.events)
        return is_over and (is_public or view.hand == shown.view.hand)

    def release(self) -> list[Any]:
        events, self.withheld = self.withheld or [], None
        return events
