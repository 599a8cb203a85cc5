"""Judges an evening by what the club stored, against where its people really were."""

import json
from collections import Counter
from typing import NamedTuple

from game.core.match import Match
from game.core.record import decode_record
from tests.game.net.support import points_add_up

GRACE, PATIENCE = 20, 600
_IN_FLIGHT = 0.1  # seconds in which a link may fail after its last answer has set out
_STUCK = 200  # seconds; nobody at an evening dawdles as long


class Whereabouts(NamedTuple):
    up: bool
    up_until: float
    away: bool
    leaving: bool
    heard_at: float


class Replay:
    """A stored match, played again action by action."""

    def __init__(self, header, clock, members, now):
        self.match, self.clock, self.members = Match.load(decode_record(header)), clock, members
        self.starters, self.moved_at, self.turn_began = list(members), now, now
        self.attended_at = self.whole_since = now
        self.aside = False
        self.leavers = []  # each with those who were still in

    def in_play(self):
        state = self.match.state
        seats = zip(self.members, state.seated, strict=True)
        ended = self.aside or state.winner is not None
        return [member for member, seated in seats if seated and not ended]


class Referee:
    def __init__(self, evening):
        self.evening, self.rows = evening, evening.club.store.rows
        self.faults, self.counts = [], Counter()
        self.replays, self.results, self.log = {}, {}, []
        self.owed_a_report, self._rematches, self._unjudged = set(), {}, []
        connection = evening.club.store.connection
        connection.create_function("stored", 2, self._note)
        connection.executescript("""
            CREATE TEMP TRIGGER began AFTER INSERT ON matches
                BEGIN SELECT stored(new.id, 'begin'); END;
            CREATE TEMP TRIGGER played AFTER INSERT ON actions
                BEGIN SELECT stored(new.match_id, new.action); END;
            CREATE TEMP TRIGGER set_aside AFTER UPDATE OF finish_order ON matches
                WHEN new.finish_order < 0 BEGIN SELECT stored(new.id, 'aside'); END;
        """)

    def require(self, holds, fault, *details):
        if not holds:
            self.faults.append((fault, f"at {self.evening.now:.1f} s: {details}"))

    def _note(self, match_id, action):
        now = self.evening.now
        people = {
            it.id: Whereabouts(
                it.link == "up",
                now if it.link == "up" else it.up_until,
                *(it.away, it.leaving, it.heard_at),
            )
            for it in self.evening.players
        }
        self._unjudged.append((now, match_id, action, people))

    # Each action

    def judge(self):
        for now, match_id, action, people in self._unjudged:
            self.log.append((match_id, action))
            if action == "begin":
                self._judge_start(now, match_id, people)
            elif action == "aside":
                self._judge_setting_aside(now, match_id)
            else:
                self._judge_action(now, match_id, action, people)
        self._unjudged.clear()

    def _entries(self, match_id):
        query = "SELECT member_id FROM entries WHERE match_id = ? ORDER BY number"
        return [member for (member,) in self.rows(query, match_id)]

    def _judge_start(self, now, match_id, people):
        ((header, setup),) = self.rows("SELECT header, setup FROM matches WHERE id = ?", match_id)
        members = self._entries(match_id)[: decode_record(header).seats]
        self.replays[match_id] = Replay(header, json.loads(setup)["clock"], members, now)
        self.counts["matches"] += 1
        for person in filter(None, map(people.get, members)):
            heard = person.up or now - person.up_until <= 1 + _IN_FLIGHT
            self.require(heard, "a match began without one of its players", match_id)

    def _judge_setting_aside(self, now, match_id):
        replay = self.replays[match_id]
        self.counts["matches set aside"] += 1
        slept = now - replay.attended_at
        self.require(slept >= self.evening.week - 2, "a match was set aside early", match_id, slept)
        placed = self.rows("SELECT member_id FROM placings WHERE match_id = ?", match_id)
        rated = {member for (member,) in placed} & set(replay.in_play())
        self.require(not rated, "a match that was set aside was rated", match_id)
        replay.aside = True

    def _judge_action(self, now, match_id, action, people):
        replay, (word, _, rest) = self.replays[match_id], action.partition(" ")
        match, turn = replay.match, replay.match.state.turn
        self.counts["actions"] += 1
        if word in ("timeout", "leave"):
            member = replay.members[int(rest) if rest else turn]
            if word == "leave":
                replay.leavers.append((member, set(replay.in_play()) - {member}))
            if member in people and people[member].leaving:
                self.counts["forfeits"] += 1
            elif member in people:
                self._judge_playing_for(member, now, replay, word, people)
        match.submit(match.game.parse_action(action))
        if word == "join":
            joined = sum(str(each).startswith("join") for each in match.actions)
            replay.members[int(rest)] = self._entries(match_id)[len(replay.members) + joined - 1]
            self.counts["newcomers"] += 1
        replay.turn_began = replay.turn_began if match.state.turn == turn else now
        replay.moved_at = now

    def _judge_playing_for(self, member, now, replay, word, people):
        own, person = people[member], self.evening.by_id[member]
        if now - own.up_until <= _IN_FLIGHT and not own.away:
            self.counts["turns lost to the clock"] += 1
            self.require(word != "leave", "a connected player was made to leave", person.name)
            thought = now - replay.turn_began
            fair = word == "leave" or (replay.clock and thought >= replay.clock - 1e-3)
            self.require(fair, "a turn was cut short", person.name, thought)
            return
        self.counts["seats lost by absence" if word == "leave" else "absent turns played"] += 1
        others = [each for each in replay.in_play() if each in people and each != member]
        waiting = [it for it in map(people.get, others) if now - it.up_until <= _IN_FLIGHT]
        waits = any(not it.away for it in waiting)
        self.require(waits, "something was played while nobody waited", person.name, word)
        if own.away:
            return
        self.owed_a_report.add(member)
        # The absences of one move share one grace.
        earlier = sum(gone for ended, gone in person.absences if ended >= replay.moved_at)
        gone = now - own.heard_at
        players = filter(None, map(self.evening.by_id.get, replay.starters + replay.members))
        asked = any(each.proceeded_at >= own.heard_at for each in players)
        due = GRACE if replay.clock or asked else PATIENCE
        self.require(gone + earlier >= due - 1e-3, "an absent player got no grace", person.name)

    # What the people see

    def see_sent_off(self, visitor):
        if visitor.leaving or visitor.link != "up" or visitor.id not in self.evening.by_id:
            return
        self.judge()
        table = visitor.table
        waits = table and table["phase"] == "waiting" and table["seat"] is not None
        plays = any(visitor.id in replay.in_play() for replay in self.replays.values())
        self.require(not (waits or plays), "a connected player was made to leave", visitor.name)

    def see_return(self, visitor):
        self.counts["returns"] += visitor.id in self.evening.by_id
        self.require(visitor.id not in self.owed_a_report, "a returner was not told", visitor.name)
        self.owed_a_report.discard(visitor.id)
        if any(visitor.id in replay.in_play() for replay in self.replays.values()):
            table = visitor.table
            seated = table and table["update"] and table["update"]["snapshot"]["seats"]
            self.require(seated, "a returner did not find their seat", visitor.name)

    def see_listed(self, tables):
        gone = {it.name for it in self.evening.players if it.link == "down"}
        for table in (each for each in tables if each["started"]):
            people = {each["name"] for each in table["players"] if each and not each["level"]}
            self.require(not people or people - gone, "a sleeping table was listed", table["table"])

    def see_results(self, snapshot):
        self.results[snapshot["match_id"]] = snapshot["result"]

    def see_rematch(self, table_id, snapshot):
        self._rematches[table_id] = {it["member_id"] for it in snapshot["occupants"] if it["level"]}

    def see_start(self, table):
        if (before := self._rematches.pop(table["table"], None)) is None:
            return
        self.counts["rematches"] += 1
        for gone in before - {it["member_id"] for it in table["update"]["snapshot"]["occupants"]}:
            ((least,),) = self.rows("SELECT min(balance) FROM ledger WHERE member_id = ?", gone)
            self.require(least < table["room"], "a rematch had other opponents", table["table"])

    def look_round(self):
        """Once a second."""
        self.judge()
        now, by_id = self.evening.now, self.evening.by_id
        for match_id, replay in self.replays.items():
            people = [by_id[each] for each in replay.in_play() if each in by_id]
            if any(each.link == "up" for each in people):
                replay.attended_at = now
            if not people or any(each.link != "up" or each.away for each in people):
                replay.whole_since = now
            elif now - max(replay.whole_since, replay.moved_at) > _STUCK:
                self.require(False, "a match stood still with everyone there", match_id)
                replay.whole_since = now

    # The books

    def audit_points(self):
        self.require(points_add_up(self.evening.club), "the points do not add up")
        unsettled = self.rows(
            "SELECT match_id FROM ledger JOIN matches ON matches.id = match_id"
            " WHERE finish_order NOT NULL GROUP BY match_id HAVING sum(amount) OR sum(held_amount)"
        )
        self.require(not unsettled, "the points do not add up", unsettled)
        astray = self.rows(
            "SELECT id FROM members WHERE (balance, held) !="
            " (SELECT sum(amount), sum(held_amount) FROM ledger WHERE member_id = members.id)"
        )
        self.require(not astray, "the points do not add up", astray)

    def audit_places(self):
        disagree = "the results, the league and the statistics disagree"
        league = {
            (match_id, member): place
            for match_id, member, place in self.rows(
                "SELECT match_id, member_id, place FROM placings"
            )
        }
        for match_id, result in self.results.items():
            replay, ranking = self.replays[match_id], result["ranking"]
            places = result.get("places") or [ranking.index(at) + 1 for at in range(len(ranking))]
            shown = dict(zip(replay.members, places, strict=True))
            self.counts["results read"] += 1
            for member in set(replay.starters) & set(shown):
                self.require(league.get((match_id, member)) == shown[member], disagree, match_id)
            for leaver, stayers in replay.leavers:
                ahead = [
                    shown[each] < shown[leaver] for each in stayers if {each, leaver} <= set(shown)
                ]
                self.require(all(ahead), "a leaver was placed above someone who stayed", match_id)
        # Newcomers are counted in the statistics, and not in the league.
        late = (self._entries(at)[len(it.starters) :] for at, it in self.replays.items())
        for member in set(self.evening.by_id).difference(*late):
            query = "SELECT key, sum(count) FROM tallies WHERE member_id = ? AND key GLOB 'place.*'"
            counted = Counter(dict(self.rows(f"{query} GROUP BY key", member)))
            placed = Counter(
                f"place.{place}" for (_, who), place in league.items() if who == member
            )
            self.require(counted == placed, disagree, counted, placed)

    def outcome(self):
        """All that the evening did to anyone, but for when it did it."""
        return (
            sorted(self.log, key=lambda played: played[0]),
            self.rows("SELECT id, balance, held FROM members"),
            sorted(self.rows("SELECT match_id, member_id, place, mu FROM placings"), key=str),
        )
