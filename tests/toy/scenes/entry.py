from pygame import FRect

from scenes.table.board import Board
from scenes.table.corner_buttons import draw_next_deal
from scenes.table.game_screens import GameScreens
from scenes.table.scene import TableScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.layout import rows
from tests.toy.game import entry as rules
from tests.toy.game.presenter import page as presenter


def _corner(ui):
    return rows(FRect(ui.width - MARGIN - COLUMN, ui.height - 161, COLUMN, 133), 2, 9)


class ToyBoard(Board):
    def parse(self, action):
        return rules.parse_action(action)

    def choose(self, view, lifted):
        return presenter.choices(view, lifted)

    def check(self, action):
        return rules.check(self.view, action)

    def stage(self, events, after):
        self.view = after
        yield 0.2

    def dropped(self, cards, point):
        self.act("swap")

    def first_sorter(self):
        return lambda cards: [cards]

    def heading(self):
        return presenter.heading(self.view)

    def plate(self, seat):
        return presenter.plate(self.view, seat)

    def draw_felt(self, ui):
        return self.hand_slots(ui, {})

    def draw_controls(self, ui):
        for offer, rect in zip(self.choices().offers, _corner(ui), strict=False):
            self.draw_offer(ui, offer, rect)


class ToyScene(TableScene):
    def draw(self, ui):
        super().draw(ui)
        if self.snapshot.is_awaited:
            draw_next_deal(ui, _corner(ui)[1], self.snapshot, self.deal)


SCREENS = GameScreens(board=ToyBoard, table=ToyScene, keys=())
