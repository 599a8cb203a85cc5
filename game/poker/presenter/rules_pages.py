"""Poker's illustrated rules."""

from msgspec.structs import replace

from game.core.text import tr
from game.poker.presenter.narration import category_name
from game.poker.rules.ranking import Ranking, ranking_table
from game.present.rules import Example, HouseRules, Topic, topic

_EXAMPLES = {
    "opening": ("Ks Kh Tc 9d 7s", "Qs Qh Ac 9d 7s"),
    "betting": ("As Ah Qc Qd 8s",),
    "rest": ("Ks Kh Kc 9d 9s",),
    "draw": ("As Ah", "Jc 9d 7s"),
    "showdown": ("As Ah Qc Qd 8s", "Ks Kh Jc Jd Ac"),
}


def topics(rules: HouseRules) -> list[Topic]:
    every, deals = rules["ante_doubles_every"], rules["deals"]
    passages = {
        "doubling": tr("rules.doubles" if every else "rules.steady", count=every),
        "ending": tr("rules.deals", count=deals) if deals else "",
    }
    hands = (
        Example(category_name(kind), cards)
        for kind, cards in ranking_table(Ranking(rules["ranking"]))
    )
    return [
        topic("poker", "aim", {**rules, **passages}, "7s 8h 9c Td Js Qh Kc Ad"),
        replace(topic("poker", "ranking", rules), examples=tuple(hands), ranked=True),
        *(topic("poker", name, rules, *examples) for name, examples in _EXAMPLES.items()),
    ]
