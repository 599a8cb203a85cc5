"""What the career's screens share: a profile, a game, and a page that switches between games."""

from pygame import FRect

from game import registry
from game.club.career.career import Career
from game.core.text import tr
from game.table.messages import AnySnapshot
from scenes.shell.stack import AppProtocol, Scene
from scenes.ui.widgets import Ui


def return_to(app: AppProtocol, played: AnySnapshot) -> None:
    """Make the career's screens show the profile and the game of a one-person table."""
    app.club.use_profile(next(who.member_id for who in played.occupants if who.level is None))
    app.club.habits.use_game(played.setup.game)


class CareerScene(Scene):
    games = staticmethod(registry.names)  # among which the page switches

    def __init__(self, app: AppProtocol) -> None:
        super().__init__(app)
        self.career, self.game = Career(app.club), app.club.habits.game

    def enter(self) -> None:
        self.profile, self.game = self.app.club.ensure_profile(), self.app.club.habits.game
        self.read()

    def read(self) -> None:
        """Ask the club for whatever `draw` shows of this profile and game."""
        raise NotImplementedError

    def choose_game(self, game: str) -> None:
        self.game = game
        self.read()
        self.app.club.habits.use_game(game)

    def draw_games(self, ui: Ui, rect: FRect) -> None:
        games = [(game, tr(f"game.{game}")) for game in self.games()]
        ui.choice("game", rect, games, self.game, self.choose_game, 19)

    def page(self, ui: Ui, title: str) -> FRect:
        ui.backdrop()
        area = ui.page(title, self.close)
        self.draw_games(ui, FRect(area.right - 280, area.y - 70, 280, 44))
        return area
