"""Makes the game's lean model callable from compiled code."""

import hashlib
import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable

from build.training.yanik import allocator, vectors
from game.yanik.ai import lean, model, turn
from game.yanik.ai.lean import (
    choices,
    covers,
    details,
    features,
    insights,
    outlook,
    plays,
    table,
    tells,
)

F = TypeVar("F", bound=Callable[..., Any])
_HERE = Path(__file__).parent
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}


def compiled(function: F) -> F:
    """Compiled when compiled code calls it, and plain Python otherwise."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(function: F) -> F:
    """Compiled for callers in Python. That takes minutes, so the result is kept."""
    # numba would notice a change in the function's own file only, and not in what it calls.
    called = list(Path(inspect.getfile(lean)).parent.glob("*.py"))
    called += [path for path in _HERE.glob("*.py") if b"@compiled" in path.read_bytes()]
    called += [Path(inspect.getfile(module)) for module in (model, turn, allocator, vectors)]
    texts = [path.read_bytes() for path in sorted(called)]
    folder = _HERE / "__pycache__" / hashlib.sha256(b"".join(texts)).hexdigest()[:16]
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
    numba.core.config.reload_config()  # type: ignore[no-untyped-call]
    return cast(F, numba.njit(cache=True, **_OPTIONS)(function))


allocator.install()
overload(table.count_bits)(lambda mask: lambda mask: vectors.count_bits(mask))
overload(table.lowest_bit)(lambda mask: lambda mask: vectors.lowest_bit(mask))
for module in (table, covers, plays, outlook, features, choices, tells, details, insights):
    for name, value in list(vars(module).items()):
        if name in ("count_bits", "lowest_bit"):
            continue
        if inspect.isfunction(value) and value.__module__ == module.__name__:
            compiled(value)
        elif name in ("WORTH", "MATES", "RELATED", "KIN", "KINSHIP", "NEIGHBOURS"):
            # numba indexes a long tuple by a chain of comparisons.
            setattr(module, name, np.array(value))
