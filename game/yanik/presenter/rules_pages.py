"""Yanık's illustrated rules."""

from game.present.rules import HouseRules, Topic, topic

_EXAMPLES = {
    "aim": ("7c", "Jd Qs Kh Ac", "*"),
    "turn": ("7h 8h 9h 4s Kd", "Kd"),
    "melds": ("7h 8h 9h Th", "Qs Qh Qd", "Ac 2c * 4c"),
    "opening": ("4d 5d 6d", "9s 9h 9c"),
    "laying_off": ("7c 8c 9c Tc", "7h * 9h"),
    "fines": ("7c 8c 9c", "Tc"),
    "burning": ("Kd Qs 9h *", "As"),
}


def topics(rules: HouseRules) -> list[Topic]:
    return [topic("yanik", name, rules, *examples) for name, examples in _EXAMPLES.items()]
