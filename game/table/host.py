"""The host of one table. It decides who may do what, and tells each client only its own part.

It has no thread, socket or clock: it is told that time has passed, and says when to tell it next.
"""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from operator import call
from typing import Any, assert_never

from msgspec.structs import replace

from game import registry
from game.ai import levels
from game.club.career.rules.talk import Remark
from game.club.matches.sitting import Sitting
from game.club.store.errors import StoreProblem
from game.core.entry import TABLE_WORDS, first_word
from game.core.errors import Problem
from game.core.shuffle import fingerprint
from game.table import requests as ask
from game.table.connection import Connection
from game.table.dealer import POLL, Absences, Dealer
from game.table.messages import (
    Advice,
    AnySnapshot,
    Message,
    Newcomers,
    Recap,
    Refused,
    Snapshot,
    Update,
)
from game.table.pacing import ONE_SCREEN, Pacer, Pacing
from game.table.past_deals import PastDeals
from game.table.recap import Recaps
from game.table.regulars_talk import RegularsTalk
from game.table.result import result_for
from game.table.script import Script
from game.table.thinking import Thinker

_FOR_A_SEAT = (ask.Act, ask.AskHint, ask.StepAway, ask.ComeBack, ask.Forfeit, ask.Gesture)
_NUMBERED = (ask.Act, ask.AskHint, ask.Ready, ask.Join)
_LESSON_TEMPO = 1.7
_parsed = lru_cache(maxsize=256)(call)  # The same few moves come up again and again.


class TableHost:
    def __init__(
        self,
        sitting: Sitting,
        thinker: Thinker,
        pacing: Pacing = ONE_SCREEN,
        *,
        pace: float = 1,
        script: Script | None = None,
        absences: Absences | None = None,
    ) -> None:
        """`pace` scales the table's own pauses, and 0 removes them."""
        self.sitting, self.pacer = sitting, Pacer(pacing, pace)
        self._match, self._thinker, self._script = sitting.match, thinker, script
        self._dealer = Dealer(sitting, thinker, self.pacer, script, self.announce, absences)
        self._connections: list[Connection] = []
        self._setup = replace(sitting.setup, seed=None)
        self._seal = fingerprint(self._match.header.seed)
        self._told_number, self._told_turn = self._number, self._match.state.turn
        self._told_clocks = self._dealer.clocks()
        self._talk = RegularsTalk(sitting)
        self._greeting = self._talk.greeting() if self._is_fresh and not script else None
        if self._is_fresh:
            self.pacer.restart(within_turn=False, tempo=self._tempo())

    @property
    def _number(self) -> int:
        return len(self._match.actions)

    @property
    def _is_fresh(self) -> bool:
        return not self._number and self._match.header.position is None

    def _tempo(self) -> float:
        if self._script:
            return _LESSON_TEMPO
        return self._talk.tempo() * registry.entry(self._setup.game).tempo(self._match.state)

    @cached_property
    def _recaps(self) -> Recaps:
        return Recaps(self._match)

    @cached_property
    def _past_deals(self) -> PastDeals:
        return PastDeals(self._match)

    def connect(
        self, members: Collection[int] | None, deliver: Callable[[Message], None]
    ) -> Connection:
        """Add a client, which gets its first update at once. See `Connection` for `members`."""
        connection = Connection(self.sitting, members, deliver)
        self._connections.append(connection)
        if self._is_fresh:
            self._update(connection, self._match.opening_events, remark=self._greeting)
        else:
            self._update(connection, ())
        return connection

    def disconnect(self, connection: Connection) -> None:
        self._connections.remove(connection)

    # Time

    def count(self, seconds: float, *, turn_held: bool) -> None:
        """Let time pass, and leave what falls due to the next `advance`."""
        self.pacer.tick(seconds, reading=True)
        self.sitting.tick(seconds, turn_held=turn_held)

    def advance(self, seconds: float, *, screen_busy: bool = False) -> float:
        """Let time pass, and make at most one move. Returns the seconds until it should be called
        again, which a request also brings forward to now. Raises StoreProblem."""
        sitting, dealer = self.sitting, self._dealer
        if self._told_number != self._number:  # The club itself has played, as when winding up.
            self.announce(())
        held = screen_busy and self.pacer.pacing.follows_screen
        self.pacer.tick(seconds, reading=not held)
        if sitting.over:
            return math.inf
        if held:
            if not self._script:
                dealer.computers.think()
            return math.inf
        sitting.tick(seconds)
        self._tell_clocks()
        return min(self._deliver_hints(), dealer.move(), dealer.until_clocks_change())

    def _tell_clocks(self) -> None:
        clocks = self._dealer.clocks()
        if clocks == self._told_clocks:
            return
        if clocks.away.keys() != self._told_clocks.away.keys():
            self._update_all(())
        else:
            self._told_clocks = clocks
            for connection in self._connections:
                connection.deliver(clocks)

    def _deliver_hints(self) -> float:
        wait = math.inf
        for connection in self._connections:
            if connection.hint and connection.hint.done():
                job, connection.hint = connection.hint, None
                hint = job.result()
                actions = tuple(map(str, hint.actions))
                connection.deliver(Advice(self._number, actions, hint.code, hint.details))
            elif connection.hint:
                wait = POLL
        return wait

    # Requests

    def handle(self, sender: Connection, request: ask.Request) -> None:
        """Carry a request out, or tell its sender why not. Raises StoreProblem."""
        try:
            self._carry_out(sender, request)
        except StoreProblem:
            raise
        except Problem as problem:
            sender.deliver(Refused.of(problem))

    def _carry_out(self, sender: Connection, request: ask.Request) -> None:
        sitting = self.sitting
        if isinstance(request, _FOR_A_SEAT):
            sender.require_seat(request.seat)
        if isinstance(request, _NUMBERED) and request.number != self._number:
            raise Problem("table.refused.stale")
        match request:
            case ask.Act(seat, _, text):
                self._act(seat, _parsed(self._match.game.parse_action, text))
            case ask.AskHint(seat):
                self._start_hint(sender, seat)
            case ask.AskRecap(seat):
                sender.require_seat(seat)
                sender.deliver(Recap(seat, self._recaps.since_last_turn(seat)))
            case ask.AskPastDeal(deal):
                sender.deliver(self._past_deals.tell(deal, sender.viewer))
            case ask.Ready():
                self._note_ready(sender)
            case ask.Look(seat):
                sender.look(seat)
                self._update(sender, ())
            case ask.Hurry() | ask.Skip():
                self._speed_up(skip=isinstance(request, ask.Skip))
                self._dealer.ends_unplayed = request == ask.Skip(unplayed=True)
            case ask.StepAway(seat):
                sitting.step_away(seat)
                self._tell_clocks()
            case ask.ComeBack(seat):
                sitting.come_back(seat)
                self._tell_clocks()
            case ask.Forfeit(seat):
                self.announce(sitting.forfeit(seat))
            case ask.AskNewcomers(seat):
                self._list_newcomers(sender, seat)
            case ask.Join():
                self._join(sender, request)
            case ask.Gesture():
                self._tell_gesture(request)
            case _:
                assert_never(request)

    def _require_turn(self, seat: int) -> None:
        if seat != self._match.state.turn:
            raise Problem("table.refused.not_your_turn")

    def _act(self, seat: int, action: object) -> None:
        if first_word(action) in TABLE_WORDS:
            raise Problem("table.refused.tables_own")
        self._require_turn(seat)
        if self._script and not self._script.allows(self._number, action):
            raise Problem("table.refused.off_script")
        self.announce(self.sitting.submit(action))

    def _start_hint(self, sender: Connection, seat: int) -> None:
        if not (self._setup.help and self._setup.aids):
            raise Problem("table.refused.no_hints")
        self._require_turn(seat)
        if sender.hint is None:
            career, who = self.sitting.career, self.sitting.occupants[seat]
            if career.hint_costs(seat, who):
                career.note_hint(who)
                self._update(sender, ())
            game, view = self._match.game.name, self._match.view(seat)
            seated = [occupant.level for occupant in self.sitting.occupants]
            sender.hint = self._thinker.submit(levels.hint, game, view, seated)

    def _note_ready(self, sender: Connection) -> None:
        if self._match.state.turn is not None or self.sitting.over or self._script:
            raise Problem("table.refused.nothing_to_deal")
        if sender.members is None:
            self._dealer.deal_asked = True
            self._dealer.move()
        elif not sender.seats:
            raise Problem("table.refused.not_your_seat")
        elif not self._dealer.ready.issuperset(sender.seats):
            self._dealer.ready.update(sender.seats)
            self._update_all(())

    def _speed_up(self, *, skip: bool) -> None:
        if not self.pacer.pacing.follows_screen or (skip and not self._dealer.may_skip):
            raise Problem("table.refused.others_are_playing")
        if skip:
            self.pacer.skipping = True
            self._update_all(())
        else:
            self.pacer.hurry()

    def _list_newcomers(self, sender: Connection, seat: int) -> None:
        sitting = self.sitting
        if sender.members is None:
            able = sitting.newcomers(seat)
        else:
            own = (each for each in sender.members if not sitting.check_newcomer(seat, each))
            able = list(map(sitting.member, own))
        sender.deliver(Newcomers(seat, sitting.joining_price(seat) if able else 0, tuple(able)))

    def _join(self, sender: Connection, request: ask.Join) -> None:
        if not sender.speaks_for(request.member_id):
            raise Problem("table.refused.not_your_seat")
        events = self.sitting.join(request.seat, request.member_id, request.level)
        if sender.members is not None:
            sender.look(request.seat)
        self.announce(events)

    # Telling

    def announce(self, events: Sequence[Any]) -> None:
        """Tell every client what the sitting has just played."""
        pacer, dealer, turn = self.pacer, self._dealer, self._match.state.turn
        pacer.hurried = pacer.hurried and turn not in (None, *dealer.present)
        pacer.skipping = pacer.skipping and dealer.may_skip
        pacer.restart(within_turn=turn == self._told_turn, tempo=self._tempo())
        dealer.ready, dealer.deal_asked = set(), False
        self._told_number, self._told_turn = self._number, turn
        for connection in self._connections:
            connection.hint = None
        is_quiet = bool(self._script) or pacer.skipping
        self._update_all(events, self._talk.follow(events, quietly=is_quiet))

    def _tell_gesture(self, gesture: ask.Gesture) -> None:
        if self._script:
            raise Problem("table.refused.off_script")
        gestured = self._talk.gesture(gesture)
        for connection in tuple(self._connections):
            connection.deliver(gestured)

    def _update_all(self, events: Sequence[Any], remark: Remark | None = None) -> None:
        common = self._common_snapshot()
        self._told_clocks = common.clocks
        self._tell_all(events, common, remark)

    def retell(self) -> None:
        """Send every client the table as it stands."""
        self._tell_all((), self._common_snapshot(), None)

    def _tell_all(self, events: Sequence[Any], common: AnySnapshot, remark: Remark | None) -> None:
        for_onlookers = None
        for connection in tuple(self._connections):
            if connection.is_onlooker:
                for_onlookers = for_onlookers or self._seen_by(connection, events, common, remark)
                connection.deliver(for_onlookers)
            else:
                connection.deliver(self._seen_by(connection, events, common, remark))

    def _update(
        self, connection: Connection, events: Sequence[Any], remark: Remark | None = None
    ) -> None:
        connection.deliver(self._seen_by(connection, events, self._common_snapshot(), remark))

    def _seen_by(
        self,
        connection: Connection,
        events: Sequence[Any],
        common: AnySnapshot,
        remark: Remark | None,
    ) -> Update[Any, Any]:
        snapshot = self._own_snapshot(connection, common)
        seen = tuple(map(self._match.game.redact, events, repeat(snapshot.view.seat)))
        return Update(seen, snapshot, remark)

    def _own_snapshot(self, connection: Connection, common: AnySnapshot) -> AnySnapshot:
        state, dealer, seats = self._match.state, self._dealer, connection.seats
        career, view = self.sitting.career, self._match.view(connection.viewer)
        costly = tuple([seat for seat in seats if career.hint_costs(seat, common.occupants[seat])])
        own = replace(common, view=view, seats=seats, costly_hints=costly)
        if state.winner is not None:
            return replace(own, result=result_for(self.sitting, connection))
        if state.turn in seats and (asked := dealer.asked_to_reenter()) is not None:
            refusal = Refused.of(problem) if (problem := dealer.must_quit()) else None
            return replace(own, must_quit=refusal, balance=self.sitting.balances()[asked])
        return own

    def _common_snapshot(self) -> AnySnapshot:
        """What is the same for every client. It has no view yet."""
        sitting, match, dealer = self.sitting, self._match, self._dealer
        expected = self._script.expected(self._number) if self._script else None
        return Snapshot(
            match_id=sitting.id,
            setup=self._setup,
            seal=self._seal,
            from_position=match.header.position is not None,
            number=self._number,
            view=None,
            seats=(),
            occupants=sitting.occupants,
            pot=sitting.pot,
            clocks=dealer.clocks(),
            unready=dealer.unready,
            may_skip=dealer.may_skip,
            skipping=self.pacer.skipping,
            must_quit=None,
            expected=None if expected is None else str(expected),
            result=None,
            places=match.finish.places,
            tea=None if self._script else self._talk.tea,
        )
