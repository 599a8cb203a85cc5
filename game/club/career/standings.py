"""Finishing places, and what is read from them: ratings, the league and head-to-head records."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec

from game.club import ledger
from game.club.career.rules import ratings
from game.club.career.rules.ratings import Skill
from game.club.matches import match_rows, stakes
from game.club.matches.seating import Occupant
from game.club.store.database import Store
from game.core.engine import LEVELS, MAX_SEATS, Value

HISTORY = 200  # matches
_RATED = "member_id = ? AND game = ? AND mu BETWEEN -9999 AND 9999 AND sigma BETWEEN 1 AND 999"


class Rating(Value, frozen=True):
    points: int
    margin: int  # two standard deviations; 0 for a level's fixed rating
    matches: int
    uncertain: bool
    level: str  # the one whose rating is nearest
    left_behind: int = 0  # unfinished matches, counted as last places until they are finished


class Rivalry(Value, frozen=True):
    """In how many matches a person finished ahead of a computer opponent, and behind."""

    ahead: int = 0
    behind: int = 0


def begin(store: Store, match_id: int) -> None:
    store.rows("INSERT INTO ranked_matches VALUES (?)", match_id)


def is_ranked(store: Store, match_id: int) -> bool:
    """Whether a match counts for the league and, off the tour, for the ratings."""
    return bool(store.value("SELECT 1 FROM ranked_matches WHERE match_id = ?", match_id))


def note_hint(store: Store, match_id: int, member_id: int) -> None:
    store.rows("INSERT OR IGNORE INTO hints VALUES (?, ?)", match_id, member_id)


def hinted(store: Store, match_id: int) -> set[int]:
    """The members who took a hint in a match."""
    query = "SELECT member_id FROM hints WHERE match_id = ?"
    return {member_id for (member_id,) in store.rows(query, match_id)}


def skill_of(store: Store, who: Occupant, game: str, match_id: int) -> Skill:
    """As it stands apart from that match."""
    if who.level in LEVELS:
        return ratings.level_skill(game, who.level)
    return _latest(store, who.member_id, game, "match_id != ?", match_id)


def _latest(store: Store, member_id: int, game: str, condition: str, *values: int) -> Skill:
    query = f"SELECT mu, sigma FROM placings WHERE {_RATED} AND {condition} ORDER BY id DESC"
    rows = store.rows(f"{query} LIMIT 1", member_id, game, *values)
    return Skill(*rows[0]) if rows else ratings.NEWCOMER


def skill_after(
    store: Store,
    match_id: int,
    game: str,
    who: Occupant,
    ahead: Sequence[Occupant],
    behind: Sequence[Occupant],
) -> Skill:
    """Whoever took a hint can lose rating, but not gain it."""
    own = skill_of(store, who, game, match_id)
    above, below = ([skill_of(store, it, game, match_id) for it in at] for at in (ahead, behind))
    after = ratings.rated(own, above, below, ratings.scale(game).drift)
    return own if after.mu > own.mu and who.member_id in hinted(store, match_id) else after


def awaits_place(store: Store, match_id: int, member_id: int) -> bool:
    """Not if the member has been deleted, or was given a place by an earlier version."""
    query = (
        "SELECT 1 FROM members WHERE id = ?1 AND NOT deleted"
        " AND NOT EXISTS (SELECT 1 FROM placings WHERE member_id = ?1 AND match_id = ?2)"
    )
    return bool(store.value(query, member_id, match_id))


def place(
    store: Store,
    match_id: int,
    game: str,
    who: Occupant,
    place: int,
    seats: int,
    skill: Skill | None,
) -> None:
    """`skill` is what the match made of the rating, if it was rated."""
    store.rows(
        "INSERT INTO placings (member_id, match_id, game, date, week, place, seats, mu, sigma)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(who.member_id, match_id, game, store.timestamp(), ledger.week_of(store.now())),
        *(place, seats, skill and skill.mu, skill and skill.sigma),
    )


def note_rivalry(store: Store, game: str, who: Occupant, rival: Occupant, *, ahead: bool) -> None:
    if rival.level:
        store.rows(
            "INSERT INTO rivalries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET ahead = ahead + excluded.ahead, behind = behind + excluded.behind",
            *(who.member_id, rival.member_id, game, ahead, not ahead),
        )


def rivalries(store: Store, member_id: int, game: str) -> dict[int, Rivalry]:
    query = (
        "SELECT rival_id, CAST(ahead AS INTEGER), CAST(behind AS INTEGER) FROM rivalries"
        " WHERE member_id = ? AND game = ?"
    )
    return {rival: Rivalry(*record) for rival, *record in store.rows(query, member_id, game)}


def level_rating(game: str, level: str) -> Rating:
    return Rating(ratings.scale(game).levels[level], 0, 0, False, level)


def rating(store: Store, member_id: int, game: str) -> Rating:
    return _shown(store, member_id, game, _left_behind(store, member_id, game), "1")


def cost_of_beginning(store: Store, member_id: int, game: str) -> tuple[Rating, Rating] | None:
    """The rating before and after beginning a rated match, if that would leave another behind."""
    if not (saved := _saved(store, member_id, game)):
        return None
    left = sorted(_left_behind(store, member_id, game) + saved)
    return rating(store, member_id, game), _shown(store, member_id, game, left, "1")


def change(store: Store, member_id: int, game: str, match_id: int) -> tuple[Rating, Rating] | None:
    """The rating before and after a match, if it was rated."""
    query = f"SELECT id FROM placings WHERE {_RATED} AND match_id = ?"
    if (row := store.value(query, member_id, game, match_id)) is None:
        return None
    left = _left_behind(store, member_id, game)
    before, after = (_shown(store, member_id, game, left, "id < ?", it) for it in (row, row + 1))
    return before, after


def _shown(
    store: Store, member_id: int, game: str, left: list[int], condition: str, *values: int
) -> Rating:
    skill = _latest(store, member_id, game, condition, *values)
    query = f"SELECT count(*) FROM placings WHERE {_RATED} AND {condition}"
    played = store.value(query, member_id, game, *values)
    for match_id in left:
        everyone = (entry.occupant for entry in stakes.by_seat(store, match_id))
        rivals = [skill_of(store, who, game, 0) for who in everyone if who.member_id != member_id]
        skill = ratings.rated(skill, rivals, (), ratings.scale(game).drift) if rivals else skill
    uncertain = played < ratings.scale(game).settles_after
    level = ratings.nearest_level(game, skill.mu)
    return Rating(round(skill.mu), round(2 * skill.sigma), played, uncertain, level, len(left))


def _open_matches(store: Store, member_id: int, game: str, condition: str) -> list[int]:
    query = (
        "SELECT match_id FROM open_ratings JOIN matches ON id = match_id WHERE member_id = ?"
        f" AND game = ? AND finish_order IS NULL AND {condition} ORDER BY match_id"
    )
    return [match_id for (match_id,) in store.rows(query, member_id, game)]


def _left_behind(store: Store, member_id: int, game: str) -> list[int]:
    return _open_matches(store, member_id, game, "left_behind")


def _saved(store: Store, member_id: int, game: str) -> list[int]:
    """A hosted match cannot be dodged by closing a window, so it is never left behind."""
    return _open_matches(store, member_id, game, f"NOT left_behind AND NOT {match_rows.HOSTED}")


def leave_behind(store: Store, member_id: int, game: str) -> None:
    """Count a person's saved matches as last places until they are finished, since another is
    beginning. Otherwise closing the window would dodge a loss."""
    for match_id in _saved(store, member_id, game):
        query = "UPDATE open_ratings SET left_behind = 1 WHERE member_id = ? AND match_id = ?"
        store.rows(query, member_id, match_id)


def open_ratings(store: Store, match_id: int, game: str, member_ids: Iterable[int]) -> None:
    for member_id in member_ids:
        store.rows("INSERT INTO open_ratings VALUES (?, ?, ?, 0)", member_id, match_id, game)


def close_rating(store: Store, match_id: int, member_id: int) -> None:
    store.rows("DELETE FROM open_ratings WHERE member_id = ? AND match_id = ?", member_id, match_id)


def bookmark(store: Store) -> tuple[int, int]:
    """The latest placing and match, for `moved_since`."""
    latest = "(SELECT coalesce(max(id), 0) FROM {})".format
    ((placing, match_id),) = store.rows(f"SELECT {latest('placings')}, {latest('matches')}")
    return placing, match_id


def moved_since(store: Store, mark: tuple[int, int]) -> list[int]:
    """The members who have been placed, or have begun a match and so may have left one behind."""
    query = (
        "SELECT member_id FROM placings WHERE id > ?"
        " UNION SELECT member_id FROM entries WHERE match_id > ?"
    )
    return [member_id for (member_id,) in store.rows(query, *mark)]


def history(store: Store, member_id: int, game: str) -> list[tuple[datetime, int]]:
    """In the order of play, whatever the clock said."""
    query = f"SELECT date, mu FROM placings WHERE {_RATED} ORDER BY id DESC LIMIT {HISTORY}"
    found = []
    for when, mu in reversed(store.rows(query, member_id, game)):
        with suppress(msgspec.ValidationError):
            found.append((msgspec.convert(when, datetime), round(mu)))
    return found


def league_points(store: Store, match_id: int, member_id: int, game: str) -> int | None:
    query = "SELECT seats - place FROM placings WHERE member_id = ? AND game = ? AND match_id = ?"
    points: int | None = store.value(query, member_id, game, match_id)
    return points


def has_league(store: Store, game: str) -> bool:
    """Whether two people are in this week's league, or were in last week's."""
    query = (
        "SELECT 1 FROM placings JOIN members ON members.id = member_id"
        " WHERE week IN (?1, ?1 - 1) AND game = ?2 AND NOT computer AND NOT deleted"
        " GROUP BY week HAVING count(DISTINCT member_id) > 1"
    )
    return bool(store.value(query, ledger.week_of(store.now()), game))


def league(store: Store, game: str, week: int) -> list[tuple[int, int, int, int]]:
    """Member, points, matches and wins, best first. Each rival finished ahead of is a point."""
    return store.rows(
        "SELECT member_id, sum(seats - place) AS points, count(*) AS played, sum(place = 1) AS won"
        f" FROM placings WHERE week = ? AND game = ? AND seats <= {MAX_SEATS}"
        " AND place BETWEEN 1 AND seats GROUP BY member_id"
        " ORDER BY points DESC, played, won DESC, member_id",
        *(week, game),
    )
