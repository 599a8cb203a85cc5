"""The eyes, brows and mouth of a face in each mood, drawn to fit the faces of people.py."""

from typing import Literal, get_args

from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, stretched

Mood = Literal["calm", "happy", "smug", "thinking", "worried", "shocked", "sad", "angry"]
MOODS: tuple[Mood, ...] = get_args(Mood)

_DARK, _WHITE, _THROAT, _WATER = "#33201c", "#fffdf8", "#5a1c1c", "#8fdcff"
_DROP = "M0-3.2C1-1.2 2.1 0 2.1 1.3A2.1 2.1 0 0 1-2.1 1.3C-2.1 0-1-1.2 0-3.2Z"
# The right brow, then the left one as if it were on the right.
_BROWS: dict[Mood, tuple[str, str]] = {
    "happy": ("M2.1-4.4Q4.6-6.2 7.2-4.2",) * 2,
    "smug": ("M2.1-4.2Q4.8-7 7.4-4.6", "M2-2.8L7.2-3.3"),
    "thinking": ("M2.1-4.6Q4.6-6.4 7.2-4.6", "M2-3.2Q4.6-4 7.2-3.5"),
    "worried": ("M1.7-5.6Q4-3.9 7.4-3.6",) * 2,
    "shocked": ("M2-5Q4.6-7.2 7.3-4.8",) * 2,
    "sad": ("M1.7-5.2Q4-3.2 7.5-2.4",) * 2,
    "angry": ("M1.4-1.9L7.4-5",) * 2,
}


def _open_eye(tall: float, pupil: float, across: float = 0, down: float = 0) -> str:
    return edged(oval(4.4, -0.5, 2.5, tall), _WHITE, _DARK, 0.4) + dot(
        4.4 + across, down - 0.5, pupil, _DARK
    )


def _narrow_eye(lid: str, across: float = 0) -> str:
    white = fill(f"{lid}Q4.6 2.4 2-.6Z", _WHITE)
    return white + dot(4.4 + across, -0.1, 1.05, _DARK) + line(lid, _DARK, 0.8)


def eyes(mood: Mood, brows: str, weight: float) -> str:
    """For any mood but calm, which is each face's own."""
    level = "M2-.9L7-.9"
    right, left = {
        "happy": (line("M2.2 .3Q4.5-2.9 6.8 .3", _DARK, 1),) * 2,
        "smug": (_narrow_eye(level, 1), _narrow_eye(level, -1)),
        "thinking": (_open_eye(1.7, 1.2, 1, -0.5), _open_eye(1.7, 1.2, -1, -0.5)),
        "worried": (_open_eye(2, 1.05),) * 2,
        "shocked": (_open_eye(2.7, 0.85),) * 2,
        "sad": (line("M2.2-.6Q4.4 1.7 6.9 0", _DARK, 0.9),) * 2,
        "angry": (_narrow_eye("M2-.5L7-1.8"),) * 2,
    }[mood]
    right_brow, left_brow = (line(path, brows, weight + 0.2) for path in _BROWS[mood])
    return right + right_brow + stretched(-1, 1, left + left_brow)


def mouth(mood: Mood, lips: str) -> str:
    if mood == "happy":
        laugh = edged("M-4 6.2Q0 7 4 6.2C3.4 12.2-3.4 12.2-4 6.2Z", _THROAT, lips, 0.6)
        return laugh + fill("M-3.3 6.7Q0 7.3 3.3 6.7L2.8 8.3H-2.8Z", _WHITE)
    if mood == "shocked":
        return edged(oval(0, 8.6, 2.1, 2.6), _THROAT, lips, 0.7)
    if mood == "angry":
        return edged("M-3.4 9.6Q-3.4 7.2 0 7.2Q3.4 7.2 3.4 9.6Z", _WHITE, lips, 0.8)
    path = {
        "smug": "M-2.6 8.2Q1.6 9.6 4.2 6.4",
        "thinking": "M-.6 8.5L3 8",
        "worried": "M-3.2 8.8Q-1.6 7.2 0 8.4Q1.6 9.4 3.2 8",
        "sad": "M-3.2 9.5Q0 6.6 3.2 9.5",
    }[mood]
    return line(path, lips, 1)


def emblem(mood: Mood) -> str:
    """What lies over hair and glasses, and tells the mood where the portrait is small."""
    drop = edged(_DROP, _WATER, "#1f5f96", 0.4)
    match mood:
        case "worried":
            return at(10, -5, drop, 1.4)
        case "sad":
            return at(-6, 4.4, drop, 0.95)
        case "shocked":
            return mirrored(line("M14.5-6L18-8.5M15.5-1.5L19.5-2", _WHITE, 1.2))
        case "angry":
            vein = mirrored(line("M1-3.4Q1-1 3.4-1M1 3.4Q1 1 3.4 1", "#ff2d1f", 1.4))
            return at(11.5, -10, dot(0, 0, 4.8, _WHITE) + vein, 0.95, 15)
    return ""
