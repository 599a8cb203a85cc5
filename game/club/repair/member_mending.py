"""Mending members' rows that are unusable or lost, from what the ledger says."""

from game.club import ledger
from game.club.matches.seating import PORTRAITS
from game.club.store.database import Store
from game.core.record import NAME_LENGTH
from game.core.text import tr


def mend_unusable(store: Store) -> None:
    """Give each value of a member that cannot be used its default, or what the ledger says."""
    last = "SELECT balance FROM ledger WHERE member_id = members.id ORDER BY id DESC LIMIT 1"
    query = f"SELECT id, ({last}), name, avatar, balance, held, paid_week FROM members"
    for member_id, in_ledger, *stored in store.rows(query):
        name, avatar, balance, held, week = stored
        if not (type(name) is str and name.isprintable() and name):
            text = name.decode(errors="replace") if isinstance(name, bytes) else str(name or "")
            name = "".join(filter(str.isprintable, text))[:NAME_LENGTH] or _stand_in_name(member_id)
        if not all(type(points) is int and 0 <= points < 2**48 for points in (balance, held)):
            balance, held = _last_account(store, member_id)
        elif in_ledger not in (None, balance) and _ledger_adds_up(store, member_id, in_ledger):
            balance = in_ledger
        avatar = avatar if type(avatar) is int and 0 <= avatar < PORTRAITS else 0
        week = week if type(week) is int else ledger.week_of(store.now())
        if (usable := [name, avatar, balance, held, week]) != stored:
            if store.path and not store.connection.in_transaction and not store.is_whole():
                raise store.damage()
            with store.transaction():
                store.rows(
                    "UPDATE members SET name = ?, avatar = ?, balance = ?, held = ?, paid_week = ?"
                    " WHERE id = ?",
                    *(*usable, member_id),
                )


def _ledger_adds_up(store: Store, member_id: int, balance: object) -> bool:
    """Whether the ledger can be believed against a member's row: it has lost no line, no line has
    strayed from an account into another, and this one's lines add up to that balance."""
    strays = (
        "SELECT 1 FROM (SELECT total(amount) AS moved, balance, max(id) FROM ledger NOT INDEXED"
        " GROUP BY member_id) WHERE moved IS NOT balance"
    )
    total = store.value("SELECT total(amount) FROM ledger WHERE member_id = ?", member_id)
    has_every_line = store.value("SELECT count(*) = max(id) FROM ledger")
    return bool(total == balance and has_every_line and not store.rows(strays))


def restore(store: Store, member_id: int) -> None:
    """Bring back a member whose row is lost, with the account that the ledger shows."""
    # Every account opens with a line. Without one, this is only a wrong number in some other row.
    query = "SELECT amount = balance FROM ledger WHERE member_id = ? ORDER BY id LIMIT 1"
    real = bool(store.value(query, member_id))
    strays = store.rows("SELECT id FROM members WHERE id NOT IN (SELECT member_id FROM ledger)")
    alike = "SELECT id FROM members WHERE id = ? AND NOT deleted AND balance = ? AND held = ?"
    account = _last_account(store, member_id)
    if real and len(strays) == 1 and store.value(alike, *strays[0], *account) is not None:
        used = store.value("SELECT 1 FROM entries WHERE member_id = ?", *strays[0])
        if (
            not used
            and store.value("SELECT count(*) FROM ledger WHERE member_id = ?", member_id) > 1
        ):
            store.rows("UPDATE members SET id = ? WHERE id = ?", member_id, *strays[0])
            return
    store.rows(
        "INSERT INTO members (id, name, avatar, computer, balance, held, paid_week, deleted)"
        " VALUES (?, ?, 0, ?, ?, ?, ?, ?)",
        *(member_id, _stand_in_name(member_id), _seems_computer(store, member_id)),
        *(account if real else (0, 0)),
        *(ledger.week_of(store.now()), not real),
    )


def _seems_computer(store: Store, member_id: int) -> bool:
    seated = store.value("SELECT level NOT NULL FROM entries WHERE member_id = ?", member_id)
    if seated is not None:
        return bool(seated)
    # Computer opponents join the club several at a time.
    joined = "SELECT min(date) FROM ledger WHERE member_id = ?"
    firsts = "SELECT min(date) AS date FROM ledger GROUP BY member_id"
    return bool(
        store.value(f"SELECT count(*) > 2 FROM ({firsts}) WHERE date = ({joined})", member_id)
    )


def _stand_in_name(member_id: int) -> str:
    return tr("club.rescued_name", number=member_id)[:NAME_LENGTH]


def _last_account(store: Store, member_id: int) -> tuple[int, int]:
    last = ledger.lines(store, member_id, 0, 1)
    return (max(0, last[0].balance), max(0, last[0].held)) if last else (0, 0)
