"""A match's one order of finish, which results, league, statistics and ratings all read.

A player's place is fixed when they go out, behind everyone who is still in. Those who go out
together stand by their scores, and then by who last stood better.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game import registry
from game.core.engine import Progress, Value, put
from game.core.entry import first_word, seat_named


class Placing(Value, frozen=True):
    seat: int
    number: int  # in the order of sitting down, so the seat's own for one who began the match
    place: int  # one more than the players ahead; where newcomers came, two may have the same
    left: bool = False  # by forfeit or absence, and not by the game's rules
    # Ratings compare those who began the match. These of them, by seat, count as ahead.
    rated_behind: tuple[int, ...] = ()
    reordered: bool = False  # whether re-entries make that differ from the order of finish

    @property
    def is_newcomer(self) -> bool:
        return self.number != self.seat


class Finish(Value, frozen=True):
    """The order so far. `Match` keeps it up to date."""

    numbers: tuple[int, ...]  # of each seat's latest player
    places: tuple[int | None, ...]  # theirs, once they have one
    # The first out first. A newcomer is dropped when another takes the seat.
    placed: tuple[Placing, ...] = ()
    # Out, but not placed until all who fell in the same deal have said whether they re-enter.
    pending: tuple[int, ...] = ()

    @staticmethod
    def start(seats: int) -> "Finish":
        return Finish(tuple(range(seats)), (None,) * seats)

    @property
    def has_newcomers(self) -> bool:
        return max(self.numbers) >= len(self.numbers)

    def order(self, state: Progress) -> tuple[Placing, ...]:
        """Each seat's latest player, first to last. Those still in stand as if it ended now."""
        seats = range(len(self.numbers))
        unplaced = [seat for seat in seats if self.places[seat] is None]
        playing = [seat for seat in unplaced if state.seated[seat] or seat in self.pending]
        placed = self._with(state, playing, ahead=0).placed
        order = [it for it in reversed(placed) if it.number == self.numbers[it.seat]]
        # A match that is set up from a position may have a seat in which nobody ever sat.
        empty = [Placing(seat, seat, len(seats)) for seat in unplaced if seat not in playing]
        return (*order, *empty)

    def after(self, before: Progress, action: object, state: Progress) -> "Finish":
        """The order once an action has led from `before` to `state`; itself if nothing changed."""
        was, now, is_over = before.seated, state.seated, state.winner is not None
        if was == now and not (is_over or self.pending):
            return self
        finish, seats = self, range(len(now))
        out = [seat for seat in seats if was[seat] and (is_over or not now[seat])]
        if first_word(action) == "leave":
            leaver = seat_named(action)
            finish = finish._with(before, finish.pending, ahead=sum(was))
            finish = finish._with(before, [leaver], ahead=sum(was) - 1, left=True)
            out.remove(leaver)
        entering = registry.entry_of(state).entering
        if entering and entering.asks_to_reenter(state):
            return replace(finish, pending=(*finish.pending, *out))
        finish = finish._with(state, (*finish.pending, *out), ahead=0 if is_over else sum(now))
        for seat in (seat for seat in seats if now[seat] and not was[seat]):
            finish = finish._with_newcomer(seat)
        return finish

    def _with(
        self, state: Progress, seats: Sequence[int], *, ahead: int, left: bool = False
    ) -> "Finish":
        """With these seats placed, behind so many players."""
        finish = replace(self, pending=())
        for place, seat in reversed(list(enumerate(_by_merit(state, seats), ahead + 1))):
            placing = Placing(seat, self.numbers[seat], place, left)
            placing = placing if placing.is_newcomer else finish._rated(state, placing)
            places = put(finish.places, seat, place)
            finish = replace(finish, places=places, placed=(*finish.placed, placing))
        return finish

    def _with_newcomer(self, seat: int) -> "Finish":
        numbers = put(self.numbers, seat, max(self.numbers) + 1)
        kept = tuple(it for it in self.placed if not (it.is_newcomer and it.seat == seat))
        return Finish(numbers, put(self.places, seat, None), kept)

    def _rated(self, state: Progress, own: Placing) -> Placing:
        """A re-entry can win the match, but buys no other place in the ratings. Otherwise whoever
        re-entered most stubbornly would be rated best."""
        first_fall = registry.entry_of(state).scoring.first_fall
        behind = {it.seat: it for it in self.placed if not it.is_newcomer}

        def keeps_lead(upper: int, lower: Placing) -> bool:
            falls = first_fall(state, upper), first_fall(state, lower.seat)
            if lower.left or upper == state.winner or falls[0] is None or falls[1] is None:
                return True
            return falls[0] >= falls[1]

        rivals = [seat for seat in range(len(self.numbers)) if seat != own.seat]
        rated_behind = tuple(
            seat
            for seat in rivals
            if (not keeps_lead(own.seat, behind[seat]) if seat in behind else keeps_lead(seat, own))
        )
        reordered = set(rated_behind) != set(rivals) - set(behind)
        return replace(own, rated_behind=rated_behind, reordered=reordered)


def _by_merit(state: Progress, seats: Sequence[int]) -> list[int]:
    """The best first. Of two who were level all along, the earlier seat is."""
    scoring = registry.entry_of(state).scoring
    # Counting back reads the whole score sheet, so it is done only where it may decide.
    are_level = len({scoring.standing(state, seat) for seat in seats}) < len(seats)

    def merit(seat: int) -> tuple[int, ...]:
        earlier = scoring.countback(state, seat) if are_level else ()
        return seat == state.winner, scoring.standing(state, seat), *earlier, -seat

    return sorted(seats, key=merit, reverse=True)
