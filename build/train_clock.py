"""Plays the runs against the clock with which its table begins: python -m build.train_clock

Each regular solves the puzzles with their own level and style. A computer needs no time to think,
so every move is charged the seconds that a person of that level might take, times their tempo.
"""

from pathlib import Path
from random import Random

import msgspec

from game import registry
from game.ai.levels import opponents
from game.club.career.rules.regulars import REGULARS, Regular
from game.club.club import Club
from game.core.match import Match
from game.yanik.puzzles.clock import HIGH_SCORES, RegularsRun, Run

_SECONDS_A_MOVE = {"easy": 8.0, "normal": 5.0, "hard": 3.5, "master": 2.5}


def play_run(regular: Regular, seed: int) -> RegularsRun:
    club, chance = Club.in_memory(), Random(seed)
    run = Run(club, club.ensure_profile().id, seed)
    player = opponents("yanik").player(regular.level, regular.style("yanik"))
    while not run.over:
        match = Match.begin(run.puzzle.record)[0]
        while match.state.turn == 0 and match.state.hands[0]:
            for action in player(match.view(0), chance):
                match.submit(action)
                run.tick(_SECONDS_A_MOVE[regular.level] * regular.tempo)
        if match.state.hands[0]:
            run.miss()
        else:
            run.solve()
    club.close()
    return RegularsRun(regular.avatar, seed, run.score, run.solved, run.longest_combo)


def main() -> None:
    """Two of each level, so that a newcomer's first good run finds a place."""
    each = HIGH_SCORES // len(_SECONDS_A_MOVE)
    by_level = ([it for it in REGULARS if it.level == level] for level in _SECONDS_A_MOVE)
    runs = [play_run(it, it.avatar) for regulars in by_level for it in regulars[:each]]
    lines = b",\n".join(map(msgspec.json.encode, runs))
    Path(str(registry.folder("yanik")), "clock_scores.json").write_bytes(b"[\n" + lines + b"\n]\n")


if __name__ == "__main__":
    main()
