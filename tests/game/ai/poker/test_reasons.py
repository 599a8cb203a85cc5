"""The coach's sentences, for moves that the test picks, so that no retraining moves them."""

import pytest

from game.core.timeline import Timeline
from game.poker.ai.coaching import reasons
from game.poker.ai.coaching.judging import Verdicts
from game.poker.rules.actions import CALL, PASS, Raise
from tests.scenes.positions import poker

KINGS, ACES, NOTHING = "Kh Kd 7c 8d 9s", "Ah Ad 7s 8c Jd", "Jh Td 9c 7h Ks"


def said_for(advice, hands, actions, **position):
    record = poker(hands, actions, **position)
    verdicts = Verdicts(Timeline(record).view(len(actions), 0))
    verdicts.advice = advice
    return reasons.for_the_advice(verdicts)[0]


@pytest.mark.parametrize(("advice", "said"), [(PASS, "pass_last"), (Raise(5), "open")])
def test_the_last_to_speak_is_promised_no_other_opener(advice, said):
    assert said_for(advice, [ACES, NOTHING], ["pass"], dealer=0) == f"poker.hint.{said}"


def test_points_that_come_back_are_no_side_pot_to_call_for():
    said = said_for(CALL, [NOTHING, KINGS], ["rest"], dealer=0, points=[500, 200])
    assert said == "poker.hint.call_close"


def test_a_strong_hand_is_told_to_lie_in_wait_and_not_to_fear_a_raise():
    rules = {"pack": "by_players"}
    record = poker(["Jc Jh Js Kh Ks", "Ah Qd 9c Td 9h"], [], dealer=1, rules=rules)
    verdicts = Verdicts(Timeline(record).view(0, 0))
    verdicts.advice = PASS
    verdicts.outlook.answers = lambda bet: (0.1, 0.9)  # Few fold; the others are beaten.
    assert reasons.against(verdicts, Raise(5), for_the_lead=False)[0] == "poker.why.trap"


def test_a_call_without_the_odds_is_told_so_where_there_is_a_side_pot():
    hands = ["Kh Qd Jd 9c 7s", "Kc Ks 7d 7h Ac", "Qh Js Td 9s 8c"]
    record = poker(hands, ["pass", "rest", "call"], dealer=2, points=[230, 40, 360])
    verdicts = Verdicts(Timeline(record).view(3, 0))
    verdicts.advice = PASS
    assert reasons.against(verdicts, CALL, for_the_lead=False)[0] == "poker.why.called_more"
