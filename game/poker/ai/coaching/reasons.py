"""Why a move is advised, and why another is worse: a text key with its numbers."""

from game.poker.ai import model as m
from game.poker.ai.bridge import move_of
from game.poker.ai.coaching.judging import STRONG, Verdicts
from game.poker.ai.coaching.lookahead import Outlook, percent
from game.poker.ai.coaching.ranges import showdown_chance
from game.poker.ai.levels.lead import lead_of
from game.poker.ai.valuing import claims
from game.poker.rules import actions as act
from game.poker.rules.events import BETS
from game.poker.rules.odds import draw_odds
from game.poker.rules.ranking import ORDER, category, combination
from game.poker.rules.view import View

Reason = tuple[str, dict[str, int]]

_WILD = 2.5  # pots that a bluff risks
_SELDOM = 5  # times in 100


def for_the_advice(verdicts: Verdicts) -> Reason:
    code, details = _advice(verdicts, verdicts.outlook, verdicts.advice)
    return f"poker.hint.{code}", details


def for_a_sound_move(verdicts: Verdicts, action: act.Action) -> Reason:
    if verdicts.is_bluff(action):
        details = _bluff(verdicts, action)
        return f"poker.why.{'fair' if details['often'] >= _SELDOM else 'rare'}_bluff", details
    return for_the_advice(verdicts) if action == verdicts.advice else ("poker.why.sound", {})


def against(verdicts: Verdicts, action: act.Action, for_the_lead: bool) -> Reason:
    outlook, better = verdicts.outlook, verdicts.advice
    if verdicts.match and (for_the_lead or better != verdicts.usual):
        code, details = _against_the_standings(verdicts.match, action, better)
    elif isinstance(action, act.Draw) and isinstance(better, act.Draw):
        code, details = _against_draw(outlook, action, better)
    elif isinstance(action, act.Raise | act.Rest):
        code, details = _against_raise(verdicts, action, better)
    else:
        code, details = _against_word(verdicts, action, better)
    return f"poker.why.{code}", details


def _advice(verdicts: Verdicts, outlook: Outlook, action: act.Action) -> Reason:
    view, table = outlook.view, outlook.table
    if isinstance(action, act.Draw):
        return _advice_to_draw(outlook, action)
    details = {"chance": percent(outlook.chance)}
    word = _word(view, action)
    if word in BETS:
        details["total"] = move_of(table, action)
    if verdicts.match and action != verdicts.usual:
        return f"{word}_lead", details
    if "total" in details:
        details["folds"] = percent(outlook.answers(action)[0])
        if verdicts.is_bluff(action):
            return f"{word}_bluff", details | {"often": percent(verdicts.frequency(action))}
        if view.phase == "open" and word == "bet":
            return "open", details
        pushes = outlook.chance < 0.5 and details["folds"] >= _SELDOM
        return f"{word}_push" if pushes else word, details
    if not m.owed(table):
        return _why_not_bet(outlook), details
    details["needed"] = outlook.needed
    enough = details["chance"] >= details["needed"]
    if action == act.CALL:
        return "call" if enough else _why_call_without_the_odds(outlook), details
    wary = "fold_ahead" if _bets_may_follow(outlook) else "fold_weak"
    return wary if enough else "fold", details


def _why_not_bet(outlook: Outlook) -> str:
    is_last, is_good = len(outlook.view.waiting) == 1, outlook.chance >= 0.5
    if outlook.view.phase == "open":
        return "pass_last" if is_last else "pass_trap" if is_good else "pass"
    if outlook.chance > STRONG and not is_last:
        return "bob_trap"
    return "bob_good" if is_good else "bob"


def _bets_may_follow(outlook: Outlook) -> bool:
    """After a REST, those who have yet to speak can only call."""
    return outlook.more_to_come and m.may_raise(outlook.table)


def _is_paid_off(outlook: Outlook, bet: act.Action) -> bool:
    """Whether the hands that call this bet are mostly worse."""
    return outlook.answers(bet)[1] >= 0.5


def _why_call_without_the_odds(outlook: Outlook) -> str:
    if outlook.bets_after_the_draw:
        return "call_ahead"
    pots = claims(m.moved(outlook.table, m.STAY), outlook.me)
    fields = {len(rivals) for _, rivals in pots if rivals}  # Points that come back are no pot.
    return "call_side" if len(fields) > 1 else "call_close"


def _advice_to_draw(outlook: Outlook, draw: act.Draw) -> Reason:
    view = outlook.view
    order, held = ORDER[view.ranking.name], category(view.hand, view.ranking)
    details = {"chance": percent(_chance_after(outlook, draw))}
    if not draw.thrown:
        return "stand_bluff" if held in ("high_card", "pair") else "stand", details
    better = _reaches(view, draw, order.index(held) + 1)
    details |= {"count": len(draw.thrown), "better": percent(better)}
    return "draw" if better else "draw_disguise", details


def _against_the_standings(match: Outlook, played: act.Action, better: act.Action) -> Reason:
    """It gives no chance of winning the match: the lookahead supposes that the others fold as
    usual, and in the last deals they do not."""
    details, lead = {"count": match.view.deals_left or 1}, lead_of(match.view)
    if match.worth(better) <= match.worth(played):
        return "overall", {}
    bolder = move_of(match.table, better) > move_of(match.table, played)
    if not lead or bolder == (lead > 0):
        return "lead", details
    return "ahead" if lead > 0 else "behind", details | {"gap": abs(lead)}


def _against_draw(outlook: Outlook, played: act.Draw, better: act.Draw) -> Reason:
    best, made = (percent(_chance_after(outlook, draw)) for draw in (better, played))
    view = outlook.view
    if best > made:
        return _fault_of_draw(view, played, better), {"better": best, "played": made}
    lowest = ORDER[view.ranking.name].index("two_pairs") + 1
    best, made = (percent(_reaches(view, draw, lowest)) for draw in (better, played))
    return ("draw_big", {"better": best, "played": made}) if best > made else ("overall", {})


def _fault_of_draw(view: View, played: act.Draw, better: act.Draw) -> str:
    if not played.thrown or not better.thrown:
        return "broke" if played.thrown else "stood"
    held = category(view.hand, view.ranking)
    made = set(combination(view.hand, view.ranking))
    if held != "high_card" and made & set(played.thrown) and not made & set(better.thrown):
        return "split"
    return "kept" if set(played.thrown) < set(better.thrown) else "draw"


def _against_raise(verdicts: Verdicts, played: act.Action, better: act.Action) -> Reason:
    outlook = verdicts.outlook
    if verdicts.is_bluff(played):
        details = _bluff(verdicts, played)
        if details["often"] < _SELDOM:
            return "wild_bluff" if details["risk"] > _WILD * details["pot"] else "bluff", details
        if not isinstance(better, act.Raise | act.Rest):
            return "poor_bluff", details
    folds, called = map(percent, outlook.answers(played))
    details = {"chance": percent(outlook.chance), "folds": folds, "called": called}
    details |= {"risk": outlook.risk(played), "pot": m.pot(outlook.table)}
    if isinstance(better, act.Raise | act.Rest):
        return _against_the_size(outlook, played, better, details)
    if called < 50:
        return "called_by_better", details
    if outlook.chance >= STRONG:  # Such a hand would welcome a raise.
        return ("trap", details) if _bets_may_follow(outlook) else ("overall", {})
    may_be_raised = isinstance(played, act.Raise) and played.total < m.deepest_bet(outlook.table)
    return ("reraised", details) if may_be_raised else ("overall", {})


def _against_the_size(
    outlook: Outlook, played: act.Action, better: act.Action, details: dict[str, int]
) -> Reason:
    excess, folds = outlook.risk(played) - outlook.risk(better), percent(outlook.answers(better)[0])
    if excess < 0 and _is_paid_off(outlook, better):
        return "too_small", details
    if excess < 0 and folds > details["folds"]:
        return "too_cheap", details | {"more": folds}
    if excess > 0 and details["called"] < 50:
        return "too_large", details
    if excess > 0 and folds < details["folds"]:
        return "scares", details | {"fewer": folds}
    return "overall", {}


def _against_word(verdicts: Verdicts, played: act.Action, better: act.Action) -> Reason:
    outlook = verdicts.outlook
    details = {"chance": percent(outlook.chance)}
    folded = move_of(outlook.table, played) == m.FOLD
    if folded and not m.owed(outlook.table):
        return "free", details
    if m.owed(outlook.table):
        details |= {"needed": outlook.needed, "cost": m.owed(outlook.table)}
        details["pot"] = m.winnable(outlook.table)
    enough = details["chance"] >= details.get("needed", 0)
    if folded and enough:
        return "folded" if _odds_explain(verdicts, played, details) else "folded_more", details
    if folded and better == act.CALL:
        return ("folded_draw", details) if outlook.bets_after_the_draw else ("overall", {})
    if isinstance(better, act.Raise | act.Rest):
        details["folds"] = percent(outlook.answers(better)[0])
        if outlook.view.phase == "open":
            return "not_opened", details
        if _is_paid_off(outlook, better):
            return "only_called" if m.owed(outlook.table) else "checked", details
        return ("pressure", details) if details["folds"] >= _SELDOM else ("overall", {})
    if not enough:
        return "called" if _odds_explain(verdicts, played, details) else "called_more", details
    return ("called_early", details) if _bets_may_follow(outlook) else ("overall", {})


def _odds_explain(verdicts: Verdicts, played: act.Action, details: dict[str, int]) -> bool:
    """Whether a player who works the loss out from the price and the chance gets ours."""
    whole, lost = details["pot"] + details["cost"], verdicts.loss(played)[0]
    by_the_odds = abs(whole * details["chance"] / 100 - details["cost"])
    return abs(by_the_odds - lost * verdicts.outlook.view.ante) <= 0.5 + whole / 100


def _bluff(verdicts: Verdicts, action: act.Action) -> dict[str, int]:
    outlook = verdicts.outlook
    return {
        "risk": outlook.risk(action),
        "pot": m.pot(outlook.table),
        "folds": percent(outlook.answers(action)[0]),
        "often": round(100 * verdicts.frequency(action)),
    }


def _word(view: View, action: act.Action) -> str:
    if isinstance(action, act.Raise):
        return "raise" if any(view.bets) else "bet"
    return "fold" if action == act.PASS and view.phase != "open" else str(action)


def _chance_after(outlook: Outlook, draw: act.Draw) -> float:
    return showdown_chance(*outlook.drawn(draw), outlook.me)


def _reaches(view: View, draw: act.Draw, lowest: int) -> float:
    odds = draw_odds(view, draw.thrown)
    return float(sum(odds.get(kind, 0) for kind in ORDER[view.ranking.name][lowest:]))
