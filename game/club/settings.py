"""What the player has chosen about the window, the cards and the sound."""

from game.engine import Value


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
    muted: bool = False
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
