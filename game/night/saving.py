"""A night's row in the club's file: its last checkpoint, the steps since, and all before.

It is resumed from the checkpoint, so a release that changes a keepsake or a bill changes no
night's past.
"""

import zlib
from collections.abc import Iterable
from functools import partial

import msgspec
from msgspec.structs import replace

from game import registry
from game.club.career.rules.regulars import BY_ID
from game.club.store.database import Store
from game.core.engine import LEVELS, MAX_SEATS
from game.core.errors import Problem
from game.night.content import Content, content_of
from game.night.night import Night
from game.night.state import Reward, State, TableOffer

_MOST_RANKED = 10**300  # The column only orders the scores; the checkpoint holds them exactly.


def create(store: Store, member_id: int, state: State) -> Night:
    night, terms = Night(state), state.terms
    with store.transaction():
        night.id = store.insert(
            "INSERT INTO nights (member_id, game, level, day, over, dawn, score, checkpoint,"
            " earlier, steps) VALUES (?, ?, ?, ?, 0, 0, 0, ?, x'', '')",
            *(member_id, terms.game, terms.level, terms.day and terms.day.isoformat()),
            msgspec.json.encode(state),
        )
        _note_finds(store, night.id, state)
    night.save = partial(_save, store, night.id)
    return night


def _save(store: Store, night_id: int, step: str, state: State, is_checkpoint: bool) -> None:
    with store.transaction():
        store.rows("UPDATE nights SET steps = steps || ? WHERE id = ?", f"{step}\n", night_id)
        if is_checkpoint:
            store.rows(
                "UPDATE nights SET over = ?, dawn = ?, score = ?, checkpoint = ?, earlier = ?,"
                " steps = '' WHERE id = ?",
                *(state.phase == "over", state.dawn, float(min(state.score, _MOST_RANKED))),
                msgspec.json.encode(state),
                zlib.compress("".join(f"{it}\n" for it in history(store, night_id)).encode()),
                night_id,
            )
            _note_finds(store, night_id, state)


def _note_finds(store: Store, night_id: int, state: State) -> None:
    for held in state.keepsakes:
        query = (
            "INSERT OR IGNORE INTO night_finds SELECT member_id, game, ? FROM nights WHERE id = ?"
        )
        store.rows(query, held.id, night_id)


def history(store: Store, night_id: int) -> list[str]:
    """Every step so far. A night can go on without those before its checkpoint."""
    for earlier, steps in store.rows("SELECT earlier, steps FROM nights WHERE id = ?", night_id):
        try:
            return f"{zlib.decompress(earlier).decode()}{steps}".splitlines()
        except (zlib.error, UnicodeDecodeError, TypeError):
            return str(steps).splitlines()
    return []


def decoded(checkpoint: bytes) -> State | None:
    """None for one that is garbled."""
    try:
        state = msgspec.json.decode(checkpoint, type=State)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        return None
    companies = (table.regulars for table in (state.table, *state.tables))
    is_seated = all(len(set(it) & BY_ID.keys()) == MAX_SEATS - 1 for it in companies)
    is_known = state.terms.game in registry.names() and state.terms.level in LEVELS
    return state if is_seated and is_known and state.bill > 0 <= state.house else None


def load(store: Store, night_id: int) -> Night | None:
    """None for a night that cannot be read, which is then closed. Where a step can no longer be
    taken, as when its keepsake is gone, the night goes on from the step before."""
    ((checkpoint, text),) = store.rows(
        "SELECT checkpoint, steps FROM nights WHERE id = ?", night_id
    )
    if (saved := decoded(checkpoint)) is None:
        with store.transaction():
            store.rows("UPDATE nights SET over = 1 WHERE id = ?", night_id)
        return None
    state, missing = _without_missing(content_of(saved.terms.game), saved)
    night, steps = Night(state), str(text).splitlines()
    taken = _replay(night, steps)
    if missing or taken != steps:
        with store.transaction():
            store.rows(
                "UPDATE nights SET checkpoint = ?, steps = ? WHERE id = ?",
                *(msgspec.json.encode(state), "".join(f"{it}\n" for it in taken), night_id),
            )
    night.id, night.missing, night.save = night_id, missing, partial(_save, store, night_id)
    return night


def _replay(night: Night, steps: Iterable[str]) -> list[str]:
    taken = []
    for step in steps:
        try:
            night.replay(step)
        except Problem:
            break
        taken.append(step)
    return taken


def _without_missing(content: Content, state: State) -> tuple[State, tuple[str, ...]]:
    """The state with only what still exists, and the names of what the player has lost."""

    def exists(kind: str, name: str) -> bool:
        return not name or name in (content.keepsakes if kind == "keepsake" else content.drinks)

    def mended(table: TableOffer) -> TableOffer:
        reward = table.reward if exists(table.reward.kind, table.reward.id) else Reward("marka", 1)
        twist = table.twist if table.twist in content.twists else None
        return replace(table, twist=twist, reward=reward)

    missing = [held.id for held in state.keepsakes if held.id not in content.keepsakes]
    missing += [name for name in (*state.drinks, *state.sipped) if name not in content.drinks]
    missing += [state.twist] if state.twist and state.twist not in content.twists else []
    return replace(
        state,
        keepsakes=tuple(held for held in state.keepsakes if held.id in content.keepsakes),
        drinks=tuple(name for name in state.drinks if name in content.drinks),
        sipped=tuple(name for name in state.sipped if name in content.drinks),
        twist=state.twist if state.twist in content.twists else None,
        goods=tuple(good for good in state.goods if exists(good.kind, good.id)),
        table=mended(state.table),
        tables=tuple(map(mended, state.tables)),
    ), tuple(missing)
