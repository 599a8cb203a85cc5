"""Every poker player by name."""

from game.ai.advice import Player
from game.ai.poker.amateurs import easy, hard, normal
from game.ai.poker.master import master
from game.ai.poker.yardsticks import YARDSTICKS

PLAYERS: dict[str, Player] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "master": master,
    **YARDSTICKS,
}
