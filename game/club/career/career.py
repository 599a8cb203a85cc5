"""Everything that the career's screens ask of the club."""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from game.club import ledger
from game.club.career import set_tables, standings, stars
from game.club.career.rules import rewards, tour
from game.club.career.rules.regulars import BY_AVATAR, REGULARS, Regular
from game.club.career.standings import Rating, Rivalry
from game.club.club import Club
from game.club.matches import match_rows
from game.club.matches.seating import DEFAULT_LEVEL, Member, Setup
from game.club.members import Members
from game.core.engine import Value


class KnownRegular(Value, frozen=True):
    """A regular as one profile knows them. `SeatChoice(member.id, level)` seats them."""

    regular: Regular
    member: Member
    record: Rivalry


class Ranked(Value, frozen=True):
    member: Member
    rating: Rating


class LeagueLine(Value, frozen=True):
    member: Member
    points: int
    played: int
    won: int


class League(Value, frozen=True):
    monday: date
    lines: tuple[LeagueLine, ...]  # best first


class Earnings(Value, frozen=True):
    """What one match did for one person's career."""

    rating: tuple[Rating, Rating] | None  # before and after
    league_points: int | None
    feats: tuple[tour.Feat, ...] = ()  # achieved in this visit, perhaps not for the first time
    new_feats: tuple[tour.Feat, ...] = ()
    new_rewards: tuple[rewards.Reward, ...] = ()
    opened: tour.House | None = None  # by this win


class Career:
    """Its methods may raise StoreProblem, as the club's do."""

    def __init__(self, club: Club) -> None:
        self._club, self._store, self._members = club, club.store, Members(club.store)

    def today(self) -> date:
        return self._club.now().date()

    # The regulars

    def regulars(self, profile_id: int, game: str) -> list[KnownRegular]:
        cast, records = self._members.cast(), standings.rivalries(self._store, profile_id, game)
        members = ((regular, cast[regular.avatar]) for regular in REGULARS)
        return [KnownRegular(who, it, records.get(it.id, Rivalry())) for who, it in members]

    # The tour

    def tour(self, profile_id: int, game: str) -> list[stars.Stop]:
        return stars.stops(self._store, profile_id, game)

    def visit(self, profile_id: int, game: str, house_id: str) -> Setup:
        """The table to start, by lot. Raises Problem if the house is not open yet."""
        return set_tables.visit(self._store, profile_id, game, house_id)

    def visit_counts(self, match_id: int) -> dict[str, int]:
        """How often each `Feat.cue` has come so far."""
        return stars.counts(self._store, match_id)

    def stars(self, profile_id: int) -> int:
        return stars.total(self._store, profile_id)

    # Ratings and the league

    def rating(self, member: Member, game: str) -> Rating:
        """A computer opponent's is its usual level's."""
        if not member.computer:
            return standings.rating(self._store, member.id, game)
        regular = BY_AVATAR.get(member.avatar)
        return standings.level_rating(game, regular.level if regular else DEFAULT_LEVEL)

    def rating_history(self, member_id: int, game: str) -> list[tuple[datetime, int]]:
        return standings.history(self._store, member_id, game)

    def ranked_room(self, room: int, game: str) -> list[Ranked]:
        """The room's list with every regular who can pay, highest rating first."""
        able = [member for member in self._members.cast().values() if member.balance >= room]
        members = {member.id: member for member in (*self._club.room_members(room), *able)}
        listed = (Ranked(member, self.rating(member, game)) for member in members.values())
        return sorted(listed, key=lambda each: -each.rating.points)

    def has_league(self, game: str) -> bool:
        return standings.has_league(self._store, game)

    def league(self, game: str, weeks_ago: int = 0) -> League:
        day = self.today() - timedelta(weeks=weeks_ago)
        rows = standings.league(self._store, game, ledger.week_of(day))
        members = {it.id: it for it in self._members.several([row[0] for row in rows])}
        lines = tuple(LeagueLine(members[who], *rest) for who, *rest in rows if who in members)
        return League(day - timedelta(days=day.weekday()), lines)

    def earnings(self, match_id: int, member_id: int) -> Earnings:
        """For a person who is out of a match of this club's, or has won it."""
        store, saved = self._store, match_rows.load(self._store, match_id)
        game, house = saved.setup.game, tour.BY_ID.get(saved.setup.house or "")
        change = standings.change(store, member_id, game, match_id)
        points = standings.league_points(store, match_id, member_id, game)
        found = Earnings(change, points)
        if house is None or not saved.counted:
            return found
        counts = self.visit_counts(match_id)
        new, opened = stars.new_in(store, match_id, member_id)
        later = tour.HOUSES[tour.HOUSES.index(house) + 1 :]
        return replace(
            found,
            feats=tuple(it for it in house.feats(game) if it.is_done(counts)),
            new_feats=tuple(feat for feat in house.feats(game) if feat.id in new),
            new_rewards=opened,
            opened=later[0] if later and tour.WIN.id in new else None,
        )
