"""Measuring a sound, putting it in a room, and writing it as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from build.assets.synthesis import RATE, Signal

# The two filters of ITU-R BS.1770, as the standard gives them for 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def powers(sound: Signal, seconds: float) -> Signal:
    """The power that the ear hears in each window, a hundredth of a second apart. A sound is one
    row for each channel, and one in mono is heard from both speakers."""
    rows = np.atleast_2d(sound)
    rows = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4096)))
    z = np.exp(2j * np.pi * np.fft.rfftfreq(rows.shape[1], 1 / RATE) / 48000)
    spectrum = np.fft.rfft(rows)
    for above, below in _K_WEIGHTING:
        spectrum *= np.polyval(above, z) / np.polyval(below, z)
    energy = np.cumsum(2 * np.mean(np.fft.irfft(spectrum) ** 2, axis=0))
    width = round(seconds * RATE)
    return np.asarray((energy[width:] - energy[:-width])[:: RATE // 100] / width)


def lufs(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-12)) - 0.691)


def loudness(sound: Signal) -> float:
    """In LUFS, of the stretches that are not silent."""
    blocks = powers(sound, 0.4)
    blocks = blocks[blocks > blocks.max() / 1e4]
    return lufs(blocks[blocks > blocks.mean() / 10].mean())


def at_loudness(sound: Signal, wanted: float) -> Signal:
    return np.asarray(sound * 10 ** ((wanted - loudness(sound)) / 20))


def cents_off(sound: Signal, hertz: float) -> float:
    """How far a note lies from `hertz`: the centre of the power near its first three partials."""
    power = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 18)) ** 2
    cents = 1200 * np.log2(np.maximum(np.fft.rfftfreq(1 << 18, 1 / RATE), 1) / hertz)
    away = np.concatenate([cents - 1200 * np.log2(partial) for partial in (1, 2, 3)])
    near = np.abs(away) < 70
    return float(np.average(away[near], weights=np.tile(power, 3)[near]))


def in_a_room(sound: Signal, wet: float, seconds: float, highest: float) -> Signal:
    """With echoes that die in `seconds`, and dulled above `highest` hertz. What rings past the end
    comes round to the start, so a loop has no seam."""
    count = sound.shape[-1]
    t = np.arange(round(seconds * RATE)) / RATE
    noise = np.random.default_rng(1554).standard_normal((*sound.shape[:-1], len(t)))
    echoes = noise * 10 ** (-3 * t / seconds) * (t > 0.014)
    echoes /= np.sqrt((echoes**2).sum(axis=-1, keepdims=True))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    room = 1 + wet * np.fft.rfft(echoes, count) / (1 + (hertz / 3500) ** 2)
    band = 1 / (1 + (hertz / highest) ** 4) / (1 + (45 / hertz) ** 4)
    return np.fft.irfft(np.fft.rfft(sound) * room * band, count)


def write_ogg(path: Path, sound: Signal, quality: float) -> None:
    assert np.abs(sound).max() < 0.95, f"{path.name} would clip"
    rows = np.atleast_2d(sound)
    options = f"-Q -r -C{len(rows)} -R{RATE} -q{quality} --serial=1".split()
    path.parent.mkdir(exist_ok=True)
    samples = np.round(rows.T * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options, "-o", path, "-"], input=samples, check=True)
