"""All that the screens ask about one profile's nights in one game. It may raise StoreProblem."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any

import msgspec

from game.club.career import stars, tries
from game.club.career.rules.regulars import BY_ID
from game.club.club import Club
from game.club.members import Members
from game.core.engine import LEVELS, Value
from game.core.errors import Problem
from game.core.shuffle import fresh_seed
from game.core.text import tr
from game.night import road, saving
from game.night.content import content_of, own_folder
from game.night.night import Night
from game.night.numbers import short
from game.night.state import RegularsNight, Summary, Terms
from game.night.things import Keepsake, Kit

HIGH_SCORES = 10
_MARKS = {1: "▲", 0: "=", -1: "▼"}


class Exhibit(Value, frozen=True):
    """A keepsake in the cabinet."""

    item: Keepsake
    found: bool
    is_open: bool  # whether the profile's stars have brought it to the counter


class HighScore(Value, frozen=True):
    name: str
    avatar: int
    score: int
    house: int
    dawn: bool
    level: str
    keepsakes: tuple[str, ...]
    night_id: int | None  # None: a regular's


class DailyTry(Value, frozen=True):
    day: date
    over: bool
    score: int | None  # None while it goes on, or if it was given up
    masters: int | None
    mark: int | None  # 1 for doing better than Usta, 0 for the same and -1 for worse
    was_deal: bool = False  # from before the daily night, so that the score is the game's own


def _compared(mine: int | None, masters: int | None) -> int | None:
    if masters is None:
        return None
    return -1 if mine is None else (mine > masters) - (mine < masters)


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days that reaches today or yesterday, and the longest run. Days after today
    were played under a wrong clock, and wait for their date."""
    past = sorted({day.toordinal() for day in days if day <= today})
    runs = [list(run) for _, run in groupby(enumerate(past), lambda each: each[1] - each[0])]
    alive = bool(past) and today.toordinal() - past[-1] <= 1
    return len(runs[-1]) if alive else 0, max(map(len, runs), default=0)


@cache
def regulars_nights(game: str) -> tuple[RegularsNight, ...]:
    data = (own_folder(game) / "high_scores.json").read_bytes()
    return msgspec.json.decode(data, type=tuple[RegularsNight, ...])


class Nights:
    def __init__(self, club: Club, profile_id: int, game: str) -> None:
        self._store, self._members, self._content = (
            club.store,
            Members(club.store),
            content_of(game),
        )
        self._profile_id, self._game = profile_id, game
        self._kit_key = f"night_kit.{game}.{profile_id}"

    def _own(self, columns: str, condition: str, *values: object) -> list[Any]:
        query = f"SELECT {columns} FROM nights WHERE member_id = ? AND game = ? AND {condition}"
        return self._store.rows(query, self._profile_id, self._game, *values)

    def unfinished(self) -> Night | None:
        found = self._own("id", "NOT over AND day IS NULL ORDER BY id DESC LIMIT 1")
        return saving.load(self._store, found[0][0]) if found else None

    def begin(self, level: str, kit: str | None = None) -> Night:
        """With the kit last used, unless one is named. An unfinished night is given up."""
        if level not in LEVELS:
            raise Problem("club.bad_level")
        kits = {each.id: is_open for each, is_open in self.kits()}
        if kit is None:
            last = self._store.recall(self._kit_key, str) or ""
            kit = last if kits.get(last) else next(iter(kits))
        if not kits[kit]:
            raise Problem(
                "night.kit_locked", level=tr(f"level.{self._content.kits[kit].opened_by}")
            )
        terms = Terms(self._game, level, fresh_seed(), kit, self._stars())
        with self._store.transaction():
            if earlier := self.unfinished():
                earlier.choose("give_up")
            self._store.remember(self._kit_key, kit)
            return self._create(terms)

    def _create(self, terms: Terms) -> Night:
        return saving.create(self._store, self._members.get(self._profile_id).id, road.begin(terms))

    def _stars(self) -> int:
        return stars.total(self._store, self._profile_id)

    def kits(self) -> list[tuple[Kit, bool]]:
        """Each with whether it is open. A dawn also opens the kits of the levels below."""
        seen = {level for (level,) in self._own("DISTINCT level", "dawn AND day IS NULL")}
        passed = [level for place, level in enumerate(LEVELS) if seen.intersection(LEVELS[place:])]
        return [(kit, kit.opened_by in (None, *passed)) for kit in self._content.kits.values()]

    def cabinet(self) -> list[Exhibit]:
        query = "SELECT keepsake FROM night_finds WHERE member_id = ? AND game = ?"
        found = {name for (name,) in self._store.rows(query, self._profile_id, self._game)}
        earned, keepsakes = self._stars(), self._content.keepsakes.values()
        return [Exhibit(it, it.id in found, it.stars <= earned) for it in keepsakes]

    # High scores

    def high_scores(self) -> list[HighScore]:
        """Every profile's and the regulars'. Of two equal scores, the earlier stands higher."""
        return self._ranked()[:HIGH_SCORES]

    def standings(self) -> dict[int, HighScore]:
        """The high scores by place. For a profile that is not among them, the last rows give way
        to the score to beat and to its own best."""
        ranked = self._ranked()
        own = {night_id for (night_id,) in self._own("id", "over")}
        best = next((at for at, each in enumerate(ranked) if each.night_id in own), len(ranked))
        near = [at for at in (best - 1, best) if at < len(ranked)] if best >= HIGH_SCORES else []
        top = range(min(len(ranked), HIGH_SCORES) - len(near))
        return {at + 1: ranked[at] for at in (*top, *near)}

    def next_above(self, score: int) -> HighScore | None:
        """The name to beat, which may be a regular who is below the table."""
        return next((each for each in reversed(self._ranked()) if each.score > score), None)

    def _ranked(self) -> list[HighScore]:
        cast = self._members.cast()
        nights: list[tuple[int, Summary, str, int | None]] = [
            (cast[BY_ID[it.regular].avatar].id, it.summary, it.terms.level, None)
            for it in regulars_nights(self._game)
        ]
        query = (  # Each profile's own ten best, so that nobody is pushed off by another.
            "SELECT id, member_id, checkpoint FROM nights WHERE id IN (SELECT id FROM (SELECT id,"
            " row_number() OVER (PARTITION BY member_id ORDER BY score DESC, id) AS place"
            " FROM nights WHERE game = ? AND nights.over AND day IS NULL AND score > 0)"
            " WHERE place <= ?) ORDER BY score DESC, id"
        )
        for night_id, member_id, checkpoint in self._store.rows(query, self._game, HIGH_SCORES):
            if state := saving.decoded(checkpoint):
                nights.append((member_id, state.summary(), state.terms.level, night_id))
        found = [
            HighScore(who.name, who.avatar, it.score, it.house, it.dawn, level, held, night_id)
            for member_id, it, level, night_id in nights
            for held in [tuple(name for name in it.keepsakes if name in self._content.keepsakes)]
            if (who := self._members.find(member_id))
        ]
        return sorted(found, key=lambda each: -each.score)

    # The daily night

    def today(self) -> date:
        return self._store.now().date()

    def daily(self, day: date | None = None) -> Night:
        """Today's, or that of a day in the calendar: begun, resumed or already over. Raises
        Problem if the try cannot be shown."""
        day = day or self.today()
        if found := self._own("id", "day = ?", day.isoformat()):
            if night := saving.load(self._store, found[0][0]):
                return night
            raise Problem("career.tried")
        return self._create(road.daily_terms(self._game, self.today()))

    def keep_masters(self, day: date, summary: Summary) -> None:
        """Store what `game.night.players.masters_night` gave."""
        with self._store.transaction():
            row = self._game, day.isoformat(), msgspec.json.encode(summary)
            self._store.rows("REPLACE INTO night_masters VALUES (?, ?, ?)", *row)

    def masters(self, day: date) -> Summary | None:
        """None until it has been kept. One that cannot be read is played again."""
        query = "SELECT summary FROM night_masters WHERE game = ? AND day = ?"
        data = self._store.value(query, self._game, day.isoformat())
        with suppress(msgspec.DecodeError, UnicodeDecodeError, TypeError):
            return msgspec.json.decode(data, type=Summary)
        return None

    def calendar(self, first: date, last: date) -> dict[date, DailyTry]:
        found = {}
        for old in tries.read(self._store, self._profile_id, self._game, first, last):
            mark = _compared(*(it.standing if it else None for it in (old.outcome, old.masters)))
            mine, masters = (it.score if it else None for it in (old.outcome, old.masters))
            found[old.day] = DailyTry(old.day, True, mine, masters, mark, was_deal=True)
        between = first.isoformat(), last.isoformat()
        for (checkpoint,) in self._own("checkpoint", "day BETWEEN ? AND ?", *between):
            if (state := saving.decoded(checkpoint)) and state.terms.day:
                day, over = state.terms.day, state.phase == "over"
                score = state.score if over and not state.gave_up else None
                masters = summary.score if over and (summary := self.masters(day)) else None
                if score is not None or day not in found:
                    found[day] = DailyTry(day, over, score, masters, _compared(score, masters))
        return found

    def streaks(self, until: date | None = None) -> tuple[int, int]:
        """The present run of days played to the end, and the longest."""
        tried = self.calendar(date.min, date.max).values()
        return streaks([it.day for it in tried if it.score is not None], until or self.today())

    def line_to_copy(self, day: date) -> str | None:
        """None until both tries are there."""
        tried = self.calendar(day, day).get(day)
        if tried is None or tried.masters is None or tried.mark is None:
            return None
        return tr(
            "night.daily_line",
            game=tr(f"game.{self._game}"),
            day=day.isoformat(),
            mine=tr("daily.gave_up") if tried.score is None else short(tried.score),
            masters=short(tried.masters),
            mark=_MARKS[tried.mark],
            streak=self.streaks(day)[0],
        )
