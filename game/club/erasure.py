"""Removing every trace of a deleted profile from the database and its backups, down to its bytes.

A nameless row stays, with its seats and ledger lines, so that the others' matches and the club's
points still add up.
"""

from contextlib import suppress
from threading import Event, Lock, Thread

from game.club.store.database import Store
from game.club.store.errors import StoreProblem
from game.core.text import tr

_PENDING = "erasing"  # the profiles' ids, remembered until the file has been rewritten
_KEPT = ("entries", "ledger")
_HEAD_START = 0.5  # seconds for the window to read what it shows next
_rewriting = Lock()


def erase_profile(store: Store, profile_id: int) -> None:
    """The rows go at once. A large club's files take a while to rewrite, so a thread does that,
    and closing the store waits for it."""
    with store.transaction():
        query = "UPDATE members SET deleted = 1, name = ?, avatar = 0 WHERE id = ?"
        store.rows(query, tr("club.deleted_profile"), profile_id)
        _delete_rows(store, profile_id)
        store.remember(_PENDING, [*_pending(store), profile_id])
    closing = Event()
    thread = Thread(target=_finish_soon, args=(store, closing), daemon=True)
    thread.start()
    store.resources.callback(thread.join)
    store.resources.callback(closing.set)


def _finish_soon(store: Store, closing: Event) -> None:
    closing.wait(_HEAD_START)
    with _rewriting, suppress(StoreProblem):  # The next launch tries again.
        finish_erasing(store)


def finish_erasing(store: Store) -> None:
    """Also at a launch, for a deletion that was cut short or made by an earlier version."""
    if not (pending := _pending(store)):
        return
    with store.transaction():
        for (member_id,) in store.rows("SELECT id FROM members WHERE deleted"):
            if member_id in pending:
                _delete_rows(store, member_id)
    # Deleted rows linger in free space and in the log, as do those that were once updated.
    store.rows("VACUUM")
    is_log_gone = store.disk.checkpoint()
    if store.path and is_log_gone:
        from game.club.store.backups import renew_automatic

        renew_automatic(store.path, store.now().date())
    if is_log_gone or not store.path:
        with store.transaction():  # Another may have been deleted meanwhile.
            store.remember(_PENDING, [it for it in _pending(store) if it not in pending])


def _pending(store: Store) -> list[int]:
    return store.recall(_PENDING, list[int]) or []


def _delete_rows(store: Store, member_id: int) -> None:
    for table, column in store.references_to("members"):
        if table not in _KEPT:
            store.rows(f'DELETE FROM "{table}" WHERE "{column}" = ?', member_id)
    # What is remembered of one profile has its id as a part of the key.
    store.rows("DELETE FROM memory WHERE key || '.' LIKE ?", f"%.{member_id}.%")
