"""Line icons on a grid of 24, all of one stroke weight."""

import pygame

from scenes.art.motifs import star
from scenes.art.svg import at, line, oval, polar, polygon, render_glyph, rounded

_STROKE = 2
_SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
_GEAR = [
    polar(radius, 45 * tooth + turn)
    for tooth in range(8)
    for radius, turn in ((7, -15), (9.5, -8), (9.5, 8), (7, 15))
]
_PATHS = {
    "pause": "M8.5 5V19M15.5 5V19",
    "play": "M7.5 4.5L19.5 12L7.5 19.5Z",
    "back": "M20 12H4.5M11 5.5L4.5 12L11 18.5",
    "forward": "M4 12H19.5M13 5.5L19.5 12L13 18.5",
    "first": "M6.5 5.5V18.5M17.5 5.5L11 12L17.5 18.5",
    "last": "M17.5 5.5V18.5M6.5 5.5L13 12L6.5 18.5",
    "left": "M15 5L8 12L15 19",
    "right": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "close": "M6 6L18 18M18 6L6 18",
    "check": "M4.5 12.5L9.5 17.5L19.5 6.5",
    "hint": "M9 17C9 14 5.5 13 5.5 9C5.5 .7 18.5 .7 18.5 9C18.5 13 15 14 15 17ZM10 21H14",
    "rules": "M12 6.5C9.5 4.5 6 4.3 2.8 5V18.5C6 17.8 9.5 18 12 20"
    "C14.5 18 18 17.8 21.2 18.5V5C18 4.3 14.5 4.5 12 6.5V20",
    "sheet": "M5 3H14.5L19 7.5V21H5ZM8.5 9H11.5M8.5 13H15.5M8.5 17H15.5",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H14.5C22 9 22 19.5 14.5 19.5H9",
    "skip": "M3.5 6L11.5 12L3.5 18ZM13 6L21 12L13 18Z",
    "settings": polygon([(x + 12, y + 12) for x, y in _GEAR]) + oval(12, 12, 2.8),
    "person": oval(12, 7.5, 4) + "M4.5 20.5C4.5 13 19.5 13 19.5 20.5",
    "people": oval(9, 8, 3.5) + "M2.5 20C2.5 13 15.5 13 15.5 20M15.5 4.8C19.5 5 19.5 11 15.5 11.2"
    "M18 15C20.5 16 21.5 17.5 21.5 20",
    "chat": "M5 4.5H19Q21 4.5 21 6.5V14.5Q21 16.5 19 16.5H11L6.5 20.5V16.5H5Q3 16.5 3 14.5V6.5"
    "Q3 4.5 5 4.5Z",
    "computer": rounded(3, 4, 18, 12.5, 2) + "M12 16.5V20.5M8 20.5H16",
    "clock": oval(12, 12, 9) + "M12 7V12L15.5 14",
    "sound": _SPEAKER + "M15.3 9Q17.5 12 15.3 15M18.5 6Q23 12 18.5 18",
    "mute": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "chart": "M3.5 4V20H21M7.5 15L11.5 10L15 13L20 6.5",
    "export": "M12 15V3.5M7.5 8L12 3.5L16.5 8M4.5 14V20H19.5V14",
    "eye": "M2 12C6.5 3.5 17.5 3.5 22 12C17.5 20.5 6.5 20.5 2 12Z" + oval(12, 12, 2.8),
    "edit": "M4 20L5 15L16.5 3.5L20.5 7.5L9 19ZM13.8 6.2L17.8 10.2",
    "trash": "M4 6.5H20M9 6.5V3.5H15V6.5M6 6.5L7 20.5H17L18 6.5M10.2 10.5V16.5M13.8 10.5V16.5",
    "keyboard": rounded(2, 5.5, 20, 13, 2) + "M6 10h.2M10 10h.2M14 10h.2M18 10h.2M8 14.5H16",
    "swap": "M4 7.5H19.5M15.5 3.5L19.5 7.5L15.5 11.5M20 16.5H4.5M8.5 12.5L4.5 16.5L8.5 20.5",
    "lock": rounded(5, 10.5, 14, 10, 2) + "M8 10.5V7.5C8 2.2 16 2.2 16 7.5V10.5M12 14.5V16.5",
    "star": star(5, 9.8, 4.6, 12, 12.8),
    "moon": "M20 14.5C13.5 17 7 10.5 9.5 4C-0.5 8 4 22.5 14 20.5C17 19.8 19 17.5 20 14.5Z"
    "M17 3.5V8.5M14.5 6H19.5",
    "quit": "M10 3.5H4.5V20.5H10M9.5 12H21M16.5 7.5L21 12L16.5 16.5",
    "ring": oval(12, 12, 7),
    "square": rounded(6, 6, 12, 12, 0.5),
    "triangle": "M12 4L19.5 17H4.5Z",
    "lines": "M5 7H19M5 12H19M5 17H19",
    "panes": rounded(4, 5, 11, 9, 1) + "M19.5 10V19H9",
    "dpad": "M9 3H15V9H21V15H15V21H9V15H3V9H9Z",
    "learn": "M2 9.5L12 4.5L22 9.5L12 14.5ZM6 12V17C9 20 15 20 18 17V12M22 9.5V15",
}
ICONS: tuple[str, ...] = tuple(_PATHS)


def icon(name: str, size: int, colour: tuple[int, int, int]) -> pygame.Surface:
    return render_glyph(at(-12, -12, line(_PATHS[name], "black", _STROKE)), 12, size, colour)
