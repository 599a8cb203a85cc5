"""A game's real rules as a night's table plays them."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from game import registry
from game.core.cards import parse_cards
from game.core.engine import Value
from game.core.match import AnyGame
from game.night.content import Content
from game.night.state import State


class Mending(Value, frozen=True):
    """In a table's match, a change to the player's health, after a move or by itself."""

    move: Any
    health: int

    def __str__(self) -> str:
        return "drink" if self.move is None else str(self.move)


def table_game(content: Content, state: State) -> AnyGame:
    """The real rules, with the player's own life and the cards that keepsakes deal them."""
    real, rules = registry.entry(state.terms.game).rules, content.rules
    awake = (content.keepsakes[it.id] for it in state.keepsakes if it.id != state.asleep)
    gifts = parse_cards(" ".join(rule.what for it in awake for rule in it.doing("gift")))

    def with_gifts(table: Any) -> Any:
        return rules.dealt_with(table, gifts) if gifts else table

    def start(house: Mapping[str, Any], seed: int, seats: int, _: object) -> tuple[Any, list[Any]]:
        table, events = rules.start(house, seed, seats, state.health)
        return with_gifts(table), events

    def apply(table: Any, action: Any) -> tuple[Any, list[Any]]:
        if isinstance(action, Mending):
            table, events = (table, []) if action.move is None else apply(table, action.move)
            return rules.mended(table, action.health), events
        after, events = real.apply(table, action)
        return with_gifts(after) if table.turn is None else after, events

    return dataclasses.replace(real, start=start, apply=apply)
