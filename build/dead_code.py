"""Lists the source that nothing but a test uses, and fails if there is any."""

import sys
from pathlib import Path

from vulture import Vulture

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ("main.py", "game", "scenes", "build", "build/bundling/kiraathane.spec")
# The registries find these by name, and libraries call the rest.
USED_UNSEEN = [
    "GAME",
    "OPPONENTS",
    "PRESENTER",
    "SCREENS",
    "NIGHT",
    "play_for_score",
    "door",
    "_update_mouse_position",
]
# Fields and attributes are often read only by a library or the page, so they are not judged.
DEFINITIONS = ("class", "function", "method", "property", "unreachable_code")


def main() -> int:
    vulture = Vulture(ignore_names=USED_UNSEEN)
    vulture.scavenge([ROOT / name for name in SOURCE])
    dead = [
        item
        for item in vulture.get_unused_code()
        if item.typ in DEFINITIONS or (item.typ == "variable" and item.name.isupper())
    ]
    for item in dead:
        print(item.get_report())
    return 1 if dead else 0


if __name__ == "__main__":
    sys.exit(main())
