"""A game's illustrated rules, and the form for its house rules."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game import registry
from game.core.cards import Cards, parse_cards
from game.core.engine import Value
from game.core.text import catalogue, language, tr

HouseRules = Mapping[str, Any]  # every one, with the defaults filled in


class Example(Value, frozen=True):
    caption: str
    cards: Cards


class Topic(Value, frozen=True):
    name: str
    title: str
    body: str  # paragraphs, with an empty line between them
    examples: tuple[Example, ...]
    ranked: bool = False  # whether the examples are a numbered list, the best first


def topic(game: str, name: str, rules: HouseRules, *examples: str) -> Topic:
    """From the texts `rules.<game>.<name>`, its `.body`, and its `.<n>` for the nth example.
    The body may name any of `rules`, and `<rule>_rule` for the text `rules.<rule>.<choice>`."""
    key = f"rules.{game}.{name}"
    chosen = (rule.name for rule in registry.entry(game).house_rules if rule.choices)
    passages = {f"{rule}_rule": tr(f"rules.{rule}.{rules[rule]}") for rule in chosen}
    shown = (Example(tr(f"{key}.{n}"), parse_cards(cards)) for n, cards in enumerate(examples))
    return Topic(name, tr(key), tr(f"{key}.body", **rules, **passages), tuple(shown))


def told_for_a_night(game: str, usual: Topic) -> Topic:
    """A night has its own stakes and ending, so a topic that tells a match's has a `.night`."""
    body = catalogue(language()).get(f"rules.{game}.{usual.name}.night", usual.body)
    return replace(usual, body=body)


class RuleField(Value, frozen=True):
    """A house rule in a form, where every value is text."""

    name: str
    title: str
    usual: str
    options: tuple[tuple[str, str], ...]  # each value with its label; none for a typed number
    about: dict[str, str]  # by value; a number's is under ""
    for_small_tables: bool = False  # whether it is offered beside the seats of two or three


def rule_fields(game: str) -> list[RuleField]:
    entry, fields = registry.entry(game), []
    for name, default, choices in entry.house_rules:
        key = f"house.{name}"
        options = tuple((str(choice), tr(f"{key}.{choice}")) for choice in choices)
        about = {value: tr(f"{key}.{value}.about") for value, _ in options}
        about, is_offered = about or {"": tr(f"{key}.about")}, name == entry.small_table_rule
        fields.append(RuleField(name, tr(key), str(default), options, about, is_offered))
    return fields
