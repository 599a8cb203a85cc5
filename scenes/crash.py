"""After an unexpected exception: write a log, say so, and go back to the menu."""

import traceback
from datetime import datetime
from pathlib import Path

import platformdirs

from game import __version__
from game.record import encode_record
from game.text import tr
from scenes.stack import AppProtocol
from scenes.ui.dialogs import Dialog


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
    records = filter(None, (scene.record() for scene in app.stack.scenes))
    report = [
        f"Kıraathane {__version__}\n",
        *traceback.format_exception(error),
        *("\n" + encode_record(record).decode() for record in records),
    ]
    folder = app.club.path.parent if app.club.path else platformdirs.user_log_path("kiraathane")
    path = folder / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(report), encoding="utf-8")
    except OSError as cause:
        app.stack.home(CrashNotice(app, cause))
    else:
        app.stack.home(CrashNotice(app, path))
