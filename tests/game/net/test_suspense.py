import pytest

from game.net.protocol.outgoing import Shown


def ended(house, game, phase):
    """A deal has ended, and the shared table has yet to show its last move."""
    people = house.table(game, names=("Ayşe", "Bora", "Cem", "Dila"), clock=60, rules={})

    def has_ended():
        asks = people[0].table["phase"] == phase
        return asks and (phase == "reentry" or people[0].snapshot["unready"])

    house.play(people, has_ended)
    table = people[0].table
    assert table["phase"] == phase
    house.service.context.shown = Shown(table["table"], table["number"] - 1)
    return people[0], table["number"]


@pytest.mark.parametrize(
    ("game", "phase", "seconds"), [("poker", "between", 5), ("yanik", "reentry", 60)]
)
def test_no_clock_runs_until_the_shared_table_has_shown_the_end(house, game, phase, seconds):
    person, number = ended(house, game, phase)
    house.wait(15)
    house.service.context.shown = Shown(person.table["table"], number)
    house.wait(seconds - 2)
    assert person.table["number"] == number
    house.wait(4)
    assert person.table["number"] > number


def test_a_shared_table_that_stands_still_holds_no_deal_for_ever(house):
    person, number = ended(house, "poker", "between")
    house.wait(37)
    assert person.table["number"] > number
