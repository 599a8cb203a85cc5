"""Usta's play of a daily deal, from the player's seat. It thinks, so it belongs in the worker."""

from datetime import date
from random import Random
from typing import Any

from msgspec.structs import replace

from game import registry
from game.club.career.rules import daily
from game.club.career.rules.regulars import PLAIN
from game.core.engine import LEVELS, Value
from game.core.match import Match
from game.core.record import Record
from game.core.shuffle import opponent_seed


class MastersTry(Value, frozen=True):
    game: str
    day: date
    seat: int
    outcome: daily.Outcome
    record: Record


def masters_view(game: str, view: Any) -> Any:
    rules = daily.terms(game).masters_rules
    return replace(view, rules=replace(view.rules, **rules)) if rules else view


def masters_try(game: str, day: date) -> MastersTry:
    """The opponents get the chance that a table gives them, so they answer the same moves alike."""
    deal, opponents = daily.deal_of(game, day), registry.opponents(game)
    match = Match.new(game, deal.seed, len(deal.seats), daily.terms(game).rules)
    players = [
        opponents.player(who.level, who.style(game)) if who else opponents.player(LEVELS[-1], PLAIN)
        for who in deal.seats
    ]
    while match.state.seated[deal.seat] and not daily.is_played_out(game, match.state):
        if (turn := match.state.turn) is None:
            match.submit(match.game.parse_action("deal"))
            continue
        chance = Random(opponent_seed(deal.seed, turn, len(match.actions)))
        view = masters_view(game, match.view(turn)) if turn == deal.seat else match.view(turn)
        for action in players[turn](view, chance):
            match.submit(action)
    outcome = daily.outcome_of(game, match.state, match.finish, deal.seat)
    return MastersTry(game, day, deal.seat, outcome, match.record())
