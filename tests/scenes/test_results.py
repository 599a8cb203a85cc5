import re

from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from scenes.screens.results import ResultsScene


def test_yaniks_standings_say_when_each_loser_burned(driver):
    rules = {"start": 50, "reentries": "never"}
    driver.app.start(Setup("yanik", PRACTICE, (SeatChoice(None, "easy"),) * 4, rules))
    driver.top.rush()
    driver.until(lambda: isinstance(driver.top, ResultsScene))
    winner, *losers = (text for text in driver.texts if re.match(r"Penalty \d", text))
    hands = [int(re.fullmatch(r"Penalty \d+ · out in hand (\d+)", text)[1]) for text in losers]
    assert "out" not in winner
    assert hands == sorted(hands, reverse=True)
    assert (len(hands), hands[0]) == (3, driver.top.view.hand_number)
