from functools import cache
from random import Random

import pytest

from game.core.match import Match
from game.poker.ai import plans, strategy
from game.poker.ai.coaching import coach
from game.poker.ai.levels.players import PLAYERS
from game.poker.rules.actions import Deal

# Tests visit every depth of stack by turns, and would unpack each plan many times over.
_EVERY_PLAN = cache(plans._load.__wrapped__)


@pytest.fixture(autouse=True)
def plans_kept(monkeypatch):
    monkeypatch.setattr(plans, "_load", _EVERY_PLAN)


@pytest.fixture
def solving(monkeypatch):
    """Sets the number of steps in which a last round is solved."""

    def forget():
        for kept in (strategy._solved, strategy._weights, coach._verdicts):
            kept.cache_clear()

    def set_steps(steps):
        monkeypatch.setattr(strategy, "_STEPS", steps)
        monkeypatch.setattr(strategy, "_STEPS_AT_TWO_SEATS", steps)
        forget()

    yield set_steps
    forget()


@pytest.fixture
def rough_solving(solving):
    """For what must hold however far a last round has been solved."""
    solving(3)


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
