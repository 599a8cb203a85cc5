"""What the game would like to be heard."""

from typing import NamedTuple


class Ambience(NamedTuple):
    """A scene's part in it."""

    house: str | None = None
    tight: bool = False  # whether the match is, by what everyone can see


class Soundscape(NamedTuple):
    # Volumes, from 0 to 1.
    effects: float = 0
    music: float = 0
    room: float = 0
    ambience: Ambience = Ambience()
