"""pygame-gui's manager, with our theme at the window's scale."""

import json
from importlib.resources import files

import pygame
import pygame_gui

_SCALED = ("size", "shape_corner_radius", "sliding_button_width", "list_item_height")
_OWN_EVENTS = [
    pygame.USEREVENT,  # Most are posted a second time in this older form.
    *(
        kind
        for name, kind in vars(pygame_gui).items()
        if name.startswith("UI_") and type(kind) is int
    ),
]


class Manager(pygame_gui.UIManager):
    def __init__(self, size: tuple[int, int], scale: float) -> None:
        def scaled(block: dict[str, object]) -> dict[str, object]:
            # pygame-gui silently ignores a value that is not a string.
            lengths = {key: int(str(block[key])) * scale for key in _SCALED if key in block}
            return block | {key: str(round(length)) for key, length in lengths.items()}

        theme = json.loads(files("assets").joinpath("theme.json").read_bytes(), object_hook=scaled)
        super().__init__(size, theme, enable_live_theme_updates=False)
        self.pointer = (-1, -1)

    def _update_mouse_position(self) -> None:
        """The events' own position, which is in pixels on a dense screen too."""
        self.mouse_position = self.pointer

    def handle(self, event: pygame.Event) -> None:
        self.process_events(event)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        """Update, and deliver what the elements post now rather than a frame later."""
        self.update(seconds)
        while posted := pygame.event.get(_OWN_EVENTS, pump=False):
            for event in posted:
                self.process_events(event)
