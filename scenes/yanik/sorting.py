"""The ways to put a Yanık hand in order, which the window shares with the page."""

from game.yanik.ai.sorting import SORTERS as SORTERS
from game.yanik.ai.sorting import by_melds as by_melds
from game.yanik.ai.sorting import by_rank as by_rank
from game.yanik.ai.sorting import by_suit as by_suit
