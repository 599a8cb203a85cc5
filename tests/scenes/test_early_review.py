"""A match's decisions are judged while it is played, by a worker of their own."""

import pytest

from game.ai.review import review_point
from game.ai.worker import Worker
from game.core.timeline import Timeline
from game.table.early_review import EarlyReview
from scenes.screens.review import Review
from scenes.shell import routes
from tests.scenes.backstage import match_of, sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player

pytestmark = pytest.mark.usefixtures("blank_art")


class Counting(Worker):
    """It finishes as many judgements as the test allows, and any other work."""

    def __init__(self, allowed=10**6):
        super().__init__(inline=True)
        self.judged, self.allowed = [], allowed

    def submit(self, function, *arguments):
        job = super().submit(function, *arguments)
        if function is review_point:
            self.judged.append(arguments[1])
            place = len(self.judged)
            job.done = lambda: place <= self.allowed
        return job


def play(driver, actions):
    table, player = driver.top, Player(driver)
    for _ in as_long_as(lambda: len(match_of(table).actions) < actions):
        player.step("easy")
    return table


def reviewed(driver, table):
    sitting_of(table).wind_up()
    driver.app.open(routes.StoredReplay(table.snapshot.match_id, reviewing=True))
    driver.until(lambda: driver.top.review.progress == 1)
    return driver.top.review


@pytest.mark.parametrize("game", ["yanik", "poker"])
def test_the_review_has_nothing_left_to_judge_and_finds_the_same(driver, game):
    driver.app.worker, driver.app.judge = (opponents := Counting()), Counting()
    driver.seat_people(game, ["Ali"], room=0)
    review = reviewed(driver, play(driver, 40))
    assert opponents.judged == []
    points, levels = review.timeline.decisions([0]), [None, "easy", "easy", "easy"]
    anew = list(filter(None, (review_point(game, *point, levels) for point in points)))
    assert review.decisions == anew != []


def test_a_resumed_match_catches_up(driver):
    driver.seat_people("yanik", ["Ali"], room=0)
    earlier = play(driver, 25)
    driver.app.worker = opponents = Counting()
    driver.app.sit(sitting_of(earlier))
    for _ in range(20):
        driver.tick()
    assert reviewed(driver, driver.top).decisions and opponents.judged == []


def test_a_review_does_not_wait_for_the_judge(driver):
    driver.app.worker, driver.app.judge = (opponents := Counting()), (judge := Counting(2))
    driver.seat_people("yanik", ["Ali"], room=0)
    reviewed(driver, play(driver, 25))
    assert opponents.judged == judge.judged[2:] != []


def test_a_verdict_is_not_taken_for_another_decision_of_the_same_number(driver):
    table = driver.seat_people("yanik", ["Ali"], room=0)
    driver.until(lambda: table.board.my_turn)
    early, snapshot = EarlyReview(Worker(inline=True)), table.snapshot
    draw, levels = table.game.parse_action("draw"), [it.level for it in snapshot.occupants]
    early.note(snapshot, draw)
    at = (snapshot.number, 0)
    assert early.finished((*at, snapshot.view, draw), levels)
    assert not early.finished((*at, snapshot.view, table.game.parse_action("take")), levels)
    assert not early.finished((*at, match_of(table).view(1), draw), levels)
    assert not early.finished((*at, snapshot.view, draw), [None] * 4)


def test_a_stored_match_shows_its_first_findings_and_then_fills_in(driver):
    driver.seat_people("yanik", ["Ali"], room=0)
    table = play(driver, 80)
    whole = Review(driver.app, Timeline(match_of(table).record()), [0])
    for _ in as_long_as(lambda: whole.progress < 1):
        whole.work()
    first = min(each.index for each in whole.marked)
    driver.seat_people("poker", ["Bora"], room=0)
    allowed = sum(point[0] <= first for point in whole.timeline.decisions([0]))
    driver.app.worker = slow = Counting(allowed)
    driver.app.open(routes.RecordReview(match_of(table).record(), table.snapshot.occupants))
    driver.until(lambda: driver.has("decision.0"))
    driver.click("decision.0")
    assert "The Master is weighing each decision…" in driver.texts and driver.flaws() == []
    slow.allowed = 10**6
    driver.until(lambda: any("chance of winning" in text for text in driver.texts))
    assert driver.top.review.progress == 1 and driver.has("show")
