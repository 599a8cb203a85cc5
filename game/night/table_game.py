"""A game's real rules as a night's table plays them."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from game import registry
from game.core.cards import Cards, parse_cards
from game.core.engine import Value
from game.core.match import AnyGame
from game.night.content import Content
from game.night.state import State


class Mending(Value, frozen=True):
    """In a table's match, a change to the player's health or hand, after a move or by itself."""

    move: Any
    health: int = 0
    cards: Cards = ()

    def __str__(self) -> str:
        return "drink" if self.move is None else str(self.move)


def gifts(content: Content, state: State) -> Cards:
    """The cards that keepsakes deal to the player."""
    awake = (content.keepsakes[it.id] for it in state.keepsakes if it.id != state.asleep)
    return parse_cards(" ".join(rule.what for it in awake for rule in it.doing("gift")))


def table_game(content: Content, state: State) -> AnyGame:
    """The real rules, with the player's own life and the cards that keepsakes deal them."""
    real, rules = registry.entry(state.terms.game).rules, content.rules

    def dealt_with(table: Any, cards: Cards) -> Any:
        return rules.dealt_with(table, cards) if cards else table

    def start(house: Mapping[str, Any], seed: int, seats: int, _: object) -> tuple[Any, list[Any]]:
        table, events = rules.start(house, seed, seats, state.health)
        return dealt_with(table, gifts(content, state)), events

    def apply(table: Any, action: Any) -> tuple[Any, list[Any]]:
        if not isinstance(action, Mending):
            return real.apply(table, action)
        table, events = (table, []) if action.move is None else apply(table, action.move)
        return rules.mended(dealt_with(table, action.cards), action.health), events

    return dataclasses.replace(real, start=start, apply=apply)
