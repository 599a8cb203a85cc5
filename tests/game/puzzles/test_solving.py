"""Puzzles through the table's host."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.worker import Worker
from game.core.match import Match
from game.table.requests import Act
from game.yanik.ai.solver import every_way_out, laying
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.solving import next_step, open_puzzle, standing
from game.yanik.rules.actions import Discard, Undo
from game.yanik.rules.checks import legal_actions

SAMPLE = puzzles()[::30]


@pytest.fixture
def sit(club):
    return lambda puzzle: open_puzzle(puzzle, club.ensure_profile(), Worker(inline=True))


def play(client, *actions):
    for action in actions:
        number = client.snapshot.number
        client.send(Act(0, number, str(action)))
        assert client.snapshot.number == number + 1, action
    return client.snapshot.view


def test_any_way_out_counts(sit):
    others = []
    for puzzle in puzzles()[::6]:
        first = puzzle.solution[0]
        view = Match.load(replace(puzzle.record, actions=(first,))).view(0)
        way = max(every_way_out(view.hand, view.melds), key=str)
        actions = [first, *way.swaps, *laying(way.groups[::-1]), Discard(way.last)]
        if sorted(map(str, actions)) != sorted(puzzle.solution):
            others.append((puzzle, actions))
    assert len(others) >= 10
    for puzzle, actions in others:
        client = sit(puzzle)
        assert {standing(play(client, action)) for action in actions[:-1]} == {"open"}
        assert standing(play(client, actions[-1])) == "solved"


def test_the_wrong_card_and_an_early_discard_are_misses_and_nobody_else_moves(sit):
    puzzle = SAMPLE[5]
    other = "draw" if puzzle.solution[0] == "take" else "take"
    assert standing(play(sit(puzzle), other)) == "missed"
    client = sit(puzzle)
    view = play(client, puzzle.solution[0])
    assert standing(play(client, Discard(view.hand[0]))) == "missed"
    for _ in range(3):
        client.tick(600)
    assert client.snapshot.number == 2


def test_hints_alone_give_the_shortest_way(sit):
    for puzzle in SAMPLE[::3]:
        client = sit(puzzle)
        for text in puzzle.solution:
            assert str(next_step(puzzle, client.snapshot.view)) == text
            play(client, text)


def test_hints_lead_out_from_any_muddle(sit):
    chance, given = Random(1), []
    for puzzle in SAMPLE:
        client = sit(puzzle)
        view = play(client, puzzle.solution[0])
        for _ in range(3):
            if plays := [it for it in legal_actions(view) if not isinstance(it, Discard | Undo)]:
                view = play(client, chance.choice(plays))
        for _ in range(16):
            if standing(view) == "open":
                given.append(next_step(puzzle, view))
                view = play(client, given[-1])
        assert standing(view) == "solved", puzzle.id
    assert Undo() in given
