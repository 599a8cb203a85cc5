"""Yanık's opponents and coach, as the registry offers them."""

from game.ai.advice import ArenaPlan, Opponents
from game.ai.yanik import coach
from game.ai.yanik.players import PLAYERS
from game.ai.yanik.styles import styled
from game.ai.yanik.trial import play_trial
from game.yanik.actions import Action
from game.yanik.view import View

OPPONENTS: Opponents[View, Action] = Opponents(
    players=PLAYERS,
    styled=styled,
    hint=coach.hint,
    hint_among=coach.hint,
    judge=coach.judge,
    assess=coach.assess,
    arena=ArenaPlan(play_trial, unit="matches", usual_trials=400, batch=2, is_share=True),
)
