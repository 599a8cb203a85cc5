"""Every Yanık player, by name."""

from game.ai.advice import Player
from game.yanik.ai.levels import amateurs, baselines
from game.yanik.ai.levels.master import master

PLAYERS: dict[str, Player] = {
    "easy": amateurs.EASY,
    "normal": amateurs.NORMAL,
    "hard": amateurs.HARD,
    "master": master,
    "random": baselines.random,
    "greedy": baselines.greedy,
    "holder": baselines.holder,
}
