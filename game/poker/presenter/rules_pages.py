"""Poker's illustrated rules."""

from msgspec.structs import replace

from game.core.cards import ACE, Cards, card_of
from game.core.engine import MAX_SEATS, MIN_SEATS
from game.core.text import tr
from game.poker.presenter.narration import category_name
from game.poker.rules.house import Rules
from game.poker.rules.ranking import LOWEST_RANK, ranking_for, ranking_table
from game.present.rules import Example, HouseRules, Topic, topic

# These cards are in every pack.
_EXAMPLES = {
    "opening": ("Ks Kh Jc Td 9s", "Qs Qh Ac Td 9s"),
    "betting": ("As Ah Qc Qd 9s",),
    "rest": ("Ks Kh Kc 9d 9s",),
    "draw": ("As Ah", "Qc Td 9s"),
    "showdown": ("As Ah Qc Qd 9s", "Ks Kh Jc Jd Ac"),
}


def topics(rules: HouseRules) -> list[Topic]:
    """They hold for a whole match, in which the pack may shrink to that of two players."""
    house = Rules(**rules)
    every, deals = house.ante_doubles_every, house.deals
    has_low_straight = house.ranking == "traditional"
    passages = {
        **rules,
        "doubling": tr("rules.doubles" if every else "rules.steady", count=every),
        "ending": tr("rules.deals", count=deals) if deals else "",
        "low_straight": tr(f"rules.low_straight.{house.pack}") if has_low_straight else "",
    }
    table = ranking_table(ranking_for(house, MIN_SEATS))
    hands = tuple(Example(category_name(kind), cards) for kind, cards in table)
    return [
        replace(topic("poker", "aim", passages), examples=_packs(house)),
        replace(topic("poker", "ranking", passages), examples=hands, ranked=True),
        *(topic("poker", name, rules, *examples) for name, examples in _EXAMPLES.items()),
    ]


def _packs(house: Rules) -> tuple[Example, ...]:
    """The whole pack's ranks, or the lowest and the highest of each that may be dealt from."""
    if house.pack == "full":
        return (Example(tr("rules.poker.aim.0"), _of_ranks(*range(LOWEST_RANK, ACE + 1))),)
    examples = []
    for players in range(MAX_SEATS, MIN_SEATS - 1, -1):
        ranking = ranking_for(house, players)
        caption = tr("rules.poker.aim.pack", players=players, size=len(ranking.pack))
        examples.append(Example(caption, _of_ranks(ranking.lowest, ACE)))
    return tuple(examples)


def _of_ranks(*ranks: int) -> Cards:
    return tuple(card_of(rank, rank % 4) for rank in ranks)
