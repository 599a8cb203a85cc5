"""A night at the window. No figure is pinned here: the scores have tests of their own."""

from datetime import date
from itertools import product

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game import registry
from game.core.cards import parse_cards
from game.core.text import LANGUAGES, catalogue, speaking, tr
from game.night import champions, road, saving, words
from game.night.content import content_of
from game.night.counting import count as count_moment
from game.night.night import Night
from game.night.numbers import plain, short
from game.night.plays import Moment, Part
from game.night.state import Good, Held, Terms
from game.night.things import FACTS_OF_CARD
from game.poker.rules.actions import Draw
from game.yanik.rules.actions import Meld
from game.yanik.rules.melds import VALUES, melds_in
from scenes.art.night import things
from scenes.screens.night.counter import CounterScene
from scenes.screens.night.ending import EndScene
from scenes.screens.night.road import EntranceScene
from scenes.shell import routes
from scenes.table.scene import TableScene
from scenes.ui.sound import NOTES
from scenes.ui.widgets import Ui
from tests.scenes.backstage import force
from tests.scenes.driver import Player
from tests.scenes.night_walk import BUILD, night_of, open_night, play_until

pytestmark = pytest.mark.usefixtures("blank_art")


def held(night):
    return [it.id for it in night.state.keepsakes]


def at_the_counter(driver, keepsakes):
    night = open_night(driver, "yanik", keepsakes, marka=50, deals_played=9, table_score=10**6)
    play_until(driver, lambda: isinstance(driver.top, CounterScene))
    driver.settle()
    return night


def at_the_first_count(driver):
    night = open_night(driver, "poker", BUILD, 1, bill=10**9)
    play_until(driver, lambda: night.state.score)
    return night


@pytest.mark.parametrize("game", registry.names())
def test_everything_has_a_picture_of_its_own(game):
    content = content_of(game)
    assert content.keepsakes.keys() <= things.KEEPSAKES.keys()
    assert content.drinks.keys() <= things.DRINKS.keys()
    assert content.twists.keys() <= things.SIGNS.keys()


def test_one_click_deals_the_first_card_and_one_resumes(driver):
    driver.click("night")
    assert isinstance(driver.top, TableScene) and driver.top.snapshot.view.hand
    night = night_of(driver)
    play_until(driver, lambda: len(night.match.actions) > 5)
    driver.click("pause", "menu", "night")
    assert night_of(driver).id == night.id
    assert night_of(driver).match.state == night.match.state


@pytest.mark.parametrize("game", registry.names())
def test_a_table_that_is_over_holds_out_no_more_goals(driver, game):
    open_night(driver, game, deals=1)
    driver.settle()
    assert tr("night.advice.over") not in driver.texts
    play_until(driver, lambda: driver.top.occasion.is_over and driver.has("get_up"))
    assert tr("night.advice.over") in driver.texts


def test_a_drink_that_saves_from_the_bill_is_offered_before_it(driver):
    night = open_night(driver, "poker", deals_played=9, health=100, drinks=("tea",))
    driver.settle()
    assert tr("night.advice.over") not in driver.texts and driver.has("get_up")
    driver.click("drink_first")
    driver.settle()
    driver.click("get_up")
    assert night.state.phase == "bill" and night.state.health > 0


def test_an_unpaid_bill_shows_its_charge_beside_keepsakes(driver):
    night = open_night(driver, "poker", ("mirror",))
    assert tr("night.stake", charge=words.life_change(night, -night.charge)) in driver.texts


@pytest.mark.parametrize(("deals", "stake"), [(2, ": Stack −400"), (1, ", you burn")])
def test_the_bill_warns_of_burning_only_in_the_last_hand(driver, monkeypatch, deals, stake):
    monkeypatch.setattr(words.road, "charge_for", lambda *_: 400)
    open_night(driver, "poker", ("mirror",), deals=deals)
    assert f"At this score{stake}" in driver.texts


def test_the_last_hand_promises_no_charge_that_a_further_score_would_lower(driver):
    night = open_night(driver, "poker", deals=1)
    driver.settle()
    assert tr("night.advice.last") in driver.texts
    charge = words.life_change_in_words(night, -night.charge)
    assert not any(charge in text for text in driver.texts)


@pytest.mark.parametrize(("carried", "taken"), [((), ("ayran",)), (("tea", "tea"), ())])
def test_a_reward_left_on_the_counter_comes_along_if_there_is_room(driver, carried, taken):
    goods = (Good("drink", "ayran", 0), Good("drink", "tea", 1))
    tables = (road.begin(Terms("yanik", "easy", 7, "apprentice", road.ALL_STARS)).table,)
    night = open_night(driver, "yanik", phase="counter", goods=goods, drinks=carried, tables=tables)
    driver.click("next")
    if not taken:
        assert tr("night.no_room") in driver.texts and night.state.phase == "counter"
        driver.click("confirm")
    driver.settle()
    assert (night.state.phase, night.state.drinks) == ("road", carried + taken)


def test_the_twist_leaves_the_note_on_the_previous_deal_clear(driver, monkeypatch):
    places, cached = {}, Ui.cached

    def noting(ui, draw, rect, *args, **options):
        places[draw.__name__] = rect.copy()
        return cached(ui, draw, rect, *args, **options)

    monkeypatch.setattr(Ui, "cached", noting)
    open_night(driver, "poker", twist=next(iter(content_of("poker").twists)))
    play_until(driver, lambda: {"_draw_twist", "_draw_note"} <= places.keys())
    assert not places["_draw_twist"].colliderect(places["_draw_note"])


@pytest.mark.parametrize(
    ("score", "goal"), [(900, "Reach house 2"), (10**6, "The next score to beat")]
)
def test_the_end_holds_out_a_goal_that_is_within_reach(driver, score, goal):
    open_night(driver, "poker", score=score, phase="over")
    assert goal in driver.texts


def test_a_drink_that_cannot_be_drunk_says_why_unasked(driver):
    open_night(driver, "yanik")
    driver.until(lambda: driver.top.board.my_turn)
    driver.click("drink.0")
    assert "You have no penalty to take off." in driver.texts


def test_the_rules_in_the_pause_menu_are_those_of_the_night_and_its_twist(driver):
    open_night(driver, "poker", twist="old_school")
    driver.settle()
    driver.click("pause", "rules")
    aim, ranking, *_ = driver.top.topics
    assert ranking.body.startswith("Traditional ranking")
    assert "bill" in aim.body and "last one left wins" not in aim.body


def test_one_click_leads_from_losing_to_a_new_night(driver):
    lost = open_night(driver, "yanik", BUILD, health=1, marka=0, deals_played=9, reentries=3)
    play_until(driver, lambda: isinstance(driver.top, EndScene))
    assert {lost.content.keepsakes[name].name() for name in BUILD} <= set(driver.texts)
    driver.click("again")
    assert isinstance(driver.top, TableScene) and night_of(driver).id != lost.id


@pytest.mark.parametrize("game", registry.names())
def test_the_keyboard_alone_gets_from_a_table_to_the_champion(driver, game):
    night = open_night(driver, game, marka=50, deals=1)
    play_until(driver, lambda: isinstance(driver.top, EntranceScene), driver.press_by_keys)
    assert night.state.house == 1 and held(night)


def test_a_lifted_meld_shows_what_it_would_score_and_plays_nothing(driver):
    def opening(seed):
        night = Night(road.begin(Terms("yanik", "easy", seed, "apprentice")))
        melds = melds_in(night.match.view(0).hand)
        return night.match.state.turn == 0 and melds and night.preview_with(melds[0])

    night = open_night(driver, "yanik", BUILD, 7, seed=next(filter(opening, range(99))))
    board = driver.top.board
    driver.until(lambda: board.my_turn)
    meld = melds_in(board.view.hand)[0]
    Player(driver).lift(board, meld)
    foretold = driver.texts
    assert tr("night.if_played") in foretold and not night.match.actions
    board.act(Meld(meld))
    driver.settle()
    assert short(night.preview().score) in foretold
    assert tr("night.if_played") not in driver.texts


def test_each_new_poker_hand_is_previewed_before_the_first_word(driver):
    night = at_the_first_count(driver)
    play_until(driver, lambda: driver.top.board.my_turn)
    assert {tr("night.preview.poker"), short(night.preview().score)} <= set(driver.texts)


def test_no_preview_tells_what_a_poker_draw_would_bring(driver):
    night = open_night(driver, "poker")
    board = driver.top.board
    play_until(driver, lambda: board.my_turn and board.view.phase == "draw")
    assert night.preview_with(board.view.hand[:2]) is None


def test_a_count_rises_note_by_note_and_can_be_read_again(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.ui, "play", heard.append)
    night = at_the_first_count(driver)
    count, total = night.state.best, tr("night.total", score=short(night.state.score))
    assert total not in driver.texts
    driver.until(lambda: total in driver.texts, 0.2)
    assert [it for it in heard if it in NOTES] == list(NOTES[: len(count.steps)])
    driver.key(pygame.K_w)
    told = {word(night, step) for step in count.steps for word in (words.cause, words.effect)}
    assert told <= set(driver.texts)


@pytest.mark.parametrize("game", registry.names())
def test_tea_at_the_table_mends_at_once_and_play_goes_on(driver, game):
    night = open_night(driver, game, health=50, drinks=("tea",))
    board = driver.top.board
    driver.until(lambda: board.my_turn)
    driver.click("drink.0", "drink")
    driver.settle()
    assert night.state.health > 50 and board.view == night.match.view(0)
    moves = len(night.match.actions)
    play_until(driver, lambda: len(night.match.actions) > moves)


@pytest.mark.parametrize(("game", "drink"), [("poker", "ayran"), ("yanik", "tea")])
def test_what_is_drunk_at_a_champions_entrance_is_gone_at_the_table(driver, game, drink):
    table = road.begin(Terms(game, "easy", 7, "apprentice", road.ALL_STARS)).table
    table = replace(table, champion="nuri", regulars=("nuri", *table.regulars[1:]))
    night = open_night(driver, game, table=table, health=50, drinks=(drink,))
    driver.settle()
    driver.click("drink.0", "drink", "ok")
    assert isinstance(driver.top, TableScene) and not driver.has("drink.0")
    driver.until(lambda: driver.top.board.my_turn)
    assert driver.top.board.view == night.match.view(0)


def test_a_click_hurries_a_count(driver):
    night = at_the_first_count(driver)
    driver.tick(0.1)
    driver.click((driver.ui.width / 2, 300))
    assert tr("night.total", score=short(night.state.score)) in driver.texts


@pytest.mark.parametrize("is_reduced", [False, True])
def test_nothing_moves_on_the_bill_with_reduced_motion(driver, is_reduced):
    driver.app.change_settings(reduced_motion=is_reduced)
    night = open_night(driver, "yanik", deals_played=9, table_score=10**6)
    play_until(driver, lambda: night.state.phase == "bill")
    driver.until(lambda: tr("night.earned") in driver.texts, 0.05)
    before = [item[1:] for item in driver.ui.items]
    driver.tick(0.2)
    assert ([item[1:] for item in driver.ui.items] == before) == is_reduced


def test_keepsakes_are_reordered_by_a_drag_or_by_keys_and_sold(driver):
    first, second, third = BUILD[:3]
    night = at_the_counter(driver, BUILD[:3])
    driver.drag("keepsake.0", "keepsake.2")
    assert held(night) == [second, third, first]
    driver.press_by_keys("keepsake.1", "left")
    assert held(night) == [third, second, first]
    marka = night.state.marka
    driver.press_by_keys("sell")
    assert held(night) == [second, first] and night.state.marka > marka


def test_a_double_click_buys_once_and_the_counter_then_rests(driver):
    night = at_the_counter(driver, ())
    driver.double_click("reroll")
    driver.tick(0.5)
    driver.double_click("buy.0")
    assert night.state.rerolls == 1 and len(held(night)) == 1
    driver.settle()
    assert driver.ui.next_frame > driver.ui.now + 5


def test_the_counter_is_as_it_was_left_until_a_table_is_chosen(driver):
    night = at_the_counter(driver, ())
    driver.click("buy.0")
    left = night.state
    driver.click("next", "back")
    assert isinstance(driver.top, CounterScene) and night.state == left
    assert saving.load(driver.club.store, night.id).state == left


def test_a_night_whose_keepsake_is_gone_says_so_and_goes_on(driver):
    state = road.begin(Terms("yanik", "easy", 7, "apprentice"))
    state = replace(state, keepsakes=(Held("mirror"), Held("no_such_thing")))
    store = driver.club.store
    night = saving.create(store, driver.club.ensure_profile().id, replace(state, keepsakes=()))
    with store.transaction():
        query = "UPDATE nights SET checkpoint = ? WHERE id = ?"
        store.rows(query, msgspec.json.encode(state), night.id)
    driver.app.open(routes.Night())
    driver.tick()
    assert tr("night.missing", names="no_such_thing") in driver.texts
    driver.click("ok")
    assert isinstance(driver.top, TableScene) and held(night_of(driver)) == ["mirror"]


@pytest.mark.parametrize(("score", "goal"), [(100, 200), (399, 400), (400, 800), (800, 100)])
def test_a_paid_bill_gives_way_to_the_score_that_earns_another_marka(driver, score, goal):
    night = open_night(driver, "poker", bill=100, table_score=score)
    assert f"{score} / {goal}" in driver.texts

    def earned(table_score):
        state = replace(night.state, table_score=table_score)
        return road.settle(night.content, state, cleared=False)[0].marka

    assert earned(max(goal, score)) - earned(score) == (goal > score)


def test_the_rows_of_a_long_count_begin_with_the_sum_of_those_that_scrolled_off(driver):
    night = at_the_first_count(driver)
    last_hidden = night.state.best.steps[-6]
    row = tr("night.so_far", points=short(last_hidden.points), mult=short(last_hidden.mult))
    driver.until(lambda: row in driver.texts, 0.2)
    assert len(night.state.best.steps) > 6


def test_the_road_names_the_keepsake_that_a_champion_would_take(driver):
    night = at_the_counter(driver, ("prayer_beads",))
    tables = tuple(replace(it, twist="power_cut") for it in night.state.tables)
    night.state = replace(night.state, phase="road", tables=tables)
    driver.app.open(routes.Night(night))
    driver.tick()
    assert tr("night.would_sleep", name=tr("keepsake.prayer_beads")) in driver.texts


def test_a_drink_that_cannot_be_drunk_yet_is_sent_back_to_make_room(driver):
    night = at_the_counter(driver, ())
    assert night.state.drinks == ("tea",)
    driver.click("drink.0", "send_back")
    assert night.state.drinks == ()


@pytest.mark.parametrize(
    ("score", "health", "may"), [(100, 101, True), (99, 101, False), (100, 5, False)]
)
def test_a_paid_table_may_be_left_in_mid_hand_for_the_cards_held(driver, score, health, may):
    night = open_night(driver, "yanik", bill=100, table_score=score, health=health)
    board = driver.top.board
    play_until(driver, lambda: board.my_turn and board.view.phase == "draw")
    driver.settle()
    assert driver.has("walk_out") == may
    if may:
        held, before = sum(VALUES[card] for card in board.view.hand), night.state.health
        assert f"Penalty +{held}, then −{min(30, held)}" in driver.texts
        driver.click("walk_out")
        assert night.state.health - night.state.receipt.health == before - held
        assert dict(night.state.receipt.earnings)["early"] == 2
        assert saving.load(driver.club.store, night.id).state == night.state


def test_cologne_acts_after_a_hand_that_is_left_in_the_middle(driver):
    night = open_night(driver, "yanik", ("cologne",), bill=100, table_score=100)
    play_until(driver, lambda: night.walk_out_cost is not None)
    caught = night.state.health - night.walk_out_cost
    night.choose("walk_out")
    assert night.state.health - night.state.receipt.health == caught + 5


def test_the_twist_leaves_the_felt_to_a_showdown(driver):
    night = open_night(driver, "poker", twist="no_faces")
    twist = night.content.twists["no_faces"]
    driver.until(lambda: driver.top.board.my_turn)
    assert twist.about() in driver.texts
    play_until(driver, lambda: driver.top.board.showing)
    assert twist.about() not in driver.texts
    assert twist.about() in driver.control("influence.0").tip


@pytest.mark.parametrize("game", registry.names())
def test_the_hand_is_counted_on_only_when_the_next_is_dealt(driver, game):
    night = open_night(driver, game, bill=1)
    board, hands = driver.top.board, night.state.deals
    play_until(driver, lambda: night.state.deals_played == 1)
    driver.until(lambda: not board.director.busy, 0.05)
    assert board.view.turn is None and f"Hand 1/{hands}" in driver.texts
    driver.until(lambda: driver.has("deal"))
    driver.click("deal")
    driver.until(lambda: board.view.turn is not None, 0.1)
    assert f"Hand 2/{hands}" in driver.texts


def test_a_keepsake_that_builds_up_shows_what_it_has_come_to(driver):
    night = open_night(driver, "yanik", ("hookah", "house_cat", "prayer_beads"), 6)
    board = driver.top.board
    for charge in ("+0", "+4", "+8"):
        driver.until(lambda: board.my_turn)
        assert [text for text in driver.texts if text.startswith("+")] == [charge, "+6"]
        assert driver.control("keepsake.0").tip.endswith(f"Now {charge} mult")
        force(driver.top, night.match.game.parse_action("timeout"))
        driver.tick()


@pytest.mark.parametrize(("twist", "kind"), [("no_red", "red"), ("no_faces", "faces"), (None, "")])
@pytest.mark.parametrize("game", registry.names())
def test_the_cards_that_a_twist_keeps_from_scoring_are_dimmed(driver, game, twist, kind):
    open_night(driver, game, twist=twist)
    board = driver.top.board
    driver.until(lambda: board.my_turn)
    dimmed = sorted(slot.card for slot in board.hand_slots(driver.ui, {}) if slot.faint)
    assert dimmed == sorted(card for card in board.view.hand if kind in FACTS_OF_CARD[card])
    assert bool(dimmed) == bool(twist)


def test_a_champion_says_no_line_twice_at_a_table_or_at_the_next_sitting(driver, monkeypatch):
    night, heard = open_night(driver, "poker"), []
    table = replace(night.state.table, champion="nuri", regulars=("nuri", "riza", "suna"))
    night.state = replace(night.state, table=table)
    monkeypatch.setattr(driver.top.remarks, "hear", lambda remark, linger: heard.append(remark))
    for _ in range(5):
        driver.top.occasion._say("ahead", "smug")
    assert len({tr(remark.key) for remark in heard}) == len(heard) == 3
    again = replace(night.state, visits=night.state.visits + 1)
    assert champions.line_key(again, "entrance") != champions.line_key(night.state, "entrance")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_champion_has_every_line(language):
    occasions = ("entrance", "ahead", "shaken", "beaten", "gloats")
    keys = list(product(road.CHAMPIONS.values(), occasions, range(champions.LINES)))
    assert len({catalogue(language)["champion.{}.{}.{}".format(*key)] for key in keys}) == len(keys)


@pytest.mark.parametrize("score", [0, 10])
def test_burning_is_explained_throughout_the_first_hand_of_yanik(driver, score):
    open_night(driver, "yanik", table_score=score)
    assert any("101" in text and "penalty" in text for text in driver.texts)
    assert driver.flaws() == []


@pytest.mark.parametrize(("language", "chips"), [("tr", "puan"), ("en", "points")])
def test_nothing_that_scores_is_called_what_pokers_chips_are(language, chips):
    content = content_of("poker")
    with speaking(language):
        told = [it.about() for it in (*content.keepsakes.values(), *content.drinks.values())]
        told += map(tr, ("night.points", "night.guide.poker", "night.why.keepsakes"))
    assert [text for text in told if chips in text.lower()] == []


def at_the_bill(driver, game, keepsakes=(), **changes):
    night = open_night(driver, game, keepsakes, deals_played=9, **changes)
    play_until(driver, lambda: night.state.phase == "bill")
    driver.settle()
    return " ".join(driver.texts)


def test_the_bill_says_that_a_keepsake_saves_whoever_burned(driver):
    shown = at_the_bill(driver, "yanik", ("evil_eye",), health=1)
    assert "Your Evil-eye bead cracks, and saves you. You go on with a penalty of 51." in shown
    assert driver.flaws() == []


@pytest.mark.parametrize(
    ("game", "score", "told"),
    [
        ("yanik", 0, "your penalty rises"),
        ("yanik", 10**6, "your penalty falls"),
        ("poker", 0, "your stack shrinks"),
        ("poker", 10**6, "your stack grows"),
    ],
)
def test_the_bill_says_which_way_the_players_life_goes(driver, game, score, told):
    assert told in at_the_bill(driver, game, health=80, table_score=score)


def test_the_bill_says_that_there_is_a_way_back(driver):
    assert "You may re-enter for 4 marka." in at_the_bill(driver, "yanik", health=1, marka=9)


def test_the_table_does_not_call_a_burned_player_out_of_the_night(driver):
    night = open_night(driver, "yanik", ("evil_eye",), health=1, seed=3)
    play_until(driver, lambda: night.table_done and driver.has("get_up"))
    assert not night.match.state.seated[0]
    assert driver.top.board.plate(0).tag == tr("yanik.tag.burned")


@pytest.mark.parametrize(("marka", "line"), [(50, "first"), (0, "too_dear")])
def test_the_keeper_urges_a_keepsake_only_on_whoever_can_pay(driver, marka, line):
    night = open_night(driver, "yanik")
    night.state = road.go_on(night.content, replace(night.state, marka=marka))
    driver.app.open(routes.Night(night))
    driver.tick()
    assert tr(f"night.keeper.{line}") in driver.texts


def test_the_bill_says_why_there_is_no_way_back(driver):
    shown = at_the_bill(driver, "yanik", health=1, marka=0)
    assert "Re-entering costs 4 marka, and you have only 3." in shown


@pytest.mark.parametrize("stack", [300, 301])
def test_the_bill_says_why_a_stack_above_the_full_shrinks(driver, stack):
    shown = at_the_bill(driver, "poker", health=stack, table_score=10**6)
    assert (tr("night.verdict.surplus", life="a stack of 300") in shown) == (stack > 300)


def test_the_last_table_of_a_daily_night_promises_nothing_that_cannot_be_spent(driver):
    terms = road.daily_terms("poker", date(2027, 1, 1))
    night = open_night(driver, "poker", terms=terms, deals_played=9, table_score=10**6)
    play_until(driver, lambda: night.state.phase == "road")
    assert tr("night.if_paid") not in driver.texts
    night.state = replace(night.state, tables=(replace(night.state.tables[0], bill=1),))
    night.choose("sit", 0)
    night.state = replace(night.state, table_score=1)
    driver.app.open(routes.Night(night))
    driver.tick()
    play_until(driver, lambda: driver.has("get_up"))
    assert driver.control("deal").default
    assert [it for it in driver.texts if it.startswith("+") and "marka" in it] == []
    driver.click("get_up")
    driver.settle()
    assert tr("night.paid") in driver.texts and tr("night.earned") not in driver.texts


def test_only_the_name_plates_tell_the_stack_at_the_table_and_by_that_name(driver):
    night = open_night(driver, "poker")
    driver.until(lambda: driver.top.board.my_turn)
    driver.settle()
    stacks = [words.life(night, points) for points in driver.top.board.view.points]
    assert [it for it in driver.texts if it.startswith("Stack")] == stacks


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", registry.names())
def test_a_keepsake_that_is_sold_part_grown_says_where_it_begins(game, language):
    with speaking(language):
        for keepsake in (it for it in content_of(game).keepsakes.values() if it.grown):
            assert plain(keepsake.numbers()["start"]) in keepsake.about()


def test_cards_that_were_thrown_are_not_previewed_while_the_board_plays_on(driver):
    open_night(driver, "poker", BUILD)
    board = driver.top.board
    play_until(driver, lambda: board.my_turn and board.view.phase == "draw")
    assert tr("night.preview.poker") in driver.texts
    board.act(Draw(board.view.hand[:2]))
    driver.tick(0.05)
    assert board.director.busy and tr("night.preview.poker") not in driver.texts


def test_the_best_play_keeps_the_cards_that_a_twist_silenced():
    state = replace(road.begin(Terms("yanik", "easy", 7, "apprentice")), twist="no_faces")
    run = parse_cards("9c Tc Jc Qc")
    state = count_moment(content_of("yanik"), state, Moment(parts=(Part("run", run),)))[0]
    assert state.best.cards == run
