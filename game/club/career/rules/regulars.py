"""The eighteen regulars. A computer member is the regular whose portrait it wears."""

from functools import cache

from game.club.career.rules.content import load, load_of
from game.core.engine import Value
from game.core.text import tr

PLAIN = "plain"


class Regular(Value, frozen=True):
    id: str
    name: str  # at first: a member gives its name up to a player who wants it
    avatar: int
    level: str  # the usual one
    tempo: float  # multiplies the pause before a turn

    def about(self) -> str:
        return tr(f"regular.{self.id}.about")

    def style(self, game: str) -> str:
        return _styles(game).get(self.id, PLAIN)

    def style_name(self, game: str) -> str:
        return tr(f"style.{game}.{self.style(game)}")

    def style_about(self, game: str) -> str:
        return tr(f"style.{game}.{self.style(game)}.about")


REGULARS = load("regulars", tuple[Regular, ...])
BY_ID = {regular.id: regular for regular in REGULARS}
BY_AVATAR = {regular.avatar: regular for regular in REGULARS}


@cache
def _styles(game: str) -> dict[str, str]:
    styles = load_of(game, "styles", dict[str, list[str]])
    return {regular: style for style, regulars in styles.items() for regular in regulars}


def style_of(avatar: int, game: str) -> str:
    """A computer opponent who is no regular plays plainly."""
    return BY_AVATAR[avatar].style(game) if avatar in BY_AVATAR else PLAIN
