"""The deal's actions, as everyone saw them."""

from game.core.text import tr
from game.poker.presenter.narration import narrate
from game.poker.presenter.plates import verdict
from scenes.poker.base import PokerBoardBase
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui.log import scrolling_log
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui

_MOST_LINES = 300  # A record may hold a deal of countless raises.


def lines_of(board: PokerBoardBase) -> list[str]:
    last = [tr("poker.log.last", line=it) for it in verdict(board.last_outcome, board.names)]
    said = [narrate(deed, board.names) or "" for deed in board.view.history[-_MOST_LINES:]]
    return last + (said or [tr("poker.log.empty")])


class LogScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, lines: list[str]) -> None:
        super().__init__(app)
        self.lines, self.pager = lines, Pager(16)

    def scroll(self, steps: int) -> None:
        self.pager.scroll(steps)

    def draw(self, ui: Ui) -> None:
        area = ui.page(tr("poker.log.title"), self.close, 620, 680)
        scrolling_log(ui, "scroll", area, self.lines, pager=self.pager, default=True)
