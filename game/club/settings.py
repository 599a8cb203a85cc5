"""What the player has chosen about the window, the cards and the sound."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from game.core.engine import Value
from game.core.text import LANGUAGES

FELTS = ("green", "blue", "wine", "slate")
CARD_BACKS = ("cobalt", "coral", "turquoise", "night")
# Stars open these. game/club/career/rules/rewards.py says when, but is not read at launch.
EARNED_FELTS = ("olive", "teal", "brick", "plum", "tobacco", "midnight")
EARNED_BACKS = ("tulip", "ferry", "gold")
_USABLE: dict[str, Callable[[Any], bool]] = {
    "language": lambda code: code in LANGUAGES,
    "window_size": lambda size: size is not None and all(0 < side <= 16384 for side in size),
    "animation_speed": lambda speed: 0.1 <= speed <= 100,
    "felt": lambda name: name in FELTS + EARNED_FELTS,
    "card_back": lambda name: name in CARD_BACKS + EARNED_BACKS,
    **dict.fromkeys(("volume", "music_volume", "room_volume"), lambda volume: 0 <= volume <= 1),
}


class Settings(Value, frozen=True, kw_only=True):
    language: str | None = None  # None: not chosen yet
    window_size: tuple[int, int] | None = None  # None: fit the display
    full_screen: bool = False
    animation_speed: float = 1.0
    warnings: bool = True
    four_colour: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    felt: str = "green"
    card_back: str = "cobalt"
    volume: float = 0.7
    music_volume: float = 0.6  # of `volume`, as is the room's
    room_volume: float = 0.7
    muted: bool = False
    lessons_offered: bool = False
    name_asked: bool = False
    lessons_done: tuple[str, ...] = ()
    auto_pass: bool = False  # when the hand cannot open the betting
    remarks: bool = True


def usable_settings(stored: dict[str, Any]) -> Settings:
    """Each stored value that can be used, and the default for each that cannot."""
    kept = {}
    for name in stored.keys() & Settings.__struct_fields__:
        with suppress(msgspec.ValidationError):
            value = getattr(msgspec.convert({name: stored[name]}, Settings), name)
            if name not in _USABLE or _USABLE[name](value):
                kept[name] = value
    return Settings(**kept)
