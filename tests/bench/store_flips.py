"""Flip one bit of a club's file, use the club, rescue it, and see what was lost.

Usage: python tests/bench/store_flips.py [FLIPS] [--seed N] [--used]

Each flip is tried three ways. `use` opens the club, reads all that a screen could show, and rescues
whenever the game would offer to. `play` first plays on, to see that writing spreads no damage to
the ledger or the finished matches. `rescue` rescues at once. After each, the rows are compared with
the undamaged club's. The row that a flip hit is found from the layout of the undamaged file.
With --used, only bits that are in use are flipped: no free space.
"""

import argparse
import shutil
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.club.career.career import Career
from game.club.career.rules.ratings import Skill
from game.club.career.rules.tour import HOUSES
from game.club.club import Club, DamagedStore, NewerStore
from game.club.hosting import HostingClub, TablePlan
from game.club.matches.seating import PORTRAITS
from game.club.puzzle_books import PuzzleBooks, Try
from game.club.rescue import Rescue
from game.club.settings import Settings
from game.club.store.errors import DamagedMatch
from game.core.errors import Problem
from game.core.text import explain, tr
from game.core.timeline import Timeline
from game.night import road, saving
from game.night.nights import Nights
from game.night.state import Terms
from game.yanik.puzzles.progress import Progress
from tests.game.career.support import against, note_daily_deal, win_house
from tests.game.club.support import Calendar, choose, play, table
from tests.game.night.support import move

PAGE = 4096


def stock(folder):
    """A club whose larger tables span several pages, and which has freed some. Gives the clock."""
    calendar = Calendar()
    with closing(Club.open(folder, calendar)) as club:
        club.save_settings(Settings(language="tr", felt="wine"))
        play(club.start(table(club, people=2), seed=1))
        for number in range(30):
            calendar.move(days=1)
            sitting = club.start(table(club, "poker", people=1 + number % 2), seed=number + 10)
            play(sitting, lambda state: state.deal_number > 1)
            sitting.wind_up()
        stock_career(club)
        for game, length in (("yanik", 260), ("poker", 12)):
            calendar.move(hours=1)
            sitting = club.start(table(club, game, people=2), seed=2**100 + length)
            play(sitting, lambda _, match=sitting.match, n=length: len(match.actions) == n)
    return calendar


def stock_career(club):
    """Stars, a daily deal, puzzles, nights, a guest and a hosted table."""
    career, me = Career(club), club.profiles()[0]
    for house in HOUSES[:2]:
        win_house(club, career, me, house.id)
    note_daily_deal(club, me, career.today())
    books = PuzzleBooks(club.store, me.id)
    for number in range(12):
        books.add_try(Try(number, Skill(1000 + number, 200), number % 2 == 0))
        books.keep_run(None, 100 * number, number, 2)
    for over, game in enumerate(("yanik", "poker")):
        night = saving.create(
            club.store, me.id, road.begin(Terms(game, "easy", 1, "apprentice", 0))
        )
        for _ in range(10):
            move(night)
        if over:
            night.choose("give_up")
    hosting = HostingClub(club.store)
    guest, _ = hosting.guests.admit("Misafir", 2, 10)
    club.store.rows("UPDATE guests SET token_hash = ?", "a" * 64)  # The same file on every run.
    hosting.add_table(TablePlan(against(guest), (guest.id,)))
    hosting.stored_tables(0)  # which completes the plan


def rows_of(path):
    """{(table, key): row}, read by SQLite."""
    found = {}
    with closing(sqlite3.connect(path)) as reader:
        reader.text_factory = lambda data: data.decode(errors="replace")
        # The mark differs in every file, and after every launch.
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'log_mark'"
        for (name,) in reader.execute(tables):
            query = "SELECT cid FROM pragma_table_info(?) WHERE pk ORDER BY pk"
            key = [place for (place,) in reader.execute(query, (name,))]
            for row in reader.execute(f"SELECT {'*' if key else 'rowid, *'} FROM {name}"):
                found[name, tuple(row[place] for place in key or [0])] = row
    return found


def cell_map(path):
    """{byte of the file: the row whose cell or cell pointer it is part of}, and the bytes in use.

    This shares no code with the rescue. A tree's cells, walked in order, are the table's rows in
    the order of their keys, and a cell ends where the next cell or free block begins.
    """
    data, owners, used = path.read_bytes(), {}, set(range(100))

    def number(at, size):
        return int.from_bytes(data[at : at + size])

    def cells(page):
        base = (page - 1) * PAGE
        head = base + (100 if page == 1 else 0)
        kind, count = data[head], number(head + 3, 2)
        first = head + (12 if kind < 10 else 8)
        pointers = range(first, first + 2 * count, 2)
        starts, block = [base + number(at, 2) for at in pointers], number(head + 1, 2)
        edges = [*starts, base + PAGE]
        while block:
            edges.append(base + block)
            block = number(base + block, 2)
        used.update(range(head, first))
        for at, start in zip(pointers, starts, strict=True):
            span = [at, at + 1, *range(start, min(edge for edge in edges if edge > start))]
            used.update(span)
            if kind < 10:
                yield from cells(number(start, 4))
            if kind != 5:
                yield span
        if kind < 10:
            yield from cells(number(head + 8, 4))

    rows = rows_of(path)
    with closing(sqlite3.connect(path)) as reader:
        parts = reader.execute("SELECT type, name, rootpage FROM sqlite_master").fetchall()
    for kind, name, root in [("schema", "", 1), *parts]:
        spans = list(cells(root))
        if kind == "table" and name != "log_mark":
            keys = sorted(key for key in rows if key[0] == name)
            for key, span in zip(keys, spans, strict=True):
                owners.update(dict.fromkeys(span, key))
    return owners, sorted(used)


def look(club):
    """Read and word all that the screens show."""
    for game in ("yanik", "poker"):
        club.check_setup(club.quick_setup(game))
        for level in club.habits.levels(game):
            tr(f"level.{level}")
        for profile in club.profiles():
            club.statistics(profile.id, game)
    for member in club.room_members(0):
        assert member.name.isprintable() and member.avatar in range(PORTRAITS)
        for line in club.ledger(member.id, 0, 1000):
            line.text()
    for summary in club.unfinished() + club.finished(0, -1):
        tr(f"game.{summary.game}")
        for seat, occupant in enumerate(summary.occupants):
            assert occupant.name.isprintable() and summary.progress.scores[seat] is not None
            assert occupant.level is None or tr(f"level.{occupant.level}")
        try:
            if summary.winner is None:
                club.resume(summary.id)
            else:
                Timeline(club.record_of(summary.id), later=summary.game == "yanik")
        except DamagedMatch as problem:
            explain(problem)
    look_at_career(club)


def look_at_career(club):
    career, hosting = Career(club), HostingClub(club.store)
    hosting.stored_tables(0), hosting.guests.all(), hosting.guests.credentials()
    for game, me in product(("yanik", "poker"), club.profiles()):
        career.regulars(me.id, game), career.tour(me.id, game), Nights(club, me.id, game).streaks()
        career.rating_history(me.id, game), career.ranked_room(0, game), career.league(game)
        Nights(club, me.id, game).line_to_copy(career.today())
        nights = Nights(club, me.id, game)
        nights.unfinished(), nights.high_scores(), nights.cabinet(), nights.streaks()
    for me in club.profiles():
        PuzzleBooks(club.store, me.id).high_scores(10)
        Progress(club, me.id).next_puzzle("all")


def play_on(club):
    for summary in club.unfinished():
        sitting = club.resume(summary.id)
        if not sitting.over:
            sitting.submit(sitting.due() or choose(sitting, Random(0)))
        sitting.wind_up()
    club.start(club.quick_setup("poker"), seed=5).wind_up()


def rescue(folder, calendar):
    for _ in Rescue(folder, calendar).steps():
        pass


def launches(folder, calendar, *visits):
    """Make each visit, rescuing if the game offers to. Gives the file, and whether it did."""
    rescued = False
    for visit in (*visits, lambda club: None):
        while True:
            try:
                with closing(Club.open(folder, calendar)) as club:
                    visit(club)
                break
            except (DamagedStore, NewerStore) as problem:
                assert not rescued, "a rescued club is still damaged"
                explain(problem)
                rescue(folder, calendar)
                rescued = True
    return club.path, rescued


def match_of(key):
    return key[1][0] if key and key[0] in ("matches", "entries", "actions", "archive") else None


def judge(before, after, hit):
    """What a flip cost. Rows other than the one hit may change only as their match is set aside."""
    changed = {key for key in before if after.get(key) != before[key]}
    if changed <= {hit}:
        aside = match_of(hit) and (after["matches", (match_of(hit),)][-1] or 0) < 0
        return (
            "the match that was hit" if aside else "the row that was hit" if changed else "nothing"
        )
    own = match_of(hit)
    if own and (after["matches", (own,)][-1] or 0) < 0:
        seats = {
            row[3]: row for key, row in before.items() if key[0] == "entries" and row[0] == own
        }
        unfinished = before["matches", (own,)][-1] is None
        for member, (*_, staked, held, _) in seats.items() if unfinished else ():
            old = before["members", (member,)]
            if after["members", (member,)] == (*old[:4], old[4] + staked, old[5] - held, *old[6:]):
                changed.discard(("members", (member,)))  # The stake was returned, to the point.
            if after.get(key := ("entries", seats[member][:2])) == (*seats[member][:6], 0, 0):
                changed.discard(key)
        if after["matches", (own,)][:-1] == before["matches", (own,)][:-1]:
            changed.discard(("matches", (own,)))
        if changed <= {hit}:
            return "the match that was hit"
    return f"MORE: {sorted(changed - {hit})[:4]}"


def flip_repeatedly(scratch, flips, seed, used_only=False):
    """Gives how often each outcome came, and a line for each failure."""
    calendar = stock(scratch / "sound")
    sound = scratch / "sound" / "club.db"
    data, before, (owners, used) = sound.read_bytes(), rows_of(sound), cell_map(sound)
    random, outcomes, failures = Random(seed), Counter(), []

    def flipped(bit):
        shutil.rmtree(folder := scratch / "flipped", ignore_errors=True)
        folder.mkdir()
        damaged = bytearray(data)
        damaged[bit // 8] ^= 1 << bit % 8
        (folder / "club.db").write_bytes(damaged)
        return folder

    def use(bit):
        path, rescued = launches(flipped(bit), calendar, look)
        outcomes["use", "a rescue was offered"] += rescued
        return rows_of(path)

    def rescue_at_once(bit):
        rescue(folder := flipped(bit), calendar)
        assert (folder / "club.db").read_bytes()[bit // 8] != data[bit // 8]
        rows = rows_of(folder / "club.new-1.db")
        assert not launches(folder, calendar, look, play_on)[1], "a rescued club is damaged"
        return rows

    def play_first(bit):
        """Writing before the damage is found must not spread it to the past."""
        rows = rows_of(launches(flipped(bit), calendar, play_on, look)[0])
        return (
            before
            | {key: rows.get(key) for key in past}
            | {key: row for key, row in rows.items() if key[0] == "matches" and key not in before}
        )

    live = {key[1][0] for key, row in before.items() if key[0] == "matches" and row[-1] is None}
    past = [key for key in before if key[0] == "ledger" or match_of(key) not in (None, *live)]
    for _ in range(flips):
        byte = random.choice(used) if used_only else random.randrange(len(data))
        bit, hit = 8 * byte + random.randrange(8), owners.get(byte)
        for name, trial in (("use", use), ("play", play_first), ("rescue", rescue_at_once)):
            try:
                outcome = judge(before, trial(bit), hit)
            except Problem as problem:
                outcome = f"STOPPED: {explain(problem)}"
            except Exception:
                outcome = f"TRACEBACK: {traceback.format_exc(-2)}"
            outcomes[name, outcome.split(":")[0]] += 1
            if outcome[0].isupper():
                failures.append(f"bit {bit}, in {hit}, {name}: {outcome}")
    return outcomes, failures


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("flips", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--used", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        outcomes, failures = flip_repeatedly(Path(name), options.flips, options.seed, options.used)
        sound = Path(name, "sound", "club.db")
        print(f"{sound.stat().st_size:,} bytes, {len(rows_of(sound)):,} rows")
    print(*failures, sep="\n")
    for (trial, outcome), count in sorted(outcomes.items()):
        print(f"{trial:<8}{outcome:<26}{count:>6}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
