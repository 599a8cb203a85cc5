"""A puzzle at a scripted table, and how the turn stands."""

from typing import Literal

from game.club.matches.seating import Member
from game.core.errors import Refusal
from game.table.client import TableClient
from game.table.lessons import scripted_table
from game.table.script import FreeTurn
from game.table.thinking import Thinker
from game.yanik.ai.solver import best_play
from game.yanik.ai.turn import advance
from game.yanik.puzzles.catalogue import Puzzle
from game.yanik.rules.actions import Action, Discard, Undo, parse_action
from game.yanik.rules.checks import legal_actions
from game.yanik.rules.view import View

Standing = Literal["open", "solved", "missed"]


def open_puzzle(puzzle: Puzzle, solver: Member, thinker: Thinker) -> TableClient:
    return scripted_table(puzzle.record, FreeTurn(), solver, thinker)


def standing(view: View) -> Standing:
    """Only what cannot be undone is a miss: the pick-up, and the discard."""
    if not view.hand:
        return "solved"
    if view.turn != view.seat:
        return "missed"
    just_picked_up = view.phase == "play" and not view.checkpoints
    return "missed" if just_picked_up and _way_out(view) is None else "open"


def check_throw(view: View, action: Action) -> Refusal | None:
    """Nobody means to end a puzzle with cards in hand, so a screen need not send that."""
    early = isinstance(action, Discard) and len(view.hand) > 1
    return Refusal("puzzles.last_card_only") if early else None


def is_stuck(view: View) -> bool:
    """Whether no card can be laid, which the player can see as well. A dead end is never told."""
    return all(isinstance(action, Discard | Undo) for action in legal_actions(view))


def next_step(puzzle: Puzzle, view: View) -> Action:
    """A move towards going out from an open turn, which is `undo` in a dead end."""
    first, *rest = map(parse_action, puzzle.solution)
    if view.phase == "draw":
        return first
    # The solver's own way may swap jokers for nothing, so the shortest is followed while it can be.
    done = len(view.checkpoints)
    if done < len(rest):
        followed = advance(view, [*[Undo()] * done, *rest[:done]])
        if (sorted(followed.hand), followed.melds) == (sorted(view.hand), view.melds):
            return rest[done]
    return (_way_out(view) or [Undo()])[0]


def _way_out(view: View) -> list[Action] | None:
    play = best_play(view)
    return [*play.actions, Discard(play.rest[0])] if play and len(play.rest) == 1 else None
