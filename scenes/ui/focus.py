"""What is shown to someone who plays by keys: the focus ring, and each control's key."""

import pygame

from scenes.ui import theme
from scenes.ui.badges import badge_place, clear_of_labels
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.input.controls import Controls
from scenes.ui.layout import centred


def draw_focus(canvas: Canvas, controls: Controls, typing: bool) -> None:
    if not controls.keyboard:
        return
    if control := controls.find(controls.focus_id):
        ring = (control.ring or control.rect).inflate(8, 8)
        if control.is_held_card:  # The next card's rank begins at its right edge.
            ring.w -= 5
        canvas.box(ring.inflate(3, 3), None, theme.WELL, 13, 7)
        canvas.box(ring, None, theme.TURQUOISE, 12, 4)
    if not (typing or controls.pad):  # A line that is typed in takes every letter.
        _draw_key_caps(canvas, controls)


def _draw_key_caps(canvas: Canvas, controls: Controls) -> None:
    """The keys are the initials of the Turkish words, which nobody could guess from the English."""
    taken: set[int] = set()
    for control in controls.all:
        if control.key is None or control.key in taken:
            continue
        taken.add(control.key)
        if control.focusable and control.refusal is None:
            name = pygame.key.name(control.key).upper()
            cap = clear_of_labels(canvas, centred(*badge_place(control), 11 + 8 * len(name), 19))
            canvas.box(cap, theme.WELL, theme.TURQUOISE, 5)
            canvas.text(name, cap, 12, theme.CREAM, "bold", "centre")
            canvas.labels[-1] = canvas.labels[-1]._replace(rect=canvas.pixels(cap))
