"""From a score to what each player does. All play the one melody, each in their own manner."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from build.assets.music.makams import OCTAVE, key_of
from build.assets.music.scores import Note, Piece

TIGHT_PACE = 1.45
_OPENING_BARS = 2  # of the usul alone
_GRACE, _TREMOLO = 0.06, 0.085  # seconds
# Commas from the bass at which a note sits well: the octave, the fifth, the fourth and the thirds.
_CONSONANCE = {0: 1.0, 31: 0.9, 22: 0.5, 17: 0.7, 18: 0.6, 13: 0.6, 14: 0.6, 36: 0.3, 40: 0.3}
# General MIDI's low conga and high bongo stand in for the darbuka's middle and rim.
_DRUM_KEYS = {"D": (64, 100), "T": (60, 72), "k": (62, 52)}
_TAMBOURINE = 54


class Instrument(NamedTuple):
    program: int | None  # of General MIDI; None for its drums
    octave: int
    plucked: bool
    pan: float  # from -1, the left


# The nearest that General MIDI has: a koto, a nylon guitar, a flute, a clarinet and a violin.
INSTRUMENTS = {
    "kanun": Instrument(107, 0, True, 0.3),
    "ud": Instrument(24, -1, True, -0.3),
    "ney": Instrument(73, 0, False, -0.12),
    "klarnet": Instrument(71, 0, False, 0.12),
    "keman": Instrument(40, 0, False, -0.15),
    "bas": Instrument(32, -2, True, 0),
    "darbuka": Instrument(None, 0, True, 0.08),
    "def": Instrument(None, 0, True, -0.4),
}


class Stroke(NamedTuple):
    start: float  # seconds
    seconds: float
    key: float
    force: float  # MIDI's velocity
    sung: bool = False  # slid into, and then given a vibrato


class Part(NamedTuple):
    instrument: str
    decibels: float  # beside a soloist, while it plays


class Performance:
    def __init__(self, piece: Piece, tight: bool) -> None:
        self.piece, self.tight = piece, tight
        self.name = piece.house + "-tight" * tight
        self.eighth = piece.eighth / (TIGHT_PACE if tight else 1)
        self.parts: dict[Part, list[Stroke]] = defaultdict(list)
        self.melody: list[Stroke] = []  # as written
        self.seconds = 0.0
        self._chance = Random(self.name)
        for _ in range(1 if tight else _OPENING_BARS):
            self._opening_bar()
        hanes = 0
        for section in piece.tight if tight else piece.calm:
            together = tight or section == "T"
            players = piece.soloists if together else (piece.soloists[hanes % 2],)
            hanes += section != "T"
            bars = piece.bars(section)
            for number, bar in enumerate(bars, 1):
                self._bar(bar, players, closing=number == len(bars))

    def _add(self, part: Part, strokes: Iterator[Stroke] | list[Stroke]) -> None:
        """No player is a clock."""
        for stroke in strokes:
            start = max(0, stroke.start + self._chance.gauss(0.006, 0.004))
            force = stroke.force + self._chance.gauss(0, 3)
            self.parts[part].append(stroke._replace(start=start, force=force))

    def _stroke(self, note: Note, instrument: str, force: float) -> Stroke:
        key = key_of(note.commas + OCTAVE * INSTRUMENTS[instrument].octave)
        start = self.seconds + note.start * self.eighth
        return Stroke(start, note.length * self.eighth, key, force)

    def _opening_bar(self) -> None:
        """The ud beats the usul on the final and the dominant."""
        makam = self.piece.makam
        for at, stroke in enumerate(self.piece.usul.strokes):
            if stroke != ".":
                pitch = makam.pitches[makam.final if stroke == "D" else makam.dominant]
                self._add(Part("ud", -2), [self._stroke(Note(at, 2, pitch, ""), "ud", 80)])
        self._rhythm(makam.pitches[makam.final], closing=False)

    def _bar(self, notes: list[Note], players: tuple[str, ...], closing: bool) -> None:
        for note in notes:
            self.melody.append(self._stroke(note, "kanun", 0))
            for player in players:
                self._add(Part(player, -2.5 * (len(players) - 1)), self._played(note, player))
        if "ud" not in players:
            self._add(Part("ud", -7), self._outline(notes))
        self._rhythm(self._pedal(notes), closing)

    def _played(self, note: Note, player: str) -> Iterator[Stroke]:
        """A phrase swells as it rises, and leans on the usul's heavy strokes."""
        accent = {"D": 8, "T": 3}.get(self.piece.usul.strokes[int(note.start)], 0)
        stroke = self._stroke(note, player, 74 + note.commas / 8 + accent * (note.start % 1 == 0))
        start, seconds, _, force, _ = stroke
        plucked = INSTRUMENTS[player].plucked
        if note.ornament == "'":
            upper = note._replace(commas=self.piece.makam.above(note.commas))
            yield self._stroke(upper, player, force - 14)._replace(seconds=_GRACE)
            stroke = stroke._replace(start=start + _GRACE, seconds=seconds - _GRACE)
        if plucked and note.ornament == "~":
            yield stroke._replace(seconds=2 * _TREMOLO)
            count = int(seconds * 0.8 / _TREMOLO)
            for n in range(2, count):
                softer = force - 16 - 12 * n / count - 5 * (n % 2)
                rings = 2 * _TREMOLO if n < count - 1 else seconds * 0.4
                yield Stroke(start + n * _TREMOLO, rings, stroke.key, softer)
        else:
            held = stroke.seconds + (0.08 if plucked else 0.01)
            yield stroke._replace(seconds=held, sung=note.ornament == "~")

    def _outline(self, notes: list[Note]) -> Iterator[Stroke]:
        """The melody's notes at the usul's strokes, an octave down."""
        for at, stroke in enumerate(self.piece.usul.strokes):
            for note in notes:
                if stroke != "." and note.start <= at < note.start + note.length:
                    plain = Note(at, min(2, note.start + note.length - at), note.commas, "")
                    yield self._stroke(plain, "ud", 80 if stroke == "D" else 68)

    def _pedal(self, notes: list[Note]) -> int:
        def fit(pedal: int) -> float:
            return sum(
                note.length * _CONSONANCE.get((note.commas - pedal) % OCTAVE, 0) for note in notes
            )

        makam = self.piece.makam
        return max((makam.pitches[name] for name in makam.pedals), key=fit)

    def _rhythm(self, pedal: int, closing: bool) -> None:
        """The bass and the drums, to the bar's end. They fill the usul in when the match is tight,
        and as a section closes."""
        strokes, tight = self.piece.usul.strokes, self.tight
        darbuka = Part("darbuka", -4 if tight else -10)
        for at, stroke in enumerate(strokes):
            start = self.seconds + at * self.eighth
            if stroke == "D" or (tight and stroke == "T"):
                note = Note(at, 0.9 if tight else 2.8, pedal, "")
                bass = self._stroke(note, "bas", 88 if stroke == "D" else 70)
                self._add(Part("bas", -5 if tight else -9), [bass])
            fills = closing and at >= len(strokes) - 2
            if stroke != "." or tight or fills:
                key, force = _DRUM_KEYS.get(stroke, _DRUM_KEYS["k"])
                self._add(darbuka, [Stroke(start, 0.3, key, force)])
            if fills or (tight and stroke in ".k"):
                self._add(darbuka, [Stroke(start + self.eighth / 2, 0.2, *_DRUM_KEYS["k"])])
            if tight and stroke == "T":
                self._add(Part("def", -17), [Stroke(start, 0.3, _TAMBOURINE, 70)])
        self.seconds += len(strokes) * self.eighth
