"""The trainer: its rollouts, its learning, its resuming and its compiled arithmetic."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from game.yanik.ai.lean.features import CHOICE_SIZE, THROW_SIZE
from game.yanik.ai.lean.insights import FULL_CONTEXT
from game.yanik.ai.model import forecast
from tests.game.ai.yanik.training import plain_players, uncompiled

# An input that tells of one's own hand, and one that tells of the discard.
OWN, THROWN = FULL_CONTEXT + 25, FULL_CONTEXT + CHOICE_SIZE - THROW_SIZE + 2


def planted(rng, groups):
    """Pairs of choices. OWN is worth 0.05, and THROWN gives 0.2 away half the time."""
    notes = uncompiled("notes")
    inputs = np.zeros((2 * groups, notes.INPUTS), np.int16)
    own, thrown, taken = rng.integers(2, size=(3, 2 * groups))
    inputs[:, OWN], inputs[:, THROWN] = notes.GRAIN * own, notes.GRAIN * thrown
    targets, gifts = np.zeros((2, 2 * groups, 3), np.float32)
    targets[:, 0] = 0.4 + 0.05 * own + np.repeat(rng.normal(0, 0.1, groups), 2)
    gifts[:, 0] = -0.2 * thrown * taken
    trust, starts = np.ones(2 * groups, np.float32), np.arange(0, 2 * groups + 1, 2)
    return notes.Notes(inputs, targets, gifts, trust, starts)


def test_the_model_learns_a_gap_through_shared_luck_and_what_a_discard_gives_away():
    rng, emphasis = np.random.default_rng(1), uncompiled("network").Emphasis(10, 0.1)
    learner, gifts = uncompiled("learner").Learner(rng), uncompiled("learner").FIRST_GIFTS
    for _ in range(150):
        learner.learn(planted(rng, 128), emphasis, gifts, 2e-3, 0.1)
    rows = np.zeros((3, THROWN + 1))
    rows[1, OWN] = rows[2, THROWN] = 1
    found = forecast([0.0], rows[:, FULL_CONTEXT:].tolist(), learner.network.model)
    plain, better, giving = (each.chance for each in found)
    assert plain == pytest.approx(0.4, abs=0.03)
    assert better - plain == pytest.approx(0.05, abs=0.015)
    assert giving - plain == pytest.approx(-0.1, abs=0.025)


def test_a_run_that_is_cut_off_ends_as_one_that_is_not(tmp_path, monkeypatch):
    schedule = uncompiled("schedule")
    stage = schedule.STAGES[0]._replace(rows=0, batch=32)

    def gather(weights, tells, mixing, log, rng):
        fresh = planted(np.random.default_rng(rng.getrandbits(32)), 64)
        for kept, array in zip(log.notes, fresh, strict=True):
            kept[: len(array)] = array
        log.sizes[:2] = 128, 64

    monkeypatch.setattr(schedule.league, "gather", gather)
    whole = schedule.Trainer(1, tmp_path / "whole")
    for number in range(3):
        whole.play_round(stage, number)
        schedule.Trainer(1, tmp_path / "cut").play_round(stage, number)
    resumed, untrained = (schedule.Trainer(1, tmp_path / name) for name in ("cut", "new"))
    assert all(map(np.array_equal, whole.model, resumed.model))
    assert not np.array_equal(whole.model[0], untrained.model[0])


def test_a_round_that_is_shared_ends_as_one_that_is_played(monkeypatch):
    players, brain = plain_players(monkeypatch)
    game, rounds = uncompiled("simulator"), uncompiled("rounds")
    np.random.seed(3)
    sim, brains = game.new_match(4, False), (brain,) * 4
    game.deal(sim)
    options = players.draw(sim, 0, brain, players.survey(sim, 0, brain))
    picks = [at for at, choice in enumerate(options.choices) if choice[0] == 0]

    def played(pick):
        after, steps = game.copy(sim), []
        players.end_turn(after, 0, options, pick)
        for seat in (1, 2, 3):
            before = game.copy(after)
            took, luck = players.play_turn(after, seat, brain, players.FREELY)
            steps.append(rounds.Step(before, seat, took, luck))
        return rounds.Round(steps, after, -1, True)

    found, gifts = rounds.rounds_after(sim, 0, brains, options, picks, played(picks[0]))
    assert gifts == [at for at, pick in enumerate(picks) if played(pick).steps[0].took] != []
    assert not any(each.steps[0].took for each in found[: len(picks)])
    for at, pick in enumerate(picks):
        end, real = found[len(picks) + gifts.index(at) if at in gifts else at].end, played(pick).end
        assert (end.hands[0], end.discards[0], end.stock) == (
            real.hands[0],
            real.discards[0],
            real.stock,
        )
        assert end.seats[game.PASSED, 1] == real.seats[game.PASSED, 1]


COMPILED_FORECAST = """
import numba, numpy as np
from build.training.yanik import allocator, forward
from game.yanik.ai import model
from game.yanik.ai.lean.insights import FULL_CHOICE, FULL_CONTEXT

@numba.njit
def chances(weights, context, rows, found):
    allocator.rewind(allocator.EMPTY)
    grown = [[np.float64(value) for value in row] for row in rows]
    out = forward.forecast(weights, [np.float64(value) for value in context], grown)
    for at in range(len(rows)):
        found[at] = out[at, forward.CHANCE]

rng, found = np.random.default_rng(1), np.zeros(20)
context, rows = rng.random(FULL_CONTEXT) / 4, rng.integers(2, size=(20, FULL_CHOICE)) / 4
chances(forward.packed([*map(model.trained, model.LAYERS)]), context, rows, found)
wanted = [each.chance for each in model.forecast(context.tolist(), rows.tolist())]
assert np.ptp(found) > 1e-3 and np.allclose(found, wanted, atol=1e-4), (found, wanted)
"""


@pytest.mark.skipif(not find_spec("numba"), reason="training needs numba")
def test_the_compiled_forecast_is_the_games():
    # In a process of its own, since the allocator changes how numba compiles everything.
    subprocess.run(
        [sys.executable, "-c", COMPILED_FORECAST], cwd=Path(__file__).parents[4], check=True
    )
