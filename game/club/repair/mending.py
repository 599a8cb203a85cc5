"""Putting right what makes no sense in a sound file, from what its other rows say."""

from collections.abc import Iterator

from game.club.matches import match_rows
from game.club.repair import match_mending, member_mending
from game.club.store.database import Store
from game.club.store.errors import DamagedMatch

_HELD_IN_LEDGER = "(SELECT held FROM ledger WHERE member_id = members.id ORDER BY id DESC LIMIT 1)"
_HELD_AT_TABLES = "(SELECT coalesce(sum(held), 0) FROM entries WHERE member_id = members.id)"


def mend_club(store: Store) -> Iterator[float]:
    """Check every member and match, giving the share done."""
    with store.transaction():
        _restore_parents(store)
        member_mending.mend_unusable(store)
        stored = store.rows("SELECT id FROM matches WHERE coalesce(finish_order, 0) >= 0")
        for done, (match_id,) in enumerate(stored):
            try:
                match_mending.check(store, match_id)
            except DamagedMatch:
                match_mending.mend(store, match_id)
            yield done / len(stored)
        _balance_holds(store)


def _restore_parents(store: Store) -> None:
    """Give a stand-in to each member or match that is gone but still spoken of."""
    missing: set[tuple[str, int]] = set()
    for parent in ("members", "matches"):
        known = f"SELECT id FROM {parent}"
        for table, column in store.references_to(parent):
            query = f'SELECT "{column}" FROM "{table}" WHERE "{column}" NOT IN ({known})'
            missing.update((parent, found) for (found,) in store.rows(query) if found is not None)
    for parent, number in sorted(missing):
        if parent == "members":
            member_mending.restore(store, number)
        else:
            match_rows.stand_in(store, number)
    # In any other table, a row that speaks of a lost one is lost with it.
    while orphans := {(row[0], row[3]) for row in store.rows("PRAGMA foreign_key_check")}:
        changes = store.connection.total_changes
        for table, link in orphans:
            query = 'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?) WHERE id = ?'
            column, parent, key = store.rows(query, table, link)[0]
            known = f'SELECT {key or "rowid"} FROM "{parent}"'
            store.rows(f'DELETE FROM "{table}" WHERE "{column}" NOT IN ({known})')
        if store.connection.total_changes == changes:
            break


def _balance_holds(store: Store) -> None:
    """Account, seats and ledger each say what a member has held. Two of them outvote the third."""
    query = f"SELECT id, held IS {_HELD_IN_LEDGER} FROM members"
    for member_id, ledger_agrees in store.rows(f"{query} WHERE held != {_HELD_AT_TABLES}"):
        if ledger_agrees:
            store.rows(
                "UPDATE entries SET held = (SELECT max(0, coalesce(sum(held_amount), 0))"
                " FROM ledger WHERE member_id = entries.member_id AND match_id = entries.match_id)"
                " WHERE member_id = ? AND (held OR match_id IN"
                " (SELECT id FROM matches WHERE finish_order IS NULL))",
                member_id,
            )
        store.rows(f"UPDATE members SET held = max(0, {_HELD_AT_TABLES}) WHERE id = ?", member_id)
