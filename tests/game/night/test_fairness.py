"""Keepsakes change nobody's moves, and show no card, unless they say so."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.shuffle import shuffled
from game.night.content import content_of
from tests.game.night.support import GAMES, move, night_at, play_table


def builds(game, *without):
    """Every keepsake without these effects, five at a time."""
    things = content_of(game).keepsakes.values()
    names = [it.id for it in things if not any(map(it.doing, without))]
    return [names[start : start + 5] for start in range(0, len(names), 5)]


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_moves_alike_whatever_the_keepsakes_and_drinks(game):
    """A card in hand or a changed life is in the game itself, where anyone may answer it."""
    bare = night_at(game)
    play_table(bare)
    for build in builds(game, "gift", "health"):
        night = night_at(game, *build, drinks=("oralet",), seed=1)
        while night.check("drink", 0):
            move(night)
        night.choose("drink", 0)
        play_table(night)
        assert night.match.actions == bare.match.actions
        assert night.match.state == bare.match.state
        assert night.state.score > bare.state.score


@pytest.mark.parametrize("game", GAMES)
def test_tea_does_not_change_the_opponents_chance(game):
    night = night_at(game, health=50, drinks=("tea",))
    while night.check("drink", 0):
        move(night)
    before = night.opponent_seed()
    night.choose("drink", 0)
    assert night.opponent_seed() == before


def reshuffled(table, seed):
    """The same table to the player, with every card that they cannot see elsewhere."""
    hidden = [card for pile in (*table.hands[1:], table.stock) for card in pile or ()]
    cards = iter(shuffled(hidden, seed))
    others = [hand and tuple(next(cards) for _ in hand) for hand in table.hands[1:]]
    return replace(table, hands=(table.hands[0], *others), stock=tuple(cards))


@pytest.mark.parametrize("game", GAMES)
def test_nothing_tells_of_a_hidden_card_without_a_peek(game):
    for seed, build in enumerate(builds(game, "peek")):
        night, chance = night_at(game, *build, seed=seed), Random(seed)
        match = night.match
        while match.state.turn is not None:
            real, shown = match.state, night.preview()
            match.state = reshuffled(real, chance.random())
            assert (night.preview(), night.peek()) == (shown, ())
            match.state = real
            move(night)
            counts = night.counts_at(len(match.actions))
            lit = {card for count in counts for step in count.steps for card in step.cards}
            view = match.view(0)
            assert lit <= {*view.hand, *(c for meld in getattr(view, "melds", ()) for c in meld)}


def test_luck_is_not_foreseen():
    for seed in range(12):
        night = night_at("poker", "dice", seed=seed)
        assert "dice" not in [step.id for step in night.preview().steps]


@pytest.mark.parametrize(("game", "coffee"), [("yanik", 1), ("poker", 4)])
def test_spectacles_and_coffee_show_only_the_players_own_next_draw(game, coffee):
    for keepsakes, sipped, size in ((["spectacles"], (), 1), ([], ("coffee",), coffee)):
        night, peeks = night_at(game, *keepsakes), 0
        night.state = replace(night.state, sipped=sipped)
        while not night.table_done:
            table = night.match.state
            is_drawing = (table.phase, table.turn) == ("draw", 0)
            assert night.peek() == table.stock[: size * is_drawing]
            peeks += is_drawing
            move(night)
        assert peeks


@pytest.mark.parametrize(("game", "cards"), [("yanik", "*"), ("poker", "Kh Ks")])
def test_the_shadow_puppet_deals_its_cards_from_the_pack_every_time(game, cards):
    night, bare = night_at(game, "shadow_puppet"), night_at(game)

    def pack(table):
        return sorted(card for pile in (*table.hands, table.stock) for card in pile or ())

    for _ in range(2):
        table = night.match.state
        assert set(parse_cards(cards)) <= set(table.hands[0])
        assert pack(table) == pack(bare.match.state)
        while night.match.state.turn is not None:
            move(night)
        move(night)
