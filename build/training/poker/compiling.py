"""Compiles the trainer, and with it the parts of the game that it shares."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from game.poker.ai import choices, model, situations, valuing
from game.poker.ai.levels import honesty

F = TypeVar("F", bound=Callable[..., Any])
# Nothing compiled allocates, and counting references to arrays would double the running time.
_OPTIONS = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


def compiled(function: F) -> F:
    return cast(F, cast(Any, njit)(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """For a function that only compiled code calls."""
    return cast(F, cast(Any, register_jitable)(forceinline=True, **_OPTIONS)(function))


for _module in (model, choices, situations, honesty, valuing):
    for _, _function in getmembers(_module, isfunction):
        inlined(_function)
