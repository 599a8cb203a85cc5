import pygame
import pytest
from msgspec.structs import replace

from game.club.club import Club
from game.core.cards import format_cards, parse_cards, without
from game.core.engine import put
from game.core.match import game_named
from game.poker.rules.ranking import PACK
from game.registry import GAMES
from scenes.screens.results import ResultsScene
from scenes.table.overlays.curtain import Curtain
from tests.scenes.backstage import force, match_of, sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver, Player
from tests.scenes.positions import FOUR_HANDS

NAMES = ["Ayşe", "İsmail", "Zeynep"]


def swap_hidden_cards(state, seat):
    """Give a seat other cards, from the bottom of the stock."""
    hand = state.hands[seat]
    hands = put(state.hands, seat, state.stock[-len(hand) :])
    assert sorted(hands[seat]) != sorted(hand)
    return replace(state, hands=hands, stock=state.stock[: -len(hand)] + hand)


def film(game, changed_seat):
    """Every picture from the deal, through one person's turn, up to the next one's curtain."""
    rules = game_named(game)
    fair = rules.start

    def start(*arguments):
        state, events = fair(*arguments)
        return state if changed_seat is None else swap_hidden_cards(state, changed_seat), events

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(rules), "start", start)
        return frames_of(game)


def frames_of(game):
    driver = Driver(seed=3)
    table = driver.seat_people(game, NAMES)
    frames = []

    def watch(count=3):
        for _ in range(count):
            frames.append(hash(driver.pixels()))
            driver.tick(0.13)

    for _ in as_long_as(lambda: not isinstance(driver.top, Curtain)):
        watch(1)
    driver.click("lift")
    watch()
    for name in ("sort", "hint", "confirm", "pause", "resume", "lift"):
        driver.tick()
        if driver.has(name):
            driver.click(name)
            watch()
    for control in list(driver.ui.controls.all):  # Every tooltip.
        driver.send(pygame.MOUSEMOTION, pos=driver.point(control.rect.center))
        driver.tick(0.6)
        watch(1)
    player = Player(driver, watch=watch)
    for _ in as_long_as(lambda: not isinstance(driver.top, Curtain)):
        player.step()
    assert driver.top.seat == 1
    watch()
    assert any(text.startswith(f"{NAMES[0]} ") for text in driver.texts), "no recap"
    driver.app.sit(driver.club.resume(sitting_of(table).id))
    watch()
    driver.close()
    return frames


@pytest.mark.parametrize("game", GAMES)
def test_another_seats_hidden_cards_change_no_pixel(game):
    seen = film(game, None)
    assert len(set(seen)) > 15
    for seat in (1, 3):
        assert film(game, seat) == seen
    assert film(game, 0) != seen


@pytest.mark.parametrize("game", GAMES)
def test_nobody_sees_a_hand_but_its_owner_in_their_turn(driver, game):
    table = driver.seat_people(game, NAMES)
    lifted_by = None

    def watch():
        nonlocal lifted_by
        if isinstance(driver.top, Curtain):
            lifted_by = driver.top.seat
            assert table.board.view.hand == ()
        assert table.board.viewer in (None, lifted_by)

    player = Player(driver, watch=watch)
    for _ in as_long_as(lambda: len(match_of(table).actions) < 25):
        player.step()
    assert lifted_by is not None


def test_one_person_has_no_curtain(driver):
    table = driver.seat_people("yanik", NAMES[:1])
    driver.until(lambda: table.board.my_turn)
    assert driver.top is table
    assert len(table.board.view.hand) == 11


def test_the_clock_runs_only_in_front_of_the_curtain(driver):
    table = driver.seat_people("yanik", NAMES, clock=15)
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.settle()
    assert sitting_of(table).turn_time_left == 15
    driver.click("lift")
    driver.tick(1)
    assert sitting_of(table).turn_time_left == 14
    driver.key(pygame.K_ESCAPE)
    driver.settle()
    assert sitting_of(table).turn_time_left == 14
    driver.click("resume")
    driver.tick()
    driver.click("lift")
    driver.until(lambda: match_of(table).actions)
    assert match_of(table).record().actions == ("timeout",)


def test_stepping_away_too_long_forfeits_and_a_newcomer_takes_the_seat(driver):
    table = driver.seat_people("yanik", NAMES[:2], away_seconds=5)
    newcomer = driver.club.create_profile("Yeni", 5)
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("pause", "away.0", "confirm")
    player = Player(driver)
    for _ in as_long_as(lambda: not driver.has("join.0")):
        player.step()
    assert {"timeout", "leave 0"} <= set(match_of(table).record().actions)
    driver.click("join.0", f"member.{newcomer.id}")
    assert any("1 pot (1 ÖP)" in text for text in driver.texts)
    assert driver.club.member(newcomer.id).balance == 25
    driver.click("accept")
    assert sitting_of(table).occupants[0].name == "Yeni"
    assert driver.club.member(newcomer.id).balance == 24
    assert table.board.plate(0).tag == "Just joined"
    sitting_of(table).wind_up()
    driver.until(lambda: isinstance(driver.top, ResultsScene))
    assert f"Played earlier: {NAMES[0]} (-1\N{NO-BREAK SPACE}ÖP)" in " ".join(driver.texts)
    own, earlier, *_ = driver.top.results.chart.lines
    assert (own.seat, own.scores) == (0, (None, None))
    assert (earlier.seat, earlier.scores) == (None, (0, None))


@pytest.mark.parametrize("game", GAMES)
def test_a_closed_game_resumes_where_it_stood_behind_the_curtain(game, tmp_path):
    first = Driver(Club.open(tmp_path))
    table = first.seat_people(game, NAMES)
    for _ in as_long_as(lambda: len(match_of(table).actions) < 10 or not table.board.my_turn):
        Player(first).step()
    state = match_of(table).state
    first.close()
    second = Driver(Club.open(tmp_path))
    second.click("resume")
    second.tick()
    assert isinstance(second.top, Curtain)
    assert match_of(second.top.table).state == state
    second.close()


def after_a_secret_draw(game, changed, patch):
    """The next person's pictures, logs included, after someone has drawn cards that they cannot
    see. Everything that is done in public is the same, whichever cards those were."""
    patch.undo()
    rules = game_named(game)
    fair = rules.start

    def start(*arguments):
        state, events = fair(*arguments)
        if game == "poker":
            hands = tuple(map(parse_cards, FOUR_HANDS[:3]))
            state = replace(state, hands=hands, stock=without(PACK, sum(hands, ())))
        return replace(state, stock=state.stock[::-1] if changed else state.stock), events

    driver = Driver(seed=3)
    patch.setitem(vars(rules), "start", start)
    table = driver.seat_people(game, NAMES, seats=3)
    first, second = (format_cards(hand[:1]) for hand in match_of(table).state.hands[:2])
    opener = match_of(table).state.hands[match_of(table).state.turn]
    thrown = format_cards(opener[2:4] if changed else opener[3:5])
    turns = {
        "yanik": [[f"discard {first}"], ["draw", f"discard {second}"]],
        "poker": [["raise 10"], ["call"], ["call"], [f"draw {thrown}"]],
    }
    for turn in turns[game]:
        driver.until(lambda: isinstance(driver.top, Curtain))
        driver.click("lift")
        for action in turn:
            force(table, rules.parse_action(action))
    driver.until(lambda: isinstance(driver.top, Curtain))
    frames, texts = [], set()
    doors = ("back", "discards", "back", "sheet") if game == "yanik" else ()
    for name in (None, "lift", "log", *doors):
        if name:
            driver.click(name)
        driver.settle()
        frames.append(hash(driver.pixels()))
        texts.update(driver.texts)
    hands = match_of(table).state.hands
    driver.close()
    return frames, texts, hands


@pytest.mark.parametrize(("game", "told"), [("yanik", "Drew from stock"), ("poker", "Changed 2")])
def test_no_log_or_recap_shows_what_another_seat_drew(game, told, monkeypatch):
    frames, texts, hands = after_a_secret_draw(game, changed=False, patch=monkeypatch)
    other_frames, _, other_hands = after_a_secret_draw(game, changed=True, patch=monkeypatch)
    assert told in texts and len(set(frames)) >= 3
    assert other_hands != hands
    assert other_frames == frames


def test_throwing_a_spare_twin_leaves_the_meld_whole_for_the_next_turn(driver, monkeypatch):
    rules = game_named("yanik")
    fair = rules.start

    def start(*arguments):
        state, events = fair(*arguments)
        hands = put(state.hands, 0, parse_cards("5d 6d 7d 6d Kc 2s 9h Js 4c Qh Ah"))
        return replace(state, hands=hands), events

    monkeypatch.setitem(vars(rules), "start", start)
    table = driver.seat_people("yanik", NAMES[:2], seats=2)
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("lift")
    table.board.hand.lift(parse_cards("6d"))
    driver.click("discard")
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("lift")
    for action in ("take", "discard 6d"):
        force(table, rules.parse_action(action))
    driver.until(lambda: isinstance(driver.top, Curtain))
    driver.click("lift")
    assert format_cards([held.card for held in table.board.hand.groups[0]]) == "5d 6d 7d"
