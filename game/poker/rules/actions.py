"""What a poker player can do; str() of an action is its form in a record."""

from game.core.cards import Cards, format_cards, parse_card
from game.core.engine import OneWordAction, Value, parse_number, plain
from game.core.errors import InvalidRecord


class Pass(OneWordAction, frozen=True): ...


class Call(OneWordAction, frozen=True): ...


class Rest(OneWordAction, frozen=True): ...


class Bob(OneWordAction, frozen=True): ...


class Timeout(OneWordAction, frozen=True): ...


class Deal(OneWordAction, frozen=True): ...


class Raise(Value, frozen=True):
    total: int  # the player's whole bet in this round

    def __str__(self) -> str:
        return f"raise {self.total}"


class Draw(Value, frozen=True):
    thrown: Cards = ()

    def __str__(self) -> str:
        return f"draw {format_cards(self.thrown)}".strip()


class Leave(Value, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"leave {self.seat}"


Action = Pass | Call | Rest | Bob | Raise | Draw | Timeout | Leave | Deal

PASS, CALL, REST, BOB = Pass(), Call(), Rest(), Bob()
_WORDS: dict[str, Action] = {
    str(action): action for action in (PASS, CALL, REST, BOB, Timeout(), Deal())
}


def parse_action(text: str) -> Action:
    try:
        match plain(text).split():
            case [word] if word in _WORDS:
                return _WORDS[word]
            case ["raise", total]:
                return Raise(parse_number(total))
            case ["draw", *cards]:
                return Draw(tuple(map(parse_card, cards)))
            case ["leave", seat]:
                return Leave(parse_number(seat))
    except ValueError:
        pass
    raise InvalidRecord("record.action", text=text)
