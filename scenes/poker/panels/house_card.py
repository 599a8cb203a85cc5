"""The house rules in force, on a card beside the table."""

from pygame import FRect

from game.core.text import tr
from game.poker.presenter.plates import hands_to_go
from game.poker.rules.view import View
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import cut_top
from scenes.ui.widgets import Press, Ui


def draw_house_card(ui: Ui, view: View, open_rules: Press) -> None:
    rules, left = view.rules, view.deals_left
    lines = [tr(f"poker.house.rest.{rules.rest}"), tr(f"poker.house.ranking.{rules.ranking}")]
    if length := tr("poker.house.to_the_last") if left is None else hands_to_go(view):
        lines.append(length)
    frame = FRect(ui.width - MARGIN - COLUMN, ui.height * 0.2 + 224, COLUMN, 35 + 22 * len(lines))
    ui.cached(_draw, frame, tuple(lines), bool(left))
    ui.add(Control("house", frame, open_rules, tip=tr("table.tool.rules"), aside=True))


def _draw(ui: Ui, frame: FRect, lines: tuple[str, ...], counting: bool) -> None:
    ui.glass(frame)
    area = frame.inflate(-20, -12)
    ui.text(tr("poker.house.title"), cut_top(area, 21), 13, theme.BRASS, "bold")
    for line in lines:
        if counting and line == lines[-1]:
            ui.text(line, cut_top(area, 22), 15, theme.TURQUOISE, "bold", smallest=10)
        else:
            ui.text(line, cut_top(area, 22), 13, theme.MUTED, smallest=10)
