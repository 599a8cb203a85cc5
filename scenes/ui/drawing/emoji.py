"""Small pictures for the emoji that people type most. The fonts have none."""

from io import BytesIO

import pygame

_DARK, _GOLD, _RED, _BLUE = "#4a2a0c", "#fcc63d", "#e8392f", "#49b4f2"


def _line(path: str, colour: str = _DARK, width: float = 2.4) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}/>'


def _shape(path: str, colour: str = _DARK) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _disc(x: float, y: float, radius: float, colour: str = _DARK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _moved(body: str, how: str) -> str:
    return f'<g transform="{how}">{body}</g>'


def _pair(left: str) -> str:
    return left + _moved(left, "matrix(-1 0 0 1 32 0)")


def _face(*features: str, skin: str = _GOLD) -> str:
    return _disc(16, 16, 15.5, "#b97c12") + _disc(16, 16, 14.5, skin) + "".join(features)


def _edged(path: str, colour: str, edge: str) -> str:
    """It must show on cream and on dark wood alike."""
    return _shape(path, colour) + _line(path, edge, 1.4)


def _hand(path: str) -> str:
    return _edged(path, _GOLD, "#a86a0a")


def _black(path: str) -> str:
    return _line(path, "#f6ecd4", 3) + _shape(path, "#1b130e")


_EYES, _GLAD_EYES = _pair(_disc(11, 12.5, 2.3)), _pair(_line("M8 13Q11 8.5 14 13"))
_SHUT_EYES = _pair(_line("M7.5 13Q10.5 16 13.5 13"))
_WINK = _disc(11, 12.5, 2.3) + _line("M18.5 13H24")
_SMILE, _FROWN = _line("M9.5 20Q16 27 22.5 20"), _line("M10.5 24Q16 18 21.5 24")
_GRIN = _shape("M7.5 17.5H24.5A8.5 9 0 0 1 7.5 17.5") + _line("M11 19.5H21", "#fff", 2)
_TEAR = _shape("M5 13Q11 23 5 23.5Q-1 23 5 13", _BLUE)
_HEART = _shape("M16 30C-9 13 6 -5 16 8C26 -5 41 13 16 30", _RED)
_THUMB = _hand("M2 15H8V29H2ZM10 15L15 8V2Q22 2 20 12H27Q31 13 29 18L27 27Q26 29 23 29H10Z")
_PALM = _hand("M16 2Q12 2 11 9L9 19L3 24L8 30L16 24Z")
_STAR = "M16 2L20.2 11.6L30.5 12.6L22.7 19.5L25 29.7L16 24.4L7 29.7L9.3 19.5"
_STAR += "L1.5 12.6L11.8 11.6Z"

# Emoji that say much the same share a picture.
_PICTURES = {
    "🙂😊☺😌😇🤗🤭😏🙃": _face(_EYES, _SMILE),
    "😀😃😄😁😆😅🤩🥳🤑": _face(_GLAD_EYES, _GRIN),
    "😂🤣": _face(_GLAD_EYES, _GRIN, _pair(_TEAR)),
    "😉": _face(_WINK, _SMILE),
    "😍🥰": _face(_pair(_moved(_HEART, "translate(4 6) scale(.38)")), _SMILE),
    "😘😗😙😚": _face(_WINK, _disc(15, 22, 2.3), _moved(_HEART, "translate(19 17) scale(.4)")),
    "😎": _face(_pair(_shape("M3 9H16V12H15Q14 18 9 18Q4 18 3 9")), _line("M11 23Q16 26 21 23")),
    "🙁☹😞😔😟😕😣😖😩😫": _face(_EYES, _FROWN),
    "😢😭😥😓🥺🥲": _face(_SHUT_EYES, _FROWN, _moved(_TEAR, "translate(2 2)")),
    "😠😡🤬😤": _face(_EYES, _pair(_line("M7 7L14 10.5")), _FROWN, skin="#f7774a"),
    "😮😯😲😳😱😨😰🤯": _face(_EYES, _disc(16, 22, 4.2)),
    "🤔🧐🤨": _face(_EYES, _line("M18 7Q21 4.5 24 7.5M11 23.5L21 21")),
    "😛😜😝😋🤪": _face(_WINK, _line("M16 22V25", _RED, 8), _line("M9 19.5H23", width=3)),
    "😐😑😶🙄😒😬": _face(_EYES, _line("M10.5 22H21.5")),
    "😴😪🥱": _face(_SHUT_EYES, _disc(16, 23, 2.5), _line("M23 2H30L23 9H30", _BLUE)),
    "👍👌": _THUMB,
    "👎": _moved(_THUMB, "matrix(1 0 0 -1 0 32)"),
    "👏🙌": _moved(_PALM, "rotate(-22 16 28) translate(3 0)")
    + _moved(_PALM, "matrix(-1 0 0 1 32 0) rotate(-22 16 28) translate(3 0)")
    + _line("M16 2V8", "#f08a24"),
    "🙏🤲": _pair(_PALM),
    "👋✋🖐": _line("M9 20V7M14.5 20V4M20 20V5M25 20V9M11 26L4 19", _GOLD, 4.4)
    + _shape("M7 17H27.2V22Q27 31 17 31Q8 31 7 22Z", _GOLD),
    "❤♥♡💕💖💗💓💞💘💙💚💛💜🧡🤍🖤": _HEART,
    "🔥": _shape("M15 1Q31 13 27 23Q24 31 16 31Q2 30 5 16L8 9L11 13Q16 8 15 1", "#f4701f")
    + _shape("M16 15Q27 29 16 30Q6 29 16 15", _GOLD),
    "☕🍵🫖": _edged("M9 3H23Q20 13 23 21Q23 27 16 27Q9 27 9 21Q12 13 9 3", "#b8351a", "#d9c9a8")
    + _line("M4 29H28", "#d9c9a8", 3),
    "🎉🎊": _shape("M2 30L9 10L22 23Z", "#f08a24")
    + _line("M15 10L18 3M23 17L30 15", _BLUE, 3)
    + _disc(25, 7, 3, _RED),
    "⭐🌟★": _hand(_STAR),
    "✨": _hand("M13 6Q14 18 25 19Q14 20 13 31Q12 20 2 19Q12 18 13 6Z") + _disc(25, 7, 3.5, _BLUE),
    "♠": _black("M16 2C36 17 27 29 18 22L20 30H12L14 22C5 29 -4 17 16 2Z"),
    "♦": _shape("M16 1L28 16L16 31L4 16Z", _RED),
    "♣": _black("M12 13A6.5 6.5 0 1 1 20 13A6.5 6.5 0 1 1 18 22L20 30H12L14 22"
                "A6.5 6.5 0 1 1 12 13Z"),
}  # fmt: skip
_FLAG = (
    _shape("M0 5H32V27H0Z", "#e30a17")
    + _disc(12, 16, 7, "#fff")
    + _disc(14, 16, 5.6, "#e30a17")
    + _moved(_shape(_STAR, "#fff"), "translate(17 20.5) rotate(-90) scale(.28)")
)
PICTURES = {"🇹🇷": _FLAG} | {each: body for alike, body in _PICTURES.items() for each in alike}


OTHER = "✨"  # stands for every emoji that has no picture


def is_emoji(sign: str) -> bool:
    return "\U0001f000" <= sign[0] <= "\U0001faff" or "\u2600" <= sign[0] <= "\u27bf"


def draw(emoji: str, side: int) -> pygame.Surface:
    markup = f'<svg width="32" height="32">{PICTURES[emoji]}</svg>'
    return pygame.image.load_sized_svg(BytesIO(markup.encode()), (side, side))
