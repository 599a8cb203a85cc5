"""What the puzzles hold, and how play with no look ahead fares: python -m tests.bench.puzzles"""

from game.yanik.puzzles.catalogue import THEMES, puzzles
from tests.game.puzzles.obvious import MELDS_FIRST, SWAPS_FIRST, goes_out


def line(name, some):
    failed = [sum(not goes_out(it, order) for it in some) for order in (MELDS_FIRST, SWAPS_FIRST)]
    ratings = [it.rating for it in some]
    shares = "".join(f"{count:6} ({count / len(some):4.0%})" for count in failed)
    print(f"{name:8}{len(some):7}{min(ratings):6}-{max(ratings):<5}{shares}")


if __name__ == "__main__":
    print("        puzzles    ratings   failed: melds first, swaps first")
    for grade in ("easy", "medium", "hard"):
        line(grade, [it for it in puzzles() if it.grade == grade])
    for theme in THEMES:
        line(theme, [it for it in puzzles() if theme in it.themes])
    line("all", puzzles())
