"""When the club's data cannot be opened: what happened, and the ways to go on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game.club.club import Club, DamagedStore, NewerStore, StoreBusy, StoreProblem
from game.club.rescue import Rescue
from game.club.store import folder
from game.club.store.errors import EmptyStore
from game.club.store.upkeep import start_upkeep
from game.core.text import explain, language, set_language, tr
from scenes.screens.loading import LoadingScene, Steps
from scenes.shell import routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol


def leave_damaged_club(app: AppProtocol, problem: DamagedStore) -> None:
    """Damage was met in play: let go of the file, and offer what a launch would."""
    path = app.club.path
    _let_go_of_club(app)
    show_trouble(app, problem, path and path.parent)


def open_backups(
    app: AppProtocol, data_dir: Path | None, back: Callable[[], object] | None = None
) -> None:
    from scenes.screens.backups import BackupsScene

    @contextmanager
    def club_closed() -> Iterator[None]:
        _let_go_of_club(app)
        try:
            yield
        finally:
            _reopen(app, data_dir)

    app.open(BackupsScene, folder.locate(data_dir), club_closed, back)


def _let_go_of_club(app: AppProtocol) -> None:
    stand_in = Club.in_memory()
    stand_in.settings = app.settings
    _move_to(app, stand_in)


def _reopen(
    app: AppProtocol, data_dir: Path | None, opener: Callable[[Path | None], Club] = Club.open
) -> bool:
    """Go to the menu with the folder's club or, if it cannot be opened, say why."""
    try:
        club = opener(data_dir)
    except StoreProblem as problem:
        show_trouble(app, problem, data_dir)
        return False
    _move_to(app, club)
    set_language(club.settings.language or language())
    for notice in club.store.notices:
        app.open(Dialog, tr("backup.title"), explain(notice))
    start_upkeep(club.store)
    return True


def _move_to(app: AppProtocol, club: Club) -> None:
    old, app.club = app.club, club
    with suppress(StoreProblem):  # A table that is left saves its clocks.
        app.stack.become([app.scene_for(routes.Menu())])
    old.close()
    app.stack.top.enter()


def show_trouble(app: AppProtocol, problem: StoreProblem, data_dir: Path | None) -> None:
    """Meanwhile the app has a club that lives in memory only."""

    def report(outcome: Rescue | StoreProblem) -> None:
        if isinstance(outcome, StoreProblem):
            show_trouble(app, outcome, data_dir)
        elif _reopen(app, data_dir):
            body = tr(
                "trouble.rescued_body",
                profiles=outcome.profiles,
                matches=outcome.matches,
                set_aside=outcome.set_aside,
                path=app.club.path,
            )
            app.open(Dialog, tr("trouble.rescued"), body)

    back = partial(show_trouble, app, problem, data_dir)

    def rescue() -> None:
        app.stack.home(LoadingScene(app, tr("trouble.rescuing"), _rescuing(data_dir), report, back))

    body, answers = explain(problem), [Answer("quit", tr("menu.quit"), app.quit)]
    if not isinstance(problem, StoreBusy):
        answers.append(Answer("unsaved", tr("trouble.unsaved")))
    if isinstance(problem, DamagedStore | NewerStore):
        # A newer version's number may itself be the damage, but seldom is.
        rescuable = not isinstance(problem, EmptyStore)
        advised = rescuable and isinstance(problem, DamagedStore)
        if isinstance(problem, DamagedStore):
            backups = partial(open_backups, app, data_dir, back)
            answers.append(Answer("backups", tr("backup.title"), backups))
        beside = partial(_reopen, app, data_dir, Club.open_beside)
        answers.append(
            Answer("beside", tr("trouble.beside"), beside, "normal" if advised else "primary")
        )
        if rescuable:
            body += "\n\n" + tr("trouble.can_rescue")
            answers.append(
                Answer("rescue", tr("trouble.rescue"), rescue, "primary" if advised else "normal")
            )
    else:
        answers.append(
            Answer("retry", tr("trouble.retry"), partial(_reopen, app, data_dir), "primary")
        )
    app.stack.home(Dialog(app, tr("trouble.title"), body, answers))


def _rescuing(data_dir: Path | None) -> Steps[Rescue | StoreProblem]:
    rescue = Rescue(data_dir)
    try:
        yield from rescue.steps()
    except StoreProblem as problem:
        return problem
    return rescue
