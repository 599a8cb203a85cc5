"""When the club's data cannot be opened: what happened, and the ways to go on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.club.club import Club, DamagedStore, NewerStore, StoreBusy, StoreProblem
from game.text import explain, tr
from scenes import routes
from scenes.stack import AppProtocol
from scenes.ui.dialogs import Answer, Dialog


def show_trouble(app: AppProtocol, problem: StoreProblem, data_dir: Path | None) -> None:
    """Meanwhile the app has a club that lives in memory only."""

    def reopen(opener: Callable[[Path | None], Club]) -> None:
        try:
            club = opener(data_dir)
        except StoreProblem as again:
            show_trouble(app, again, data_dir)
        else:
            app.club.close()
            app.club = club
            app.stack.become([app.scene_for(routes.Menu())])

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
