"""A lesson's own club seats the learner as they are."""

import pytest

from game.ai.worker import Worker
from game.club.matches.seating import PORTRAITS, Member
from game.core.text import catalogue
from game.present.study.lessons import lessons
from game.table.lessons import open_lesson


@pytest.mark.parametrize(("name", "avatar"), [("Ayşe", 3), ("Kaptan Nuri", PORTRAITS - 1)])
def test_the_learner_keeps_their_name_and_even_a_portrait_that_was_a_prize(name, avatar):
    client, _ = open_lesson("yanik", "burning", Member(7, name, avatar, False, 0, 0), Worker())
    client.host.sitting.refresh()  # as whenever a stake moves
    learner, *others = client.host.sitting.occupants
    assert (learner.name, learner.avatar) == (name, avatar)
    assert name not in [other.name for other in others]


def test_every_lesson_has_the_same_teacher_and_a_pot_for_each_player():
    teachers = set()
    for game, names in lessons().items():
        for name in names:
            client, _ = open_lesson(game, name, Member(7, "Ayşe", 3, False, 0, 0), Worker())
            occupants, table = client.host.sitting.occupants, client.host.sitting.match.state
            teachers.add(occupants[len(occupants) // 2].name)
            assert game != "yanik" or table.pot == sum(table.seated)
    assert len(teachers) == 1


@pytest.mark.parametrize(
    ("language", "key", "words"),
    [
        ("en", "drawing.1", ("ace", "10")),
        ("tr", "drawing.1", ("As ", "10")),
        ("en", "burning.5", ("stake, a pot",)),
        ("tr", "burning.5", ("yani bir pot",)),
        ("en", "hands.0", ("That is the pot",)),
    ],
)
def test_the_aces_value_and_the_pot_are_taught(language, key, words):
    assert all(word in catalogue(language)[f"lesson.{key}"] for word in words)
