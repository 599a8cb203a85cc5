"""What sets the levels and the styles apart, and what none of them does."""

from itertools import islice, pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.engine import LEVELS
from game.core.match import Match
from game.core.record import decode_record
from game.poker.ai.coaching.lookahead import Outlook
from game.poker.ai.levels.players import PLAYERS
from game.poker.ai.levels.styles import STYLES, styled
from game.poker.entry import RULES
from game.poker.rules import actions as act
from tests.bench import poker_styles
from tests.bench.poker_absurd import absurdity

INPUTS = Path(__file__).parents[3] / "inputs"
SHAPES = [
    parse_cards(hand)
    for hand in (
        "Ah Qs 9h 8d 7c", "8h 8s Ad Jc 9c", "9h 9s 7d 7c Kc",
        "7h 7s 7d Kc 9c", "Jh Ts 9d 8c 7c", "8h 8s 8d 8c Kc",
    )
]  # fmt: skip


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_pays_its_last_point_for_a_great_pot(level):
    match = Match.load(decode_record((INPUTS / "one-point-to-call.json").read_bytes()))
    view = match.view(1)
    assert (view.points[1], view.pot) == (1, 203)
    for style in STYLES:
        assert all(styled(level, style)(view, Random(seed)) == [act.CALL] for seed in range(20))
    assert absurdity(view, act.PASS)


def test_orta_is_not_bullied_off_three_of_a_kind(decisions):
    """If it were, a player who said REST with every hand would win two matches in three."""
    seen = next(
        view for view, _ in decisions(["shover"] * 4, 1) if view.phase == "bet" and any(view.all_in)
    )

    def calls(hand):
        view = replace(seen, hand=parse_cards(hand))
        return sum(PLAYERS["normal"](view, Random(seed)) == [act.CALL] for seed in range(40))

    assert calls("7h 7s 7d Kc 9c") > 20 and calls("9h 9s 7d 7c Kc") == 0


def large_then_least(view, rng):
    """Builds a great pot before the draw, and bets next to nothing after it."""
    raised = act.Raise(view.ante if view.phase == "final" else 150)
    return [raised] if RULES.check(view, raised) is None else PLAYERS["station"](view, rng)


def test_no_level_in_any_style_makes_an_absurd_move(decisions, rough_solving):
    rng, absurd = Random(1), set()
    tables = [["minbet", "overbet", "station", "potter"], ["minbet", "station"], ["overbet"] * 3]
    for seed, names in enumerate([*tables, [large_then_least, "station", "station"]]):
        rules = {"ranking": ("standard", "traditional")[seed % 2], "ante": 2}
        for seen, _ in islice(decisions(names, seed, **rules), 0, 120, 3):
            for view in (replace(seen, hand=hand) for hand in SHAPES):
                absurd |= {absurdity(view, action) for action in RULES.legal_actions(view)}
                for level in LEVELS:
                    (action,) = styled(level, rng.choice(list(STYLES)))(view, rng)
                    assert RULES.check(view, action) is None
                    assert absurdity(view, action) is None, (level, view, action)
    assert len(absurd) >= 10  # nearly every absurd move was there to be made


@pytest.mark.parametrize("seats", [2, 4])
def test_each_level_gives_away_less_than_the_one_below(decisions, solving, monkeypatch, seats):
    """In answering Usta's bet before the draw, by the lookahead: results would take too long."""
    monkeypatch.setattr("game.poker.ai.coaching.ranges._ordinary_likelihood", lambda *_: 0)
    solving(2)  # only the first round is judged, and that is not solved in play
    played = (
        view for seed in range(99) for view, _ in islice(decisions(["honest"] * seats, seed), 30)
    )
    lost, rng = {level: [] for level in LEVELS}, Random(0)
    for view in islice((view for view in played if view.phase == "bet"), 120):
        outlook = Outlook(view)
        made = [(level, *PLAYERS[level](view, rng)) for level in LEVELS * 4]
        # At four seats raises take long to value, and calls alone tell the levels apart.
        if seats > 2:
            made = [(level, one if one == act.PASS else act.CALL) for level, one in made]
        best = max(map(outlook.worth, [act.CALL, act.PASS, *(one for _, one in made)]))
        for level, action in made:
            lost[level].append((best - outlook.worth(action)) / view.ante)
    means = [fmean(lost[level]) for level in LEVELS]
    assert all(lower > 1.2 * higher for lower, higher in pairwise(means)), means


def test_two_hundred_deals_tell_the_styles_apart():
    shown = {style: poker_styles.figures("normal", style, 200, 1, "honest") for style in STYLES}
    assert [poker_styles.guess(its, shown["plain"]) for its in shown.values()] == list(STYLES)
