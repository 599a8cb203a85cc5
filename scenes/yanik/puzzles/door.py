"""The way to the puzzles from the career's front page."""

from functools import partial

from game.core.cards import parse_cards
from game.core.text import tr
from game.yanik.puzzles.progress import Progress
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_card, look_of
from scenes.table.door import Door
from scenes.ui.layout import Point
from scenes.ui.widgets import Ui

_RIDDLE = parse_cards("7h * 9h")


def door(app: AppProtocol, profile_id: int) -> Door:
    progress = Progress(app.club, profile_id)
    key = "hub.puzzles.solved" if progress.solved else "hub.puzzles.new"
    standing = partial(tr, key, count=progress.solved, rating=progress.marked(progress.rating))
    return Door("puzzles", _open_hall, standing, partial(_draw_riddle, app))


def _open_hall(app: AppProtocol) -> Scene:
    from scenes.yanik.puzzles.hall import PuzzlesScene  # It loads the table.

    return PuzzlesScene(app)


def _draw_riddle(app: AppProtocol, ui: Ui, centre: Point) -> None:
    for way, card in enumerate(_RIDDLE, -1):
        place = (centre[0] + 44 * way, centre[1] + 5 * abs(way))
        draw_card(ui, look_of(card, app.settings), place, 62, -13 * way)
