"""Synthesise the sound effects into assets/sounds/. The same seed gives the same files."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

from build.assets.synthesis import RATE, SEED, Random, Signal, envelope, hiss, mixed, struck, times

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def plucked(hertz: float, decay: float) -> Signal:
    """A kanun's note: a course of strings a hair out of tune with each other."""
    harmonics = (1, 2, 3, 4, 5, 6, 7)
    return mixed(*((0, 1, struck(hertz * tune, decay, harmonics)) for tune in (0.9985, 1, 1.002)))


def deal(rng: Random) -> Signal:
    return mixed(
        (0, 1, hiss(rng, 0.12, (1400, 5200), 0.03, 0.02)),
        (0.045, 0.5, hiss(rng, 0.06, (250, 1300), 0.003, 0.012)),
    )


def card(rng: Random) -> Signal:
    return mixed(
        (0, 0.3, hiss(rng, 0.06, (1200, 4500), 0.018, 0.012)),
        (0.018, 1, hiss(rng, 0.1, (250, 2200), 0.002, 0.014)),
        (0.018, 0.4, struck(150, 0.02, (1, 1.7))),
    )


def lift(rng: Random) -> Signal:
    return hiss(rng, 0.09, (1800, 5000), 0.025, 0.016)


def flip(rng: Random) -> Signal:
    return mixed(
        (0, 0.5, hiss(rng, 0.09, (700, 3000), 0.045, 0.015)),
        (0.06, 1, hiss(rng, 0.06, (900, 4800), 0.002, 0.009)),
    )


def shuffle(rng: Random) -> Signal:
    riffle = [
        (
            0.5 * (n / 34) ** 0.8 + rng.uniform(0, 0.005),
            rng.uniform(0.5, 1) * np.sin(np.pi * (n + 3) / 40),
            hiss(rng, 0.03, (900, 4500), 0.001, 0.005),
        )
        for n in range(34)
    ]
    bridge = hiss(rng, 0.26, (700, 3500), 0.1, 0.05)
    return mixed(*riffle, (0.52, 0.4, bridge), (0.76, 0.7, card(rng)))


def chips(rng: Random) -> Signal:
    parts = []
    for start, gain in ((0, 1), (0.055, 0.7), (0.095, 0.8), (0.15, 0.45), (0.18, 0.25)):
        parts.append((start, gain, struck(rng.uniform(2100, 2900), 0.009, (1, 1.58, 2.3), 0.0006)))
        parts.append((start, gain * 0.6, hiss(rng, 0.025, (700, 4000), 0.0006, 0.004)))
    return mixed(*parts)


def fine(_: Random) -> Signal:
    return mixed((0, 0.9, plucked(311.1, 0.08)), (0.14, 1, plucked(220, 0.13)))


def refuse(_: Random) -> Signal:
    """Two knocks on wood."""
    return mixed(
        (0, 1, struck(230, 0.022, (1, 2.4, 3.9))), (0.1, 0.85, struck(196, 0.028, (1, 2.4, 3.9)))
    )


def burn(rng: Random) -> Signal:
    crackles = [
        (
            start,
            rng.uniform(0.15, 0.5) * (1.4 - start),
            hiss(rng, 0.02, (1200, 5000), 0.0008, 0.003),
        )
        for start in rng.uniform(0.15, 1.25, 30)
    ]
    return mixed(
        (0, 1, hiss(rng, 1.4, (70, 450), 0.16, 0.38)),
        (0.03, 0.4, hiss(rng, 1.1, (400, 2200), 0.2, 0.2)),
        *crackles,
    )


def win(_: Random) -> Signal:
    """A run up the kanun to a spread chord."""
    run = [
        (0.085 * n, 0.6, plucked(293.7 * 2 ** (step / 12), 0.12))
        for n, step in enumerate((0, 4, 7, 9, 11))
    ]
    chord = [
        (0.46 + 0.022 * n, 0.6, plucked(293.7 * 2 ** (step / 12), 0.26))
        for n, step in enumerate((-12, 0, 7, 12, 16))
    ]
    return mixed(*run, *chord)


def turn(_: Random) -> Signal:
    """A spoon touching a tea glass twice."""
    glass = (1, 2.32, 3.9)
    return mixed(
        (0, 0.7, struck(2093, 0.05, glass, 0.001)), (0.11, 1, struck(2099, 0.11, glass, 0.001))
    )


def click(rng: Random) -> Signal:
    return mixed(
        (0, 1, struck(720, 0.009, (1, 2.3), 0.001)),
        (0, 0.3, hiss(rng, 0.02, (1200, 4000), 0.001, 0.003)),
    )


def tick(_: Random) -> Signal:
    return struck(1400, 0.006, (1, 1.9), 0.001)


def _dum(rng: Random, hertz: float, decay: float) -> Signal:
    """A darbuka struck in the middle: the pitch drops as the skin relaxes."""
    t = times(decay * 6)
    phase = 2 * np.pi * hertz * (t + 0.03 * (1 - np.exp(-t / 0.03)))
    skin = (np.sin(phase) + 0.4 * np.sin(2.3 * phase)) * envelope(decay * 6, 0.002, decay)
    return mixed((0, 1, skin), (0, 0.6, hiss(rng, 0.06, (200, 1800), 0.001, 0.012)))


def _tek(rng: Random) -> Signal:
    """A darbuka struck on the rim."""
    ring = struck(rng.uniform(560, 600), 0.018, (1, 1.6, 2.7), 0.001)
    return mixed((0, 1, ring), (0, 0.7, hiss(rng, 0.04, (1500, 6000), 0.001, 0.007)))


def stamp(rng: Random) -> Signal:
    return mixed((0, 1, _dum(rng, 120, 0.05)), (0, 0.4, _tek(rng)))


def boom(rng: Random) -> Signal:
    """A fist on the table, and the glasses rattling after it."""
    rattle = [
        (0.04 + 0.045 * n, 0.12 * 0.7**n, struck(rng.uniform(2000, 2700), 0.03, (1, 2.32), 0.001))
        for n in range(5)
    ]
    return mixed((0, 1, _dum(rng, 68, 0.13)), (0, 0.5, _dum(rng, 136, 0.06)), *rattle)


def roll(rng: Random) -> Signal:
    """A darbuka roll that quickens and swells."""
    return mixed(*((0.85 * (n / 17) ** 0.8, 0.25 + n / 22, _tek(rng)) for n in range(17)))


def cascade(rng: Random) -> Signal:
    """A heap of chips raked in."""
    return mixed(*((0.11 * n, np.sin(np.pi * (n + 1) / 9), chips(rng)) for n in range(8)))


def _hicaz(steps: tuple[int, ...], gap: float, decay: float) -> Signal:
    notes = (plucked(293.7 * 2 ** (step / 12), decay) for step in steps)
    return mixed(*((gap * n, 1, note) for n, note in enumerate(notes)))


def sparkle(_: Random) -> Signal:
    """A quick run up the kanun."""
    return _hicaz((12, 13, 16, 17, 19, 24), 0.045, 0.09)


def sigh(_: Random) -> Signal:
    """Four slow notes down the kanun."""
    return _hicaz((5, 4, 1, 0), 0.16, 0.12)


def squeeze(rng: Random) -> Signal:
    """One card creeping out from behind another."""
    return hiss(rng, 0.4, (1500, 4200), 0.26, 0.05)


def tear(rng: Random) -> Signal:
    """A bill ripped in two."""
    fibres = (
        (0.3 * (n / 60) ** 0.7, rng.uniform(0.3, 1), hiss(rng, 0.03, (900, 6000), 0.001, 0.004))
        for n in range(60)
    )
    return mixed(*fibres, (0.05, 0.5, hiss(rng, 0.35, (1500, 5000), 0.22, 0.03)))


def stir(rng: Random) -> Signal:
    """A saucer put down, and a few turns of the spoon."""
    turns = (
        (0.22 + 0.11 * n, 1 - 0.35 * (n % 2), struck(rng.uniform(2950, 3010), 0.025, (1, 2.32)))
        for n in range(5)
    )
    return mixed((0, 0.9, struck(1150, 0.014, (1, 2.7, 4.1))), *turns)


# Each effect and its peak, as a share of full scale. The most frequent are the quietest.
EFFECTS: tuple[tuple[Callable[[Random], Signal], float], ...] = (
    (deal, 0.22), (card, 0.36), (lift, 0.12), (flip, 0.28), (shuffle, 0.3), (chips, 0.32),
    (fine, 0.34), (refuse, 0.34), (burn, 0.45), (win, 0.42), (turn, 0.16), (click, 0.2),
    (tick, 0.12), (stamp, 0.4), (boom, 0.48), (roll, 0.26), (cascade, 0.34), (sparkle, 0.28),
    (sigh, 0.26), (squeeze, 0.12), (tear, 0.4), (stir, 0.16),
)  # fmt: skip


# A score is counted up the Hicaz makam, one note for each cause.
SCALE = (0, 1, 4, 5, 7, 8, 10, 12, 13, 16, 17, 19, 20, 22, 24)


def write(name: str, signal: Signal, peak: float) -> None:
    samples = np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2")
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for number, (effect, peak) in enumerate(EFFECTS):
        write(effect.__name__, effect(np.random.default_rng((SEED, number))), peak)
    for number, step in enumerate(SCALE):
        write(f"note{number}", _hicaz((step,), 0, 0.07), 0.3)


if __name__ == "__main__":
    main()
