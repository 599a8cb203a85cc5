"""What is earned is saved with its match, and outlasts faults and the rescue."""

from contextlib import closing, suppress
from datetime import datetime
from random import Random

import pytest
from msgspec.structs import replace

from game.club.career.career import Career
from game.club.club import Club, StoreFailure
from game.club.matches import scorekeeping
from game.club.rescue import Rescue
from game.night.nights import Nights
from tests.game.career.support import against, finish, note_daily_deal, win_house
from tests.game.club.support import choose, dump, sql


def last_move(kind, club, career, me):
    """A sitting, and the seat whose leaving earns something."""
    sitting = club.start(
        career.visit(me.id, "poker", "kuzguncuk") if kind == "tour" else against(me)
    )
    sitting.forfeit(1)
    sitting.forfeit(2)
    return sitting, 3


@pytest.mark.parametrize(("kind", "table"), [("rated", "placings"), ("tour", "stars")])
def test_a_failure_at_any_statement_saves_neither_the_move_nor_what_it_earned(
    club, career, me, monkeypatch, kind, table
):
    sitting, seat = last_move(kind, club, career, me)
    before, earned, real = dump(club), sql(club, f"SELECT * FROM {table}"), club.store.rows

    def failing(query, *values):
        asked.append(query)
        if len(asked) == fails_at:
            raise StoreFailure("club.store.full", None)
        return real(query, *values)

    for fails_at in range(1, 500):
        asked = []
        with monkeypatch.context() as patch:
            patch.setattr(club.store, "rows", failing)
            with suppress(StoreFailure):
                sitting.forfeit(seat)
        if "COMMIT" in asked[: fails_at - 1]:
            break
        assert dump(club) == before
    assert sql(club, f"SELECT * FROM {table}") != earned


def everything(club):
    career, me = Career(club), club.ensure_profile()
    return (
        *(career.regulars(me.id, "poker"), career.tour(me.id, "poker"), career.league("poker")),
        *(career.ranked_room(0, "poker"), career.rating_history(me.id, "poker")),
        Nights(club, me.id, "poker").line_to_copy(career.today()),
        career.earnings(2, me.id),
    )


@pytest.fixture
def filled(launch):
    club = launch()
    career, me = Career(club), club.ensure_profile()
    finish(club.start(against(me)), 2)
    win_house(club, career, me, "kuzguncuk")
    note_daily_deal(club, me, career.today())
    club.start(against(me))
    club.start(against(me))
    return club


def test_the_rescue_carries_the_whole_career(filled, tmp_path, calendar):
    before = everything(filled)
    assert (
        None not in before and Career(filled).rating(filled.ensure_profile(), "poker").left_behind
    )
    filled.close()
    filled.path.write_bytes(bytes(100) + filled.path.read_bytes()[100:])
    list(Rescue(tmp_path, calendar).steps())
    with closing(Club.open(tmp_path, calendar)) as club:
        assert club.path != filled.path and everything(club) == before


@pytest.mark.parametrize("junk", ["'junk'", "x'ff00'", "1e300", "-7"])
def test_garbled_values_stop_no_screen_and_no_match(filled, junk):
    columns = {
        "placings": ("date", "place", "mu", "sigma"),
        "rivalries": ("ahead",),
        "stars": ("feat",),
        "visit_counts": ("count",),
        "daily_tries": ("outcome",),
        "daily_masters": ("outcome", "play"),
    }
    for table, names in columns.items():
        for name in names:
            sql(filled, f"UPDATE OR IGNORE {table} SET {name} = {junk}")
            everything(filled)
    me = filled.ensure_profile()
    sitting = finish(filled.start(against(me)), 1)
    assert Career(filled).earnings(sitting.id, me.id).rating[1].matches == 1


@pytest.mark.parametrize("game", ["yanik", "poker"])
@pytest.mark.parametrize("visit", [False, True])
def test_saving_plain_moves_alone_leaves_the_same_books(game, visit, monkeypatch):
    def books(*, always_in_full):
        with closing(Club.in_memory(lambda: datetime(2026, 1, 7))) as club:
            me = club.create_profile("Ayşe", 1)
            setup = (
                Career(club).visit(me.id, game, "kuzguncuk") if visit else against(me, game=game)
            )
            sitting, chance, stages = club.start(setup), Random(3), []
            while not sitting.over and len(stages) < 400:
                if always_in_full:
                    sitting.refresh()
                sitting.submit(sitting.due() or choose(sitting, chance))
                stages.append(hash(tuple(it for it in dump(club) if "log_mark" not in it)))
            return stages

    # With the scores hidden, only the events can tell that a move has anything to count.
    real = scorekeeping.progress
    monkeypatch.setattr(scorekeeping, "progress", lambda it: replace(real(it), scores=(0,) * 4))
    monkeypatch.setattr("game.club.matches.starting.fresh_seed", lambda: 7)
    assert books(always_in_full=False) == books(always_in_full=True)
