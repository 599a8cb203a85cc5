"""What every synthesised sound is made of: bursts of noise, and struck bodies."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator

RATE = 44100
SEED = 1554


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(seconds: float, attack: float, decay: float) -> Signal:
    """A smooth rise, an exponential fall, and a fade that ends at exactly nothing."""
    t = times(seconds)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    fade = np.sin(np.minimum((t[-1] - t) / (seconds * 0.3), 1) * np.pi / 2) ** 2
    return np.asarray(rise * np.exp(-np.maximum(t - attack, 0) / decay) * fade)


def hiss(
    rng: Random, seconds: float, band: tuple[float, float], attack: float, decay: float
) -> Signal:
    """A burst of noise between two frequencies."""
    count = len(times(seconds))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    response = 1 / (1 + (band[0] / hertz) ** 4) / (1 + (hertz / band[1]) ** 4)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * response, count)
    return np.asarray(noise / noise.std() / 3 * envelope(seconds, attack, decay))


def struck(
    hertz: float, decay: float, partials: tuple[float, ...] = (1,), attack: float = 0.002
) -> Signal:
    """A struck body, whose higher partials are weaker and die sooner."""
    seconds = decay * 6
    t = times(seconds)
    tone = np.zeros_like(t)
    for order, ratio in enumerate(partials, 1):
        shape = envelope(seconds, attack, decay / order**0.7)
        tone += np.sin(2 * np.pi * hertz * ratio * t) * shape / order**1.6
    return tone


def mixed(*parts: tuple[float, float, Signal]) -> Signal:
    """The sum of (start in seconds, gain, signal) parts."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total
