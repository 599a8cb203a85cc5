"""What the regulars remember of a person."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from game.club.matches.seating import Occupant
from game.club.store.database import Store
from game.core.engine import Value

LONG_RUN = 4  # matches without a win


class Acquaintance(Value, frozen=True):
    """Regulars are known by their portraits."""

    losses: int = 0  # matches since the last win
    ahead_of: dict[int, bool] = field(default_factory=dict)  # in the last match with each
    teas: dict[int, int] = field(default_factory=dict)  # the match at which each was sent one

    def memories(self, avatar: int, match_id: int) -> list[str]:
        """The kinds of line that this regular could say, the most personal first."""
        holds = {
            "your_tea": self.teas.get(avatar, match_id) != match_id,
            "losing_run": self.losses >= LONG_RUN,
            "beat_you": self.ahead_of.get(avatar) is False,
            "lost_to_you": self.ahead_of.get(avatar) is True,
        }
        return [kind for kind, is_so in holds.items() if is_so]


def _key(member_id: int) -> str:
    return f"acquaintance.{member_id}"  # With the id in it, it is erased with the profile.


def recall(store: Store, member_id: int) -> Acquaintance:
    return store.recall(_key(member_id), Acquaintance) or Acquaintance()


def note_tea(store: Store, member_id: int, avatar: int, match_id: int) -> None:
    known = recall(store, member_id)
    if known.teas.get(avatar) != match_id:
        store.remember(_key(member_id), replace(known, teas=known.teas | {avatar: match_id}))


def note_match(store: Store, member_id: int, match_id: int, ahead: Mapping[Occupant, bool]) -> None:
    """`ahead` says whether the person finished ahead of each rival. A tea is remembered until
    the end of the next match with whoever drank it."""
    known = recall(store, member_id)
    met = {rival.avatar: is_ahead for rival, is_ahead in ahead.items() if rival.level}
    teas = {who: at for who, at in known.teas.items() if at == match_id or who not in met}
    losses = 0 if all(ahead.values()) else known.losses + 1
    store.remember(_key(member_id), Acquaintance(losses, known.ahead_of | met, teas))
