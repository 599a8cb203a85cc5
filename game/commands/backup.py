"""`kiraathane backup FILE` and `kiraathane restore FILE`."""

import argparse
import sys
from contextlib import closing

from game.club.store import backups
from game.core.errors import Problem
from game.core.text import explain, tr


def run(given: argparse.Namespace) -> int:
    try:
        if given.command == "backup":
            backups.back_up_folder(given.data_dir, given.file)
            print(tr("backup.saved", path=given.file))
            return 0
        with closing(backups.read_backup(given.file)) as backup:
            kept = backups.restore(backup, given.data_dir)
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return 1
    print(tr("backup.restored", path=given.file))
    if kept:
        print(tr("backup.kept", path=kept))
    return 0
