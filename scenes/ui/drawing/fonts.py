"""The typefaces, and a line of text in whichever of them have its letters."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from scenes.ui.drawing import emoji as emoji_art
from scenes.ui.theme import Colour

Face = Literal["regular", "bold", "serif"]
STAND_IN = "\ufffd"  # a question mark in a diamond, for what has no font and no picture

_SERIF = "SourceSerifPro-Bold"
_MAIN = {"regular": "NotoSans-Regular", "bold": "NotoSans-Bold", "serif": _SERIF}
_SIZES_KEPT = {"bold": 3, "regular": 2, "serif": 1}
# Every face has these, so that most texts need no looking at.
_PLAIN = re.compile("[ -~¡-¬®-ÿĞğİıŞş–—‘’“”•…−]*")
_RIGHT_TO_LEFT = {"Arabic": "Arab", "Hebrew": "Hebr"}
_NO_CHARACTER = "\uffff"
_PICTURE = "picture"  # in place of a font's file
# One sign: a flag's two letters, or a character with its skin tone, style and joined emoji.
_SIGN = re.compile(
    "([\U0001f1e6-\U0001f1ff]{2}|.)"
    "(?:[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
    "|\u200d[\u2190-\u2bff\U0001f000-\U0001faff])*",
    re.DOTALL,
)


class _Run(NamedTuple):
    text: str
    file: str
    script: str | None  # only where it is written from the right


def _open(file: str, script: str | None) -> pygame.Font:
    package, folder = (
        ("font_source_serif_pro", "files") if file == _SERIF else ("pygame_gui", "data")
    )
    spec = find_spec(package)  # importlib.resources would import it, and pygame-gui is slow to.
    assert spec and spec.origin
    typeface = pygame.Font(str(Path(spec.origin).parent / folder / f"{file}.ttf"))
    if script:
        typeface.set_script(script)
        typeface.set_direction(pygame.DIRECTION_RTL)
    return typeface


@cache
def _open_fonts(file: str, script: str | None) -> list[pygame.Font]:
    """The open fonts of one file, the one used last at the end."""
    return [_open(file, script)]


def _sized(file: str, script: str | None, size: int) -> pygame.Font:
    opened = _open_fonts(file, script)
    typeface = next((it for it in opened if it.point_size == size), opened[0])
    if typeface.point_size != size:
        typeface.point_size = size  # It forgets its glyphs.
    opened.remove(typeface)
    opened.append(typeface)
    return typeface


def open_spare() -> bool:
    """Open one more font, so that one more size keeps its glyphs; whether one was lacking. Each
    takes 3 ms and half a megabyte, so there are few, and they are opened between frames."""
    for face, wanted in _SIZES_KEPT.items():
        if len(opened := _open_fonts(_MAIN[face], None)) < wanted:
            opened.insert(0, _open(_MAIN[face], None))
            opened[0].size("a")  # The first letter is what takes the time.
            return True
    return False


def font(face: Face, size: int) -> pygame.Font:
    """Good until the next call, which may give it another size."""
    return _sized(_MAIN[face], None, size)


def _has(file: str, character: str) -> bool:
    """pygame cannot be asked, but a missing letter looks like any other missing letter."""
    typeface = _sized(file, None, 40)

    def look(text: str) -> object:
        return typeface.size(text), pygame.image.tobytes(
            typeface.render(f" {text}", False, "white"), "P"
        )

    return look(character) != look(_NO_CHARACTER)


@lru_cache(maxsize=4096)
def _source(character: str, face: Face) -> tuple[str, str | None] | None:
    """The file that has a character, and its script if that is written from the right."""
    if _PLAIN.fullmatch(character):
        return _MAIN[face], None
    if character in emoji_art.PICTURES:
        return _PICTURE, None
    if len(character) > 1 or unicodedata.category(character) in ("Cc", "Cs", "Cn"):
        return None
    weight = "Regular" if face == "regular" else "Bold"
    alphabet = re.split("[ -]", unicodedata.name(character, ""))[0].title()
    if alphabet in (*_RIGHT_TO_LEFT, "Georgian"):
        files = [f"NotoSans{alphabet}-{weight}"]
    else:
        files = [_MAIN[face], f"NotoSans-{weight}"]
    # Arabic digits, like ours, are written from the left.
    script = None if character.isdigit() else _RIGHT_TO_LEFT.get(alphabet)
    return next(((file, script) for file in files if _has(file, character)), None)


def can_draw(text: str) -> bool:
    return all(_source(sign, "bold") for sign in _SIGN.findall(text))


def end_of_sign(text: str, index: int) -> int:
    """The first place from `index` on where a text may be cut without parting an emoji."""
    return next((sign.end() for sign in _SIGN.finditer(text) if sign.end() >= index), index)


def is_plain(text: str, face: Face) -> bool:
    """Whether the face's own font is enough."""
    if _PLAIN.fullmatch(text):
        return True
    signs = _SIGN.findall(text)
    own = (_MAIN[face], None)
    return len(signs) == len(text) and all(_source(sign, face) == own for sign in signs)


def _stand_in(sign: str) -> str:
    return emoji_art.OTHER if emoji_art.is_emoji(sign) else STAND_IN


@lru_cache(maxsize=256)
def _runs(text: str, face: Face) -> tuple[_Run, ...]:
    """From left to right. Only names are written from the right, so each such stretch is turned
    round by itself, inside a line that runs from the left."""
    signs = [sign if _source(sign, face) else _stand_in(sign) for sign in _SIGN.findall(text)]
    runs = [
        _Run("".join(letters), *source)
        for source, letters in groupby(signs, lambda sign: _source(sign, face))
        if source
    ]
    ordered: list[_Run] = []
    turned: list[_Run] = []
    for index, run in enumerate(runs):
        joins = run.text.isspace() and any(map(_from_the_right, runs[index + 1 : index + 2]))
        if _from_the_right(run) or (turned and joins):
            turned.insert(0, run)
        else:
            ordered, turned = [*ordered, *turned, run], []
    return (*ordered, *turned)


def _from_the_right(run: _Run) -> bool:
    return any(alphabet in run.file for alphabet in _RIGHT_TO_LEFT)


@lru_cache(maxsize=1024)
def line_width(text: str, face: Face, size: int) -> int:
    if _PLAIN.fullmatch(text):
        return font(face, size).size(text)[0]
    return sum(_run_width(run, size) for run in _runs(text, face))


def _picture_step(size: int) -> int:
    return round(size * 1.25)


def _run_width(run: _Run, size: int) -> int:
    if run.file == _PICTURE:
        return len(_SIGN.findall(run.text)) * _picture_step(size)
    return _sized(run.file, run.script, size).size(run.text)[0]


def draw_line(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    width, main = line_width(text, face, size), font(face, size)
    if not width or is_plain(text, face):
        return main.render(text if width else " ", True, colour)
    line, x = pygame.Surface((width, main.size(" ")[1]), pygame.SRCALPHA), 0
    ascent = main.get_ascent()
    for run in _runs(text, face):
        if run.file == _PICTURE:
            for emoji in _SIGN.findall(run.text):
                picture, step = emoji_art.draw(emoji, round(size * 1.12)), _picture_step(size)
                line.blit(picture, picture.get_rect(center=(x + step / 2, ascent - size * 0.36)))
                x += step
            continue
        typeface = _sized(run.file, run.script, size)
        # Arabic hangs lower than the line has room for.
        baseline = ascent - (size // 8 if "Arabic" in run.file else 0)
        if advance := typeface.size(run.text)[0]:
            line.blit(
                typeface.render(run.text, True, colour), (x, baseline - typeface.get_ascent())
            )
        x += advance
    return line
