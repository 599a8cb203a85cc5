"""A training run kept on disk, so that one that is cut off goes on to the same result."""

from pathlib import Path

import numpy as np

from build.training.poker.rows import Array, Rows

_KEPT = tuple(field for field in Rows._fields if field != "notes")


def save(path: Path, rows: Rows, settings: Array, epoch: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part.npz")
    arrays = {field: getattr(rows, field) for field in _KEPT}
    np.savez(unfinished, allow_pickle=False, settings=settings, epoch=epoch, **arrays)
    unfinished.replace(path)


def resume(path: Path, rows: Rows, settings: Array) -> int:
    """Fill the rows from a checkpoint, if there is one, and tell how many epochs are done."""
    if not path.exists():
        return 0
    with np.load(path) as saved:
        if not np.array_equal(saved["settings"], settings):
            raise SystemExit(f"{path} is from a run with other options: delete it, or name another")
        for field in _KEPT:
            getattr(rows, field)[:] = saved[field]
        return int(saved["epoch"])
