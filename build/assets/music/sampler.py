"""Plays strokes on the Fluid soundfont's instruments, through FluidSynth."""

import math
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from build.assets.music.arranging import Stroke
from build.assets.music.makams import hertz_of
from build.assets.music.studio import cents_off
from build.assets.synthesis import RATE, Signal

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
_DRUMS = 9
_CHANNELS = [channel for channel in range(16) if channel != _DRUMS]
_KEYS = range(33, 84)
_TAIL = 3.0
Message = tuple[float, bytes]  # and its time


def _bend(channel: int, semitones: float) -> bytes:
    amount = 8192 + round(semitones * 4096)
    return bytes((0xE0 | channel, amount & 127, amount >> 7))


def _singing(seconds: float) -> Iterator[tuple[float, float]]:
    """Semitones from the note as time passes: up from two commas below, then a growing vibrato."""
    for step in range(int(seconds / 0.015)):
        t = step * 0.015
        depth = 0.09 * min(1, max(0, t - 0.35) / 0.5)
        yield t, -0.45 * math.exp(-t / 0.045) + depth * math.sin(2 * math.pi * 5.2 * t)


def _messages(
    program: int | None, strokes: Sequence[Stroke], errors: dict[int, float]
) -> Iterator[Message]:
    """A bend moves a whole channel, so each note takes the next one."""
    for number, stroke in enumerate(sorted(strokes)):
        channel, key = _DRUMS, round(stroke.key)
        if program is not None:
            channel = _CHANNELS[number % len(_CHANNELS)]
            bend = stroke.key - key - errors.get(key, 0)
            yield stroke.start, bytes((0xC0 | channel, program))
            for t, more in _singing(stroke.seconds) if stroke.sung else [(0, 0)]:
                yield stroke.start + t, _bend(channel, bend + more)
        yield stroke.start, bytes((0x90 | channel, key, round(stroke.force)))
        yield stroke.start + stroke.seconds, bytes((0x80 | channel, key, 0))


def _midi(messages: list[Message]) -> bytes:
    """A file of one track. At the default tempo, 500 ticks to the beat are milliseconds."""
    messages = sorted(messages, key=lambda message: message[0])
    track, now = bytearray(), 0
    for seconds, data in [*messages, (messages[-1][0] + _TAIL, b"\xff\x2f\x00")]:
        wait, now = round(seconds * 1000) - now, round(seconds * 1000)
        track += bytes((128 | wait >> 14, 128 | wait >> 7 & 127, wait & 127)) + data
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _render(messages: Iterator[Message]) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        score.write_bytes(_midi(list(messages)))
        dry = f"-niq -R0 -C0 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *dry, "-F", sound, SOUNDFONT, score], check=True)
        return np.asarray(np.fromfile(sound, "<f4").reshape(-1, 2).mean(axis=1), np.float64)


@cache
def _tuning_errors(program: int) -> dict[int, float]:
    """The samples are themselves out by up to a comma, so each key is measured, in semitones."""
    scale = [Stroke(1.2 * n, 0.6, key, 80) for n, key in enumerate(_KEYS)]
    sound = _render(_messages(program, scale, {}))
    return {
        key: cents_off(sound[round((start + 0.07) * RATE) :][: RATE * 2 // 5], hertz_of(key)) / 100
        for key, (start, *_) in zip(_KEYS, scale, strict=True)
    }


def play(program: int | None, strokes: Sequence[Stroke]) -> Signal:
    """Dry and in mono, with the last note's tail."""
    return _render(_messages(program, strokes, {} if program is None else _tuning_errors(program)))
