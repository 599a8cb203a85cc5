"""Habits that change how a level plays Yanık, and hardly how well.

Each tips only the decisions that are close, so the regulars can differ and a level stays a level.
"""

from dataclasses import dataclass, replace

from game.ai.advice import Player
from game.yanik.ai.levels.amateurs import AMATEURS, FLAWLESS, Amateur
from game.yanik.ai.levels.players import PLAYERS


@dataclass(frozen=True)
class Style:
    """Amounts are the penalty points that it will give up for the habit."""

    patience: float = 0.0  # to keep its melds in hand, in place of its level's wish to lay them
    appetite: float = 0.0  # to take the discard; below 0, to draw unseen
    shedding: float = 0.0  # for each point of the card thrown; below 0, to keep high cards
    optimism: float = 1.0  # the least that it multiplies its chance by when asked to re-enter
    eagerness: float = 0.0  # the least, for each point that it can lay


STYLES: dict[str, Style] = {
    "plain": Style(),
    "hoarder": Style(patience=4.0),
    "hasty": Style(eagerness=0.2),
    "collector": Style(appetite=2.0),
    "wary": Style(shedding=0.3),
    "proud": Style(shedding=-0.25, optimism=6.0),
}


def habits_of(level: str, style: Style) -> Amateur:
    plain = FLAWLESS if level == "master" else AMATEURS[level]
    return replace(
        plain,
        eagerness=0.0 if style.patience else max(plain.eagerness, style.eagerness),
        patience=style.patience,
        appetite=style.appetite,
        shedding=style.shedding,
        optimism=max(plain.optimism, style.optimism),
    )


def styled(level: str, style: str) -> Player:
    return PLAYERS[level] if STYLES[style] == Style() else habits_of(level, STYLES[style])
