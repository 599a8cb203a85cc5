"""Yanık's opponents and coach, as the registry offers them."""

from game.ai.advice import ArenaPlan, Opponents
from game.yanik.ai.coaching import coach
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.ai.levels.styles import styled
from game.yanik.ai.levels.trial import play_trial
from game.yanik.rules.actions import Action
from game.yanik.rules.view import View

OPPONENTS: Opponents[View, Action] = Opponents(
    players=PLAYERS,
    styled=styled,
    hint=coach.hint,
    assess=coach.assess,
    arena=ArenaPlan(play_trial, unit="matches", usual_trials=400, batch=2, is_share=True),
)
