"""Every poker player by name."""

from game.ai.advice import Player
from game.poker.ai.levels.amateurs import easy, hard, normal
from game.poker.ai.levels.baselines import BASELINES
from game.poker.ai.levels.master import master

PLAYERS: dict[str, Player] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "master": master,
    **BASELINES,
}
