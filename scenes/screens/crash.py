"""After an unexpected exception: write a log, say so, and go back to the menu."""

from datetime import datetime
from pathlib import Path

import platformdirs

from game.club.crash_log import crash_log
from game.core.text import tr
from scenes.shell.dialogs import Dialog
from scenes.shell.stack import AppProtocol


class CrashNotice(Dialog):
    def __init__(self, app: AppProtocol, log: Path | OSError) -> None:
        if isinstance(log, OSError):
            body = tr("app.crashed_unlogged", cause=log.strerror)
        else:
            body = tr("app.crashed", path=log)
        super().__init__(app, tr("app.crash_title"), body)


def recover(app: AppProtocol, error: Exception) -> None:
    if isinstance(app.stack.top, CrashNotice):
        raise error  # Even the notice cannot be shown.
    folder = app.club.path.parent if app.club.path else platformdirs.user_log_path("kiraathane")
    path = folder / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_report(app, error))
    except OSError as cause:
        app.stack.home(CrashNotice(app, cause))
    else:
        app.stack.home(CrashNotice(app, path))


def _report(app: AppProtocol, error: Exception) -> bytes:
    records = (scene.record() for scene in reversed(app.stack.scenes))
    return crash_log(app.club, error, next(filter(None, records), None))
