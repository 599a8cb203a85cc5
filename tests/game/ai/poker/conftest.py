from functools import cache
from random import Random

import pytest

from game.core.match import Match
from game.poker.ai import endgame, three_way
from game.poker.ai.coaching import coach
from game.poker.ai.heads_up import last_round, plans, strategy
from game.poker.ai.levels.players import PLAYERS
from game.poker.rules.actions import Deal

# Tests visit every depth of stack by turns, and would unpack each plan many times over.
_EVERY_PLAN = cache(plans._stored.__wrapped__)


@pytest.fixture(autouse=True)
def plans_kept(monkeypatch):
    monkeypatch.setattr(plans, "_stored", _EVERY_PLAN)


@pytest.fixture
def solving(monkeypatch):
    """Sets the number of steps in which a last round is solved."""

    def forget():
        for kept in (strategy._readings, strategy._last_plan, endgame._readings, three_way._place):
            kept.cache_clear()
        coach._verdicts.cache_clear()

    def set_steps(steps):
        for solver in (last_round, endgame, three_way):
            monkeypatch.setattr(solver, "_STEPS", steps)
        forget()

    yield set_steps
    forget()


@pytest.fixture
def rough_solving(solving):
    """For what must hold however far a last round has been solved."""
    solving(2)


@pytest.fixture
def decisions():
    """Each view of a match in a seat's turn, with the action that its player then made."""

    def play(players, seed, **rules):
        match, rng = Match.new("poker", seed, len(players), rules), Random(seed)
        while match.state.phase != "over":
            if (seat := match.state.turn) is None:
                match.submit(Deal())
                continue
            view = match.view(seat)
            (action,) = PLAYERS.get(players[seat], players[seat])(view, rng)
            yield view, action
            match.submit(action)

    return play
