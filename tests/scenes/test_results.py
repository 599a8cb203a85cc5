import re

import pytest
from msgspec.structs import replace

from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.poker.presenter.results import SCORECARD
from game.present.results import results_of
from game.present.terms import forfeit_warning
from game.table import requests as ask
from game.table.messages import Result
from scenes.screens.results import ResultsScene


def test_yaniks_standings_say_when_each_loser_burned(driver):
    rules = {"start": 50, "reentries": "never"}
    driver.app.start(Setup("yanik", PRACTICE, (SeatChoice(None, "easy"),) * 4, rules))
    driver.top.rush()
    driver.until(lambda: isinstance(driver.top, ResultsScene))
    winner, *losers = (text for text in driver.texts if re.match(r"Penalty \d", text))
    hands = [int(re.fullmatch(r"Penalty \d+ · burned in hand (\d+)", text)[1]) for text in losers]
    assert "out" not in winner
    assert hands == sorted(hands, reverse=True)
    assert (len(hands), hands[0]) == (3, driver.top.view.hand_number)


def forfeited(driver, room):
    table = driver.seat_people("poker", ["Ali"], seats=2, room=room)
    table.send(ask.Forfeit(0))
    driver.until(lambda: isinstance(driver.top, ResultsScene))
    return table.snapshot


def test_the_results_say_who_left_and_what_a_rematch_costs(driver):
    forfeited(driver, room=2)
    assert [text.endswith(" · left") for text in driver.texts if " pts" in text] == [False, True]
    assert "Rematch · 2 ÖP" in driver.texts and not driver.flaws()


def test_the_question_mark_of_a_rating_is_explained(driver):
    forfeited(driver, room=0)
    assert "too few matches" in " ".join(driver.texts) and not driver.flaws()


def test_the_results_of_a_first_release_host_can_be_shown(driver):
    snapshot = forfeited(driver, room=0)
    told = snapshot.result
    less = Result(told.ranking, told.winnings, told.seed, told.balances, told.ratings)
    results = results_of(replace(snapshot, result=less), SCORECARD)
    assert [(each.seat, each.place) for each in results.standings] == [(1, 1), (0, 2)]
    assert "?" in results.earned[0].rating == driver.top.results.earned[0].rating


@pytest.mark.parametrize(
    ("uncertain", "moved", "shown"),
    [(True, -184, 0), (True, 184, 0), (True, -20, -20), (False, -60, -60)],
)
def test_a_steep_change_of_an_uncertain_rating_is_not_shown(driver, uncertain, moved, shown):
    snapshot = forfeited(driver, room=0)
    before = replace(snapshot.result.ratings[0][0], uncertain=uncertain)
    ratings = ((before, replace(before, points=before.points + moved)), None)
    told = replace(snapshot, result=replace(snapshot.result, ratings=ratings))
    assert results_of(told, SCORECARD).earned[0].change == shown


def test_a_seed_that_is_still_secret_is_not_shown(driver):
    snapshot = forfeited(driver, room=0)
    secret = replace(snapshot, result=replace(snapshot.result, seed=""))
    assert results_of(secret, SCORECARD).proof == driver.top.results.proof[1:]


def test_a_place_that_is_shared_after_a_newcomer_is_explained(driver):
    snapshot = forfeited(driver, room=0)
    former = ((snapshot.occupants[0], 0),)

    def note(places):
        result = replace(snapshot.result, places=places, former=former)
        return results_of(replace(snapshot, result=result), SCORECARD).former

    assert "shared" in note((2, 2)) and "shared" not in note((2, 1))


def test_leaving_a_friendly_is_not_said_to_be_rated():
    setup = Setup("poker", PRACTICE, (SeatChoice(None, "easy"),) * 2)
    assert "rated" in forfeit_warning(setup, "Ali")
    assert "rated" not in forfeit_warning(replace(setup, friendly=True), "Ali")
