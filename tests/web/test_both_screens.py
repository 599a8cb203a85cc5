"""The real window and the real page say the same of seeded matches, whatever is lifted."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.core.cards import JOKER
from game.poker.rules.amounts import at_risk
from game.poker.rules.checks import legal_actions
from game.yanik.rules.checks import legal_actions as plays
from game.yanik.rules.guidance import marks
from game.yanik.rules.melds import melds_in
from tests.scenes.backstage import force, host_of, match_of
from tests.scenes.conftest import (  # noqa: F401 (fixtures)
    blank_art,
    driver,
    keep_backgrounds_and_glyphs,
)
from tests.web.readers import WindowReader, read_page, show

# The window has the piles themselves for these, and a button at each end of every meld.
ON_THE_FELT = {"draw": "stock", "take": "pile", "layoff": None}
MATCHES = {
    "yanik": [(3, True, {"start": 50}), (2, True, {"opening": "each"}), (8, False, {"start": 50})],
    "poker": [(4, True, {"points": 60}), (2, True, {"rest": "match"}), (3, False, {"deals": 3})],
}
MOST_MOVES, MOST_ALIKE = 300, 1  # of a match; and how many turns of one kind are read in it
MUST_BE_SEEN = {
    "yanik": (
        *("That is not a meld", "These cards make a meld", "Lift another card"),
        *("fits the table", "wins a joker", "Your melds will come back", "joker stand for"),
        *("re-enter", "Lay it off if it fits"),
    ),
    "poker": (
        *("Really fold?", "Go all in?", "Raise this much?", "you will have", "at most four"),
        *("pair of kings", "You can lose at most", "Call the all-in?"),
    ),
}


def next_move(match, chance):
    """At random, but for melds and lay-offs, which end a hand sooner and bring take-backs."""
    moves = match.game.legal_actions(match.view(match.state.turn))
    words = [str(move).split()[0] for move in moves]
    weights = {"meld": 60, "layoff": 30, "swap": 30, "reenter": 99, "rest": 0.3, "pass": 0.4}
    return chance.choices(moves, [weights.get(word, 1) for word in words])[0]


def kind_of_turn(view, game):
    if game == "poker":
        covers_all = at_risk(view) < view.points[view.seat]
        return view.phase, any(view.bets), view.rested, len(legal_actions(view)), covers_all
    if view.phase != "play":
        return view.phase, bool(view.discards)
    ways = {type(move) for move in plays(view)}
    return *sorted(way.__name__ for way in ways), JOKER in view.hand, len(view.hand) < 4


def random_lifts(view, game, chance):
    """From the highest card down, since lifting a run in its order tells the window its jokers."""
    if view.phase != {"yanik": "play", "poker": "draw"}[game]:
        return [()]
    sizes = [0, 1, chance.randint(2, 5)] if game == "yanik" else [chance.randint(0, 5), 5]
    lifts = [chance.sample(view.hand, min(size, len(view.hand))) for size in sizes]
    if game == "yanik":  # Chance alone would seldom lift a meld, or a card that fits.
        lifts += [chance.choice(it) for it in (melds_in(view.hand), list(zip(marks(view)))) if it]
    return [tuple(sorted(cards, reverse=True)) for cards in lifts]


def type_a_raise(driver, view, chance):  # noqa: F811
    if not driver.has("amount"):
        return ""
    most = view.bets[view.seat] + view.points[view.seat] - 1
    total = str(chance.randint(max(most // 2, max(view.bets) + view.step), most))
    driver.top.board.moves.typed = total
    return total


def compare_turn(reader, phone, game, chance):
    view = reader.table.snapshot.view
    reader.driver.tick()
    lifts, typed = random_lifts(view, game, chance), type_a_raise(reader.driver, view, chance)
    for cards, page in zip(lifts, read_page(phone, lifts, typed), strict=True):
        yield str(page)
        on_the_felt = ON_THE_FELT.keys() & page["buttons"] if game == "yanik" else ()
        apart = {name: page["buttons"].pop(name) for name in on_the_felt}
        odds = page.pop("odds")
        window = reader.read(cards, page["buttons"])
        if page["buttons"].get("undo", [""])[-1][:1] == ["says"]:
            page["buttons"]["undo"][0] = ""  # The window then has only its key.
        assert page == window, (view, cards)
        texts = reader.driver.texts
        shown = {f"{hand} {it}" for it, hand in pairwise(texts) if "%" in it}
        assert set(filter(None, odds.split(" · "))) == shown
        assert ("layoff" in apart) == bool(window["lit"])
        for name in apart.keys() - {"layoff"}:
            assert reader.press(reader.driver.control(ON_THE_FELT[name]), ()) == apart[name][2]


def compare_question(reader, phone):
    reader.driver.until(lambda: reader.driver.has("reenter"))
    (page,) = read_page(phone, [()])
    assert {page["prompt"], phone.text(".terms")} <= set(reader.driver.texts)
    for name, (label, *_) in page["buttons"].items():
        assert reader.driver.control(name).label == label
    reader.table.uncover()
    return str(page).lower()


@pytest.mark.usefixtures("blank_art")
@pytest.mark.parametrize("language", ["en"])
@pytest.mark.parametrize("game", MATCHES)
def test_the_same_offers_prompt_and_warnings(driver, phone, monkeypatch, game):  # noqa: F811
    said = []
    # As among people: with computers, the window hides the words of a hand that cannot open.
    for module in ("scenes.poker.scene", "game.poker.presenter.ahead"):
        monkeypatch.setattr(f"{module}.is_alone", lambda snapshot: False)
    for seed, aids, rules in MATCHES[game]:
        chance, play, turns = Random(seed), Random(seed), Counter()
        table = driver.seat_people(game, [f"P{seed}"], 3, 0, seed=seed, aids=aids, rules=rules)
        host_of(table).pacer.until_rested = lambda: 1
        reader, match = WindowReader(driver, table, monkeypatch), match_of(table)
        for _ in range(MOST_MOVES):
            if match.state.winner is not None or not table.snapshot.seats:
                break
            table.board.skip()
            view = table.snapshot.view
            if view.turn == view.seat and turns[kind := kind_of_turn(view, game)] < MOST_ALIKE:
                turns[kind] += 1
                show(phone, table.snapshot)
                if view.phase == "reentry":
                    said.append(compare_question(reader, phone))
                else:
                    said += compare_turn(reader, phone, game, chance)
            force(table, next_move(match, play))
    assert [words for words in MUST_BE_SEEN[game] if words not in " ".join(said)] == []
