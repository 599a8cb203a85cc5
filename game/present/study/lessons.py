"""The lessons, and what their teacher says."""

from game import registry
from game.core.text import catalogue, language, tr
from game.present.study.parts import study_of


def lessons() -> dict[str, tuple[str, ...]]:
    """Each game's, in the order in which they are taken."""
    return {game: study_of(game).lessons for game in registry.names()}


def game_of(lesson: str) -> str | None:
    return next((game for game, names in lessons().items() if lesson in names), None)


def following(game: str, lesson: str) -> str | None:
    names = study_of(game).lessons
    return next(iter(names[names.index(lesson) + 1 :]), None)


def speech(lesson: str, seen: int) -> str:
    """What the teacher last said: `lesson.<name>.<n>` comes once n actions have been seen."""
    keys = (f"lesson.{lesson}.{step}" for step in range(seen, -1, -1))
    return tr(next(key for key in keys if key in catalogue(language())))


def reminder(game: str, expected: object) -> str:
    return tr("lesson.do_this", move=registry.entry(game).rules.phrase(expected))
