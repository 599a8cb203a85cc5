"""How much the server accepts, and the counters that hold it to that."""

from collections import OrderedDict
from typing import NamedTuple


class Limits(NamedTuple):
    message_bytes: int = 8192
    chat_characters: int = 200
    messages_a_second: float = 20
    message_burst: int = 40
    chat_burst: int = 5  # then one line a second
    hint_burst: int = 10  # then one a second
    lookups_a_second: float = 5
    lookup_burst: int = 20
    open_lookups: int = 4  # of one member's, that may wait for their answers
    flood: int = 200  # messages refused for their haste before the socket is closed
    wrong_keys: int = 5  # a minute, from one address
    new_members: int = 12  # an hour, from one address
    claims: int = 12  # of "That is me", an hour, from one address
    open_claims: int = 50
    members: int = 5000
    tables: int = 500
    connections: int = 2500
    watchers: int = 200  # at one table
    unread_bytes: int = 512 * 1024  # that may wait for a slow reader
    # In seconds
    hello_wait: float = 10
    ping_after: float = 5
    answer_wait: float = 3  # for a ping's answer, before its player counts as missing
    silence: float = 25
    grace: float = 20
    patience: float = 600  # that a table with no clock waits for a missing player
    waiting_seat: float = 140  # that a seat is kept, before the start, for a lost connection
    rematch_seat: float = 60  # that a seat is kept for a player who is still at the results
    unattended: float = 140  # that a table stays in memory with none of its players connected
    sleeping_match: float = 7 * 24 * 3600  # of serving, before it is set aside
    sleeping_table: float = 3600  # likewise, for one that has not begun or is over


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_counted_at", "_left", "_rate")

    def __init__(self, rate: float, burst: int, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted_at = float(burst), now

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Quota:
    """How often each address may do something in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: OrderedDict[str, list[float]] = OrderedDict()  # the latest address last

    def exhausted(self, address: str, now: float) -> bool:
        times = self._times.get(address, [])
        return len(times) >= self._most and now - times[0] < self._seconds

    def note(self, address: str, now: float) -> None:
        self._times[address] = [*self._times.pop(address, []), now][-self._most :]
        while now - next(iter(self._times.values()))[-1] >= self._seconds:
            self._times.popitem(last=False)
