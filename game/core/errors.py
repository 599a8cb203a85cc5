"""What can go wrong, as a text key with details, so that any language can say it."""


class Problem(Exception):
    """Something to tell the player; `game.core.text.explain` puts it into words."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class InvalidRecord(Problem):
    """Malformed: not a record, a card, an action or a house rule, or an impossible position."""


class Refusal(Problem):
    """Illegal: a well-formed action that the rules do not allow now."""
