"""The database's tables, and the steps that bring an older file up to date.

members            Profiles, guests and computers. A deleted profile stays as a row with no name.
companions         The members who are guests at one screen
ledger             Each change to an account
earlier_clocks     What each leap of the clock paid, so that putting it right can undo it
matches            Set-up, the record's header with its seed, standing and clocks. `finish_order`
                   is null while a match is played, and negative once it is set aside.
entries            Each member's stay in a seat: staked, held and won
actions            The actions of unfinished matches. Most moves write only this one row.
archive            Compressed: a finished match's actions, or those taken over from a record
tallies            Statistics, by profile, game and level
memory             Settings, the last choices and the club's key, as JSON
guests             Each guest's hashed token
hosted_tables      The server's open tables
ranked_matches, open_ratings, hints    Which matches are rated or left behind, and who took a hint
placings, rivalries                    Each place with the rating after it; records against regulars
stars, visit_counts                    The tour's stars, and the counts of a visit that earn them
daily_tries, daily_masters             Earlier releases' daily deals, which the calendar shows
puzzle_tries, clock_runs               First tries at puzzles, and runs against the clock
nights, night_finds, night_masters     Nights, the keepsakes found, and Usta's daily nights
log_mark           The mark that ties a log to this file
"""

import re
import sqlite3
from contextlib import closing

APPLICATION_ID = 0x4B495241  # "KIRA"

# Step n takes a file from version n to n + 1. Add steps; never edit one that was released.
MIGRATIONS: list[str] = [
    """
    CREATE TABLE memory (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE members (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        avatar INTEGER NOT NULL,
        computer INTEGER NOT NULL,
        balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
        held INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
        paid_week INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        setup BLOB NOT NULL,
        header BLOB NOT NULL,
        counted INTEGER NOT NULL,
        played_at TEXT NOT NULL,
        progress BLOB NOT NULL,
        clocks BLOB NOT NULL,
        finish_order INTEGER UNIQUE
    );
    CREATE TABLE actions (
        match_id INTEGER NOT NULL REFERENCES matches,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE archive (match_id INTEGER PRIMARY KEY REFERENCES matches, actions BLOB NOT NULL);
    CREATE TABLE entries (
        match_id INTEGER NOT NULL REFERENCES matches,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        member_id INTEGER NOT NULL REFERENCES members,
        level TEXT,
        staked INTEGER NOT NULL DEFAULT 0,
        held INTEGER NOT NULL DEFAULT 0,
        prize INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (match_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        date TEXT NOT NULL,
        kind TEXT NOT NULL,
        amount INTEGER NOT NULL,
        held_amount INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        held INTEGER NOT NULL,
        match_id INTEGER REFERENCES matches,
        game TEXT
    );
    CREATE INDEX ledger_by_member ON ledger (member_id);
    CREATE TABLE tallies (
        member_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        level TEXT NOT NULL,
        key TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (member_id, game, level, key)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE guests (
        member_id INTEGER PRIMARY KEY REFERENCES members,
        token_hash TEXT NOT NULL UNIQUE,
        plain_key TEXT NOT NULL,
        turkish_key TEXT NOT NULL
    );
    CREATE TABLE hosted_tables (
        id INTEGER PRIMARY KEY,
        plan BLOB NOT NULL,
        match_id INTEGER REFERENCES matches
    );
    """,
    """
    CREATE TABLE ranked_matches (
        match_id INTEGER PRIMARY KEY REFERENCES matches,
        hinted INTEGER NOT NULL
    );
    CREATE TABLE open_ratings (
        member_id INTEGER NOT NULL REFERENCES members,
        match_id INTEGER NOT NULL REFERENCES matches,
        game TEXT NOT NULL
    );
    CREATE TABLE placings (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        match_id INTEGER NOT NULL REFERENCES matches,
        game TEXT NOT NULL,
        date TEXT NOT NULL,
        week INTEGER NOT NULL,
        place INTEGER NOT NULL,
        seats INTEGER NOT NULL,
        mu REAL,
        sigma REAL
    );
    CREATE INDEX placings_by_member ON placings (member_id, game);
    CREATE INDEX placings_by_week ON placings (week, game);
    CREATE TABLE rivalries (
        member_id INTEGER NOT NULL REFERENCES members,
        rival_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        ahead INTEGER NOT NULL,
        behind INTEGER NOT NULL,
        PRIMARY KEY (member_id, rival_id, game)
    ) WITHOUT ROWID;
    CREATE TABLE stars (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        house TEXT NOT NULL,
        feat TEXT NOT NULL,
        match_id INTEGER NOT NULL REFERENCES matches,
        UNIQUE (member_id, game, house, feat)
    );
    CREATE TABLE visit_counts (
        match_id INTEGER NOT NULL REFERENCES matches,
        cue TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (match_id, cue)
    ) WITHOUT ROWID;
    CREATE TABLE daily_tries (
        member_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        match_id INTEGER NOT NULL REFERENCES matches,
        over INTEGER NOT NULL,
        outcome BLOB,
        PRIMARY KEY (member_id, game, day)
    ) WITHOUT ROWID;
    CREATE TABLE daily_masters (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        outcome BLOB NOT NULL,
        play BLOB NOT NULL,
        UNIQUE (game, day)
    );
    """,
    """
    CREATE TABLE puzzle_tries (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        puzzle INTEGER NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        solved INTEGER NOT NULL,
        UNIQUE (member_id, puzzle)
    );
    CREATE TABLE clock_runs (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        combo INTEGER NOT NULL,
        date TEXT NOT NULL
    );
    CREATE INDEX clock_runs_by_score ON clock_runs (score);
    """,
    # Names are compared by their looks, and a profile keeps a membership for each club it visits.
    """
    ALTER TABLE guests ADD COLUMN unheard INTEGER NOT NULL DEFAULT 0;
    UPDATE guests SET plain_key = '', turkish_key = '';
    UPDATE memory SET value = CAST(json_set(
        CAST(value AS TEXT), '$.memberships', json_array(json_object(
            'link', json_extract(CAST(value AS TEXT), '$.personal'),
            'name', json_extract(CAST(value AS TEXT), '$.name')
        ))
    ) AS BLOB)
    WHERE key LIKE 'visit.%' AND json_valid(CAST(value AS TEXT));
    """,
    # A hint costs only its taker. A match that had one by now stays unrated, as its players were
    # told. A match is marked when it is left behind, and deleted profiles are to be erased.
    """
    CREATE TABLE hints (
        match_id INTEGER NOT NULL REFERENCES matches,
        member_id INTEGER NOT NULL REFERENCES members,
        PRIMARY KEY (match_id, member_id)
    ) WITHOUT ROWID;
    ALTER TABLE open_ratings ADD COLUMN left_behind INTEGER NOT NULL DEFAULT 0;
    UPDATE open_ratings AS own SET left_behind = 1 WHERE EXISTS (
        SELECT 1 FROM (
            SELECT member_id, game, match_id FROM open_ratings
            UNION ALL SELECT member_id, game, match_id FROM placings WHERE mu NOT NULL
        ) AS later
        WHERE (later.member_id, later.game) = (own.member_id, own.game)
        AND later.match_id > own.match_id
    );
    DELETE FROM open_ratings WHERE match_id IN (SELECT match_id FROM ranked_matches WHERE hinted);
    DELETE FROM ranked_matches WHERE hinted;
    ALTER TABLE ranked_matches DROP COLUMN hinted;
    CREATE TABLE earlier_clocks (
        member_id INTEGER NOT NULL REFERENCES members,
        shift INTEGER NOT NULL,
        weeks_paid INTEGER NOT NULL
    );
    CREATE INDEX earlier_clocks_by_member ON earlier_clocks (member_id);
    INSERT INTO memory SELECT 'erasing', CAST(json_group_array(id) AS BLOB) FROM members
    WHERE deleted AND id NOT IN (SELECT member_id FROM guests)
    GROUP BY computer HAVING NOT computer;
    """,
    """
    CREATE TABLE nights (
        id INTEGER PRIMARY KEY,
        member_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        level TEXT NOT NULL,
        day TEXT,
        over INTEGER NOT NULL,
        dawn INTEGER NOT NULL,
        score REAL NOT NULL,
        checkpoint BLOB NOT NULL,
        earlier BLOB NOT NULL,
        steps TEXT NOT NULL,
        UNIQUE (member_id, game, day)
    );
    CREATE INDEX nights_by_score ON nights (game, score);
    CREATE TABLE night_finds (
        member_id INTEGER NOT NULL REFERENCES members,
        game TEXT NOT NULL,
        keepsake TEXT NOT NULL,
        PRIMARY KEY (member_id, game, keepsake)
    ) WITHOUT ROWID;
    CREATE TABLE night_masters (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        summary BLOB NOT NULL,
        UNIQUE (game, day)
    );
    """,
    """
    CREATE TABLE log_mark (mark TEXT NOT NULL);
    INSERT INTO log_mark VALUES ('mark' || hex(randomblob(16)));
    """,
    """
    CREATE TABLE companions (member_id INTEGER PRIMARY KEY REFERENCES members);
    """,
    # An unfinished daily deal becomes a practice match, and spends no try.
    """
    UPDATE matches SET counted = 0, setup = CAST(json_remove(CAST(setup AS TEXT), '$.day') AS BLOB)
    WHERE finish_order IS NULL AND json_valid(CAST(setup AS TEXT))
    AND id IN (SELECT match_id FROM daily_tries);
    DELETE FROM daily_tries
    WHERE NOT over AND match_id IN (SELECT id FROM matches WHERE finish_order IS NULL);
    """,
]

# Checked whole at every launch, as they do not grow with the matches played.
SMALL_TABLES = ("memory", "members", "actions", "tallies")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int | None = None) -> bool:
    """Apply the missing steps in one transaction, so that a failure leaves the old file.
    Returns whether there were any."""
    target = len(MIGRATIONS) if target is None else target
    found = version_of(connection)
    if found < target:
        connection.executescript(
            f"BEGIN IMMEDIATE; {';'.join(MIGRATIONS[found:target])};"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {target}; COMMIT"
        )
    return found < target


def model(version: int | None = None) -> sqlite3.Connection:
    """An empty database of that version, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.execute("PRAGMA page_size = 4096")  # The rescue counts on it.
    migrate(connection, version)
    return connection


def is_complete(connection: sqlite3.Connection, version: int) -> bool:
    """Whether a database has every table, index, column and constraint of that version."""
    with closing(model(version)) as sound:
        return _shape(sound) <= _shape(connection) and statements(sound) <= statements(connection)


def words(statement: str) -> tuple[str, ...]:
    """A statement without the spacing and quoting in which SQLite's versions may differ."""
    return tuple(re.findall(r'\w+|[^\s"]', statement))


def statements(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    query = "SELECT CAST(sql AS TEXT) FROM sqlite_master WHERE sql NOT NULL"
    return {words(sql) for (sql,) in connection.execute(query)}


def _shape(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    return set(connection.execute("SELECT type, name, tbl_name FROM sqlite_master"))
