"""A loop that fails, rather than hangs, when what it waits for never comes."""

import time

# Both must run out: a slow machine needs the rounds, and a wait for another thread the seconds.
_ROUNDS, _SECONDS = 5000, 30


def as_long_as(condition):
    """`for _ in as_long_as(lambda: busy)` is `while busy`, with an end."""
    rounds, deadline = 0, time.monotonic() + _SECONDS
    while condition():
        rounds += 1
        assert rounds <= _ROUNDS or time.monotonic() < deadline, "the loop does not end"
        yield
