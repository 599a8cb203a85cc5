"""A run against the clock. It is told that time has passed, and never reads a clock itself."""

from random import Random
from typing import NamedTuple

import msgspec

from game import registry
from game.club.club import Club
from game.club.members import Members
from game.club.puzzle_books import HighScore, PuzzleBooks
from game.core.engine import Value
from game.core.shuffle import fresh_seed
from game.yanik.puzzles.catalogue import Puzzle, puzzles

SECONDS = 180
MISS_SECONDS = 10
COMBO_SECONDS = (0, 3, 5, 7, 10)  # for the first in a row, the second, and so on
HIGH_SCORES = 8
_FIRST_RATING, _CLIMB = 600, 80
_CHOICE = 50  # Each puzzle is drawn from so many of about the right rating.


class Turn(NamedTuple):
    puzzle: Puzzle
    points: int  # 0 unless it was solved
    seconds: int  # won or lost


class RegularsRun(Value, frozen=True):
    avatar: int
    seed: int
    score: int
    solved: int
    combo: int


def high_scores(club: Club, profile_id: int) -> list[HighScore]:
    return PuzzleBooks(club.store, profile_id).high_scores(HIGH_SCORES)


def score_table(club: Club, profile_id: int) -> list[HighScore]:
    """The profiles' runs among the regulars', which build/train_clock.py plays."""
    data, cast = registry.folder("yanik") / "clock_scores.json", Members(club.store).cast()
    runs = msgspec.json.decode(data.read_bytes(), type=list[RegularsRun])
    found = [HighScore(None, cast[it.avatar], it.score, it.solved, it.combo, None) for it in runs]
    found += high_scores(club, profile_id)
    return sorted(found, key=lambda each: -each.score)[:HIGH_SCORES]


class Run:
    def __init__(self, club: Club, profile_id: int, seed: int | None = None) -> None:
        self._books = PuzzleBooks(club.store, profile_id)
        self._chance = Random(fresh_seed() if seed is None else seed)
        self.number: int | None = None  # among the stored runs, once it has scored
        self.to_beat = self._books.best_score()
        self.time_left = float(SECONDS)
        self.combo = self.longest_combo = 0
        self.turns: list[Turn] = []
        self._unseen = list(puzzles())
        self.puzzle = self._draw()

    @property
    def over(self) -> bool:
        return self.time_left == 0

    @property
    def score(self) -> int:
        return sum(turn.points for turn in self.turns)

    @property
    def solved(self) -> int:
        return sum(turn.points > 0 for turn in self.turns)

    @property
    def next_bonus(self) -> int:
        """The seconds that solving this puzzle would buy."""
        return COMBO_SECONDS[min(self.combo, len(COMBO_SECONDS) - 1)]

    def tick(self, seconds: float) -> None:
        self.time_left = max(0.0, self.time_left - max(0.0, seconds))

    def solve(self) -> None:
        """The score is stored at once, so a run that is cut off keeps it. Raises StoreProblem."""
        if not self.over:
            turn = Turn(self.puzzle, self.puzzle.rating // 10, self.next_bonus)
            self.combo += 1
            self.longest_combo = max(self.longest_combo, self.combo)
            self._go_on(turn)
            figures = self.score, self.solved, self.longest_combo
            self.number = self._books.keep_run(self.number, *figures)

    def miss(self) -> None:
        """A wrong pick-up, a discard that leaves cards, or a pass."""
        if not self.over:
            self.combo = 0
            self._go_on(Turn(self.puzzle, 0, -MISS_SECONDS))

    def stop(self) -> None:
        self.time_left = 0.0

    def _go_on(self, turn: Turn) -> None:
        self.turns.append(turn)
        self.time_left = max(0.0, self.time_left + turn.seconds) if self._unseen else 0.0
        if not self.over:
            self.puzzle = self._draw()

    def _draw(self) -> Puzzle:
        aim = _FIRST_RATING + _CLIMB * self.solved
        self._unseen.sort(key=lambda puzzle: (abs(puzzle.rating - aim), self._chance.random()))
        return self._unseen.pop(self._chance.randrange(min(_CHOICE, len(self._unseen))))
