"""What a thread does for a club that the window or the server has opened."""

from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from game.club.store.database import Store
from game.club.store.errors import StoreProblem

_FIRST_LOOK, _BETWEEN_LOOKS = 2, 3600  # seconds


def start_upkeep(store: Store) -> None:
    """It ends when the store is closed."""
    if store.path is None:
        return
    closing = Event()
    thread = Thread(target=_keep_up, args=(store, store.path, closing), daemon=True)
    thread.start()
    store.resources.callback(thread.join)
    store.resources.callback(closing.set)


def _keep_up(store: Store, path: Path, closing: Event) -> None:
    # Beginning a log waits for the disk, which the first move then need not. The file's mark also
    # moves on, so that this run's log is not replayed onto a copy that was made before it.
    with suppress(StoreProblem):
        store.require_writable()
        store.disk.sync(checkpoint=True)
    wait = _FIRST_LOOK
    while not closing.wait(wait):
        from game.club.store.backups import back_up_daily

        with suppress(StoreProblem):  # Play reports a full disk, and closing reports damage.
            back_up_daily(path, store.now().date())
        wait = _BETWEEN_LOOKS
