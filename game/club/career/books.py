"""What a match does to its players' careers, inside the transaction that saves each action."""

from collections.abc import Sequence
from typing import Any

from game import registry
from game.club.career import standings, stars, tries
from game.club.career.rules import daily, tour
from game.club.matches import scorekeeping, stakes
from game.club.matches.seating import Occupant, Setup
from game.club.store.database import Store
from game.core.engine import Progress
from game.core.entry import first_word


class CareerBooks:
    """For a match whose deals were not known beforehand."""

    def __init__(self, store: Store, match_id: int, setup: Setup) -> None:
        self._store, self._match_id, self._setup = store, match_id, setup
        self._game = registry.entry(setup.game)
        self._house = tour.BY_ID.get(setup.house or "")
        # Elsewhere nothing is counted until a seat's match ends.
        self.follows_play = bool(setup.day or setup.house)
        self._people = {
            seat: choice.member_id
            for seat, choice in enumerate(setup.seats)
            if choice.level is None and choice.member_id
        }

    def begin(self) -> None:
        store, setup, people = self._store, self._setup, self._people.values()
        if setup.day:
            for member_id in people:
                tries.begin(store, member_id, setup.game, setup.day, self._match_id)
        elif people:
            standings.begin(store, self._match_id)
            if not setup.house:
                standings.open_ratings(store, self._match_id, setup.game, people)

    def note_hint(self) -> None:
        with self._store.transaction():
            standings.note_hint(self._store, self._match_id)

    def is_due_to_close(self, state: Progress) -> bool:
        """Whether a daily deal has nothing left to play."""
        if not self._setup.day or state.winner is not None:
            return False
        is_out = not any(state.seated[seat] for seat in self._people)
        return is_out or daily.is_played_out(self._setup.game, state)

    def count(self, action: object, before: Progress, after: Progress, events: list[Any]) -> None:
        if not self._people:
            return
        # A place counts as soon as its player is out, whether or not the others play on.
        finished = [
            seat
            for seat, seated in enumerate(before.seated)
            if seated and (after.winner is not None or not after.seated[seat])
        ]
        played_out = first_word(action) != "leave"
        for seat, member_id in self._people.items():
            if self._setup.day:
                if seat in finished or daily.is_played_out(self._setup.game, after):
                    outcome = daily.outcome_of(self._setup.game, after, seat)
                    tries.end(
                        self._store, member_id, self._match_id, outcome if played_out else None
                    )
            elif self._house and before.seated[seat]:
                gave_up = [tour.GAVE_UP] if seat in finished and not played_out else []
                stars.count(self._store, self._match_id, self._cues(seat, after, events) + gave_up)
                if seat in finished:
                    stars.award(
                        self._store, self._match_id, member_id, self._setup.game, self._house
                    )
        if finished and not self._setup.day:
            self._place(finished, before, after, played_out)

    def _cues(self, seat: int, after: Progress, events: Sequence[Any]) -> list[str]:
        return [cue.kind for cue in self._game.public_cues(after, events) if cue.seat == seat]

    def _place(
        self, finished: list[int], before: Progress, after: Progress, played_out: bool
    ) -> None:
        store, match_id, game = self._store, self._match_id, self._setup.game
        entries = stakes.by_seat(store, match_id)
        # Those who were out already keep the places that they were given.
        ranking = sorted(scorekeeping.ranking(after), key=lambda seat: not before.seated[seat])
        order: list[Occupant] = [entries[seat].occupant for seat in ranking]
        by_merit = scorekeeping.rated_order(after, ranking) if played_out else ranking
        # Ratings compare those who began the match. Whoever gave a newcomer a seat was out first.
        starters = stakes.entries(store, match_id)
        by_merit = sorted(by_merit, key=lambda seat: entries[seat].number != seat)
        rated = None if self._setup.house else [starters[seat].occupant for seat in by_merit]
        ranked = standings.hinted(store, match_id) is False
        # A newcomer has played only part of the match.
        for seat in (seat for seat in finished if entries[seat].number == seat):
            index = ranking.index(seat)
            if ranked:
                standings.place(store, match_id, game, order, index, rated)
            if seat in self._people:
                standings.close_rating(store, match_id, self._people[seat])
                standings.note_rivalries(store, game, order, index)
