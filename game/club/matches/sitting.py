"""One match at one of the club's tables. Every action is saved before it is played."""

from typing import Any

from game import registry
from game.club.career.books import CareerBooks
from game.club.matches import match_rows, scorekeeping, stakes
from game.club.matches.admissions import Admissions
from game.club.matches.bookkeeper import Bookkeeper
from game.club.matches.match_rows import Saved
from game.club.matches.seating import Member, Occupant, SeatChoice
from game.club.matches.timekeeper import Timekeeper
from game.club.members import Members
from game.club.store.database import Store
from game.core.entry import first_word
from game.core.errors import Problem
from game.core.finish import Finish, Placing
from game.core.match import AnyMatch
from game.core.shuffle import opponent_seed


class Sitting:
    def __init__(self, store: Store, match_id: int, saved: Saved, match: AnyMatch) -> None:
        self.id = match_id
        self.match = match
        self.setup = saved.setup
        self.counted = saved.counted
        self.occupants: tuple[Occupant, ...] = ()
        self.winnings: tuple[int, ...] = ()  # each occupant's prize less their stakes, in ÖP
        self.pot = 0  # every stake so far, in ÖP; after the end, the prize
        self._store, self.disk = store, store.disk
        self.home_store = store  # where its people's profiles are kept
        # A move asks for the people a dozen times, so they are cached with what they come from.
        self._people: tuple[Any, object, tuple[int, ...]] = None, None, ()
        self._admissions = Admissions(store, match_id, saved.setup.room, match)
        self._admissions.closed = bool(saved.setup.house)
        self._books = Bookkeeper(store, match_id, saved.setup)
        self.career = CareerBooks(store, match_id, saved.setup, saved.counted)
        self._time = Timekeeper(store, match_id, saved.setup, saved.clocks)
        self.refresh()

    def refresh(self) -> None:
        """Read the seats again: their names, portraits and stakes."""
        everyone = stakes.entries(self._store, self.id)
        latest = {entry.seat: entry for entry in everyone}.values()
        self.occupants = tuple(entry.occupant for entry in latest)
        self.winnings = tuple(entry.prize - entry.staked for entry in latest)
        self.pot = sum(entry.staked for entry in everyone)
        # Most moves change nothing that a list of matches shows, and then write one row less.
        self._listed_as: object = None

    @property
    def over(self) -> bool:
        return self.match.state.winner is not None

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the persons who are still in the match."""
        state, occupants, people = self._people
        if state is not self.match.state or occupants is not self.occupants:
            seated = self.match.state.seated
            if occupants is not self.occupants or seated != state.seated:
                people = tuple([at for at in self._seated() if self.occupants[at].level is None])
            self._people = self.match.state, self.occupants, people
        return people

    def balances(self) -> tuple[int | None, ...]:
        """Each occupant's free ÖP; None for a profile that has been deleted."""
        members = (Members(self._store).find(each.member_id) for each in self.occupants)
        return tuple(member.balance if member else None for member in members)

    def former_occupants(self) -> tuple[tuple[Occupant, int], ...]:
        """Those whose seat a newcomer took, the last to sit first, each with their winnings."""
        seated = {occupant.member_id for occupant in self.occupants}
        everyone = reversed(stakes.entries(self._store, self.id))
        former = (entry for entry in everyone if entry.occupant.member_id not in seated)
        return tuple((entry.occupant, -entry.staked) for entry in former)

    def order(self) -> tuple[Placing, ...]:
        """The order of finish, or until the end, how the seats stand."""
        return self.match.finish.order(self.match.state)

    def is_rematch(self) -> bool:
        """Whether the same members sat at the club's last match."""
        last = {entry.occupant.member_id for entry in stakes.by_seat(self._store, self.id - 1)}
        return last == {occupant.member_id for occupant in self.occupants}

    def opponent_seed(self) -> int:
        """Chance for the seat in turn: the same after a resume, and no clue to the deal."""
        match = self.match
        return opponent_seed(match.header.seed, match.state.turn, len(match.actions))

    def reading_time(self) -> float:
        """The seconds that a deal's end needs. With none, the next deal waits for nobody."""
        return registry.entry(self.match.game.name).reading_time(self.match.view(None))

    # Playing

    def submit(self, action: Any) -> list[Any]:
        """Save an action with the ÖP it moves, then play it. A Problem changes nothing."""
        if first_word(action) == "join":
            raise Problem("club.seat_unfilled")
        return self._play(action)

    def due(self) -> Any | None:
        """The action that the table itself must now submit, if any."""
        parse, turn = self.match.game.parse_action, self.match.state.turn
        away = self._time.clocks.away
        for seat, left in away.items():
            if not left:
                return parse(f"leave {seat}")
        if turn is None:
            return None
        if self._admissions.asks_to_reenter and self.check_reentry(turn):
            return parse("quit")
        return parse("timeout") if turn in away or self.turn_time_left == 0 else None

    def _play(self, action: Any, newcomer: SeatChoice | None = None) -> list[Any]:
        before = self.match.state
        after, events = self.match.game.apply(before, action)
        text = str(action)
        if text == "reenter" and (problem := self.check_reentry(before.turn)):
            raise problem
        same_turn = scorekeeping.same_turn(before, after, action)
        clocks = self._time.after_action(after, same_turn=same_turn)
        finish = self.match.finish.after(before, action, after)
        progress, now = scorekeeping.progress(after), self._store.now()
        listing, number = (progress, now.date(), now.hour, now.minute), len(self.match.actions)
        is_listed, moved = listing == self._listed_as and self._time.is_saved(clocks), False
        if is_listed and not (self.career.follows_play or self._books.is_moved_by(before, events)):
            # One row needs no transaction.
            match_rows.add_action(self._store, self.id, number, text)
        else:
            with self._store.transaction():
                match_rows.add_action(self._store, self.id, number, text)
                if not is_listed:
                    match_rows.update(self._store, self.id, progress, clocks)
                moved = self._books.move_stakes(events, newcomer)
                self._keep_books(before, after, events, finish)
        self.match.advance(action, after)
        self._time.accept(clocks)
        self._listed_as = listing
        if moved or after.winner is not None:
            self.refresh()
        return events

    def _keep_books(self, before: Any, after: Any, events: list[Any], finish: Finish) -> None:
        if after.winner is not None:
            self._books.pay(after.winner)
            match_rows.finish(self._store, self.id)
        if self.counted:
            new = (it for it in finish.placed if it not in self.match.finish.placed)
            placings = [it for it in new if self.career.awaits_place(self.occupants[it.seat])]
            self._books.count(self.occupants, before, events, placings)
            self.career.count(before, after, events, finish, placings)

    # Re-entry and newcomers

    def reentry_price(self, seat: int) -> int:
        return self._admissions.reentry_price(seat)

    def check_reentry(self, seat: int) -> Problem | None:
        return self._admissions.check_reentry(seat, self.occupants[seat].member_id)

    def joining_price(self, seat: int) -> int:
        return self._admissions.joining_price(seat)

    def newcomers(self, seat: int) -> list[Member]:
        """Who could take that seat now: profiles, then computer opponents."""
        return self._admissions.newcomers(seat)

    def check_newcomer(self, seat: int, member_id: int) -> Problem | None:
        """Why a person could not take that seat now."""
        return self._admissions.check_newcomer(seat, member_id, None)

    def member(self, member_id: int) -> Member:
        return Members(self._store).get(member_id)

    def join(self, seat: int, member_id: int, level: str | None = None) -> list[Any]:
        if problem := self._admissions.check_newcomer(seat, member_id, level):
            raise problem
        action = self.match.game.parse_action(f"join {seat}")
        return self._play(action, SeatChoice(member_id, level))

    # Going

    @property
    def away(self) -> dict[int, float]:
        """For each seat that is away, the seconds for which it is still kept."""
        return dict(self._time.clocks.away)

    def step_away(self, seat: int) -> None:
        if self.over or seat not in self.people:
            raise Problem("club.nobody_to_step_away")
        self._time.start_wait(seat)

    def come_back(self, seat: int) -> None:
        if seat not in self.people:
            raise Problem("club.too_late")
        self._time.end_wait(seat)

    def forfeit(self, seat: int) -> list[Any]:
        return self._play(self.match.game.parse_action(f"leave {seat}"))

    def wind_up(self) -> list[Any]:
        """End the match unplayed. The people leave, then the computer opponents, each from the
        worst placed up, and the last one left takes the pot."""
        first, events = self.people, []
        while not self.over:
            worst_first = [it.seat for it in reversed(self.order()) if it.seat in self._seated()]
            events += self.forfeit(min(worst_first, key=lambda seat: seat not in first))
        return events

    def _seated(self) -> list[int]:
        return [seat for seat, seated in enumerate(self.match.state.seated) if seated]

    # Clocks

    @property
    def turn_time_left(self) -> float | None:
        """None unless the clock is on and it is a person's turn."""
        timed = self.setup.clock and self.match.state.turn in self.people
        return self._time.clocks.turn if timed else None

    def tick(self, seconds: float, *, turn_held: bool = False) -> None:
        """Let time pass. Not to be called while the game is paused or behind the curtain."""
        self._time.tick(seconds, timed=self.turn_time_left is not None and not turn_held)

    def give_time(self, seconds: float) -> None:
        """Put seconds back on the turn's clock, up to a whole turn."""
        self._time.give_time(seconds)

    def save_clocks(self) -> None:
        self._time.save()
