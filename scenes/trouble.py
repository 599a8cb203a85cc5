"""When the club's data cannot be opened: what happened, and the ways to go on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.club.club import Club, DamagedStore, NewerStore, StoreBusy, StoreProblem
from game.text import explain, tr
from scenes.menu import MenuScene
from scenes.ui.dialogs import Answer, Dialog

if TYPE_CHECKING:
    from scenes.app import App


def show_trouble(app: "App", problem: StoreProblem, data_dir: Path | None) -> None:
    """Meanwhile the app has a club that lives in memory only."""

    def reopen(opener: Callable[[Path | None], Club]) -> None:
        try:
            club = opener(data_dir)
        except StoreProblem as again:
            show_trouble(app, again, data_dir)
        else:
            app.club.close()
            app.club = club
            app.stack.become([MenuScene(app)])

    answers = [Answer("quit", tr("menu.quit"), app.quit)]
    if not isinstance(problem, StoreBusy):
        answers.append(Answer("unsaved", tr("trouble.unsaved")))
    if isinstance(problem, DamagedStore | NewerStore):
        answers.append(
            Answer("beside", tr("trouble.beside"), partial(reopen, Club.open_beside), "primary")
        )
    else:
        answers.append(Answer("retry", tr("trouble.retry"), partial(reopen, Club.open), "primary"))
    app.stack.home(Dialog(app, tr("trouble.title"), explain(problem), answers))
