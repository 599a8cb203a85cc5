"""Everything that the career's screens ask of the club."""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from game.club import ledger
from game.club.career import set_tables, standings, stars, tries
from game.club.career.rules import daily, rewards, tour
from game.club.career.rules.duplicate import MastersTry
from game.club.career.rules.regulars import BY_AVATAR, REGULARS, Regular
from game.club.career.standings import Rating, Rivalry
from game.club.club import Club
from game.club.matches import match_rows
from game.club.matches.seating import DEFAULT_LEVEL, Member, Setup
from game.club.matches.sitting import Sitting
from game.club.members import Members
from game.core.engine import Value
from game.core.errors import Problem
from game.core.text import tr


class Acquaintance(Value, frozen=True):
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

    def regulars(self, profile_id: int, game: str) -> list[Acquaintance]:
        cast, records = self._members.cast(), standings.rivalries(self._store, profile_id, game)
        members = ((regular, cast[regular.avatar]) for regular in REGULARS)
        return [Acquaintance(who, it, records.get(it.id, Rivalry())) for who, it in members]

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
        found = ((self._members.find(member_id), figures) for member_id, *figures in rows)
        lines = tuple(LeagueLine(member, *figures) for member, figures in found if member)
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
        counts, (new, opened) = (
            self.visit_counts(match_id),
            stars.new_in(store, match_id, member_id),
        )
        later = tour.HOUSES[tour.HOUSES.index(house) + 1 :]
        return replace(
            found,
            feats=tuple(it for it in house.feats(game) if it.is_done(counts)),
            new_feats=tuple(feat for feat in house.feats(game) if feat.id in new),
            new_rewards=opened,
            opened=later[0] if later and tour.WIN.id in new else None,
        )

    # The daily deal

    def play_daily(self, profile_id: int, game: str) -> Sitting:
        """Today's deal, begun or resumed. Raises Problem if the try is over."""
        day = self.today()
        if (tried := self.daily_try(profile_id, game, day)) and not tried.over:
            return self._club.resume(tried.match_id)
        setup = set_tables.daily_table(self._store, profile_id, game, day)
        return self._club.start(setup, daily.deal_of(game, day).seed)

    def clear_finished_dailies(self) -> None:
        """End the tables that were walked away from after the try was over."""
        ended = tries.ended_matches(self._store)
        for match in self._club.unfinished():
            if match.daily and match.id in ended:
                self._club.resume(match.id).close_daily()

    def daily_try(self, profile_id: int, game: str, day: date) -> tries.Try | None:
        return tries.read(self._store, profile_id, game, day, day).get(day)

    def calendar(
        self, profile_id: int, game: str, first: date, last: date
    ) -> dict[date, tries.Try]:
        return tries.read(self._store, profile_id, game, first, last)

    def streaks(self, profile_id: int, game: str) -> tuple[int, int]:
        """The present run of days played to the end, and the longest."""
        tried = self.calendar(profile_id, game, date.min, date.max).values()
        return daily.streaks([each.day for each in tried if each.outcome], self.today())

    def keep_masters_try(self, played: MastersTry) -> None:
        """Store what `duplicate.masters_try` gave."""
        tries.keep_masters(self._store, played)

    def masters_try(self, profile_id: int, game: str, day: date) -> MastersTry | None:
        """None until it has been kept. Raises Problem until the profile's own try is over, and
        while another's goes on."""
        tried = self.daily_try(profile_id, game, day)
        if not (tried and tried.over):
            raise Problem("career.play_first")
        if tries.is_in_play(self._store, game, day):
            raise Problem("club.still_playing")
        if (played := tries.masters(self._store, game, day)) is None:
            return None
        seats = daily.deal_of(game, day).seats
        names = tuple(who.name if who else tr("level.master") for who in seats)
        return replace(played, record=replace(played.record, names=names))

    def line_to_copy(self, profile_id: int, game: str, day: date) -> str | None:
        """None until both tries are there."""
        tried = self.daily_try(profile_id, game, day)
        if not (tried and tried.over and tried.masters):
            return None
        days = [
            it.day for it in self.calendar(profile_id, game, date.min, day).values() if it.outcome
        ]
        return daily.line_to_copy(
            game, day, tried.outcome, tried.masters, daily.streaks(days, day)[0]
        )
