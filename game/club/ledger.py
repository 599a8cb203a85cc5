"""Ödül Puanı: the only code that changes a balance, and the lines that say why."""

from contextlib import suppress
from datetime import date, datetime
from typing import Literal

import msgspec

from game import registry
from game.club.store.database import Store
from game.core.engine import Value
from game.core.text import tr

WEEKLY = 25
MOST_WEEKS = 8  # paid at once; and a paid week further ahead than this was a wrong clock
Hold = Literal["stake", "reentry", "join"]
WriteOff = Literal["burned", "replaced", "ended"]
Kind = Literal["weekly", "prize", "returned"] | Hold | WriteOff


class Line(Value, frozen=True):
    date: datetime
    kind: Kind
    amount: int  # the change to the free balance; 0 for a write-off
    held_amount: int  # the change to what is held
    balance: int  # after this line
    held: int
    match_id: int | None
    game: str | None

    def text(self) -> str:
        if self.game is None:
            weeks = self.amount // WEEKLY
            if weeks < 0:
                return tr("club.ledger.wrong_clock")
            return tr("club.ledger.weeks", count=weeks) if weeks > 1 else tr("club.ledger.weekly")
        points = abs(self.amount or self.held_amount)
        return tr(f"club.ledger.{self.kind}", game=tr(f"game.{self.game}"), points=points)


def week_of(day: date) -> int:
    """Weeks since 1 January of the year 1, which was a Monday."""
    return (day.toordinal() - 1) // 7


def post(
    store: Store,
    member_id: int,
    kind: Kind,
    amount: int,
    held: int = 0,
    match_id: int | None = None,
    game: str | None = None,
) -> None:
    """Change an account and write its line, inside the caller's transaction."""
    if not amount and not held:
        return
    store.rows(
        "UPDATE members SET balance = balance + ?, held = held + ? WHERE id = ?",
        *(amount, held, member_id),
    )
    store.rows(
        "INSERT INTO ledger (member_id, date, kind, amount, held_amount, balance, held, match_id,"
        " game) SELECT id, ?, ?, ?, ?, balance, held, ?, ? FROM members WHERE id = ?",
        *(store.timestamp(), kind, amount, held, match_id, game, member_id),
    )


def open_account(store: Store, member_id: int) -> None:
    """Pay a new member's first week. The club's clock may be a wrong one even now."""
    pay_weeks(store)
    query = "INSERT INTO earlier_clocks SELECT DISTINCT ?, shift, 0 FROM earlier_clocks"
    store.rows(query, member_id)
    post(store, member_id, "weekly", WEEKLY)


def pay_weeks(store: Store) -> None:
    """Pay the weeks after each member's last paid one."""
    week = week_of(store.now())
    owed = store.rows(
        "SELECT id, paid_week, balance FROM members"
        " WHERE paid_week NOT BETWEEN ? AND ? AND NOT deleted",
        *(week, week + MOST_WEEKS),
    )
    if owed:
        with store.transaction():
            for member_id, paid, balance in owed:
                step = weeks = week - paid
                if abs(step) >= MOST_WEEKS:
                    step, weeks = _follow_leap(store, member_id, step, balance)
                store.rows("UPDATE members SET paid_week = ? WHERE id = ?", paid + step, member_id)
                post(store, member_id, "weekly", WEEKLY * weeks)


def _follow_leap(store: Store, member_id: int, step: int, balance: int) -> tuple[int, int]:
    """How far the last paid week moves when the clock leaps, and the weeks to pay or take back.

    A leap is a long absence or a wrong clock, and only a later one can tell. So each leaves a row
    in `earlier_clocks`: how many weeks the clock before it would now show beyond the last paid
    one, and how many weeks leaps have paid since. A leap back to such a clock undoes those.
    """
    found = store.rows(
        "SELECT rowid, shift, weeks_paid FROM earlier_clocks WHERE member_id = ?"
        " AND ? - shift BETWEEN -1 AND ? AND typeof(weeks_paid) = 'integer' ORDER BY shift DESC",
        *(member_id, step, MOST_WEEKS),
    )
    weeks = MOST_WEEKS if step > 0 else 0
    if found:
        row, shift, paid_since = found[0]
        step = max(step, shift)  # The two clocks' Mondays need not fall together.
        weeks = max(step - shift - paid_since, -(balance // WEEKLY))
        store.rows("DELETE FROM earlier_clocks WHERE rowid = ?", row)
    store.rows("INSERT INTO earlier_clocks VALUES (?, 0, 0)", member_id)
    store.rows(
        "UPDATE earlier_clocks SET shift = shift - ?, weeks_paid = weeks_paid + ?"
        " WHERE member_id = ?",
        *(step, weeks, member_id),
    )
    return step, weeks


def lines(store: Store, member_id: int, offset: int, limit: int) -> list[Line]:
    """A member's lines, newest first. A garbled line is passed over."""
    found: list[Line] = []
    query = (
        f"SELECT {', '.join(Line.__struct_fields__)} FROM ledger WHERE member_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?"
    )
    # The offset counts readable lines too, so that pages neither overlap nor end early.
    wanted, read = offset + limit, 0
    while limit < 0 or len(found) < wanted:
        rows = store.rows(query, member_id, -1 if limit < 0 else wanted - len(found), read)
        if not rows:
            break
        read += len(rows)
        found += filter(None, map(_line, rows))
    return found[offset:]


def _line(row: tuple[object, ...]) -> Line | None:
    with suppress(msgspec.ValidationError):
        line = msgspec.convert(dict(zip(Line.__struct_fields__, row, strict=True)), Line)
        return line if line.game is None or line.game in registry.names() else None
    return None
