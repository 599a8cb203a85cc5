"""A profile's stars on the tour, and the counts of a visit that earn them."""

from collections.abc import Iterable

from game.club.career.rules import rewards, tour
from game.club.store.database import Store
from game.core.engine import Value
from game.core.errors import Problem


class Stop(Value, frozen=True):
    """A house as one profile stands with it in one game."""

    house: tour.House
    open: bool
    feats: tuple[tour.Feat, ...]  # the win first
    earned: tuple[bool, ...]  # for each feat


def _earned(store: Store, member_id: int) -> dict[tuple[str, str, str], int]:
    """The visit that earned each (game, house, feat), oldest first."""
    real = tour.all_feats()
    query = "SELECT game, house, feat, match_id FROM stars WHERE member_id = ? ORDER BY id"
    return {row[:3]: row[3] for row in store.rows(query, member_id) if row[:3] in real}


def total(store: Store, member_id: int) -> int:
    return len(_earned(store, member_id))


def stops(store: Store, member_id: int, game: str) -> list[Stop]:
    stars, found = _earned(store, member_id), list[Stop]()
    for house in tour.HOUSES:
        earned = tuple((game, house.id, feat.id) in stars for feat in house.feats(game))
        is_open = not found or found[-1].earned[0] or any(earned)
        found.append(Stop(house, is_open, house.feats(game), earned))
    return found


def check_portrait(store: Store, member_id: int | None, avatar: int) -> Problem | None:
    """Why a person may not wear a portrait that is not one of the free ones."""
    needed = rewards.stars_needed("portrait", avatar)
    if not needed:
        return Problem("club.bad_avatar")
    earned = member_id is not None and total(store, member_id) >= needed
    return None if earned else Problem("career.portrait_locked", stars=needed)


def count(store: Store, match_id: int, cues: Iterable[str]) -> None:
    for cue in cues:
        store.rows(
            "INSERT INTO visit_counts VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
            *(match_id, cue),
        )


def counts(store: Store, match_id: int) -> dict[str, int]:
    query = "SELECT cue, CAST(count AS INTEGER) FROM visit_counts WHERE match_id = ?"
    return dict(store.rows(query, match_id))


def award(store: Store, match_id: int, member_id: int, game: str, house: tour.House) -> None:
    counted = counts(store, match_id)
    for feat in house.feats(game):
        if feat.is_done(counted):
            store.rows(
                "INSERT OR IGNORE INTO stars (member_id, game, house, feat, match_id)"
                " VALUES (?, ?, ?, ?, ?)",
                *(member_id, game, house.id, feat.id, match_id),
            )


def new_in(
    store: Store, match_id: int, member_id: int
) -> tuple[tuple[str, ...], tuple[rewards.Reward, ...]]:
    """The feats that a visit was the first to achieve, and the rewards that they opened."""
    ordered = enumerate(_earned(store, member_id).items())
    new = {place: feat for place, ((_, _, feat), visit) in ordered if visit == match_id}
    return tuple(new.values()), rewards.opened_between(min(new), max(new) + 1) if new else ()
