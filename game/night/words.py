"""A night's numbers and outcomes in the reader's language."""

from game.core.text import catalogue, language, tr
from game.night import road
from game.night.night import Night
from game.night.state import Receipt, Reward, State, Step
from game.night.things import effect_text


def cause(night: Night, step: Step) -> str:
    """A night's best count may be older than the game's list of keepsakes."""
    kind = f"night.cause.{night.state.terms.game}" if step.source == "play" else step.source
    texts, key = catalogue(language()), f"{kind}.{step.id}"
    return texts.get(f"{key}.{step.effect}") or texts.get(key, step.id)


def effect(night: Night, step: Step) -> str:
    if step.effect == "health":
        return life_change(night, int(step.amount))
    return effect_text(step.effect, step.amount)


def life(night: Night, health: int) -> str:
    """Health as the game's own number: a penalty or a stack."""
    return f"{tr(f'night.life.{night.state.terms.game}')} {night.content.rules.life_of(health)}"


def life_in_words(night: Night, health: int) -> str:
    """The same, for the middle of a sentence."""
    amount = night.content.rules.life_of(health)
    return tr(f"night.life_in_words.{night.state.terms.game}", amount=amount)


def life_change(night: Night, health: int) -> str:
    life_of = night.content.rules.life_of
    direction = life_of(1) - life_of(0)  # A stack rises with health, and a penalty falls.
    change = f"{direction * health:+}".replace("-", "−")
    return f"{tr(f'night.life.{night.state.terms.game}')} {change}"


def life_change_in_words(night: Night, health: int) -> str:
    way = "gain" if health > 0 else "loss"
    return tr(f"night.life_{way}.{night.state.terms.game}", amount=abs(health))


def stake(night: Night, state: State, hand: int) -> str:
    """What the bill would cost as the score stands. Burning is named only in the last hand,
    since a warning that stands at every table is no longer read."""
    charge = road.charge_for(night.content, state)
    if road.left_after_charge(night.content, state) <= 0 and hand == state.deals:
        return tr("night.stake.burn")
    return tr("night.stake", charge=life_change(night, -charge))


def walking_out(night: Night, cost: int) -> tuple[str, str]:
    """In short and in full: the cards held are charged, and then the paid bill mends."""
    if night.state.is_last_table:
        return tr("night.get_up.last"), ""
    health = night.after("walk_out").health
    caught, mended = life_change(night, -cost), health - (night.state.health - cost)
    return (
        tr("night.walk_out.note", caught=caught, mended=mended),
        tr("night.walk_out.tip", cost=cost, life=life_in_words(night, health)),
    )


def reward_limit(night: Night) -> str:
    """What a reward of health comes on top of, and where it stops."""
    plan, game = night.content.plan, night.state.terms.game
    return tr(f"night.reward.limit.{game}", relief=plan.relief, full=plan.full_health)


def reward_amount(night: Night, reward: Reward) -> str:
    if reward.kind == "health":
        return life_change(night, reward.amount)
    return effect_text(reward.kind, reward.amount)


def how_far(house: int, dawn: bool) -> str:
    return tr("night.reached.dawn") if dawn else tr("night.reached.house", number=house + 1)


def verdict(night: Night, receipt: Receipt) -> list[str]:
    """What the bill has done to the player's life, and what comes of it."""
    state, lines = night.state, []
    reward, change = state.table.reward, life_change_in_words(night, receipt.health)
    is_new_ware = reward.id and not state.owns(reward.id)
    if receipt.paid and receipt.score < receipt.bill:
        lines.append(tr("night.verdict.cleared"))
    if receipt.surplus and not state.is_last_table:
        full = life_in_words(night, night.content.plan.full_health)
        lines.append(tr("night.verdict.surplus", life=full))
    if receipt.health > 0:
        lines.append(tr("night.verdict.relief", change=change))
    elif receipt.health < 0:
        is_played_again = state.house >= state.houses - 1 and not state.terms.day
        key = "again" if is_played_again and state.health > 0 else "charge"
        lines.append(tr(f"night.verdict.{key}", change=change))
    if state.health <= 0:
        lines.append(_after_burning(night))
    elif receipt.paid and is_new_ware and state.house != state.houses - 1:
        lines.append(tr("night.verdict.reward", name=tr(f"{reward.kind}.{reward.id}")))
    return lines


def _after_burning(night: Night) -> str:
    state = night.state
    after, counted = road.after_bill(night.content, state)
    for step in counted.steps if counted and (after.dawn or not state.is_last_table) else ():
        if step.effect == "spare":
            left = life_in_words(night, after.health)
            return tr("night.verdict.spared", name=cause(night, step), life=left)
    if after.phase == "over" and not state.is_last_table:
        return tr("night.verdict.no_way_back", price=state.reentry_price, marka=state.marka)
    why = tr(f"night.tip.life.{state.terms.game}")
    if after.phase == "burned":
        return f"{why}\n{tr('night.verdict.way_back', price=state.reentry_price)}"
    return why
