"""Computer players of whole nights. They think, so they belong in the worker."""

from datetime import date
from random import Random
from typing import Any

from msgspec.structs import replace

from game import registry
from game.ai.levels import opponents
from game.club.career.rules.regulars import BY_ID, PLAIN
from game.core.engine import LEVELS
from game.core.shuffle import derive
from game.night import planner, road
from game.night.counting import foresee
from game.night.night import Night
from game.night.plays import PLAYER, Prospects
from game.night.state import Good, Held, RegularsNight, State, Summary, Terms
from game.night.things import SLOTS, Drink, Keepsake

_MOST_REROLLS = 4
_LATE_HOUSES = 3  # for which drinks are worth their price
_WORTH_A_DRINK = 4  # It drinks to a play that is this near to paying the bill.
_SAFE_HEALTH = 0.7  # of the full


class Careless:
    """Plays the cards as a level always does, and buys, drinks and sits at random."""

    def __init__(self, night: Night, level: str = LEVELS[0], style: str = PLAIN) -> None:
        self.night, self._level, self._style = night, level, style
        self._chance = Random(derive(night.state.terms.seed, "player"))
        self._opponents = opponents(night.state.terms.game)

    def play_night(self, *, endless: bool = False) -> State:
        while self.night.state.phase != "over":
            self.step(endless=endless)
        return self.night.state

    def step(self, *, endless: bool = False) -> None:
        night = self.night
        match night.state.phase:
            case "table":
                self._play_table()
            case "counter":
                self.shop()
                night.choose("next")
            case "road":
                night.choose("sit", self._pick_table())
            case "burned":
                night.choose("reenter")
            case phase:
                night.choose("next" if phase == "bill" or endless else "give_up")

    def _play_table(self) -> None:
        night, match = self.night, self.night.match
        if match.state.turn in (PLAYER, None):
            self._drink()
        if night.table_done or (match.state.turn is None and self._leaves_early()):
            night.choose("get_up")
            return
        if (seat := match.state.turn) is None:
            actions = [match.game.parse_action("deal")]
        elif seat == PLAYER:
            actions = self._moves(match.view(seat))
        else:
            terms, regular = night.state.terms, BY_ID[night.state.table.regulars[seat - 1]]
            opponent = self._opponents.player(terms.level, regular.style(terms.game))
            actions = opponent(match.view(seat), Random(night.opponent_seed()))
        for number, action in enumerate(actions):
            if number and seat == PLAYER:  # A play in hand may be worth a drink.
                self._drink()
            night.play(action)

    def _moves(self, view: Any) -> list[Any]:
        return self._opponents.player(self._level, self._style)(view, self._chance)

    def _leaves_early(self) -> bool:
        return False

    def _wants(self, drink: Drink) -> bool:
        return True

    def _drink(self) -> None:
        night = self.night
        for slot, name in reversed(list(enumerate(night.state.drinks))):
            if self._wants(night.content.drinks[name]) and not night.check("drink", slot):
                night.choose("drink", slot)

    def shop(self) -> None:
        night, places = self.night, list(range(len(self.night.state.goods)))
        self._chance.shuffle(places)
        for place in places:
            if self._chance.random() < 0.5 and not night.check("buy", place):
                night.choose("buy", place)

    def _pick_table(self) -> int:
        return self._chance.randrange(len(self.night.state.tables))


class Planning(Careless):
    """Plays the cards as a level always does, but builds with care."""

    keeps: str | None = None  # a keepsake that it will not sell

    def _leaves_early(self) -> bool:
        """It stays, while that is safe, for the last table's score or to grow a keepsake."""
        state, content = self.night.state, self.night.content
        rules = (rule for held in state.keepsakes for rule in content.keepsakes[held.id].rules)
        grows = any(rule.do == "grow" and rule.on not in ("bill", "drink") for rule in rules)
        is_safe = state.health > _SAFE_HEALTH * content.plan.full_health
        stays = is_safe and (grows or state.house >= state.houses - 1)
        return state.table_score >= state.bill and not stays

    def _wants(self, drink: Drink) -> bool:
        state, rule = self.night.state, drink.rules[0]
        owed, left = state.bill - state.table_score, state.deals - state.deals_played
        if rule.do == "health":
            return state.health + rule.by <= self.night.content.plan.full_health
        if rule.do == "feed":
            return True
        if state.phase != "table" or owed <= 0:
            return False
        if drink.lasts == "play":
            coming = self._coming()
            return coming < owed <= coming * _WORTH_A_DRINK * (1 if left > 1 else _WORTH_A_DRINK)
        if rule.do == "bill":
            return left == 0 and owed <= -rule.by * state.bill / 100
        if rule.do == "deals":
            return left == 0
        return rule.do == "calm" or state.house >= state.houses - 1 or left <= state.deals // 2

    def _coming(self) -> int:
        """What the play in hand would score, even if it needs the rest of the turn to stand."""
        coming = self.night.preview(must_stand=False)
        return coming.score if coming else 0

    def shop(self) -> None:
        night = self.night
        while True:
            self._drink()
            if self._buy_keepsake():
                continue
            self._buy_drinks()
            state = night.state
            spare = state.marka - state.reroll_price - self._reserve()
            least = 2 if state.house >= state.houses - 1 else 5  # to buy anything with
            if spare < least or state.rerolls >= _MOST_REROLLS:
                break
            night.choose("reroll")
        for place, held in enumerate(planner.arranged(night.state).keepsakes):
            if (slot := night.state.keepsakes.index(held)) != place:
                night.choose("move", slot, place)

    def _reserve(self) -> int:
        """The marka that a keepsake turns into score."""
        keepsakes = (self.night.content.keepsakes[it.id] for it in self.night.state.keepsakes)
        return 6 * any(rule.per == "marka" for it in keepsakes for rule in it.rules)

    def purchases(self) -> list[tuple[float, int, int | None]]:
        """What each keepsake on offer would gain, its place, and the slot to sell for it."""
        state, keepsakes = self.night.state, self.night.content.keepsakes
        now, found = planner.build_worth(state), []
        sales: list[int | None] = [None] if len(state.keepsakes) < SLOTS else []
        if len(state.keepsakes) >= SLOTS - 1:
            sales += [slot for slot, held in enumerate(state.keepsakes) if held.id != self.keeps]
        for place, good in enumerate(state.goods):
            for sold in sales if good.kind == Keepsake.kind and not good.sold else ():
                kept = [held for slot, held in enumerate(state.keepsakes) if slot != sold]
                refund = 0 if sold is None else keepsakes[state.keepsakes[sold].id].sale_price
                if (cost := good.price - refund) <= state.marka:
                    build = (*kept, Held(good.id, keepsakes[good.id].grown))
                    worth = planner.build_worth(replace(state, keepsakes=build))
                    found.append((worth - now - cost * planner.MARKA, place, sold))
        return found

    def _buy_keepsake(self) -> bool:
        gain, place, sold = max(self.purchases(), key=lambda it: it[0], default=(0, 0, None))
        if gain <= 0:
            return False
        if sold is not None:
            self.night.choose("sell", sold)
        self.night.choose("buy", place)
        return True

    def _buy_drinks(self) -> None:
        night = self.night
        for place, good in enumerate(night.state.goods):
            is_wanted = good.kind == Drink.kind and self._is_useful(good)
            if is_wanted and not night.check("buy", place):
                night.choose("buy", place)
                self._drink()

    def _is_useful(self, good: Good) -> bool:
        state, content = self.night.state, self.night.content
        is_late = state.house >= state.houses - _LATE_HOUSES
        match content.drinks[good.id].rules[0].do:
            case "health":
                return not good.price or state.health < 0.7 * content.plan.full_health
            case "feed":
                return any(content.keepsakes[held.id].doing("grow") for held in state.keepsakes)
            case "calm":
                return is_late and state.tables[0].champion is not None
            case "mult":  # It adds after the keepsakes have multiplied.
                return not (good.price or is_late)
        return not good.price or (is_late and state.marka - good.price >= self._reserve())

    def _pick_table(self) -> int:
        state = self.night.state
        worths = [planner.offer_worth(state, table) for table in state.tables]
        return worths.index(max(worths))


class Skilled(Planning):
    """Plans a build, and plays the cards for its score."""

    def prospects(self) -> Prospects:
        night, state = self.night, self.night.state
        return Prospects(
            score=lambda play: foresee(night.content, state, play).score,
            bill=state.bill,
            owed=state.bill - state.table_score,
            deals_left=state.deals - state.deals_played,
            peek=night.peek(),
        )

    def _moves(self, view: Any) -> list[Any]:
        play = registry.part(self.night.state.terms.game, "ai.levels.scorer", "play_for_score")
        return list(play(view, self.prospects(), self._chance))


def masters_night(game: str, day: date) -> Summary:
    """Usta's try at a daily night."""
    return Skilled(Night(road.begin(road.daily_terms(game, day)))).play_night().summary()


def regulars_night(name: str, terms: Terms) -> RegularsNight:
    """To the very end, in the regular's own level and style. Only the weakest buy at random."""
    regular = BY_ID[name]
    kind = Careless if regular.level == LEVELS[0] else Planning
    player = kind(Night(road.begin(terms)), regular.level, regular.style(terms.game))
    return RegularsNight(name, terms, player.play_night(endless=True).summary())
