"""The ranking of hands, illustrated."""

from pygame import FRect

from game.core.text import tr
from game.poker.presenter.narration import category_name
from game.poker.rules.house import Ranking
from game.poker.rules.ranking import ranking_table
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.cards import draw_row
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, rows
from scenes.ui.widgets import Ui


def draw_ranking(ui: Ui, app: AppProtocol, area: FRect, ranking: Ranking) -> None:
    cells = [cell for column in columns(area, 2, 20) for cell in rows(column, 5, 8)]
    table = ranking_table(ranking)
    for place, ((kind, example), cell) in enumerate(zip(table, cells, strict=True), 1):
        ui.box(cell, theme.STRIPE)
        cell.inflate_ip(-20, -14)
        ui.text(str(place), cut_left(cell, 34), 20, theme.BRASS, "serif")
        ui.text(category_name(kind), cut_left(cell, 140, 4), 18, face="bold")
        draw_row(ui, example, cell, app.settings)


class RankingScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, ranking: Ranking) -> None:
        super().__init__(app)
        self.ranking = ranking

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("poker.button.ranking"), self.close, 1000, 700)
        note = tr(f"rules.ranking.{self.ranking}")
        ui.text(note, cut_bottom(area, 50, 8), 16, theme.MUTED, align="centre")
        draw_ranking(ui, self.app, area, self.ranking)
