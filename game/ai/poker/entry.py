"""Poker's opponents and coach, as the registry offers them."""

from game.ai.advice import ArenaPlan, Opponents
from game.ai.poker import coach
from game.ai.poker.players import PLAYERS
from game.ai.poker.styles import styled
from game.ai.poker.trial import play_trial
from game.poker.actions import Action
from game.poker.view import View

OPPONENTS: Opponents[View, Action] = Opponents(
    players=PLAYERS,
    styled=styled,
    hint=coach.hint,
    judge=coach.judge,
    assess=lambda view, action, levels: coach.assess(view, action),
    arena=ArenaPlan(play_trial, unit="deals", usual_trials=20_000, batch=200, is_share=False),
)
