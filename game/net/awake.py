"""Keeping the computer awake, since its sleep would drop every guest."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread


@contextmanager
def keep_awake(*, screen: bool) -> Iterator[None]:
    """`screen` keeps the display on too. A system that cannot be asked is left as it is."""
    done = Event()

    def hold() -> None:
        from wakepy import keep

        with (keep.presenting if screen else keep.running)(on_fail="pass"):
            done.wait()

    # The desktop may be slow to answer, and Windows ties the request to the thread that made it.
    Thread(target=hold, daemon=True).start()
    try:
        yield
    finally:
        done.set()
