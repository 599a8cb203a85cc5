"""Synthesise what is heard from the other tables and the street, into assets/room/.

python -m build.assets.make_room_sounds
Needs Debian's vorbis-tools. The same seed gives the same files.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from build.assets.music import studio
from build.assets.synthesis import RATE, SEED, Random, Signal, envelope, hiss, mixed, struck, times

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "room"
TAKES = 2
_GLASS = (1, 2.32, 3.9)


def _voiced(hertz: Signal, strengths: tuple[float, ...]) -> Signal:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray(sum(gain * np.sin(n * phase) for n, gain in enumerate(strengths, 1)))


def _knock(rng: Random, hertz: float, decay: float) -> Signal:
    """Something small and hard on a wooden board."""
    wood = struck(hertz * rng.uniform(0.94, 1.06), decay, (1, 2.1, 3.4), 0.0006)
    return mixed((0, 1, wood), (0, 0.9, hiss(rng, 0.03, (1200, 5000), 0.0005, 0.004)))


def _bubble(hertz: float, seconds: float) -> Signal:
    """Its pitch rises as it nears the surface."""
    rise = hertz * (1 + 0.5 * times(seconds) / seconds)
    return _voiced(rise, (1,)) * envelope(seconds, 0.002, seconds / 4)


def spoon(rng: Random) -> Signal:
    """Sugar stirred in. The glass is higher than the one that rings for a player's turn."""
    glass, count = rng.uniform(2700, 3300), int(rng.integers(12, 18))
    return mixed(
        *(
            (
                0.125 * n + rng.uniform(0, 0.03),
                rng.uniform(0.5, 1) * (1 - 0.4 * (n % 2)) * np.sin(np.pi * (n + 2) / (count + 3)),
                struck(glass * rng.uniform(0.99, 1.01), 0.03, _GLASS, 0.0006),
            )
            for n in range(count)
        )
    )


def saucer(rng: Random) -> Signal:
    """Glasses set down from the tray, each rocking to rest."""
    parts = []
    for start in (0, rng.uniform(0.7, 1), rng.uniform(1.6, 2)):
        china = rng.uniform(1500, 2000)
        parts.append((start, 0.6, _knock(rng, 330, 0.012)))
        for n in range(4):
            ring = struck(china, 0.025, (1, 1.83, 2.9), 0.0006)
            parts.append((start + 0.16 * (1 - 0.6**n), 0.6**n, ring))
    return mixed(*parts)


def pour(rng: Random) -> Signal:
    """Tea into a glass, whose note rises as it fills."""
    drops = [
        (start, rng.uniform(0.1, 0.5), _bubble((700 + 500 * start) * rng.uniform(0.8, 1.5), 0.03))
        for start in rng.uniform(0.05, 1.9, 170)
    ]
    return mixed((0, 0.35, hiss(rng, 2.1, (900, 4000), 0.2, 3)), *drops)


def dice(rng: Random) -> Signal:
    """Two dice across a backgammon board, and the two moves slapped down."""
    parts = []
    for first in (0, 0.035):
        for n in range(9):
            start = first + 0.62 * (1 - 0.76**n) + rng.uniform(0, 0.012)
            parts.append((start, 0.7 * 0.8**n, _knock(rng, rng.uniform(900, 1500), 0.006)))
    moved = rng.uniform(1.4, 1.9)
    return mixed(*parts, *((moved + 0.42 * n, 0.9, _knock(rng, 420, 0.016)) for n in range(2)))


def ferry(rng: Random) -> Signal:
    """Its horn from the water, and the far shore's answer."""
    seconds = rng.uniform(2, 2.8)
    swell = 1 - 0.04 * np.exp(-times(seconds) / 0.12)
    reeds = (0.7, 1, 0.8, 0.5, 0.35, 0.2, 0.1)
    horn = _voiced(146.7 * swell, reeds) + 0.5 * _voiced(110.2 * swell, reeds)
    horn *= envelope(seconds, 0.25, 20)
    return mixed((0, 1, horn), (1.3, 0.18, horn))


def gulls(rng: Random) -> Signal:
    """One long cry, and the short ones that follow it."""
    parts, start, pitch = [], 0.0, rng.uniform(950, 1150)
    for n, seconds in enumerate((0.5, 0.3, 0.2, 0.18, 0.18, 0.2)):
        share = times(seconds) / seconds
        arch = 0.72 + 0.42 * np.sin(np.pi * share**0.45) + 0.015 * np.sin(share * seconds * 440)
        cry = _voiced(pitch * 0.98**n * arch, (0.5, 1, 0.6, 0.2))
        parts.append((start, 0.85**n, cry * envelope(seconds, 0.03, seconds)))
        start += seconds + rng.uniform(0.07, 0.14)
    return mixed(*parts)


def nargile(rng: Random) -> Signal:
    """A long draw through the water."""
    return mixed(
        *(
            (
                n / 17 + rng.uniform(0, 0.03),
                np.sin(np.pi * (n + 1) / 42) * rng.uniform(0.5, 1),
                _bubble(rng.uniform(190, 420), 0.09),
            )
            for n in range(40)
        )
    )


def coppersmith(rng: Random) -> Signal:
    """A small hammer going round a tray, a lane away."""
    tray = rng.uniform(780, 960)
    return mixed(
        *(
            (
                0.27 * n + 0.3 * (n // 4),
                rng.uniform(0.6, 1),
                struck(tray * rng.uniform(0.98, 1.02), 0.05, (1, 1.47, 2.09, 2.56), 0.0006),
            )
            for n in range(11)
        )
    )


# Each sound, how much of it is echo, and its loudest twentieth of a second in LUFS.
SOUNDS: tuple[tuple[Callable[[Random], Signal], float, float], ...] = (
    (spoon, 0.5, -22), (saucer, 0.5, -23), (pour, 0.4, -25), (dice, 0.5, -22),
    (ferry, 0.9, -22), (gulls, 0.9, -26), (nargile, 0.4, -24), (coppersmith, 1.2, -25),
)  # fmt: skip


def main() -> None:
    for number, (make, wet, peak) in enumerate(SOUNDS):
        for take in range(TAKES):
            dry = np.pad(make(np.random.default_rng((SEED, number, take))), (RATE // 20, RATE))
            sound = studio.in_a_room(dry, wet, 0.8, 6000)
            sound *= 10 ** ((peak - studio.lufs(studio.powers(sound, 0.05).max())) / 20)
            studio.write_ogg(FOLDER / f"{make.__name__}-{take}.ogg", sound, quality=1)


if __name__ == "__main__":
    main()
