from tests.scenes.monkey import Monkey


def test_random_input_breaks_nothing(blank_art, tmp_path):
    monkey = Monkey(7, tmp_path)
    monkey.run(4000)
    assert len(monkey.visits) >= 12
    assert monkey.visits.keys() >= {"HubScene", "TourScene", "DailyScene"}
    assert {"PuzzleScene", "ClockScene"} <= monkey.visits.keys()
    assert {"BillScene", "CounterScene"} <= monkey.visits.keys()
    assert monkey.slips.keys() == {"click", "right click", "tap", "hold", "chord", "pad"}
