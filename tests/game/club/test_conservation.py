"""Whatever members do, and whatever the clock does, the books balance."""

from collections import Counter
from datetime import timedelta
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.club.club import Club
from game.club.matches.seating import ROOMS, SeatChoice, Setup
from game.yanik.rules.actions import Quit, Reenter
from tests.game.club.support import COMPUTER, Calendar, audit, play, sql

picks = st.integers(0, 1000)
seen = Counter()


def pick(items, number):
    return items[number % len(items)]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.calendar = Calendar()
        self.club = Club.in_memory(self.calendar)
        self.sittings = []
        self.profiles_made = 0
        self.weeks = {}  # for each member, the weeks paid, and the Monday of the latest

    def playing(self, phase=None):
        return [
            each
            for each in self.sittings
            if not each.over and phase in (None, each.match.state.phase)
        ]

    @initialize(room=st.sampled_from(ROOMS), seed=picks)
    def open_the_doors(self, room, seed):
        for _ in range(3):
            self.create_profile()
        self.sit_down("yanik", room, 2, 4, seed)

    @rule()
    def create_profile(self):
        self.profiles_made += 1
        self.club.create_profile(f"Player {self.profiles_made}", 0)

    @precondition(lambda self: len(self.club.profiles()) > 3)
    @rule(who=picks)
    def delete_profile(self, who):
        self.club.delete_profile(pick(self.club.profiles(), who).id)

    @precondition(lambda self: len(self.playing()) < 3)
    @rule(
        game=st.sampled_from(("yanik", "yanik", "poker")),
        room=st.sampled_from(ROOMS),
        people=st.integers(0, 3),
        seats=st.integers(3, 4),
        seed=picks,
    )
    def sit_down(self, game, room, people, seats, seed):
        able = [SeatChoice(each.id) for each in self.club.profiles() if each.balance >= room]
        choices = (*able[:people], *[COMPUTER] * seats)[:seats]
        self.sittings.append(self.club.start(Setup(game, room, choices), seed))

    @precondition(lambda self: self.playing())
    @rule(which=picks, reenter=st.booleans())
    def play_until_somebody_burns(self, which, reenter):
        sitting = pick(self.playing(), which)
        play(sitting, lambda state: state.phase == "reentry", Random(which))
        while sitting.match.state.phase == "reentry":
            sitting.submit(sitting.due() or (Reenter() if reenter else Quit()))

    @precondition(lambda self: self.playing())
    @rule(which=picks, who=picks, by_waiting=st.booleans())
    def leave(self, which, who, by_waiting):
        sitting = pick(self.playing(), which)
        if by_waiting and sitting.people:
            sitting.step_away(pick(sitting.people, who))
            sitting.tick(sitting.setup.away_seconds)
            sitting.submit(sitting.due())
        else:
            seated = [seat for seat, here in enumerate(sitting.match.state.seated) if here]
            sitting.forfeit(pick(seated, who))

    @precondition(lambda self: self.playing())
    @rule(which=picks, who=picks)
    def join(self, which, who):
        sitting = pick(self.playing(), which)
        play(sitting, lambda state: state.phase == "between")
        for seat in range(len(sitting.occupants)):
            if offered := sitting.newcomers(seat):
                member = pick(offered, who)
                sitting.join(seat, member.id, "easy" if member.computer else None)

    @rule(days=st.integers(-30, 30))
    def set_the_clock(self, days):
        seen["clock set back"] += days < -7
        self.calendar.move(days=days)

    @invariant()
    def books_balance_and_each_week_is_paid_once(self):
        self.club.profiles()
        audit(self.club)
        today = self.calendar().date()
        monday = today - timedelta(days=today.weekday())
        grants = (
            "SELECT member_id, deleted, sum(amount) FROM ledger JOIN members ON members.id ="
            " member_id WHERE kind = 'weekly' GROUP BY member_id"
        )
        for member, deleted, granted in sql(self.club, grants):
            paid, latest = self.weeks.get(member, (1, monday))
            since = (monday - latest).days // 7
            if not deleted and not -8 <= since <= 0:
                paid, latest = paid + max(0, min(8, since)), monday
            self.weeks[member] = paid, latest
            assert granted == 25 * paid

    def teardown(self):
        for sitting in self.playing():
            sitting.wind_up()
        audit(self.club)
        seen.update(kind for (kind,) in sql(self.club, "SELECT kind FROM ledger"))
        self.club.close()


def test_points_are_conserved_and_no_week_is_paid_twice():
    run_state_machine_as_test(Evening, settings=settings(max_examples=25, stateful_step_count=25))
    happenings = ("burned", "reentry", "join", "replaced", "prize", "clock set back")
    assert [kind for kind in happenings if not seen[kind]] == []
