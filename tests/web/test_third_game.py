"""The toy game of tests/toy on the page, with no change to any shared file."""

import time

import pytest

from game.ai.worker import Worker


@pytest.fixture(autouse=True)
def registered_before_the_club_opens(toy, monkeypatch):
    """The opponents think in this process, since no other has the toy registered."""
    monkeypatch.setattr("game.net.server.workers.Worker", lambda **_: Worker(inline=True))


def test_it_is_set_up_and_played_to_its_results(open_page):
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    phone.tap("#play-toy")
    assert phone.text(".table h1") == "High Card"
    own_style = "getComputedStyle(document.querySelector('.actions')).letterSpacing"
    assert phone.page.evaluate(own_style) == "1px"
    pressed, deadline = set(), time.monotonic() + 60
    while "rematch" not in (buttons := phone.choices()["buttons"]):
        assert time.monotonic() < deadline, "the table is stuck"
        for name in {"swap", "ready"}.intersection(buttons):
            phone.touch(f"#{name}")
            pressed.add(name)
    assert pressed == {"swap", "ready"}
    assert "Points: 3" in phone.text(".places li")
