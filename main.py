"""Kıraathane's entry point: the window, or a subcommand that never opens one."""

import gc
import io
import os
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    from game.commands.arguments import parse_arguments

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected stream may not be able to spell "Kıraathane".
            stream.reconfigure(errors="backslashreplace")
    # A review's matrices are small: more threads would only spin, on a busy computer for long.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parse_arguments(sys.argv[1:] if argv is None else argv)
    if options.command is None:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        gc.disable()  # Until the window is up: importing makes many objects and no garbage.
        from scenes.shell.launch import launch

        return launch(options.lang, options.size, options.seed, options.data_dir, options.demo)
    from game.commands.dispatch import run_command

    return run_command(options)


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
