"""The deal's actions, as everyone saw them."""

from collections import Counter

import pygame
from pygame import FRect

from game.core.text import tr
from game.poker.presenter.narration import narrate
from scenes.poker.base import PokerBoardBase
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import cut_top
from scenes.ui.log import scrolling_log
from scenes.ui.pager import Pager
from scenes.ui.widgets import Ui

_MOST_LINES = 300  # A record may hold a deal of countless raises.


def draw_log(ui: Ui, board: PokerBoardBase) -> None:
    """The latest lines; a click opens them all."""
    lines = [narrate(deed, board.names) or "" for deed in board.view.history[-_MOST_LINES:]]
    taken: Counter[int] = Counter()
    for paid in board.last_paid:
        taken.update(dict(zip(paid.winners, paid.shares, strict=True)))
    lines[:0] = [tr("poker.log.last", name=board.names[at], amount=it) for at, it in taken.items()]
    if board.carried:
        key = "poker.log.carried_uncounted" if board.view.rules.deals else "poker.log.carried"
        lines.insert(0, tr(key, pot=board.carried))
    if not lines:
        return
    top = ui.height * 0.2 + 224
    frame = FRect(MARGIN, top, COLUMN, ui.height - 244 - top)
    ui.glass(frame)
    area = frame.inflate(-20, -12)
    ui.text(tr("poker.log.title"), cut_top(area, 21), 13, theme.BRASS, "bold")
    shown: list[tuple[str, float]] = []
    for line in reversed(lines):
        height = ui.measure(line, 13, width=area.w)[1]
        if height + sum(height for _, height in shown) > area.h:
            break
        shown.insert(0, (line, height))
    for index, (line, height) in enumerate(shown):
        colour = theme.CREAM if index == len(shown) - 1 else theme.MUTED
        ui.text(line, cut_top(area, height), 13, colour, smallest=7)

    def open_all() -> None:
        board.app.open(LogScene, lines)

    ui.add(Control("log", frame, open_all, tip=tr("poker.log.all"), key=pygame.K_l, aside=True))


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
