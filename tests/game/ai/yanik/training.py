"""The trainer's modules as plain Python, so that tests need no numba."""

import sys
from importlib import import_module
from types import SimpleNamespace

import numpy as np
import pytest

from game.yanik.ai.model import forecast, trained

_STAND_INS = {
    "compiled": SimpleNamespace(compiled=lambda it: it, entry_point=lambda it: it),
    "allocator": SimpleNamespace(mark=lambda: 0, rewind=lambda used: None, EMPTY=0),
    "vectors": SimpleNamespace(BLOCK=1, WIDE=1, NARROW=1, add_wide=None, add_narrow=None),
}


def uncompiled(module):
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in _STAND_INS.items():
            patch.setitem(sys.modules, f"build.training.yanik.{name}", stand_in)
        return import_module(f"build.training.yanik.{module}")


def plain_players(monkeypatch):
    """The simulator's players on the game's own forecasts, and an Usta among them."""
    players = uncompiled("players")

    def forecasts(_, context, rows):
        return np.array([(*each, each.merit) for each in (forecast(context, rows) if rows else ())])

    monkeypatch.setattr(players, "forecast", forecasts)
    # Python will not count to one of numpy's truths, as numba does.
    consider = players.consider
    monkeypatch.setattr(players, "consider", lambda *given: consider(*given[:3], bool(given[3])))
    return players, players.Brain(None, trained("tells"))
