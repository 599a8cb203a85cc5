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
