"""Poker's opponents and coach, as the registry offers them."""

from game.ai.advice import ArenaPlan, Opponents
from game.poker.ai.coaching import coach
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.levels.styles import styled
from game.poker.ai.levels.trial import play_trial
from game.poker.rules.actions import Action
from game.poker.rules.view import View

OPPONENTS: Opponents[View, Action] = Opponents(
    players=PLAYERS,
    styled=styled,
    hint=lambda view, levels: coach.hint(view),
    assess=lambda view, action, levels: coach.assess(view, action),
    arena=ArenaPlan(play_trial, unit="deals", usual_trials=20_000, batch=200, is_share=False),
)
