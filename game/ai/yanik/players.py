"""Every Yanık player, by name."""

from game.ai.advice import Player
from game.ai.yanik import amateurs, yardsticks
from game.ai.yanik.master import master

PLAYERS: dict[str, Player] = {
    "easy": amateurs.EASY,
    "normal": amateurs.NORMAL,
    "hard": amateurs.HARD,
    "master": master,
    "random": yardsticks.random,
    "greedy": yardsticks.greedy,
    "holder": yardsticks.holder,
}
