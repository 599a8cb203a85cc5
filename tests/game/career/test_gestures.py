from datetime import datetime

import pytest
from msgspec.structs import replace

from game.club.career import acquaintance
from game.club.career.heard import EVENING, HeardThisEvening
from game.club.career.rules.regulars import BY_AVATAR
from game.club.career.rules.talk import NOD
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.present.talk import tea_bill
from game.table.requests import Gesture
from game.table.tea import Tea
from tests.bench.talk import evening, repeats
from tests.game.career.support import against, client_of, finish


def do(client, kind, to=None, seat=0):
    client.send(Gesture(seat, kind, to))
    *_, answer = client.receive()
    return answer


def again(club, sitting):
    return club.start(club.rematch_setup(sitting.setup))


def kind_of(remark):
    return remark.key.split(".")[2]


def test_a_regular_answers_in_their_own_words_first_and_never_twice(club, me):
    sitting = club.start(against(me))
    client, regular = client_of(sitting), BY_AVATAR[sitting.occupants[2].avatar]
    replies = [do(client, "tease", 2).remark.reply for _ in range(12)]
    keys = [reply.key for reply in replies]
    assert {reply.seat for reply in replies} == {2}
    assert all(key.startswith(f"talk.{regular.id}.tease.") for key in keys[:2])
    assert len(set(keys[:10])) == 10 and keys[10:] == [NOD, NOD]
    assert not sitting.match.actions


def test_a_glass_is_drunk_ordered_and_sent_and_the_loser_pays_no_points(club, me):
    client = client_of(sitting := club.start(against(me)))
    assert [do(client, "sip").tea.sips[0] for _ in range(3)] == [1, 2, 3]
    assert do(client, "sip").code == "gesture.refused.empty"
    assert do(client, "order").served == 0 and do(client, "tea", 2).served == 2
    assert client.snapshot.tea.sips == (0, 1, 0, 0)
    balances = sitting.balances()
    finish(sitting, 4)
    client.tick(0)
    assert me.name in tea_bill(client.snapshot)
    restarted = replace(client.snapshot, tea=Tea.first_round(4, ()))
    assert tea_bill(restarted) == tea_bill(client.snapshot)
    assert sitting.balances() == balances


@pytest.mark.parametrize(("seat", "to"), [(0, 0), (0, None), (0, -1), (0, 4), (1, 2), (-4, 1)])
def test_a_gesture_is_from_ones_own_seat_to_another(club, me, seat, to):
    client = client_of(club.start(against(me)))
    before = client.snapshot
    code = "table.refused.not_your_seat" if seat else "gesture.refused.nobody"
    assert do(client, "tea", to, seat).code == code and client.snapshot == before


def test_nobody_answers_for_a_person(club, me):
    other = club.create_profile("Bora", 2)
    client = client_of(club.start(Setup("poker", 0, (SeatChoice(me.id), SeatChoice(other.id)))))
    remark = do(client, "greet", 0, seat=1).remark
    assert remark.reply is None and me.name in remark.words([me.name, "Bora"])


@pytest.mark.parametrize(("place", "kind"), [(1, "lost_to_you"), (4, "beat_you")])
def test_the_last_match_is_remembered(club, me, place, kind):
    client = client_of(again(club, finish(club.start(against(me)), place)))
    (first,) = client.receive()
    other = first.remark.seat % 3 + 1
    assert kind_of(first.remark) == kind_of(do(client, "greet", other).remark.reply) == kind
    assert kind_of(do(client, "greet", other).remark.reply) == "greet"


def test_a_long_run_of_losses_is_noticed_until_a_win(club, me):
    sitting, kinds = club.start(against(me)), []
    for place in (4, 4, 4, 4, 1):
        sitting = again(club, finish(sitting, place))
        kinds.append(kind_of(do(client_of(sitting), "greet", 1).remark.reply))
    assert [kind == "losing_run" for kind in kinds] == [False, False, False, True, False]


def test_a_tea_is_remembered_on_another_day_and_erased_with_the_profile(tmp_path):
    club = Club.open(tmp_path)
    club.ensure_profile()
    me = club.create_profile("Ayşe", 1)
    client = client_of(sitting := club.start(against(me)))
    do(client, "tea", 3)
    assert kind_of(do(client, "greet", 3).remark.reply) == "greet"
    setup = club.rematch_setup(finish(sitting, 2).setup)
    club.close()
    club = Club.open(tmp_path)
    (first,) = client_of(sitting := club.start(setup)).receive()
    assert (first.remark.seat, kind_of(first.remark)) == (3, "your_tea")
    finish(sitting, 2)
    assert not acquaintance.recall(club.store, me.id).teas
    club.delete_profile(me.id)
    club.close()
    assert not any(b"acquaintance" in path.read_bytes() for path in tmp_path.rglob("*.db*"))


def test_a_line_may_come_again_on_another_evening():
    now = [datetime(2026, 3, 2, 20)]
    club = Club.in_memory(lambda: now[0])
    here, there = (HeardThisEvening(club.store, lambda it=it: it) for it in ([1, 2], [3]))
    here.add("line")
    assert "line" in HeardThisEvening(club.store, lambda: [2, 3])
    assert "line" not in there
    now[0] += EVENING
    assert "line" not in here
    club.close()


def test_most_hands_have_talk_and_no_line_comes_twice_from_match_to_match():
    played = evening("poker", 0, hands=50)
    assert sum(map(bool, played)) > len(played) / 2 and not repeats(played)
    assert any(key.endswith(".reply") for hand in played for key in hand)
