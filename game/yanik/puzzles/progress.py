"""One profile's way through the puzzles: its rating, and which puzzle comes next."""

from typing import Literal

from game.club.career.rules.ratings import Skill, marked, rated
from game.club.club import Club
from game.club.puzzle_books import PuzzleBooks, Try
from game.core.shuffle import derive
from game.yanik.puzzles.catalogue import Puzzle, Theme, puzzles

Shelf = Theme | Literal["all", "missed"]
NEWCOMER = Skill(850.0, 200.0)
SETTLES_AFTER = 15  # tries
_PUZZLE_DOUBT = 60.0  # A puzzle's rating is reckoned, and not measured on people.
_EASE = 100  # Puzzles are served so far below the rating, which is about two solved in three.
_SPREAD = 160


class Progress:
    """Its methods may raise StoreProblem, as the club's do."""

    def __init__(self, club: Club, profile_id: int) -> None:
        self._books, self._profile_id = PuzzleBooks(club.store, profile_id), profile_id
        self._tries = {tried.puzzle: tried for tried in self._books.tries()}

    @property
    def _skill(self) -> Skill:
        return next(reversed(self._tries.values())).after if self._tries else NEWCOMER

    @property
    def rating(self) -> int:
        return round(self._skill.mu)

    @property
    def solved(self) -> int:
        return sum(tried.solved for tried in self._tries.values())

    def marked(self, rating: int) -> str:
        return marked(rating, uncertain=len(self._tries) < SETTLES_AFTER)

    def history(self) -> list[int]:
        """The rating at first, and after each first try."""
        return [round(it.mu) for it in (NEWCOMER, *(each.after for each in self._tries.values()))]

    def is_new(self, puzzle: Puzzle) -> bool:
        return puzzle.id not in self._tries

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._tries and self._tries[puzzle.id].solved

    def shelf(self, name: Shelf) -> list[Puzzle]:
        if name == "missed":
            return [it for it in puzzles() if it.id in self._tries and not self.is_solved(it)]
        return [it for it in puzzles() if name == "all" or name in it.themes]

    def next_puzzle(self, name: Shelf, after: Puzzle | None = None) -> Puzzle | None:
        """A new one near the rating, the same until it is tried. When none is new, the missed
        ones come round in turn, and then all of them."""
        shelf, aim = self.shelf(name), self.rating - _EASE

        def distance(puzzle: Puzzle) -> int:
            return abs(puzzle.rating - aim) + derive(self._profile_id, puzzle.id) % _SPREAD

        if new := list(filter(self.is_new, shelf)):
            return min(new, key=distance)
        again = [it for it in shelf if not self.is_solved(it)] or shelf
        later = [it for it in again if after is None or it.id > after.id]
        return next(iter(later or again), None)

    def note(self, puzzle: Puzzle, *, solved: bool) -> int | None:
        """Store a try, which a miss or a hint ends. Gives the rating's change; only the first
        try at a puzzle makes one."""
        if tried := self._tries.get(puzzle.id):
            if solved:
                self._books.mark_solved(puzzle.id)
                self._tries[puzzle.id] = Try(puzzle.id, tried.after, True)
            return None
        before, rival = self.rating, [Skill(puzzle.rating, _PUZZLE_DOUBT)]
        after = rated(self._skill, [], rival) if solved else rated(self._skill, rival, [])
        self._books.add_try(tried := Try(puzzle.id, after, solved))
        self._tries[puzzle.id] = tried
        return self.rating - before


class Attempt:
    """One go at a puzzle. After a miss or a hint it may be finished, but is not solved."""

    def __init__(self, puzzle: Puzzle, progress: Progress | None) -> None:
        """With no `progress`, nothing is stored."""
        self.puzzle, self.progress = puzzle, progress
        self.solved: bool | None = None  # None while it may still go either way
        self.change: int | None = None  # of the rating

    @property
    def is_rated(self) -> bool:
        """Whether the rating still hangs on it."""
        return self.solved is None and bool(self.progress and self.progress.is_new(self.puzzle))

    def decide(self, *, solved: bool) -> None:
        """Only the first call counts. Raises StoreProblem."""
        if self.solved is None:
            self.solved = solved
            if self.progress:
                self.change = self.progress.note(self.puzzle, solved=solved)
