"""A poker action as a few words, for advice."""

from game.core.text import card_name, tr
from game.poker.rules import actions as act


def phrase(action: act.Action) -> str:
    match action:
        case act.Raise(total):
            return tr("poker.phrase.raise", total=total)
        case act.Draw(thrown) if thrown:
            return tr("poker.phrase.change", cards=", ".join(map(card_name, thrown)))
    return tr(f"poker.phrase.{str(action).split()[0]}")
