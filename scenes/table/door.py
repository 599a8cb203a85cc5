"""A door in the lower row of the career's front page. A game may add its own."""

from collections.abc import Callable
from typing import NamedTuple

from scenes.shell.stack import AppProtocol, Scene
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui


class Door(NamedTuple):
    id: str  # Its title is the text `hub.<id>`.
    opens: Callable[[AppProtocol], Scene]
    standing: Callable[[], str]
    draw_picture: Callable[[Ui, Point], None]  # about 180 by 100


DoorMaker = Callable[[AppProtocol, int], Door]  # for a profile's id
