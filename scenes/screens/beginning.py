"""The question before a new match lowers a rating by leaving a saved one behind."""

from collections.abc import Callable
from functools import partial

from game.club.career import standings
from game.club.matches.seating import Setup
from game.core.text import tr
from scenes.shell import routes
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol


def ask_if_costly(app: AppProtocol, setup: Setup, begin: Callable[[], None]) -> None:
    club = app.club
    costs = [
        tr("leaving.cost", name=club.member(each).name, before=cost[0].points, after=cost[1].points)
        for each in setup.rated_people
        if (cost := standings.cost_of_beginning(club.store, each, setup.game))
    ]
    if not costs or club.check_setup(setup):  # A table that cannot begin says why at once.
        begin()
        return
    answers = [
        Answer("cancel", tr("ui.cancel")),
        Answer("begin", tr("leaving.begin"), begin, "danger"),
        Answer("saved", tr("leaving.resume"), partial(app.open, routes.Unfinished()), "primary"),
    ]
    app.open(Dialog, tr("leaving.title"), "\n".join([tr("leaving.body"), *costs]), answers)
