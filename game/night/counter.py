"""The tea counter: what it stocks, and buying, selling and drinking."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from game.core.engine import put
from game.core.errors import Refusal
from game.core.shuffle import shuffled
from game.night.content import Content
from game.night.counting import count
from game.night.plays import Moment
from game.night.state import Count, Good, Held, State
from game.night.things import DRINK_SLOTS, SLOTS, Drink, Keepsake, Ware

T = TypeVar("T")
_KEEPSAKES_SHOWN, _DRINKS_SHOWN = 4, 2


def item(items: Sequence[T], index: int) -> T:
    if not 0 <= index < len(items):
        raise Refusal("night.refused.nothing_there")
    return items[index]


def _without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def drawn(state: State, wares: Iterable[Ware], *label: object) -> list[Ware]:
    """The wares that may be offered, in an order of chance."""
    owned = {held.id for held in state.keepsakes}
    stocked = [it for it in wares if it.stars <= state.terms.stars]
    lots = shuffled(stocked + [it for it in stocked if not it.rare], state.terms.seed, *label)
    return list({ware.id: ware for ware in lots if ware.id not in owned}.values())


def stock(content: Content, state: State, free: Collection[Good]) -> State:
    """New goods, after those that are on the house."""
    goods, taken = list(free), {(good.kind, good.id) for good in free}
    promised = {(table.reward.kind, table.reward.id) for table in state.tables}
    shelves = ((content.keepsakes, _KEEPSAKES_SHOWN), (content.drinks, _DRINKS_SHOWN))
    for wares, shown in shelves:
        order = drawn(state, wares.values(), "goods", shown, state.visits, state.rerolls)
        fresh = [it for it in order if (it.kind, it.id) not in taken | promised]
        goods += [Good(ware.kind, ware.id, ware.price) for ware in fresh[:shown]]
    return replace(state, goods=tuple(goods))


def pay(state: State, price: int) -> State:
    if price > state.marka:
        raise Refusal("night.refused.too_dear", price=price, marka=state.marka)
    return replace(state, marka=state.marka - price)


def reroll(content: Content, state: State) -> State:
    state = replace(pay(state, state.reroll_price), rerolls=state.rerolls + 1)
    return stock(content, state, [good for good in state.goods if good.is_reward])


def buy(content: Content, state: State, index: int) -> State:
    good = item(state.goods, index)
    if good.sold:
        raise Refusal("night.refused.nothing_there")
    state = replace(pay(state, good.price), goods=put(state.goods, index, replace(good, sold=True)))
    if good.kind == Keepsake.kind:
        if len(state.keepsakes) >= SLOTS:
            raise Refusal("night.refused.no_slot", most=SLOTS)
        held = Held(good.id, content.keepsakes[good.id].grown)
        return replace(state, keepsakes=(*state.keepsakes, held))
    if len(state.drinks) >= DRINK_SLOTS:
        raise Refusal("night.refused.no_drink_slot", most=DRINK_SLOTS)
    return replace(state, drinks=(*state.drinks, good.id))


def leave(content: Content, state: State) -> State:
    """Whoever leaves takes their reward along, if there is room for it."""
    for index, good in enumerate(state.goods):
        if good.is_reward:
            with suppress(Refusal):
                state = buy(content, state, index)
    return replace(state, phase="road")


def sell(content: Content, state: State, slot: int) -> State:
    price = content.keepsakes[item(state.keepsakes, slot).id].sale_price
    return replace(state, keepsakes=_without(state.keepsakes, slot), marka=state.marka + price)


def send_back(state: State, slot: int) -> State:
    """A drink that would do no good yet makes room for one that would."""
    item(state.drinks, slot)
    return replace(state, drinks=_without(state.drinks, slot))


def rearrange(state: State, slot: int, place: int) -> State:
    held, rest = item(state.keepsakes, slot), _without(state.keepsakes, slot)
    item(state.keepsakes, place)
    return replace(state, keepsakes=(*rest[:place], held, *rest[place:]))


def _needs_table(drink: Drink) -> bool:
    return drink.lasts != "sip" or any(it.do in ("bill", "deals", "calm") for it in drink.rules)


def sip(content: Content, state: State, slot: int) -> tuple[State, Count | None]:
    drink = content.drinks[item(state.drinks, slot)]
    if state.phase != "table" and _needs_table(drink):
        raise Refusal("night.refused.at_table")
    if drink.lasts != "sip" and state.deals_played >= state.deals:
        raise Refusal("night.refused.table_over")
    sipped = state.sipped if drink.lasts == "sip" else (*state.sipped, drink.id)
    state = replace(state, drinks=_without(state.drinks, slot))
    state, counted = count(content, state, Moment("drink"), drink)
    has_acted = counted and counted.steps[0].source == Drink.kind
    if drink.lasts == "sip" and not has_acted:
        raise _of_no_use(drink, state.terms.game)
    return replace(state, sipped=sipped), counted


def _of_no_use(drink: Drink, game: str) -> Refusal:
    if drink.doing("health"):
        return Refusal(f"night.refused.no_use.{game}", full=drink.full)
    if drink.doing("calm"):
        return Refusal("night.refused.no_use.calm")
    return Refusal("night.refused.no_use.feed" if drink.doing("feed") else "night.refused.no_use")
