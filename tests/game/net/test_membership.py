"""Being the same person, as the server sees it: entry, tokens, claims and their limits."""

import json
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from game.club.guests import token_hash
from game.club.hosting import HostingClub
from game.core.errors import Problem
from tests.game.net.support import SHORT, House

SECRET, OTHER_SECRET = "s" * 32, "t" * 32


def knock(house, name="Ayşe", address="10.0.0.1", **keys):
    """Returns the client, and the code of a refusal."""
    client = house.connect(address)
    return client, client.ask("hello", **{"protocol": 1, "key": house.key, "name": name, **keys})


def claim(house, name="Ayşe", secret=SECRET, **keys):
    client, refusal = knock(house, name, claim=True, secret=secret, **keys)
    assert refusal is None
    return client, client.last("claimed")["number"]


def member(house, name="Ayşe"):
    client = house.join(name)
    client.do("ping")
    return client


def answer(house, number, approve=True):
    house.club.guests.claims.answer(number, approve=approve)
    house.wait(0.6)


def who(client):
    return client.last("welcome")["you"]["id"]


def kinds(client):
    return {message["type"] for message in client.heard}


@pytest.mark.parametrize(
    ("wanted", "given"), [(6, [6, 0, 2, 4, 8, 10, 12, 14, 6]), (7, [7, 1, 3]), (35, [35, 35])]
)
def test_a_newcomer_gets_a_like_portrait_that_nobody_wears(house, wanted, given):
    guests = [house.join(f"Guest {number}", avatar=wanted) for number in range(len(given))]
    assert [guest.last("welcome")["you"]["avatar"] for guest in guests] == given


# Coming in is safe to repeat


@pytest.mark.parametrize("restart", [False, True])
def test_a_lost_welcome_is_given_again(club, house, restart):
    lost = house.join("Ayşe")
    lost.drop()
    again = (House(club) if restart else house).join("Ayşe")
    assert who(again) == who(lost)
    assert [(guest.name, guest.balance) for guest in club.guests.all()] == [("Ayşe", 25)]
    assert again.again().token == again.token


def test_only_the_same_device_repeats_an_entry_whose_connection_still_seems_open(house):
    lost = house.join("Ayşe", secret=SECRET)
    assert knock(house)[1] == knock(house, secret=OTHER_SECRET)[1] == "net.name_taken"
    assert who(house.join("Ayşe", secret=SECRET)) == who(lost)
    assert lost.closed


def test_a_connected_newcomer_without_a_secret_is_not_displaced(house):
    first = house.join("Ayşe")
    assert (knock(house)[1], first.closed) == ("net.name_taken", False)


@pytest.mark.parametrize("sign", ["message", "token", "personal link"])
def test_a_name_stops_opening_the_door_once_its_token_has_arrived(club, house, sign):
    client = house.join("Ayşe", secret=SECRET)
    if sign == "message":
        client.do("ping")
    elif sign == "token":
        client = client.again()
    else:
        club.guests.replace_token(who(client))
    client.drop()
    for each in (house, House(club)):
        assert knock(each, secret=SECRET)[1] == "net.name_taken"


def test_a_repeated_entry_needs_the_key(house):
    house.join("Ayşe").drop()
    assert knock(house, key="WRONGKEY")[1] == "net.wrong_key"


@pytest.mark.parametrize("unseen", ["\u3164", "\ufe0f"])
def test_there_is_no_second_ayse(house, unseen):
    member(house).drop()
    assert knock(house, f"Ayşe{unseen}")[1] == "net.name_taken"


# New members from one address


def test_of_thirty_new_names_twelve_come_to_forfeit(club):
    house = House(club, pace=1)
    winner, _ = knock(house, "Winner", "10.0.0.2")
    refusals = []
    for number in range(30):
        puppet, refusal = knock(house, f"Puppet {number}")
        refusals.append(refusal)
        if refusal is None:
            winner.do("create", game="poker", room=10, seats=[None, None], rules=SHORT["poker"])
            puppet.do("sit", table=winner.table["table"])
            winner.do("start")
            house.wait(0.2)
            puppet.do("leave")
    assert refusals == [None] * 12 + ["net.too_many_new_members"] * 18
    assert club.member(who(winner)).balance == 25 + 12 * 10


def test_an_address_that_is_at_its_limit_loses_no_member_and_waits_an_hour(club, caplog):
    house = House(club, pace=1)
    assert [knock(house, " ")[1] for _ in range(20)] == ["club.name.empty"] * 20
    for _ in range(20):
        house.join("Lost").drop()
    first, *_ = crowd = [member(house, f"Guest {number}") for number in range(11)]
    assert "--proxy" in caplog.text
    assert knock(house, "Late")[1] == "net.too_many_new_members"
    assert knock(house, "Guest 1")[1] == "net.name_taken"
    for client in (*crowd, first.again(), house.join("Lost"), claim(house, "Guest 1")[0]):
        client.drop()
    assert knock(house, "Elsewhere", "10.0.0.2")[1] is None
    house.wait(3599)
    assert knock(house, "Late")[1] == "net.too_many_new_members"
    house.wait(2)
    assert knock(house, "Late")[1] is None


def test_pace_0_lifts_the_limit_on_new_members(house):
    assert not any(knock(house, f"Guest {number}")[1] for number in range(30))


# Recognizing a token


def test_a_club_shows_which_tokens_it_knows_and_disturbs_nobody(club, house):
    ayse, bora, cem = (member(house, name) for name in ("Ayşe", "Bora", "Cem"))
    club.guests.remove(who(cem))
    stranger = house.connect()
    prints = [token_hash(token)[:16] for token in ("0" * 32, ayse.token, cem.token)]
    stranger.do("recognize", prints=prints)
    holder = {"hash": token_hash(ayse.token), "name": "Ayşe"}
    assert stranger.heard == [{"type": "recognized", "members": [holder]}]
    assert not ayse.closed
    assert stranger.ask("hello", protocol=1, token=holder["hash"]) == "net.unknown_token"
    assert bora.ask("recognize", prints=[]) == "net.hello_twice"


@pytest.mark.parametrize("prints", [[""], ["a"], ["%" * 16], ["a" * 16 + "\n"], ["a" * 16] * 21])
def test_tokens_cannot_be_fished_for_by_short_or_many_prints(house, prints):
    member(house)
    assert house.connect().ask("recognize", prints=prints) == "net.malformed"


def test_asking_does_not_lengthen_the_wait_for_hello(house):
    client = house.connect()
    for _ in range(11):
        client.ask("recognize", prints=[])
        house.wait(1)
    assert client.last("refused")["code"] == "net.no_hello"


# "That is me"


def test_an_approved_claim_gets_the_seat_and_until_then_nothing(house):
    people = house.table()
    ayse = next(each for each in people if each.last("welcome")["you"]["name"] == "Ayşe")
    phone, number = claim(house, "AYŞE")
    for kind, keys in [("lobby", {}), ("watch", {"table": 1}), ("say", {"text": "a"})]:
        assert phone.ask(kind, **keys) == "net.hello_first"
    next(each for each in people if each.table["moves"]).move()
    ayse.do("say", text="merhaba")
    house.wait(60)
    phone.do("ping")
    assert kinds(phone) == {"claimed", "refused", "pong"}
    assert not (phone.closed or ayse.closed)
    assert not any("claimed" in kinds(each) for each in people)

    answer(house, number)
    assert (who(phone), phone.table["hand"]) == (who(ayse), ayse.table["hand"])
    assert ayse.last("bye")["code"] == "net.replaced"
    assert knock(house, token=ayse.token)[1] == "net.unknown_token"
    stored = "\n".join(house.club.store.connection.iterdump()).lower()
    assert not any(it in stored or it.encode().hex() in stored for it in (SECRET, phone.token))


def test_an_approval_is_for_the_device_that_showed_the_number(house):
    member(house).drop()
    (real, number), (impostor, other) = claim(house), claim(house, secret=OTHER_SECRET)
    assert number != other
    answer(house, number)
    assert "welcome" in kinds(real)
    assert impostor.last("refused")["code"] == "net.claim_declined"
    member(house, "Bora").drop()
    assert "welcome" not in kinds(claim(house, "Bora")[0])
    assert "welcome" not in kinds(claim(house, secret="u" * 32)[0])


def test_a_claim_outlasts_a_locked_phone_a_restart_and_a_lost_welcome(club, house):
    ayse = member(house)
    phone, number = claim(house)
    phone.drop()
    house = House(club)
    assert [it.number for it in house.service.door.claims] == [number]
    answer(house, number)
    for _ in range(2):
        assert who(house.join("Ayşe", claim=True, secret=SECRET)) == who(ayse)
    club.guests.replace_token(who(ayse))
    assert knock(house, claim=True, secret=SECRET)[1] == "net.claim_declined"


def test_a_claim_without_a_secret_is_answered_on_its_connection(house):
    member(house)
    phone, number = claim(house, secret=None)
    answer(house, number)
    assert "welcome" in kinds(phone)


@pytest.mark.parametrize(
    ("end", "code"),
    [
        ("decline", "net.claim_declined"),
        ("an hour", "net.claim_lapsed"),
        ("new key", "net.wrong_key"),
        ("removal", "net.no_such_guest"),
        ("withdraw", None),
    ],
)
def test_a_claim_that_is_not_approved_changes_nothing(end, code):
    now = [datetime(2026, 3, 11, 20)]
    with closing(HostingClub.in_memory(lambda: now[0])) as club:
        house = House(club)
        ayse = member(house)
        phone, number = claim(house)
        {
            "decline": lambda: club.guests.claims.answer(number, approve=False),
            "an hour": lambda: now.insert(0, now[0] + timedelta(hours=1)),
            "new key": club.guests.change_key,
            "removal": lambda: club.guests.remove(who(ayse)),
            "withdraw": lambda: phone.do("withdraw"),
        }[end]()
        house.wait(0.6)
        assert [each["code"] for each in phone.all("refused")] == [code] * bool(code)
        assert ("welcome" in kinds(phone), house.service.door.claims) == (False, ())
        assert not ayse.closed
        with pytest.raises(Problem, match=r"net\.no_such_claim"):
            club.guests.claims.answer(number, approve=True)


def test_a_withdrawal_that_crosses_the_approval_costs_no_seat(house):
    first, _ = house.table()
    first.do("withdraw")
    assert first.table["hand"]


def test_what_cannot_be_claimed(club, house):
    club.create_profile("Host", 0)
    member(house)
    assert knock(house, claim=True, key="WRONGKEY")[1] == "net.wrong_key"
    assert knock(house, claim=True, secret="short")[1] == "net.malformed"
    assert knock(house, "host", claim=True)[1] == "net.hosts_own"
    for name in ("Nobody", club.regulars(1)[0].name):
        assert knock(house, name, claim=True)[1] == "net.no_such_guest"
    assert house.service.door.claims == ()


def test_the_host_cannot_be_flooded_with_claims(house):
    member(house)

    def thirteen(address):
        return [knock(house, address=address, claim=True)[1] for _ in range(13)]

    for number in range(4):
        assert thirteen(f"10.0.1.{number}") == [None] * 12 + ["net.too_many_claims"]
    assert thirteen("10.0.1.9") == [None] * 2 + ["net.too_many_claims"] * 11


def test_one_connection_waits_for_a_claim_and_only_while_it_answers_pings(house):
    member(house)
    (older, number), (newer, same) = claim(house), claim(house)
    house.wait(11)
    assert (number, older.closed, newer.closed) == (same, True, False)
    newer.answers_pings = False
    house.wait(26)
    assert newer.closed


def test_no_message_approves_a_claim(house):
    ayse, bora = house.table()
    phone, number = claim(house)
    for client in (ayse, bora, phone):
        for kind in ("approve", "claimed", "claim"):
            assert client.raw(json.dumps({"type": kind, "number": number})) == "net.malformed"
    phone.do("hello", protocol=1, key=house.key, name="Ayşe", claim=True, secret=SECRET)
    house.wait(1)
    assert "welcome" not in kinds(phone)
