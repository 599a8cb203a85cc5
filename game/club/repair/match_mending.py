"""A damaged match is repaired from its other rows or, if its play is lost, set aside."""

from datetime import datetime

from msgspec.json import encode
from msgspec.structs import replace

from game.club import ledger
from game.club.matches import match_rows, scorekeeping
from game.club.matches.match_rows import Clocks, Progress, Saved
from game.club.matches.seating import DEFAULT_LEVEL, ROOMS, SeatChoice, Setup
from game.club.repair.action_mending import replayed
from game.club.store.database import Store, decode_or_none
from game.club.store.errors import DamagedMatch
from game.core.engine import LEVELS
from game.core.entry import first_word, seat_named
from game.core.errors import InvalidRecord, Refusal
from game.core.match import AnyMatch
from game.core.record import Record


def check(store: Store, match_id: int) -> None:
    """Raises DamagedMatch. A finished match is read but not replayed."""
    saved = match_rows.load(store, match_id)
    if not saved.finished:
        _play_through(match_id, saved)


def _play_through(match_id: int, saved: Saved) -> None:
    for _ in match_rows.replay(match_id, saved, match_rows.begin(saved)):
        pass


def mend(store: Store, match_id: int) -> bool:
    """Whether the match could be kept."""
    with store.transaction():
        store.rows("SAVEPOINT mending")
        try:
            _repair(store, match_id)
            _play_through(match_id, match_rows.load(store, match_id))
        except (DamagedMatch, InvalidRecord, Refusal):
            store.rows("ROLLBACK TO mending")
            set_aside(store, match_id)
            return False
        finally:
            if store.connection.in_transaction:
                store.rows("RELEASE mending")
    return True


def set_aside(store: Store, match_id: int) -> None:
    """Take the match off both lists, keep its rows, and return any stakes that are in its pot."""
    flows = store.rows(
        "SELECT member_id, -sum(amount), sum(held_amount), max(game), max(kind = 'prize')"
        " FROM ledger WHERE match_id = ? GROUP BY member_id",
        match_id,
    )
    over = store.value("SELECT finish_order > 0 FROM matches WHERE id = ?", match_id)
    seats = store.rows("SELECT member_id FROM entries WHERE match_id = ?", match_id)
    if seats and not over and not any(paid for *_, paid in flows):
        for member_id, staked, held, game, _ in flows:
            has = store.value("SELECT held FROM members WHERE id = ?", member_id) or 0
            freed = max(0, min(held, has))
            ledger.post(store, member_id, "returned", max(0, staked), -freed, match_id, game)
    store.rows("UPDATE entries SET held = 0 WHERE match_id = ?", match_id)
    match_rows.set_aside(store, match_id)


def _repair(store: Store, match_id: int) -> None:
    query = "SELECT setup, header, played_at, progress, clocks, finish_order FROM matches"
    ((setup, header, date, progress, clocks, order),) = store.rows(
        f"{query} WHERE id = ?", match_id
    )
    record = decode_or_none(header, Record)
    if record is None:
        raise DamagedMatch(store.path, match_id)
    match = replayed(store, match_id, record, decode_or_none(progress, Progress))
    table = _repair_seats(store, match_id, match, decode_or_none(setup, Setup))
    times = decode_or_none(clocks, Clocks)
    if times is None or not match_rows.clocks_fit(times, len(table.seats)):
        times = Clocks(float(table.clock), {})
    try:
        datetime.fromisoformat(date)
    except (ValueError, TypeError):
        date = store.timestamp()
    if not (type(order) is int and order > 0):
        order = None
        if match.state.winner is not None and not match_rows.has_loose_actions(store, match_id):
            order = match_rows.next_finish(store)
    store.rows(
        "UPDATE matches SET setup = ?, played_at = ?, progress = ?, clocks = ?, finish_order = ?"
        " WHERE id = ?",
        *(encode(table), date, encode(scorekeeping.progress(match.state)), encode(times)),
        *(order, match_id),
    )


def _repair_seats(store: Store, match_id: int, match: AnyMatch, setup: Setup | None) -> Setup:
    """The set-up and the entries both say who sat down, and the ledger says what each paid."""
    count, header = len(match.state.seated), match.header
    paid = {
        member_id: amounts
        for member_id, *amounts in store.rows(
            "SELECT member_id, -sum(min(amount, 0)), sum(held_amount), sum(max(amount, 0)),"
            " -sum(amount * (kind = 'stake')) FROM ledger WHERE match_id = ? GROUP BY member_id",
            match_id,
        )
    }
    computers = dict(store.rows("SELECT id, computer FROM members"))
    query = "SELECT number, member_id, level FROM entries WHERE match_id = ?"
    entered = {number: SeatChoice(*who) for number, *who in store.rows(query, match_id)}
    joins = [seat_named(each) for each in match.actions if first_word(each) == "join"]
    places = [*range(count), *joins]
    # A match that was taken over from a record begins with its newcomers already seated.
    later = sum(number >= count for number in entered)
    places = places[:count] + places[count:][max(0, len(joins) - later) :]
    chosen = dict(enumerate(setup.seats if setup else ()))
    store.rows("DELETE FROM entries WHERE match_id = ?", match_id)
    seats: list[SeatChoice] = []
    for number, seat in enumerate(places):
        # Nobody sits in two seats, so a source that says so is the one that is wrong.
        sources = [each for each in (chosen, entered) if number in each]
        sources.sort(key=lambda each: len(each) - len({who.member_id for who in each.values()}))
        claims = [each[number] for each in sources if each[number].member_id in computers]
        if not claims:
            raise DamagedMatch(store.path, match_id)
        member_id = max(claims, key=lambda claim: claim.member_id in paid).member_id
        levels = [each.level for each in claims if each.level in LEVELS]
        level = next(iter(levels), DEFAULT_LEVEL) if computers[member_id] else None
        seats.append(SeatChoice(member_id, level))
        store.rows(
            "INSERT INTO entries (match_id, number, seat, member_id, level, staked, held, prize)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(match_id, number, seat, member_id, level, *paid.get(member_id, (0, 0, 0))[:3]),
        )
    room = max((amounts[3] for amounts in paid.values()), default=0)
    table = setup or Setup(header.game, room, (), header.rules)
    return replace(
        table,
        game=header.game,
        room=table.room if table.room in ROOMS else room,
        seats=tuple(seats[:count]),
        rules=header.rules,
    )
