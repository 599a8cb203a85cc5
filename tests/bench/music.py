"""The shipped music against its scores, for want of an ear: python -m tests.bench.music [FOLDER]

It measures the files as the game's mixer decodes them. Given a folder, it also writes each one's
spectrogram there, with the makam's degrees ruled across it and the loop's seam in the middle.
"""

import os
import sys
from collections import Counter
from pathlib import Path

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import numpy as np
import pygame
from PIL import Image, ImageDraw

from build.assets.music import studio
from build.assets.music.arranging import Performance
from build.assets.music.makams import hertz_of, key_of
from build.assets.music.scores import PIECES
from build.assets.synthesis import RATE
from game.club.settings import Settings

ASSETS = Path(__file__).parents[2] / "assets"
HALF_A_COMMA = 11.3  # cents
HIGHEST_KEY, PIXELS_A_KEY = 100, 12


def decoded(path):
    return np.frombuffer(pygame.mixer.Sound(path).get_raw(), "<i2").reshape(-1, 2).T / 32768


def tuning(performance, sound):
    """The cents by which each degree is out: the median of its notes of an eighth or more."""
    mono, errors = sound.mean(axis=0), {}
    for note in performance.melody:
        if note.seconds >= 0.25:
            part = mono[
                round((note.start + 0.08) * RATE) : round((note.start + note.seconds) * RATE)
            ]
            errors.setdefault(note.key, []).append(studio.cents_off(part, hertz_of(note.key)))
    return {key: np.median(found) for key, found in errors.items() if len(found) >= 3}


def seam(sound):
    """The share of the piece's moments that click less than its seam does."""
    joined = np.roll(sound.mean(axis=0), 128)
    clicks = np.abs(np.diff(joined, 3, append=joined[:3]))[: len(joined) // 256 * 256]
    clicks = clicks.reshape(-1, 256).max(axis=1)
    return np.mean(clicks < clicks[0])


def loudest(sound):
    return studio.lufs(studio.powers(np.pad(sound, ((0, 0), (RATE, RATE))), 0.05).max())


def spectrogram(sound, degrees=()):
    mono = np.roll(sound.mean(axis=0), 12 * RATE)[: 36 * RATE]
    frames = np.lib.stride_tricks.sliding_window_view(mono, 4096)[::1024] * np.hanning(4096)
    keys = np.arange(HIGHEST_KEY + 20, 33, -1 / PIXELS_A_KEY)
    bins = np.round([hertz_of(key) * 16384 / RATE for key in keys]).astype(int)
    level = 20 * np.log10(np.abs(np.fft.rfft(frames, 16384))[:, bins].T + 1e-9)
    heat = np.clip((level - level.max() + 55) / 55, 0, 1)[..., None] ** (1.2, 2.2, 5)
    picture = Image.fromarray((255 * heat).astype(np.uint8))
    for key in degrees:
        y = (keys[0] - key) * PIXELS_A_KEY
        for x in range(0, picture.width, 8):
            ImageDraw.Draw(picture).line((x, y, x + 1, y), "#30c0ff")
    return picture


def main():
    pygame.mixer.init(RATE, allowedchanges=0)
    folder, settings, failed = sys.argv[1:] and Path(sys.argv[1]), Settings(), []
    effects = np.median([loudest(decoded(path)) for path in (ASSETS / "sounds").glob("*.wav")])
    print(f"The median effect reaches {effects:.1f} LUFS in its loudest twentieth of a second.")
    print("piece              seconds  longest held  worst cents  LUFS  range  seam  under effects")
    for performance in (Performance(piece, tight) for piece in PIECES for tight in (False, True)):
        sound = decoded(ASSETS / "music" / f"{performance.name}.ogg")
        errors, held = tuning(performance, sound), Counter()
        for note in performance.melody:
            held[note.key] += note.seconds
        names = {key_of(pitch): name for name, pitch in performance.piece.makam.pitches.items()}
        worst, level = max(map(abs, errors.values())), studio.loudness(sound)
        soft, loud = map(studio.lufs, np.percentile(studio.powers(sound, 3), (10, 95)))
        under = effects - loudest(sound * settings.music_volume)
        print(
            f"{performance.name:18}{sound.shape[1] / RATE:8.1f}",
            f"{' '.join(names[key] for key, _ in held.most_common(3)):>13}{worst:13.1f}",
            f"{level:5.1f}{loud - soft:7.1f}{seam(sound):6.0%}{under:12.1f} dB",
        )
        met = {
            "tuning": worst < HALF_A_COMMA,
            "loudness": abs(level + 24) < 1 and loud - soft < 6,
            "seam": seam(sound) < 0.995,
            "level": under > 0,
        }
        failed += [f"{performance.name}: {name}" for name, is_met in met.items() if not is_met]
        if folder:
            spectrogram(sound, held).save(folder / f"{performance.name}.png")
    room = [decoded(path) for path in sorted((ASSETS / "room").glob("*.ogg"))]
    under = effects - max(loudest(sound * settings.room_volume) for sound in room)
    print(f"The loudest sound of the room is {under:.1f} dB under the effects.")
    failed += ["room: level"] * int(under <= 0)
    if folder:
        spectrogram(np.hstack(room[::2])).save(folder / "room.png")
    sys.exit("\n".join(failed) or 0)


if __name__ == "__main__":
    main()
