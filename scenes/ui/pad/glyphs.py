"""The pictures of a pad's buttons, and where they stand beside the controls."""

import pygame

from scenes.ui import theme
from scenes.ui.badges import badge_place, clear_of_labels
from scenes.ui.drawing import fonts
from scenes.ui.drawing.canvas import Label
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred
from scenes.ui.pad.buttons import PAGES, TRIGGERS, Button, Layout, targets
from scenes.ui.widgets import Ui

_GREEN, _BLUE, _PINK = (120, 214, 120), (120, 176, 255), (240, 150, 214)
# A face button's letter and colour, and its shape and colour on the pads that have shapes.
_FACES = {
    Button.A: ("A", _GREEN, "close", _BLUE),
    Button.B: ("B", theme.CORAL, "ring", theme.CORAL),
    Button.X: ("X", _BLUE, "square", _PINK),
    Button.Y: ("Y", theme.BRASS, "triangle", _GREEN),
}
_NAMES = {
    Button.LB: ("LB", "L1"),
    Button.RB: ("RB", "R1"),
    Button.LT: ("LT", "L2"),
    Button.RT: ("RT", "R2"),
    Button.L3: ("L3", "L3"),
    Button.R3: ("R3", "R3"),
    Button.SCROLL_DOWN: ("R", "R"),
}
_ICONS = {Button.START: "lines", Button.SELECT: "panes", Button.UP: "dpad"}
_WAYS_BACK = ("back", "cancel")


def draw_glyph(ui: Ui, button: Button, centre: Point, size: float = 26) -> None:
    """At `centre`, or as near it as text and other badges allow."""
    is_wide = button in (Button.LB, Button.RB, *TRIGGERS)
    rect = centred(*centre, size * (1.3 if is_wide else 1), size * (0.85 if is_wide else 1))
    rect = clear_of_labels(ui, rect)
    ui.labels.append(Label(f"({button.name})", ui.pixels(rect), False))
    centre = rect.center
    radius = size * 0.24 if is_wide else size / 2
    if button in _FACES:
        letter, colour, shape, shape_colour = _FACES[button]
        ink = shape_colour if ui.pad_has_shapes else colour
        ui.box(rect, theme.WELL, ink, radius, 2)
        if ui.pad_has_shapes:
            ui.icon(shape, centre, size * 0.68, ink)
        else:
            ui.art(centre, _letters, letter, ui.px(size * 0.62), ink)
        return
    ui.box(rect, theme.WELL, theme.MUTED, radius, 1.5)
    if button in _ICONS:
        ui.icon(_ICONS[button], centre, size * 0.68)
    else:
        name = _NAMES[button][ui.pad_has_shapes]
        ui.art(centre, _letters, name, ui.px(size * 0.5), theme.CREAM)


def _letters(text: str, size: int, colour: theme.Colour) -> pygame.Surface:
    line = fonts.draw_line(text, "bold", size, colour)
    return line.subsurface(line.get_bounding_rect()).copy()


def mark_controls(ui: Ui, layout: Layout, for_start: Control | None) -> None:
    """Each control that a button would press now shows that button."""
    controls = ui.controls
    focused = controls.find(controls.focus_id)
    marks: dict[str, Button] = {}
    for button in Button:
        if found := targets(button, layout, controls.all):
            marks[controls.next_among(found)] = button
    has_triggers = not TRIGGERS.keys().isdisjoint(marks.values())
    if layout is PAGES:
        marks |= dict.fromkeys(_WAYS_BACK, Button.B)
    if for_start:
        marks[for_start.id] = Button.START
    if rows := ui.scrolling.nearest():
        marks[rows.control_id] = Button.SCROLL_DOWN
    if focused and focused.refusal is None and (focused.on_press or focused.field):
        marks[focused.id] = Button.A
    focused_card = focused if focused and focused.is_held_card else None
    if focused_card:  # Its top must stay legible.
        x, y = focused_card.rect.midbottom
        draw_glyph(ui, marks.pop(focused_card.id, Button.A), (x, y + 3))
        for button, way in () if has_triggers else TRIGGERS.items():
            draw_glyph(ui, button, (x + 32 * way, y + 3), 23)
    for control in controls.all:
        # A control with no size is only a key, which acts on the card that has the focus.
        bearer = control if control.rect.w else focused_card
        if control.id in marks and bearer:
            draw_glyph(ui, marks[control.id], badge_place(bearer))
