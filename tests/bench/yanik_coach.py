"""Whether Yanık's hints and review ever disagree, and whether any level is ever absurd.

python -m tests.bench.yanik_coach [--decisions N] [--seed N]
"""

import argparse
import sys
import time
from collections import Counter
from itertools import islice

from game.core.engine import LEVELS
from game.yanik.ai.levels.styles import STYLES, styled
from tests.game.ai.yanik import audit


def timed(player, seconds):
    def play(view, rng):
        started = time.process_time()
        actions = player(view, rng)
        seconds.append(time.process_time() - started)
        return actions

    return play


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    given, hints, moves = parser.parse_args(), [], []

    follower = {"follower": timed(audit.follower, hints)}
    hinted = (
        each for each in audit.decisions(follower, given.seed) if type(each[2]) is audit.Hinted
    )
    losses = (loss for view, _, actions in hinted for loss in audit.costs(view, actions))
    charged = sum(loss > 0 for loss in islice(losses, given.decisions))
    print(f"hinted moves that the review charges for: {charged} of {given.decisions}")
    print(f"slowest hint: {1000 * max(hints):.0f} ms", flush=True)

    players = {(lv, style): timed(styled(lv, style), moves) for lv in LEVELS for style in STYLES}
    absurd = Counter()
    for view, (level, _), actions in islice(audit.decisions(players, given.seed), given.decisions):
        if name := audit.absurdity(view, actions, may_overlook=level == "easy"):
            absurd[level, name] += 1
    print(f"absurd moves: {absurd.total()} of {given.decisions}", *absurd.items())
    print(f"slowest move: {1000 * max(moves):.0f} ms")
    sys.exit(bool(charged or absurd))
