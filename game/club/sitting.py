"""One match at one of the club's tables: its seats, its clocks, and saving every action."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.club import matches, scorekeeping, stakes, statistics
from game.club.errors import StoreFailure
from game.club.matches import Clocks, Saved
from game.club.members import Members
from game.club.seating import Member, Occupant, SeatChoice, check_level
from game.club.store import Store
from game.errors import Problem
from game.match import AnyMatch
from game.shuffle import derive
from game.yanik.actions import Join, Quit, Reenter
from game.yanik.checks import joining_terms, reentry_terms
from game.yanik.events import Burned, Staked

CLOCK_SAVE_SECONDS = 1.0  # the most that killing the game can put back on a clock


class Sitting:
    def __init__(self, store: Store, match_id: int, saved: Saved, match: AnyMatch) -> None:
        self.id = match_id
        self.match = match
        self.setup = saved.setup
        self.counted = saved.counted
        self.occupants: tuple[Occupant, ...] = ()
        self.winnings: tuple[int, ...] = ()  # each occupant's prize less their stakes, in ÖP
        self.pot = 0  # every stake so far, in ÖP; after the end, the prize
        self._store = store
        self._members = Members(store)
        self._stakes = stakes.Stakes(store, match_id, saved.setup.game)
        self._clocks = saved.clocks
        self._unsaved_seconds = 0.0
        self.refresh()

    def refresh(self) -> None:
        """Read the seats again: their names, portraits and stakes."""
        everyone = stakes.entries(self._store, self.id)
        latest = {entry.seat: entry for entry in everyone}.values()
        self.occupants = tuple(entry.occupant for entry in latest)
        self.winnings = tuple(entry.prize - entry.staked for entry in latest)
        self.pot = sum(entry.staked for entry in everyone)

    @property
    def over(self) -> bool:
        return self.match.state.winner is not None

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the persons who are still in the match."""
        return tuple(seat for seat in self._seated() if self.occupants[seat].level is None)

    def opponent_seed(self) -> int:
        """Chance for the seat in turn: the same after a resume, and no clue to the deal."""
        match = self.match
        return derive(match.header.seed, "opponent", match.state.turn, len(match.actions))

    # Playing

    def submit(self, action: Any) -> list[Any]:
        """Save an action with the ÖP it moves, then play it. A Problem changes nothing."""
        if isinstance(action, Join):
            raise Problem("club.seat_unfilled")
        return self._play(action)

    def due(self) -> Any | None:
        """The action that the table itself must now submit, if any."""
        parse, turn = self.match.game.parse_action, self.match.state.turn
        for seat, left in self._clocks.away.items():
            if not left:
                return parse(f"leave {seat}")
        if turn is None:
            return None
        if self.match.state.phase == "reentry" and self.check_reentry(turn):
            return Quit()
        return parse("timeout") if turn in self._clocks.away or self.turn_time_left == 0 else None

    def _play(self, action: Any, newcomer: SeatChoice | None = None) -> list[Any]:
        before = self.match.state
        after, events = self.match.game.apply(before, action)
        if isinstance(action, Reenter) and (problem := self.check_reentry(before.turn)):
            raise problem
        clocks = self._clocks_after(action, after)
        with self._store.transaction():
            matches.add_action(self._store, self.id, len(self.match.actions), str(action))
            matches.update(self._store, self.id, scorekeeping.progress(after), clocks)
            moved = self._move_stakes(events, newcomer)
            if after.winner is not None:
                self._stakes.pay(after.winner)
                matches.finish(self._store, self.id)
            if self.counted:
                self._count(after, events)
        self.match.advance(action, after)
        self._clocks, self._unsaved_seconds = clocks, 0.0
        if moved or self.over:
            self.refresh()
        return events

    def _move_stakes(self, events: Sequence[object], newcomer: SeatChoice | None) -> bool:
        moves = [event for event in events if isinstance(event, Burned | Staked)]
        for event in moves:
            if isinstance(event, Burned):
                self._stakes.write_off(event.seat, "burned")
            elif newcomer and newcomer.member_id:
                self._stakes.write_off(event.seat, "replaced")
                self._stakes.seat(event.seat, newcomer.member_id, newcomer.level)
                self._stakes.hold(event.seat, event.stake * self.setup.room, "join")
            else:
                self._stakes.hold(event.seat, event.stake * self.setup.room, "reentry")
        return bool(moves)

    def _count(self, after: Any, events: Sequence[object]) -> None:
        counts = [(seat, key, 1) for seat, key in scorekeeping.tallies(events)]
        # A loss counts as soon as the person is out, whether or not the others play on.
        for seat in self.people:
            if after.winner is not None or not after.seated[seat]:
                entry = stakes.by_seat(self._store, self.id)[seat]
                counts += [(seat, "played", 1), (seat, "won", int(seat == after.winner))]
                counts.append((seat, "net", entry.prize - entry.staked))
        for seat, key, count in counts:
            if self.occupants[seat].level is None:
                statistics.add(self._store, self.occupants[seat].member_id, self.setup, key, count)

    # Re-entry and newcomers, in Yanık

    def reentry_price(self, seat: int) -> int:
        return reentry_terms(self.match.view(None), seat)[0] * self.setup.room

    def check_reentry(self, seat: int) -> Problem | None:
        member = self._members.get(self.occupants[seat].member_id)
        return member.check_price(self.reentry_price(seat), "club.cannot_reenter")

    def joining_price(self, seat: int) -> int:
        return joining_terms(self.match.view(None), seat)[0] * self.setup.room

    def newcomers(self, seat: int) -> list[Member]:
        """Who could take that seat now: profiles, then computer opponents."""
        if self._check_vacancy(seat):
            return []
        price, past = self.joining_price(seat), self._past_members()
        profiles = [each for each in self._members.profiles() if each.id not in past]
        able = [profile for profile in profiles if profile.balance >= price]
        return able + self._members.regulars(price, past)

    def join(self, seat: int, member_id: int, level: str | None = None) -> list[Any]:
        member = self._members.get(member_id)
        if problem := self._check_vacancy(seat) or check_level(member, level):
            raise problem
        # Otherwise quitting and joining would be a re-entry at half its price.
        if member_id in self._past_members():
            raise Problem("club.not_a_newcomer", name=member.name)
        if problem := member.check_price(self.joining_price(seat)):
            raise problem
        return self._play(Join(seat), SeatChoice(member_id, level))

    def _check_vacancy(self, seat: int) -> Problem | None:
        if self.setup.game != "yanik":
            return Problem("club.no_newcomers")
        return self.match.game.check(self.match.view(None), Join(seat))

    def _past_members(self) -> set[int]:
        return {entry.occupant.member_id for entry in stakes.entries(self._store, self.id)}

    # Going

    @property
    def away(self) -> dict[int, float]:
        """For each seat that is away, the seconds for which it is still kept."""
        return dict(self._clocks.away)

    def step_away(self, seat: int) -> None:
        if self.over or seat not in self.people:
            raise Problem("club.nobody_to_step_away")
        away = {seat: float(self.setup.away_seconds), **self._clocks.away}
        self._save(Clocks(self._clocks.turn, away))

    def come_back(self, seat: int) -> None:
        away = self.away
        if away.pop(seat, None) == 0 or seat not in self.people:
            raise Problem("club.too_late")
        self._save(Clocks(self._clocks.turn, away))

    def forfeit(self, seat: int) -> list[Any]:
        return self._play(self.match.game.parse_action(f"leave {seat}"))

    def wind_up(self) -> list[Any]:
        """End the match unplayed. The people leave, then the computer opponents, each from the
        worst placed up, and the last one left takes the pot."""

        def claim(seat: int) -> tuple[bool, int, int]:
            return seat not in self.people, scorekeeping.standing(self.match.state, seat), -seat

        events = []
        while not self.over:
            events += self.forfeit(min(self._seated(), key=claim))
        return events

    def _seated(self) -> list[int]:
        return [seat for seat, seated in enumerate(self.match.state.seated) if seated]

    # Clocks

    @property
    def turn_time_left(self) -> float | None:
        """None unless the clock is on and it is a person's turn."""
        timed = self.setup.clock and self.match.state.turn in self.people
        return self._clocks.turn if timed else None

    def tick(self, seconds: float) -> None:
        """Let time pass. Not to be called while the game is paused or behind the curtain."""
        timed, (turn, away) = self.turn_time_left is not None, (self._clocks.turn, self.away)
        if seconds <= 0 or not (timed or away):
            return
        self._clocks = Clocks(
            max(0.0, turn - seconds) if timed else turn,
            {seat: max(0.0, left - seconds) for seat, left in away.items()},
        )
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= CLOCK_SAVE_SECONDS:
            with suppress(StoreFailure):  # The next action will report the disk.
                self.save_clocks()

    def save_clocks(self) -> None:
        if self._unsaved_seconds:
            self._save(self._clocks)

    def _save(self, clocks: Clocks) -> None:
        matches.save_clocks(self._store, self.id, clocks)
        self._clocks, self._unsaved_seconds = clocks, 0.0

    def _clocks_after(self, action: object, after: Any) -> Clocks:
        goes_on = scorekeeping.same_turn(self.match.state, after, action)
        away = self._clocks.away.items() if after.winner is None else ()
        return Clocks(
            self._clocks.turn if goes_on else float(self.setup.clock),
            {seat: left for seat, left in away if after.seated[seat]},
        )
