"""From table to table: the two on offer, the bill, burning, and dawn."""

from contextlib import suppress
from datetime import date
from functools import partial

from msgspec.structs import replace

from game.club.career.rules import tour
from game.core.engine import LEVELS
from game.core.errors import Refusal
from game.core.shuffle import derive, shuffled
from game.night import counter
from game.night.content import Content, content_of
from game.night.counting import count
from game.night.plays import Moment
from game.night.state import HOUSES, Count, Good, Held, Receipt, Reward, State, TableOffer, Terms
from game.night.things import SLOTS, Twist

CHAMPIONS = {"kadikoy": "nuri", "tophane": "yusuf", "kapalicarsi": "suna"}
ALL_STARS = 10**6
_DAILY_LEVEL, _DAILY_KEEPSAKES, _DAILY_BILLS = "normal", 2, 2
_ENDLESS_GROWTH = 3
_PAID, _UNPAID, _REWARD = 6, 3, 3  # marka
_MOST_BONUS, _MOST_EARLY = 3, 2
SAVED_PER_MARKA, MOST_INTEREST = 5, 3

Counted = tuple[State, Count | None]


def house_at(house: int) -> tour.House:
    return tour.HOUSES[house % HOUSES]


def daily_terms(game: str, day: date) -> Terms:
    """The same for everyone on a date."""
    seed = derive(0, "daily night", game, day.isoformat())
    return Terms(game, _DAILY_LEVEL, seed, next(iter(content_of(game).kits)), ALL_STARS, day)


def begin(terms: Terms) -> State:
    """Seated at the first table, which has no twist."""
    content = content_of(terms.game)
    kit, bill = content.kits[terms.kit], bill_at(content, terms, 0)
    first = TableOffer(house_at(0).regulars, None, None, bill, Reward("marka", _REWARD))
    health = content.plan.full_health
    state = State(terms=terms, health=health, marka=kit.marka, drinks=kit.drinks, table=first)
    names = list(kit.keepsakes)
    if terms.day:  # Two houses leave no time to build from nothing.
        lots = counter.drawn(state, content.keepsakes.values(), "daily")
        names += [it.id for it in lots if it.id not in names][:_DAILY_KEEPSAKES]
    held = tuple(Held(name, content.keepsakes[name].grown) for name in names[:SLOTS])
    return sit(content, replace(state, keepsakes=held), first)[0]


def bill_at(content: Content, terms: Terms, house: int, factor: float = 1) -> int:
    """The level tells more from house to house. A bill has two figures, and then noughts."""
    plan, listed = content.plan, min(house, HOUSES - 1)
    factor *= plan.levels[LEVELS.index(terms.level)] ** ((listed + 1) / HOUSES)
    factor *= _DAILY_BILLS if terms.day else 1
    bill = max(1, round(plan.bills[listed] * factor)) * _ENDLESS_GROWTH ** (house - listed)
    return int(round(bill, 2 - len(str(bill))))


def _offers(content: Content, state: State) -> tuple[TableOffer, ...]:
    seed, visits, house = state.terms.seed, state.visits, house_at(state.house)
    champion = CHAMPIONS.get(house.id)
    fitting = [it for it in content.twists.values() if it.bites == bool(champion)]
    twists: tuple[Twist, ...] = shuffled(fitting, seed, "twists", visits)
    if state.is_last_table:  # Marka are of no more use there.
        twists = tuple(it for it in twists if not it.doing("marka"))
    rewards = [
        Reward("marka", _REWARD),
        Reward("health", content.plan.health_reward),
        Reward("drink", id=counter.drawn(state, content.drinks.values(), "drink", visits)[0].id),
    ]
    if lots := counter.drawn(state, content.keepsakes.values(), "keepsake", visits):
        rewards.append(Reward("keepsake", id=lots[0].id))
    return tuple(
        TableOffer(
            shuffled(house.regulars, seed, "seats", visits, twist.id),
            champion,
            twist.id,
            bill_at(content, state.terms, state.house, twist.bill),
            reward,
        )
        for twist, reward in zip(
            twists[:2], shuffled(rewards, seed, "reward", visits), strict=False
        )
    )


def sit(content: Content, state: State, table: TableOffer) -> Counted:
    state = replace(
        state,
        phase="table",
        visits=state.visits + 1,
        keepsakes=tuple(replace(held, spent=False) for held in state.keepsakes),
        goods=(),
        tables=(),
        table=table,
        twist=table.twist,
        bill=table.bill,
        table_score=0,
        deals=content.plan.deals + (content.twists[table.twist].deals if table.twist else 0),
        deals_played=0,
        plays=0,
        receipt=None,
    )
    return count(content, state, Moment("table"))


def charge_for(content: Content, state: State) -> int:
    """For getting up now: a fifth of the house's charge for any shortfall, and all of it for
    scoring nothing."""
    listed = min(state.house, HOUSES - 1)
    most = content.plan.charges[listed] * (1 + state.house - listed)
    short = state.bill - state.table_score
    return most * (state.bill + 4 * short) // (5 * state.bill) if short > 0 else 0


def left_after_charge(content: Content, state: State) -> int:
    """Health above the full is changed for marka first, so it pays no part of a charge."""
    return min(state.health, content.plan.full_health) - charge_for(content, state)


def saving_drink(content: Content, state: State) -> int | None:
    """With the hands played and a bill that would burn, the slot of a drink that averts it."""
    left = partial(left_after_charge, content)
    if left(state) > 0:
        return None
    for slot in range(len(state.drinks)):
        with suppress(Refusal):
            after, _ = counter.sip(content, state, slot)
            is_half_way = left(after) > left(state) and saving_drink(content, after) is not None
            if left(after) > 0 or after.deals > state.deals or is_half_way:
                return slot
    return None


def early_bonus(state: State) -> int:
    return min(_MOST_EARLY, state.deals - state.deals_played)


def _doublings(state: State) -> int:
    return min(_MOST_BONUS, (state.table_score // state.bill).bit_length() - 1)


def next_bonus_at(state: State) -> int | None:
    """Once the bill is paid, the score that would earn one more marka to spend."""
    if state.is_last_table:
        return None
    doublings = _doublings(state)
    return state.bill << doublings + 1 if 0 <= doublings < _MOST_BONUS else None


def settle(content: Content, state: State, *, cleared: bool) -> Counted:
    """Present the bill. Whoever has `cleared` the table of its regulars owes nothing."""
    plan, counted = content.plan, None
    paid = cleared or state.table_score >= state.bill
    surplus = max(0, state.health - plan.full_health)
    state = replace(state, health=state.health - surplus, sipped=())
    earnings = {
        "paid" if paid else "sat": _PAID if paid else _UNPAID,
        "beaten": _doublings(state),
        "early": early_bonus(state) * (paid and state.health > 0),
        "saved": min(MOST_INTEREST, state.marka // SAVED_PER_MARKA),
        "surplus": min(_MOST_BONUS, surplus // plan.health_per_marka),
    }
    health = 0 if paid else -charge_for(content, state)
    if paid:
        reward, before = state.table.reward, state.marka
        state, counted = count(content, state, Moment("bill"))
        earnings["keepsakes"], state = state.marka - before, replace(state, marka=before)
        earnings["reward"] = reward.amount * (reward.kind == "marka")
        relief = plan.relief + reward.amount * (reward.kind == "health")
        health = min(relief, plan.full_health - state.health)
    if state.health <= 0:  # Burned at the cards: nothing mends that, and nothing is added to it.
        health = 0
    lines = tuple((cause, marka) for cause, marka in earnings.items() if marka > 0)
    return replace(
        state,
        phase="bill",
        health=state.health + health,
        marka=state.marka + sum(marka for _, marka in lines),
        twist=None,
        asleep=None,
        receipt=Receipt(state.bill, state.table_score, paid, health, lines, surplus),
    ), counted


def after_bill(content: Content, state: State) -> Counted:
    counted = None
    if state.health <= 0:
        state, counted = count(content, state, Moment("burn"))
    if state.health > 0:
        return go_on(content, state), counted
    may_reenter = state.marka >= state.reentry_price and not state.is_last_table
    return replace(state, phase="burned" if may_reenter else "over"), counted


def reenter(content: Content, state: State) -> State:
    state = counter.pay(state, state.reentry_price)
    health = content.plan.reentry_health
    return go_on(content, replace(state, health=health, reentries=state.reentries + 1))


def go_on(content: Content, state: State) -> State:
    """To the counter, or to dawn. From the last house on, an unpaid bill is played for again."""
    paid = bool(state.receipt and state.receipt.paid)
    if state.is_last_table:
        return replace(state, phase="over", dawn=paid)
    if paid and state.house == state.houses - 1 and not state.dawn:
        return replace(state, phase="dawn", dawn=True)
    reward = state.table.reward
    is_ware = paid and reward.id and not state.owns(reward.id)
    house = state.house + (paid or state.house < state.houses - 1)
    state = replace(state, phase="counter", house=house, rerolls=0)
    state = replace(state, tables=_offers(content, state))
    return counter.stock(content, state, [Good(reward.kind, reward.id, 0)] if is_ware else [])
