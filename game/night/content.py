"""Reading a game's night from assets/, and refusing what is wrong by its name and field."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

from msgspec.structs import replace

from game import registry
from game.core.cards import parse_cards
from game.core.engine import MAX_SEATS, convert
from game.core.errors import InvalidRecord, Problem
from game.core.text import LANGUAGES, speaking
from game.night.plays import PLAY, AnyRules
from game.night.things import (
    CARD_FACTS,
    GROWN,
    SCORING,
    Drink,
    Keepsake,
    Kit,
    Plan,
    Rule,
    Thing,
    Twist,
    Ware,
)

T = TypeVar("T", bound=Thing)
MOMENTS = frozenset((PLAY, "deal", "table", "bill", "drink", "burn"))
NIGHT_FACTS = frozenset((GROWN, "suits", "marka", "keepsakes", "empty_slots", "hurt", "lucky")) | {
    "first_deal",
    "last_deal",
}
# The effects that make sense at only one moment, and those that only one kind of thing has.
_ONLY_ON = {
    **dict.fromkeys((*SCORING, "copy", "mute", "peek"), PLAY),
    **dict.fromkeys(("gift", "sleep"), "table"),
    **dict.fromkeys(("bill", "deals", "calm"), "drink"),
    "spare": "burn",
}
_ONLY_FOR = {
    **dict.fromkeys(("copy", "grow", "spare", "gift"), "keepsake"),
    **dict.fromkeys(("bill", "deals", "calm"), "drink"),
    **dict.fromkeys(("mute", "sleep"), "twist"),
}


@dataclass(frozen=True)
class Content:
    rules: AnyRules
    plan: Plan
    keepsakes: dict[str, Keepsake]
    drinks: dict[str, Drink]
    twists: dict[str, Twist]
    kits: dict[str, Kit]

    def house_rules(self, twist: str | None) -> dict[str, Any]:
        return self.plan.house_rules | (self.twists[twist].house_rules if twist else {})

    def ware(self, kind: str, name: str) -> Ware:
        return self.keepsakes[name] if kind == Keepsake.kind else self.drinks[name]


def own_folder(game: str) -> Traversable:
    return registry.folder(game) / "night"


@cache
def content_of(game: str) -> Content:
    """Raises Problem."""
    rules: AnyRules = registry.part(game, "night", "NIGHT")
    path = own_folder(game) / "plan.json"
    try:
        plan = convert(_parsed(path), Plan, "")
        rules.start(plan.house_rules, 0, MAX_SEATS, plan.full_health)
    except InvalidRecord as cause:
        raise Problem("night.bad_file", file=str(path), cause=cause) from None
    content = Content(rules, plan, {}, {}, {}, {})
    _read_things(game, content, Keepsake, content.keepsakes)
    _read_things(game, content, Drink, content.drinks)
    _read_things(game, content, Twist, content.twists)
    _read_things(game, content, Kit, content.kits)
    return content


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    for key, value in pairs:
        if found[key] != value:
            raise InvalidRecord("record.key_twice", key=f"{found.get('id', '')}.{key}".lstrip("."))
    return found


def _parsed(path: Traversable) -> Any:
    try:
        return json.loads(path.read_bytes(), object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise InvalidRecord("record.not_json", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise InvalidRecord("record.not_text") from None


def _read_things(game: str, content: Content, kind: type[T], found: dict[str, T]) -> None:
    """First those that the games share, and then the game's own."""
    for owner, folder in (("", files("assets") / "night"), (game, own_folder(game))):
        if not (path := folder / f"{kind.kind}s.json").is_file():
            continue
        try:
            entries = convert(_parsed(path), list[dict[str, Any]], f"{kind.kind}s")
            for place, given in enumerate(entries):
                thing = convert(given, kind, str(given.get("id", place)))
                thing = replace(thing, owner=owner, full=content.plan.full_health)
                faults = ["id"] if thing.id in found else _faults(content, thing)
                for field in faults:
                    raise InvalidRecord("record.bad_value", key=f"{thing.id}.{field}")
                _require_texts(thing)
                found[thing.id] = thing
        except InvalidRecord as cause:
            raise Problem("night.bad_file", file=str(path), cause=cause) from None


def _faults(content: Content, thing: Thing) -> Iterator[str]:
    """The fields that have the right shape and make no sense."""
    if isinstance(thing, Ware) and not thing.rules:
        yield "rules"
    for place, rule in enumerate(thing.rules):
        yield from (f"rules[{place}].{it}" for it in _rule_faults(content.rules, thing, rule))
    if isinstance(thing, Kit):
        if not content.keepsakes.keys() >= set(thing.keepsakes):
            yield "keepsakes"
        if not content.drinks.keys() >= set(thing.drinks):
            yield "drinks"
    if isinstance(thing, Twist) and thing.house_rules:
        try:
            house_rules = content.plan.house_rules | thing.house_rules
            content.rules.start(house_rules, 0, MAX_SEATS, content.plan.full_health)
        except InvalidRecord:
            yield "house_rules"


def _rule_faults(rules: AnyRules, thing: Thing, rule: Rule) -> Iterator[str]:
    facts = rules.facts | CARD_FACTS | NIGHT_FACTS
    is_sip = isinstance(thing, Drink) and thing.lasts == "sip"
    on_time = _ONLY_ON.get(rule.do, rule.on) == rule.on and (rule.on == "drink" or not is_sip)
    multiplies = rule.do in ("times", "boost")
    sound = {
        "do": _ONLY_FOR.get(rule.do, thing.kind) == thing.kind and thing.kind != Kit.kind,
        "on": on_time and rule.on in MOMENTS | rules.moment_kinds,
        "by": 0 < rule.by <= 100 if multiplies else rule.by == int(rule.by),
        "per": rule.per is None or rule.per in facts,
        "if": facts >= rule.needs.keys(),
        "unless": facts >= rule.unless.keys(),
        "what": _is_sound_object(rules, rule),
        "once": isinstance(thing, Keepsake) or not rule.once,
    }
    return (field for field, is_sound in sound.items() if not is_sound)


def _is_sound_object(rules: AnyRules, rule: Rule) -> bool:
    if rule.do == "mute":
        return rule.what in {PLAY, *rules.facts, *CARD_FACTS}
    if rule.do != "gift":
        return not rule.what
    try:
        cards = parse_cards(rule.what)
    except InvalidRecord:
        return False
    return 1 <= len(cards) <= 2 and rules.pack.issuperset(cards)


def _require_texts(thing: Thing) -> None:
    for code in LANGUAGES:
        try:
            with speaking(code):
                thing.name(), thing.about()
        except KeyError as error:
            raise InvalidRecord("night.no_text", name=thing.id, key=error, code=code) from None
