"""Which lines each person has heard this evening, so that the regulars do not repeat them."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from game.club.store.database import Store

EVENING = timedelta(hours=6)
# For each open club, when each person heard each line. Whoever heard one last comes last.
_evenings: WeakKeyDictionary[Store, OrderedDict[int, dict[str, datetime]]] = WeakKeyDictionary()


class HeardThisEvening:
    """The lines that anybody at one table has heard lately, there or at another."""

    def __init__(self, store: Store, people: Callable[[], Iterable[int]]) -> None:
        self._now, self._people = store.now, people
        self._heard = _evenings.setdefault(store, OrderedDict())

    def __contains__(self, key: str) -> bool:
        times = (self._heard.get(member_id, {}).get(key) for member_id in self._people())
        return any(time and self._now() - time < EVENING for time in times)

    def add(self, key: str) -> None:
        now, heard = self._now(), self._heard
        for member_id in self._people():
            heard.setdefault(member_id, {})[key] = now
            heard.move_to_end(member_id)
        while heard and now - max(next(iter(heard.values())).values()) >= EVENING:
            heard.popitem(last=False)
