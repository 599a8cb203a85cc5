"""Which screen shows a night as it stands."""

from collections.abc import Sequence
from functools import partial

from game.core.text import tr
from game.night.night import Night
from game.night.state import Count
from game.night.table import night_table
from scenes import registry
from scenes.screens.night.bill import BillScene, BurnedScene
from scenes.screens.night.counter import CounterScene
from scenes.screens.night.ending import DawnScene, EndScene, nights_of
from scenes.screens.night.road import EntranceScene, RoadScene
from scenes.screens.night.table import NightTable
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.scene import TableScene

_SCREENS = {
    "bill": BillScene,
    "burned": BurnedScene,
    "counter": CounterScene,
    "road": RoadScene,
    "dawn": DawnScene,
    "over": EndScene,
}


def tonight(app: AppProtocol) -> Night:
    """The unfinished night of the menu's game, or else a new one at the menu's level."""
    habits = app.club.habits
    nights = nights_of(app, habits.game)
    return nights.unfinished() or nights.begin(habits.levels(habits.game)[0])


def scene_of(app: AppProtocol, night: Night, counts: Sequence[Count]) -> Scene:
    """`counts` came of the choice that led here."""
    scene = _screen(app, night, counts)
    if not night.missing:
        return scene
    names, night.missing = ", ".join(night.missing), ()
    answers = [Answer("ok", tr("ui.ok"), partial(app.stack.home, scene), "primary")]
    return Dialog(app, tr("night.name"), tr("night.missing", names=names), answers)


def _screen(app: AppProtocol, night: Night, counts: Sequence[Count]) -> Scene:
    state = night.state
    if state.phase != "table":
        scene = _SCREENS[state.phase](app, night)
        scene.shelf.tell(counts)
        return scene
    if state.table.champion and not night.match.actions:
        return EntranceScene(app, night, state.table.champion, partial(_table, app, night, counts))
    return _table(app, night, counts)


def _table(app: AppProtocol, night: Night, counts: Sequence[Count]) -> Scene:
    client = night_table(night, app.club, app.club.ensure_profile().id, app.worker)
    table = registry.screens(night.state.terms.game).table(app, client)
    assert isinstance(table, TableScene)
    NightTable(table, night).shelf.tell(counts)
    return table
