"""Running a subcommand. Each is imported only when it is asked for."""

import argparse
import os
import sys


def run_command(options: argparse.Namespace) -> int:
    try:
        return _dispatch(options)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python must not try to flush to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _dispatch(options: argparse.Namespace) -> int:
    match options.command:
        case "replay":
            from game.commands import replay

            return replay.run(options.files, options.json)
        case "review":
            from game.commands import review

            return review.run(options.file, options.json)
        case "serve":
            return _serve_or_administer(options)
        case "backup" | "restore":
            from game.commands import backup

            return backup.run(options)
    from game.commands import arena

    counts, seed = (options.matches, options.deals), options.seed or 0
    return arena.run(options.game, options.names, *counts, seed, options.json, options.rules)


def _serve_or_administer(options: argparse.Namespace) -> int:
    from game.commands import owner

    if owner.is_asked(options):
        return owner.run(options)
    from game.commands import serve

    return serve.run(options)
