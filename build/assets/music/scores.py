"""Six pieces, one for each house. The hanes follow the makam's seyir, and the teslim comes home.

A note is a letter of makams.py, or r for a rest, and then its length in eighths if that is not
one. Notes in brackets go twice as fast. ' asks for a çarpma, a flick from the degree above, and ~
for a held note: a tremolo when plucked, a slide and a vibrato when blown or bowed.
"""

import re
from typing import NamedTuple

from build.assets.music import makams as m

_NOTE = re.compile(r"(\()?([A-Ga-gr][+-]?)([\d.]*)(['~]?)(\))?")


class Note(NamedTuple):
    start: float  # in eighths
    length: float
    commas: int
    ornament: str


class Piece(NamedTuple):
    house: str
    makam: m.Makam
    usul: m.Usul
    eighth: float  # seconds
    soloists: tuple[str, str]  # who take the hanes in turn, and the teslim together
    calm: str  # the order of the sections
    tight: str  # and of those that are played, faster, when a match tightens
    sections: dict[str, str]

    def bars(self, section: str) -> list[list[Note]]:
        return [self._bar(text) for text in self.sections[section].split("|")]

    def _bar(self, text: str) -> list[Note]:
        notes, now, pace = [], 0.0, 1.0
        for opens, name, written, ornament, closes in _NOTE.findall(text):
            pace = 0.5 if opens else pace
            length = float(written or 1) * pace
            if name != "r":
                notes.append(Note(now, length, self.makam.pitches[name], ornament))
            now, pace = now + length, 1.0 if closes else pace
        if now != len(self.usul.strokes) or _NOTE.sub("", text).strip():
            raise ValueError(f"{self.house}: '{text.strip()}' is no bar of {self.usul.name}")
        return notes


# fmt: off
PIECES = (
    # Rises from rast after a dip to yegâh. Eviç on the way up becomes acem on the way down.
    Piece("kuzguncuk", m.RAST, m.DUYEK, 0.4, ("kanun", "ney"), "1T2T34T", "234T", {
        "1": "G3 A B2' (AG) A | G2 (GF) E D2 E F | G1.5 A.5 B c d2' (cB) c | B2' (AG) A B4~",
        "2": "B c d2 d1.5 e.5 d2 | e f g2' (fe) d e2 | f- e d c (Bc) d e c | d6~ r2",
        "3": "d g g2 g1.5 f.5 g a | b2' (ag) a g2 f2 | g a (ba) g f e f a | g6~ r2",
        "4": "g (ag) f e f-2' e d | e (f-e) d c d2' c B | c (dc) B A B c d e | (dcBA) B2' A3~ r",
        "T": "d2 (ed) c B c d2 | e f- (ed) c d2' (cB) A | B c (dc) B A1.5 G.5 F A | G6~ r2",
    }),
    # A waltz for the ferry. It opens about neva, and turns to Hicaz there in the second hane.
    Piece("kadikoy", m.NIHAVEND, m.SEMAI, 0.28, ("keman", "kanun"), "1T2T3T", "23T", {
        "1": "d2 G2 d2 | d3 e d c | B2 c2' d2 | c4~ r2 | c2 F2 c2 | c3 d c B | A2 B2' c2 | d4~ r2",
        "2": """G A B c d2 | e2' d c+ d2 | g2 f+2 e2' | d4~ r2 |
                e d c B c2 | d c B A B2 | c2 e2' c+2 | d4~ r2""",
        "3": """d2 g2 a2 | b3 a g f+ | g2 a2' b2 | a4~ r2 |
                b a g f g2 | a g f e f2 | g f e d e c | d4~ r2""",
        "T": """g3 f e d | e2' d2 c2 | f3 e d c | d2' c2 B2 |
                c d e d c B | A3 B c A | B2' A2 F2 | G4~ r2""",
    }),
    # Begins at neva, climbs through Rast on it to muhayyer, and hangs on nim hicaz coming down.
    Piece("balat", m.HICAZ, m.AKSAK, 0.29, ("klarnet", "kanun"), "1T2T34T", "234T", {
        "1": "A2 d2 d c d3~ | e d c B c d (cB) A2 | G A B c d e (f-e) d c | d2' c B c2 d3~",
        "2": "d2 e f g2 g f g | a2' g f g e f-2 e | d e f- e d c d e f- | e2' d c d4~ r",
        "3": "e2 a2 a g a3~ | b a g f g a b2' a | g a (ba) g f g a g f | g2' f g a4~ r",
        "4": "a g f- e g f- e2' d | f- e d c e d c2' B | d c B A B c d e c | d2' c B c4~ r",
        "T": """e f- g f- e d e2' d | c d e d c B c2' B |
                A B c d (edcB) c B G | B2' A G A4~ r""",
    }),
    # Leaps to hüseyni and stays near it, with the makam's own pause on çargâh before the end.
    Piece("tophane", m.HUSEYNI, m.DEVRI_HINDI, 0.34, ("ud", "klarnet"), "1T2T34T", "234T", {
        "1": "A e e e2' d e | g2 f e2 e2' | d e f- e d c d | e5~ r2",
        "2": "c2 d e2' d c | B c d c2' B A | G A B c d e f | e5~ r2",
        "3": "e a a a2' g a | b2 a g2' f g | a (ba) g f g a g | a5~ r2",
        "4": "a g f g2' f e | g f- e f-2' e d | e d c d2' c B | c d B c3~ r",
        "T": "e f g f- e d2 | d e f- e d c2 | c d e (dc) B (cB) G | A5~ r2",
    }),
    # Circles segâh, leaning on kürdi below it, and opens out to eviç only in the third hane.
    Piece("eyup", m.SEGAH, m.SOFYAN, 0.45, ("ney", "ud"), "1T2T3T", "23T", {
        "1": "B3 A+ B2 c2 | d2' (cB) c B4~ | G A B c d2' c B | c1.5 B.5 A+2 B3~ r",
        "2": "B c d4~ e d | e2 f2 g2' f e | f- e d c B c e2' | d6~ r2",
        "3": "d2 f2 f3~ g | a2' g f g2 f e | f g a g f2' e d | e d c B d3~ r",
        "T": "d2 e f- e2' d2 | c d (ed) c B2' A G | B c d2 (cB) c B A+ | B6~ r2",
    }),
    # A falling makam: from gerdaniye, by way of neva and çargâh, down to rast.
    Piece("kapalicarsi", m.HICAZKAR, m.CURCUNA, 0.26, ("kanun", "keman"), "1T2T34T", "234T", {
        "1": "g2 f g2 a g f2' g | a+2 b a+ g f e f g2 | g a g f e f g e2' d | e f e f2 a2' g3~",
        "2": "d2 e f2 g2 f e d | c2 d e2' d c B c d | e f g f e d c e2' c | d2 e d c d4~ r",
        "3": "G2 A B2 c2 d2' c | B c d e2 d2 c3~ | c d e f- e d c d2' B | c2 d c B c4~ r",
        "4": "d e f g2 g2 a+2' g | b a+ g a+2 g f g3~ | a g f g f e f e d e | f2' e f a g4~ r",
        "T": """g2 f- e d e f- e2' d | c d e d c B c d2' c |
                B c d c B A B c B A | B2' A G F G4~ r""",
    }),
)
# fmt: on
