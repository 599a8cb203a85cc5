"""The makams and usuls that the pieces use.

A pitch is a number of commas above rast, with 53 to the octave, as in Arel's theory. The letters
are those of Turkish staff notation, where G is rast. It sounds as D, like the sound effects.
"""

from typing import NamedTuple

OCTAVE = 53
_NEVA, _NEVA_KEY = 31, 69  # Neva sounds at 440 Hz, which is this MIDI key.
# Yegâh, aşiran, ırak, rast, dügâh, segâh, çargâh, neva, hüseyni, eviç, gerdaniye, muhayyer and
# tiz segâh. Each makam changes some, and names the others that it visits with a + or a -.
_PLAIN = dict(
    zip("DEFGABcdefgab", (-22, -13, -5, 0, 9, 17, 22, 31, 40, 48, 53, 62, 70), strict=True)
) | {"f-": 44}


def key_of(commas: float) -> float:
    """The MIDI key, with its fraction."""
    return _NEVA_KEY + (commas - _NEVA) * 12 / OCTAVE


def hertz_of(key: float) -> float:
    return float(440 * 2 ** ((key - _NEVA_KEY) / 12))


class Makam(NamedTuple):
    name: str
    pitches: dict[str, int]
    final: str  # the durak, where every piece ends
    dominant: str  # the güçlü, where it rests on the way
    pedals: str  # that the bass may hold

    def above(self, commas: int) -> int:
        """The next degree up, which an ornament touches."""
        degrees = (pitch for name, pitch in self.pitches.items() if len(name) == 1)
        return min((pitch for pitch in degrees if pitch > commas + 3), default=commas + 5)


RAST = Makam("Rast", _PLAIN, "G", "d", "Gd")
NIHAVEND = Makam(
    "Nihavend", _PLAIN | {"B": 13, "c+": 26, "e": 35, "f": 44, "f+": 48, "b": 66}, "G", "d", "Gcd"
)
HICAZ = Makam("Hicaz", _PLAIN | {"B": 14, "c": 26, "b": 67}, "A", "d", "AdG")
HUSEYNI = Makam("Hüseyni", _PLAIN, "A", "e", "Ade")
SEGAH = Makam("Segâh", _PLAIN | {"A+": 13, "e": 39}, "B", "d", "BGd")
HICAZKAR = Makam("Hicazkâr", _PLAIN | {"A": 5, "e": 36, "a": 58, "a+": 62, "b": 66}, "G", "d", "Gc")


class Usul(NamedTuple):
    name: str
    strokes: str  # one for each eighth: D is düm, T is tek, k is the weak hand, and . is none


SOFYAN = Usul("Sofyan", "D...T.k.")
SEMAI = Usul("Semai", "D.T.T.")
DEVRI_HINDI = Usul("Devr-i Hindî", "DTTD.T.")
DUYEK = Usul("Düyek", "DT.TD.T.")
AKSAK = Usul("Aksak", "D.TkD.T.T")
CURCUNA = Usul("Curcuna", "D.Tk.D.T.T")
