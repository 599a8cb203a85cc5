"""The plate that stands for a seat."""

from unittest.mock import Mock

import pytest
from pygame import FRect

from scenes.table import seats


@pytest.mark.parametrize("score_width", [60, 90, 120])
def test_the_score_keeps_a_space_from_the_level(monkeypatch, score_width):
    monkeypatch.setattr(seats, "draw_face", Mock())
    ui = Mock(measure=Mock(return_value=(score_width, 20)))
    plate = Mock(score="Penalty 27", gone=False, meter=None, tag="")
    rect = FRect(0, 0, seats.COLUMN, seats.PLATE_HEIGHT)
    seats.draw_plate(ui, rect, Mock(level="easy"), plate, Mock(), in_turn=False)
    level, score = (call.args[1] for call in ui.text.call_args_list)
    assert level.left - score.right >= 6
