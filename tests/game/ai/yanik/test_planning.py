from collections import Counter

from game.ai.review import review_point
from game.core.timeline import Timeline
from game.yanik.ai.coaching import planning
from game.yanik.ai.levels.players import PLAYERS
from tests.bench.career_play import play


def test_a_review_plans_from_no_position_twice(monkeypatch):
    match = play("yanik", {"start": 50, "reentries": "never"}, [PLAYERS["greedy"]] * 2, seed=3)[2]
    planned, rank = Counter(), planning.ranked_endings
    monkeypatch.setattr(
        planning, "ranked_endings", lambda view: planned.update([view]) or rank(view)
    )
    for point in Timeline(match.record()).decisions([0]):
        review_point("yanik", *point)
    assert any(view.checkpoints for view in planned)
    assert set(planned.values()) == {1}
