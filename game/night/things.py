"""Keepsakes, drinks, twists and kits, as assets/ describes them. See docs/extending.md."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field

from game.core.cards import JACK, JOKER, KING, Card, rank_of, suit_of
from game.core.engine import Value
from game.core.text import catalogue, language, tr
from game.night.numbers import plain, short
from game.night.plays import PLAY, Facts

SLOTS, DRINK_SLOTS = 5, 2
_MOST_COMPOUNDED = 20
GROWN = "grown"  # the fact that is a keepsake's own count
Effect = Literal[
    "points", "mult", "times", "boost", "copy", "mute", "peek",
    "marka", "health", "grow", "feed", "spare",
    "gift", "sleep", "bill", "deals", "calm",
]  # fmt: skip
SCORING = ("points", "mult", "times", "boost")
Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$", max_length=32)]
Price = Annotated[int, Meta(ge=1, le=99)]
Natural = Annotated[int, Meta(ge=0, le=10**6)]
Positive = Annotated[int, Meta(ge=1, le=10**12)]
Factor = Annotated[float, Meta(ge=0.1, le=100)]


def _facts_of(card: Card) -> tuple[str, ...]:
    if card == JOKER:
        return "cards", "jokers"
    suit, rank = ("clubs", "diamonds", "hearts", "spades")[suit_of(card)], rank_of(card)
    colour = "red" if suit in ("diamonds", "hearts") else "black"
    height = "aces" if rank > KING else "faces" if rank >= JACK else "numbers"
    return "cards", suit, colour, height, *(["sevens_eights"] if rank in (7, 8) else [])


FACTS_OF_CARD = tuple(map(_facts_of, range(JOKER + 1)))
CARD_FACTS = frozenset().union(*FACTS_OF_CARD)


class _Data(Value, frozen=True, forbid_unknown_fields=True): ...


class Rule(_Data, frozen=True):
    do: Effect
    by: Annotated[float, Meta(ge=-(10**6), le=10**6)] = 1
    on: str = PLAY
    per: str | None = None
    every: Positive = 1
    needs: dict[str, Positive] = field(default_factory=dict, name="if")
    unless: dict[str, Positive] = field(default_factory=dict)
    what: str = ""
    once: bool = False

    def repeats(self, facts: Facts) -> int:
        """How many times over it acts; 0 if it does not."""
        for fact, least in self.needs.items():
            if facts.get(fact, 0) < least:
                return 0
        for fact, least in self.unless.items():
            if facts.get(fact, 0) >= least:
                return 0
        return facts.get(self.per, 0) // self.every if self.per else 1

    def outcome(self, repeats: int) -> tuple[str, float]:
        """The effect as a player sees it, and its amount."""
        if self.do == "times":
            return "times", round(self.by ** min(repeats, _MOST_COMPOUNDED), 2)
        if self.do == "boost":
            return "times", round(1 + self.by * repeats, 2)
        return self.do, int(self.by * repeats)


def effect_text(effect: str, amount: float) -> str:
    size = plain(abs(amount)) if abs(amount) < 1000 else short(int(abs(amount)))
    effect = "shrink" if effect == "grow" and amount < 0 else effect
    return tr(f"night.effect.{effect}", amount=size, sign="−" if amount < 0 else "+")


class Thing(_Data, frozen=True):
    kind: ClassVar[str]
    id: Name
    rules: tuple[Rule, ...] = ()
    owner: str = ""  # the game whose file holds it; none for what the games share
    full: int = 0  # the full health of the game that it is read for

    def name(self) -> str:
        return tr(f"{self.kind}.{self.id}")

    def about(self) -> str:
        """Its sentence takes its numbers from its rules, so the two cannot disagree."""
        numbers = {name: plain(abs(amount)) for name, amount in self.numbers().items()}
        own, shared = (f"{self.kind}.{self.id}.{ending}" for ending in (self.owner, "about"))
        return tr(own if own in catalogue(language()) else shared, **numbers)

    def numbers(self) -> dict[str, float]:
        """Those that its sentence may name."""
        found: dict[str, float] = {"full": self.full}
        for place, rule in enumerate(self.rules, 1):
            found |= {f"n{place}": rule.by, f"every{place}": rule.every}
            found |= {f"one{place}": rule.outcome(1)[1], f"two{place}": rule.outcome(2)[1]}
            found |= {f"least{place}": least for least in (rule.needs | rule.unless).values()}
            if hurt := rule.every if rule.per == "hurt" else rule.unless.get("hurt"):
                found[f"health{place}"] = self.full - hurt
        return found

    def doing(self, effect: Effect) -> list[Rule]:
        return [rule for rule in self.rules if rule.do == effect]


class Ware(Thing, frozen=True, kw_only=True):
    price: Price
    rare: bool = False  # it comes to the counter half as often
    stars: Natural = 0  # of the tour, which bring it to the counter

    @property
    def sale_price(self) -> int:
        return self.price // 2


class Keepsake(Ware, frozen=True, kw_only=True):
    kind = "keepsake"
    grown: Natural = 0  # when it is bought

    def numbers(self) -> dict[str, float]:
        start = self.built_up(self.grown, {})
        return super().numbers() | ({"start": start[1]} if start else {})

    def status(self, grown: int, facts: Facts) -> str:
        now = self.built_up(grown, facts)
        return tr("night.effect.now", effect=effect_text(*now)) if now else ""

    def built_up(self, grown: int, facts: Facts) -> tuple[str, float] | None:
        """What it has come to, if it counts its own growth or one of these facts."""
        known = {**facts, GROWN: grown}
        counting = (rule for rule in self.rules if rule.per in known)
        return next((it.outcome(known[it.per or ""] // it.every) for it in counting), None)


class Drink(Ware, frozen=True, kw_only=True):
    kind = "drink"
    lasts: Literal["sip", "play", "deal", "table"] = "sip"


class Twist(Thing, frozen=True):
    kind = "twist"
    bites: bool = False  # only a champion brings it
    bill: Factor = 1
    deals: Annotated[int, Meta(ge=-2, le=9)] = 0
    house_rules: dict[str, Any] = field(default_factory=dict)

    def numbers(self) -> dict[str, float]:
        set_here = {name: it for name, it in self.house_rules.items() if isinstance(it, int)}
        return super().numbers() | set_here


class Kit(Thing, frozen=True):
    kind = "kit"
    opened_by: Literal["easy", "normal", "hard", "master"] | None = None  # a dawn at this level
    marka: Natural = 0
    keepsakes: Annotated[tuple[str, ...], Meta(max_length=SLOTS)] = ()
    drinks: Annotated[tuple[str, ...], Meta(max_length=DRINK_SLOTS)] = ()


class Plan(_Data, frozen=True):
    """A game's numbers. Each list has one for every house."""

    house_rules: dict[str, Any]
    deals: Annotated[int, Meta(ge=3, le=99)]
    full_health: Positive
    reentry_health: Positive
    relief: Natural  # for paying a bill
    health_reward: Positive
    health_per_marka: Positive  # at which health above the full is changed
    bills: Annotated[tuple[Positive, ...], Meta(min_length=6, max_length=6)]
    charges: Annotated[tuple[Positive, ...], Meta(min_length=6, max_length=6)]
    levels: Annotated[tuple[Factor, ...], Meta(min_length=4, max_length=4)]  # of the last bill
