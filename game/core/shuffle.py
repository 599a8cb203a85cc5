"""Seeded chance that is the same on every platform and Python version.

Each use of chance names itself with a label, such as ("deal", 3), and reads SHAKE-256 of the
seed and that label. One use therefore tells nothing about another, or about the seed.
"""

import hashlib
import os
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
SEED_BITS = 128


def _numbers(count: int, seed: int, label: tuple[object, ...]) -> tuple[int, ...]:
    message = "/".join(map(str, (seed, *label))).encode()
    return struct.unpack(f">{count}Q", hashlib.shake_256(message).digest(8 * count))


def shuffled(items: Sequence[T], seed: int, *label: object) -> tuple[T, ...]:
    """`items` sorted by one 64-bit key each."""
    keys = _numbers(len(items), seed, label)
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


def derive(seed: int, *label: object) -> int:
    """A 64-bit number for this label."""
    return _numbers(1, seed, label)[0]


def opponent_seed(seed: int, seat: int | None, actions: int) -> int:
    """Chance for a computer opponent, after so many actions."""
    return derive(seed, "opponent", seat, actions)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(SEED_BITS // 8))


def fingerprint(seed: int) -> str:
    """SHA-256 of the seed's decimal digits: a promise of the deals that does not reveal them."""
    return hashlib.sha256(str(seed).encode()).hexdigest()
