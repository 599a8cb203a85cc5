"""What a match does to its players' careers, inside the transaction that saves each action."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from game import registry
from game.club.career import acquaintance, standings, stars
from game.club.career.rules import tour
from game.club.career.standings import Rating
from game.club.matches import stakes
from game.club.matches.seating import Occupant, Setup
from game.club.store.database import Store
from game.core.engine import Progress, Value
from game.core.finish import Finish, Placing


class Credit(Value, frozen=True):
    """What a match did for one person's rating and league."""

    rating: tuple[Rating, Rating] | None = None  # before and after
    league_points: int | None = None
    notes: tuple[str, ...] = ()  # keys of texts: why it is unrated, or departs from the order


class CareerBooks:
    def __init__(self, store: Store, match_id: int, setup: Setup, counted: bool = True) -> None:
        """A match is not `counted` if its deals were known beforehand."""
        self._store, self._match_id, self._setup, self._counted = store, match_id, setup, counted
        self._game = registry.entry(setup.game)
        self._house = tour.BY_ID.get(setup.house or "")
        # Elsewhere nothing is counted until a seat's match ends.
        self.follows_play = bool(setup.house)
        self._people = {
            seat: choice.member_id
            for seat, choice in enumerate(setup.seats)
            if choice.level is None and choice.member_id
        }

    def begin(self) -> None:
        store, setup, people = self._store, self._setup, self._people.values()
        if people and not setup.friendly:
            standings.begin(store, self._match_id)
            standings.open_ratings(store, self._match_id, setup.game, setup.rated_people)

    @cached_property
    def _is_ranked(self) -> bool:
        return standings.is_ranked(self._store, self._match_id)

    @cached_property
    def _hinted(self) -> set[int]:
        return standings.hinted(self._store, self._match_id)

    def hint_costs(self, seat: int, who: Occupant) -> bool:
        """Whether a hint would be the first to cost its taker something."""
        began = self._people.get(seat) == who.member_id
        return began and self._is_ranked and who.member_id not in self._hinted

    def note_hint(self, who: Occupant) -> None:
        with self._store.transaction():
            standings.note_hint(self._store, self._match_id, who.member_id)
            if self._house:
                stars.count(self._store, self._match_id, [tour.HINTED])
        self._hinted.add(who.member_id)

    def awaits_place(self, who: Occupant) -> bool:
        return standings.awaits_place(self._store, self._match_id, who.member_id)

    def count(
        self,
        before: Progress,
        after: Progress,
        events: list[Any],
        finish: Finish,
        placings: Sequence[Placing],
    ) -> None:
        """`placings` are those that the action has decided."""
        store, match_id, game = self._store, self._match_id, self._setup.game
        for seat, member_id in self._people.items():
            own = next((it for it in placings if it.seat == seat), None)
            gave_up = own is not None and any(it.left for it in finish.placed)
            if self._house:
                cues = self._cues(seat, after, events) if before.seated[seat] else []
                stars.count(store, match_id, cues + [tour.GAVE_UP] * gave_up)
                if own:
                    stars.award(store, match_id, member_id, game, self._house)
        if self._people:
            # A newcomer has played only part of the match.
            for placing in (it for it in placings if not it.is_newcomer):
                self._place(placing, finish)

    def _cues(self, seat: int, after: Progress, events: Sequence[Any]) -> list[str]:
        return [cue.kind for cue in self._game.public_cues(after, events) if cue.seat == seat]

    def _place(self, placing: Placing, finish: Finish) -> None:
        store, match_id, game = self._store, self._match_id, self._setup.game
        starters = [it.occupant for it in stakes.entries(store, match_id)[: len(finish.numbers)]]
        who, skill = starters[placing.seat], None
        rivals = {seat: rival for seat, rival in enumerate(starters) if seat != placing.seat}
        if self._is_ranked and who.level is None and not self._house:
            ahead = [rivals[seat] for seat in placing.rated_behind]
            behind = [rival for rival in rivals.values() if rival not in ahead]
            skill = standings.skill_after(store, match_id, game, who, ahead, behind)
        if self._is_ranked:
            standings.place(store, match_id, game, who, placing.place, len(starters), skill)
        if who.level is None:
            standings.close_rating(store, match_id, who.member_id)
            beaten = {it.number for it in finish.placed[: finish.placed.index(placing)]}
            for seat, rival in rivals.items():
                standings.note_rivalry(store, game, who, rival, ahead=seat in beaten)
            outcomes = {rival: seat in beaten for seat, rival in rivals.items()}
            acquaintance.note_match(store, who.member_id, match_id, outcomes)

    def credit(self, who: Occupant, placing: Placing, finish: Finish) -> Credit:
        store, match_id, game = self._store, self._match_id, self._setup.game
        points = standings.league_points(store, match_id, who.member_id, game)
        if not standings.has_league(store, game):
            points = None
        if (rating := standings.change(store, who.member_id, game, match_id)) is None:
            return Credit(None, points, (f"rating.unrated.{self._why_unrated(placing)}",))
        departures = {
            "rating.by_first_burn": placing.reordered,
            "rating.starters_only": finish.has_newcomers,
            "rating.hinted": who.member_id in self._hinted,
        }
        return Credit(rating, points, tuple(key for key, holds in departures.items() if holds))

    def _why_unrated(self, placing: Placing) -> str:
        if not self._counted:
            return "known"
        if self._setup.friendly:
            return "friendly"
        if self.follows_play:
            return "tour"
        return "newcomer" if placing.is_newcomer else "other"
