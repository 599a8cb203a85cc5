"""Counting a moment cause by cause: the play, the keepsakes from the left, drinks, the twist."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.cards import JOKER, Cards, suit_of
from game.core.shuffle import derive
from game.night.content import Content
from game.night.plays import PLAY, Moment, Part
from game.night.state import Count, Held, State, Step
from game.night.things import (
    CARD_FACTS,
    FACTS_OF_CARD,
    GROWN,
    SCORING,
    SLOTS,
    Drink,
    Rule,
    Thing,
    Twist,
)

LUCKY_ONE_IN = 3


def count(
    content: Content, state: State, moment: Moment, drink: Drink | None = None
) -> tuple[State, Count | None]:
    """The night after a moment, and its count if anything came of it."""
    is_play, chance = moment.kind == PLAY, (state.terms.seed, "luck", state.visits, state.plays)
    tally = _Tally(content, state, moment, lucky=is_play and not derive(*chance) % LUCKY_ONE_IN)
    counted = tally.run(drink)
    sipped = tuple(it for it in state.sipped if content.drinks[it].lasts != moment.kind)
    state = replace(
        tally.state,
        keepsakes=tuple(held for held in tally.keepsakes if held),
        sipped=state.sipped if is_play and not counted.score else sipped,
        plays=state.plays + is_play,
        table_score=counted.table_score,
        score=state.score + counted.score,
        best=counted if counted.score > (state.best.score if state.best else 0) else state.best,
    )
    return state, counted if counted.steps else None


def foresee(content: Content, state: State, moment: Moment) -> Count:
    """What a play would score without luck, which nobody may know beforehand."""
    return _Tally(content, state, moment, lucky=False).run(None)


def night_facts(content: Content, state: State) -> dict[str, int]:
    return {
        "marka": state.marka,
        "keepsakes": len(state.keepsakes),
        "empty_slots": SLOTS - len(state.keepsakes),
        "hurt": max(0, content.plan.full_health - max(0, state.health)),
        "first_deal": state.deals_played == 0,
        "last_deal": state.deals_played == state.deals - 1,
    }


def facts_of(moment: Moment, parts: Sequence[Part]) -> dict[str, int]:
    facts = defaultdict(int, moment.facts)
    for part in parts:
        facts[part.kind] += 1
        for fact, amount in part.facts.items():
            facts[fact] += amount
        for card in part.cards:
            for fact in FACTS_OF_CARD[card]:
                facts[fact] += 1
    facts["suits"] = len({suit_of(it) for part in parts for it in part.cards if it != JOKER})
    return facts


def muted(parts: Sequence[Part], what: str) -> list[Part]:
    """The parts without those of a kind, or without the cards of a kind."""
    if what not in CARD_FACTS:
        return [part for part in parts if what not in (PLAY, part.kind)]
    return [
        replace(part, cards=tuple(it for it in part.cards if what not in FACTS_OF_CARD[it]))
        for part in parts
    ]


def _scaled(number: int, factor: float) -> int:
    """Rounded up, and exact however large the number."""
    return -(-number * round(100 * factor) // 100)


class _Tally:
    def __init__(self, content: Content, state: State, moment: Moment, *, lucky: bool) -> None:
        self.state = state
        self.keepsakes: list[Held | None] = list(state.keepsakes)  # None: it has broken
        self._content, self._moment = content, moment
        self._parts: Sequence[Part] = moment.parts
        self._general = night_facts(content, state) | {"lucky": lucky}
        self._facts = facts_of(moment, self._parts) | self._general
        self._points, self._mult = 0, 1
        self._steps: list[Step] = []

    def run(self, drink: Drink | None) -> Count:
        content, state = self._content, self.state
        twists = [content.twists[state.twist]] if state.twist else []
        left_out = [(twist, cards) for twist in twists for cards in self._mute(twist)]
        self._count_parts()
        for twist, cards in left_out:  # Told after what does score, lest it sound like a failure.
            self._note("twist", twist.id, "mute", 0, cards, None)
        if self._points or self._moment.kind != PLAY:
            if drink:
                self._answer(drink, drink.rules)
            for slot, held in enumerate(state.keepsakes):
                if held.id != state.asleep:
                    keepsake = content.keepsakes[held.id]
                    self._answer(keepsake, keepsake.rules, slot)
            for thing in (*(content.drinks[it] for it in state.sipped), *twists):
                self._answer(thing, thing.rules)
        score = self._points * self._mult
        steps, table_score = tuple(self._steps), state.table_score + score
        played = tuple(card for part in self._moment.parts for card in part.cards)
        return Count(steps, self._points, self._mult, score, table_score, played)

    def _note(
        self, source: Any, name: str, effect: str, amount: float, cards: Cards, slot: int | None
    ) -> None:
        if effect == "points":
            self._points = max(0, self._points + int(amount))
        elif effect == "mult":
            self._mult = max(1, self._mult + int(amount))
        elif effect == "times":
            self._mult = max(1, _scaled(self._mult, amount))
        self._steps.append(
            Step(source, name, effect, amount, self._points, self._mult, cards, slot)
        )

    def _cards(self, keep: Callable[[Part, int], bool]) -> Cards:
        return tuple(card for part in self._parts for card in part.cards if keep(part, card))

    def _concerned(self, *facts: str | None) -> Cards:
        """The cards to light up for these facts."""
        named = set(facts)
        return self._cards(
            lambda part, card: not named.isdisjoint((part.kind, *FACTS_OF_CARD[card]))
        )

    def _mute(self, twist: Twist) -> list[Cards]:
        """Gives the cards concerned, for each rule that leaves something out."""
        left_out = []
        for rule in twist.doing("mute"):
            rest = muted(self._parts, rule.what)
            if rule.repeats(self._facts) and rest != list(self._parts):
                left_out.append(self._concerned(rule.what))
                self._parts, self._facts = rest, facts_of(self._moment, rest) | self._general
        return left_out

    def _count_parts(self) -> None:
        value = self._content.rules.card_value
        for part in self._parts:
            points = part.points + sum(map(value, part.cards))
            for effect, amount in (("points", points), ("mult", part.mult)):
                if amount:
                    self._note("play", part.kind, effect, amount, part.cards, None)
            if part.times != 1:
                self._note("play", part.kind, "times", part.times, part.cards, None)

    def _answer(self, thing: Thing, rules: Iterable[Rule], slot: int | None = None) -> None:
        for rule in rules:
            if rule.on != self._moment.kind or rule.do in ("mute", "peek", "gift"):
                continue
            held = None if slot is None else self.keepsakes[slot]
            self._facts[GROWN] = held.grown if held else 0
            if not (repeats := rule.repeats(self._facts)) or (rule.once and held and held.spent):
                continue
            effect, amount = rule.outcome(repeats)
            if slot is not None and held:
                if effect == "copy":
                    self._copy(thing, slot)
                    continue
                amount = self._change_keepsake(slot, held, rule, amount)
            if effect not in SCORING:
                amount = self._change_night(effect, int(amount))
            if amount:
                cards = self._concerned(rule.per, *rule.needs)
                self._note(thing.kind, thing.id, effect, amount, cards, slot)

    def _copy(self, mirror: Thing, slot: int) -> None:
        """The neighbour on the left scores again, but does not grow or pay again."""
        if slot and (held := self.keepsakes[slot - 1]) and held.id != self.state.asleep:
            self._facts[GROWN] = held.grown
            for rule in self._content.keepsakes[held.id].rules:
                if rule.do in SCORING and (repeats := rule.repeats(self._facts)):
                    cards = self._concerned(rule.per, *rule.needs)
                    self._note(mirror.kind, mirror.id, *rule.outcome(repeats), cards, slot)

    def _change_keepsake(self, slot: int, held: Held, rule: Rule, amount: float) -> float:
        """Gives the amount that could be applied, as does `_change_night`."""
        if rule.do == "grow":
            amount = max(-held.grown, amount)
            held = replace(held, grown=held.grown + int(amount))
        if rule.once:
            held = replace(held, spent=True)
        self.keepsakes[slot] = None if rule.do == "spare" else held
        return amount

    def _change_night(self, effect: str, amount: int) -> int:
        state, content = self.state, self._content
        match effect:
            case "marka":
                amount = max(amount, -state.marka)
                self.state = replace(state, marka=state.marka + amount)
            case "health":  # It neither burns a player nor undoes a burn.
                room = max(0, content.plan.full_health - state.health)
                amount = min(room, max(amount, min(0, 1 - state.health)))
                amount *= state.health > 0 or self._moment.kind not in ("deal", PLAY)
                self.state = replace(state, health=state.health + amount)
            case "spare":
                self.state = replace(state, health=content.plan.reentry_health)
            case "bill":
                self.state = replace(state, bill=max(1, _scaled(state.bill, 1 + amount / 100)))
            case "deals":
                self.state = replace(state, deals=state.deals + amount)
            case "calm":
                amount = bool(state.twist and content.twists[state.twist].bites)
                self.state = replace(state, twist=None, asleep=None) if amount else state
            case "sleep":
                owned = (content.keepsakes[held.id] for held in state.keepsakes)
                dearest = max(owned, key=lambda keepsake: keepsake.price, default=None)
                self.state, amount = replace(state, asleep=dearest and dearest.id), bool(dearest)
            case "feed":
                amount *= self._feed(amount)
        return int(amount)

    def _feed(self, times: int) -> bool:
        """Whether any keepsake grows."""
        before = self.keepsakes.copy()
        for slot, held in enumerate(before):
            if held and (growth := self._content.keepsakes[held.id].doing("grow")):
                grown = held.grown + times * abs(int(growth[0].by))
                self.keepsakes[slot] = replace(held, grown=grown)
        return before != self.keepsakes
