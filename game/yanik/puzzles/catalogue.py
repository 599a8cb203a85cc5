"""The shipped puzzles, which build/mine_puzzles.py writes."""

from functools import cache
from importlib.resources import files
from typing import Literal, get_args

import msgspec

from game.core.cards import Card, parse_card
from game.core.engine import Value
from game.core.record import Record

Theme = Literal["take", "decoy", "swap", "end", "split", "set", "hold", "ace", "elden"]
THEMES: tuple[Theme, ...] = get_args(Theme)
Grade = Literal["easy", "medium", "hard"]
MEDIUM, HARD = 1000, 1400  # the ratings at which those grades begin


class Puzzle(Value, frozen=True):
    """Seat 0 is about to pick up, and just one of the two cards leads out."""

    id: int
    rating: int
    themes: tuple[Theme, ...]
    record: Record
    solution: tuple[str, ...]  # the shortest way out; any other counts too

    @property
    def grade(self) -> Grade:
        return "hard" if self.rating >= HARD else "medium" if self.rating >= MEDIUM else "easy"

    @property
    def stock_card(self) -> Card:
        """The card that a draw brings, which lies face up."""
        return parse_card((self.record.position or {})["stock"])


@cache
def puzzles() -> tuple[Puzzle, ...]:
    data = files("assets").joinpath("yanik/puzzles.jsonl").read_bytes()
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(data))
