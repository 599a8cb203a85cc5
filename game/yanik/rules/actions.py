"""What a Yanık player can do; str() of an action is its form in a record."""

from typing import Literal

from game.core.cards import Card, Cards, format_card, format_cards, parse_card
from game.core.engine import OneWordAction, Value, parse_number, plain
from game.core.errors import InvalidRecord

Side = Literal["left", "right"]


class Draw(OneWordAction, frozen=True): ...


class Take(OneWordAction, frozen=True): ...


class Undo(OneWordAction, frozen=True): ...


class Timeout(OneWordAction, frozen=True): ...


class Reenter(OneWordAction, frozen=True): ...


class Quit(OneWordAction, frozen=True): ...


class Deal(OneWordAction, frozen=True): ...


class Meld(Value, frozen=True):
    cards: Cards

    def __str__(self) -> str:
        return f"meld {format_cards(self.cards)}"


class LayOff(Value, frozen=True):
    card: Card
    meld: int
    side: Side

    def __str__(self) -> str:
        return f"layoff {format_card(self.card)} {self.meld} {self.side}"


class Swap(Value, frozen=True):
    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {format_card(self.card)} {self.meld}"


class Discard(Value, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"discard {format_card(self.card)}"


class Join(Value, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"join {self.seat}"


class Leave(Value, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"leave {self.seat}"


Action = (
    Draw | Take | Meld | LayOff | Swap | Undo | Discard | Timeout | Reenter | Quit | Join | Leave
) | Deal

_WORDS: dict[str, Action] = {
    str(action): action for action in (Draw(), Take(), Undo(), Timeout(), Reenter(), Quit(), Deal())
}


def parse_action(text: str) -> Action:
    try:
        match plain(text).split():
            case [word] if word in _WORDS:
                return _WORDS[word]
            case ["meld", *cards] if cards:
                return Meld(tuple(map(parse_card, cards)))
            case ["layoff", card, meld, ("left" | "right") as side]:
                end: Side = "left" if side == "left" else "right"
                return LayOff(parse_card(card), parse_number(meld), end)
            case ["swap", card, meld]:
                return Swap(parse_card(card), parse_number(meld))
            case ["discard", card]:
                return Discard(parse_card(card))
            case ["join", seat]:
                return Join(parse_number(seat))
            case ["leave", seat]:
                return Leave(parse_number(seat))
    except ValueError:
        pass
    raise InvalidRecord("record.action", text=text)
