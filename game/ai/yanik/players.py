"""Every Yanık player, by name."""

from game.ai.levels import Player
from game.ai.yanik import yardsticks

PLAYERS: dict[str, Player] = {
    "easy": yardsticks.greedy,
    "normal": yardsticks.greedy,
    "hard": yardsticks.holder,
    "master": yardsticks.holder,
    "random": yardsticks.random,
    "greedy": yardsticks.greedy,
    "holder": yardsticks.holder,
}
