"""Render the scores in music/scores.py into assets/music/, each calm and tight.

python -m build.assets.make_music
Needs Debian's fluidsynth, fluid-soundfont-gm and vorbis-tools.
"""

import json
from pathlib import Path

import numpy as np

from build.assets.music import sampler, studio
from build.assets.music.arranging import INSTRUMENTS, Performance
from build.assets.music.scores import PIECES
from build.assets.synthesis import RATE, Signal

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "music"
LOUDNESS = -24


def looped(sound: Signal, count: int) -> Signal:
    """What sounds after `count` samples is laid over the start."""
    return np.asarray(np.pad(sound, (0, -len(sound) % count)).reshape(-1, count).sum(axis=0))


def mix(performance: Performance) -> Signal:
    count = round(performance.seconds * 100) * RATE // 100
    total = np.zeros((2, count))
    for part, strokes in performance.parts.items():
        instrument = INSTRUMENTS[part.instrument]
        sound = studio.at_loudness(sampler.play(instrument.program, strokes), part.decibels)
        angle = (1 + instrument.pan) * np.pi / 4
        total += np.outer((np.cos(angle), np.sin(angle)), looped(sound, count))
    return studio.at_loudness(studio.in_a_room(total, 0.4, 1.3, 7500), LOUDNESS)


def main() -> None:
    lengths = {}
    for piece in PIECES:
        for tight in (False, True):
            performance = Performance(piece, tight)
            sound = mix(performance)
            studio.write_ogg(FOLDER / f"{performance.name}.ogg", sound, quality=-1)
            lengths[performance.name] = sound.shape[1] / RATE
            print(performance.name, lengths[performance.name], flush=True)
    (FOLDER / "seconds.json").write_text(json.dumps(lengths, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
