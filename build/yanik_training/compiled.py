"""Makes the game's lean model callable from compiled code."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable

from game.ai.yanik.lean import choices, covers, features, outlook, plays, table

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, njit(fastmath=True)(function))


for module in (table, covers, plays, outlook, features, choices):
    for name, value in list(vars(module).items()):
        if inspect.isfunction(value) and value.__module__ == module.__name__:
            register_jitable(value)
        elif name in ("WORTH", "MATES", "RELATED"):
            # numba indexes a long tuple by a chain of comparisons.
            setattr(module, name, np.array(value))
