"""Every text that a player reads, in Turkish and English."""

import json
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeVar, TypeVarTuple

from game import registry
from game.core.cards import JOKER, RANKS, SUITS, Card, rank_of, suit_of
from game.core.errors import Problem

LANGUAGE_NAMES = (("tr", "Türkçe"), ("en", "English"))
LANGUAGES = tuple(code for code, _ in LANGUAGE_NAMES)
_language = "en"
_spoken: ContextVar[str] = ContextVar("spoken")
_Parts = TypeVarTuple("_Parts")
_Worded = TypeVar("_Worded")


def language() -> str:
    return _spoken.get(_language)


class speaking:
    """Word texts in a guest's language for a while, in this thread or task alone.
    A server enters it for every frame, and `contextmanager` is slower."""

    __slots__ = ("_before", "_code")

    def __init__(self, code: str) -> None:
        self._code = code

    def __enter__(self) -> None:
        self._before = _spoken.set(self._code)

    def __exit__(self, *failure: object) -> None:
        _spoken.reset(self._before)


def set_language(code: str) -> None:
    global _language
    _language = code


def cached_in_each_language(word: Callable[[*_Parts], _Worded]) -> Callable[[*_Parts], _Worded]:
    cached = lru_cache(maxsize=4096, typed=True)(lambda _language, *parts: word(*parts))
    return lambda *parts: cached(_spoken.get(_language), *parts)


@cache
def catalogue(code: str) -> dict[str, str]:
    """All the texts of one language, by key."""
    texts: dict[str, str] = {}
    for owner in (files("assets"), *map(registry.folder, registry.names())):
        for file in (owner / "locales" / code).iterdir():
            if file.name.endswith(".json"):
                texts.update(json.loads(file.read_bytes()))
    return texts


class _NamedCard:
    def __init__(self, card: Card) -> None:
        self.card = card

    def __format__(self, form: str) -> str:
        if not form:
            return card_name(self.card)
        if self.card == JOKER:
            return tr(f"card.{form}.joker")
        suit = tr(f"suit.{SUITS[suit_of(self.card)]}")
        return tr(f"card.{form}.{RANKS[rank_of(self.card) - 2]}", suit=suit)


def tr(key: str, /, **details: object) -> str:
    """The text for `key`. Details are put in as they are and never looked up, except that
    `card` and `<any>_card` are named in words, and a `count` of 1 picks `<key>.one` where a
    language has it. `{card:object}` is the card as a verb's object, which Turkish inflects."""
    texts = catalogue(_spoken.get(_language))
    if not details:
        return texts[key]
    for name, card in details.items():
        if isinstance(card, int) and name.rpartition("_")[2] == "card":
            details[name] = _NamedCard(card)
    template = texts.get(f"{key}.one") if details.get("count") == 1 else None
    return (template or texts[key]).format_map(details)


def explain(problem: Problem) -> str:
    """A problem in words. A detail that is itself a problem is explained in place."""
    details = {
        name: explain(value) if isinstance(value, Problem) else value
        for name, value in problem.details.items()
    }
    return tr(problem.code, **details)


def decimal(value: float, places: int) -> str:
    return f"{value:.{places}f}".replace(".", tr("number.point"))


def percent(share: float) -> str:
    """A share of 1 as each language writes it: 12.5% or %12,5."""
    return tr("number.percent", digits=decimal(100 * share, 2 if share < 0.01 else 1))


def rank_name(rank: int) -> str:
    return tr(f"rank.{RANKS[rank - 2]}")


@cached_in_each_language
def card_name(card: Card) -> str:
    if card == JOKER:
        return tr("card.joker")
    return tr("card.name", rank=rank_name(rank_of(card)), suit=tr(f"suit.{SUITS[suit_of(card)]}"))
