"""A night being played. It is its terms and its steps: the choices, and every seat's moves."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from msgspec.structs import replace

from game.club.career.rules.tour import House
from game.core.cards import Card, Cards
from game.core.engine import MAX_SEATS, parse_number
from game.core.errors import Problem, Refusal
from game.core.match import AnyMatch, Match
from game.core.record import FORMAT, Record
from game.core.shuffle import derive, opponent_seed
from game.night import counter, road
from game.night.content import content_of
from game.night.counting import count, foresee
from game.night.plays import PLAYER, Moment
from game.night.state import Count, State
from game.night.table_game import Mending, gifts, table_game
from game.night.things import FACTS_OF_CARD, Thing

Word = Literal[
    "get_up",
    "walk_out",
    "next",
    "back",
    "reenter",
    "buy",
    "sell",
    "reroll",
    "drink",
    "send_back",
    "move",
    "sit",
    "give_up",
]
# Told of a step before it is taken: its text, the state after it, and whether that state is a
# checkpoint, from which a Night can be made.
Saver = Callable[[str, State, bool], None]
_MOVE = "play "  # begins the step of a move at the table


class Night:
    match: AnyMatch  # of the present table, or the last one sat at since the night was opened

    def __init__(self, checkpoint: State) -> None:
        self.state = checkpoint
        self.content = content_of(checkpoint.terms.game)
        self.id: int | None = None  # among the stored nights
        self.missing: tuple[str, ...] = ()  # what it held when it was saved, and no longer exists
        self.save: Saver | None = None
        self._counts: dict[int, tuple[Count, ...]] = {}
        self._moves = 0
        if checkpoint.phase == "table":
            self._set_table()

    def _set_table(self) -> None:
        state, content = self.state, self.content
        header = Record(
            format=FORMAT,
            game=state.terms.game,
            rules=content.house_rules(state.table.twist),
            seed=derive(state.terms.seed, "table", state.visits),
            seats=MAX_SEATS,
            actions=(),
        )
        self.match, self._counts, self._moves = Match(table_game(content, state), header), {}, 0

    def replay(self, step: str) -> None:
        """Take a step as it was saved. Raises Problem."""
        if step.startswith(_MOVE) and self.state.phase == "table":
            self.play(self.match.game.parse_action(step.removeprefix(_MOVE)))
            return
        try:
            word, *numbers = step.split()
            choice: Any = word, *map(parse_number, numbers)
        except ValueError:
            raise Refusal("night.refused.not_now") from None
        self.choose(*choice)

    @property
    def house(self) -> House:
        return road.house_at(self.state.house)

    # At the table

    @property
    def table_done(self) -> bool:
        """Whether nothing is left to play at this table."""
        if self.state.phase != "table":
            return True
        return self.is_broken_up or self.state.deals_played >= self.state.deals

    @property
    def is_broken_up(self) -> bool:
        """Whether the player has burned at the cards, or all the others have."""
        table = self.match.state
        return table.winner is not None or not table.seated[PLAYER]

    def play(self, action: Any) -> list[Any]:
        """Any seat's move, or the next deal; gives its events. Raises Refusal."""
        if self.table_done:
            raise Refusal("night.refused.not_now")
        match, rules, before = self.match, self.content.rules, self.match.state
        if before.turn is None and (cards := gifts(self.content, self.state)):
            action = Mending(action, cards=cards)
        after, events = match.game.apply(before, action)
        state, health, counts = self.state, rules.health(after), []
        has_ended = rules.deals_played(after) > state.deals_played
        if before.turn == PLAYER or after.turn is None:
            seen = [match.game.redact(event, PLAYER) for event in events]
            moments = rules.moments(match.view(PLAYER), match.game.view(after, PLAYER), seen)
            state = replace(state, health=health)
            for moment in [*moments, Moment("deal")] if has_ended else moments:
                state, counted = count(self.content, state, moment)
                counts += [counted] if counted else []
            state = replace(state, deals_played=state.deals_played + has_ended)
            if mending := state.health - health:
                action, after = Mending(action, mending), rules.mended(after, mending)
        if self.save:
            self.save(f"{_MOVE}{action}", state, False)
        self.state, self._moves = state, self._moves + 1
        match.advance(action, after)
        self._counts[len(match.actions)] = tuple(counts)
        return events

    def opponent_seed(self) -> int:
        """It counts moves alone, so that a drink changes nobody's mind."""
        return opponent_seed(self.match.header.seed, self.match.state.turn, self._moves)

    def counts_at(self, number: int) -> tuple[Count, ...]:
        """What came of the action that made so many at this table."""
        return self._counts.get(number, ())

    def preview(self, *, must_stand: bool = True) -> Count | None:
        """What the play in hand would score. One that does not stand needs the rest of the turn."""
        return None if self.table_done else self._foreseen(self.match.view(PLAYER), must_stand)

    def _foreseen(self, view: Any, must_stand: bool = True) -> Count | None:
        rules = self.content.rules
        moment = rules.pending(view)
        if not moment or (must_stand and not rules.stands(view)):
            return None
        health = self.state.health - rules.at_stake(view)
        return foresee(self.content, replace(self.state, health=health), moment)

    def preview_with(self, cards: Cards) -> Count | None:
        """The most that it would score with these cards added; None if they cannot be played."""
        match, rules, counts = self.match, self.content.rules, []
        if self.table_done or match.state.turn != PLAYER or not cards:
            return None
        for action in rules.ways_to_play(match.view(PLAYER), cards):
            with suppress(Refusal):
                after, _ = match.game.apply(match.state, action)
                if foreseen := self._foreseen(match.game.view(after, PLAYER)):
                    counts.append(foreseen)
        return max(counts, key=lambda it: it.score, default=None)

    def peek(self) -> Cards:
        """The player's next draws, as far as a keepsake or a drink shows them."""
        state, content = self.state, self.content
        things: list[Thing] = [content.drinks[name] for name in state.sipped]
        things += [content.keepsakes[it.id] for it in state.keepsakes if it.id != state.asleep]
        shown = sum(int(rule.by) for thing in things for rule in thing.doing("peek"))
        return (
            () if self.table_done else content.rules.next_draws(self.match.state)[: max(0, shown)]
        )

    def muted_cards(self, twist: str | None) -> frozenset[Card]:
        """Those that score nothing under a twist."""
        kinds = {rule.what for rule in self.content.twists[twist].doing("mute")} if twist else set()
        return frozenset(it for it, facts in enumerate(FACTS_OF_CARD) if kinds.intersection(facts))

    @property
    def charge(self) -> int:
        """The health that the bill would cost as the score stands."""
        return road.charge_for(self.content, self.state)

    @property
    def saving_drink(self) -> int | None:
        """The slot of a drink that the player needs before asking for the bill."""
        may_drink = self.table_done and not self.is_broken_up and self.state.phase == "table"
        return road.saving_drink(self.content, self.state) if may_drink else None

    @property
    def walk_out_cost(self) -> int | None:
        """With the bill paid, the health that leaving in mid-deal costs, unless that would burn."""
        state = self.state
        if self.table_done or state.table_score < state.bill:
            return None
        cost = self.content.rules.walking_out(self.match.view(PLAYER))
        return cost if cost is not None and cost < state.health else None

    # Choices

    def check(self, word: Word, *numbers: int) -> Problem | None:
        try:
            self._chosen(word, numbers)
        except Refusal as refusal:
            return refusal
        return None

    def after(self, word: Word, *numbers: int) -> State:
        """What a choice would lead to, for a text that foretells it. Raises Refusal."""
        return self._chosen(word, numbers)[0]

    def choose(self, word: Word, *numbers: int) -> tuple[Count, ...]:
        """Raises Refusal, and then changes nothing."""
        before, (state, counted) = self.state, self._chosen(word, numbers)
        stays = before.phase == state.phase == "table"
        if self.save:
            self.save(" ".join(map(str, (word, *numbers))), state, not stays)
        self.state = state
        if stays and (mending := state.health - before.health):
            self.match.submit(Mending(None, mending))
        elif state.phase == "table" and not stays:
            self._set_table()
        return (counted,) if counted else ()

    def _chosen(self, word: Word, numbers: tuple[int, ...]) -> road.Counted:
        state, content = self.state, self.content
        match state.phase, word, numbers:
            case "over", _, _:
                pass
            case _, "give_up", ():
                return replace(
                    state, phase="over", gave_up=state.phase not in ("burned", "dawn")
                ), None
            case _, "move", (slot, place):
                return counter.rearrange(state, slot, place), None
            case "table", "get_up", ():
                return self._get_up()
            case "table", "walk_out", () if (cost := self.walk_out_cost) is not None:
                health, deals = state.health - cost, state.deals_played + 1
                caught = replace(state, health=health, deals_played=deals)
                left, _ = count(content, caught, Moment("deal"))
                return road.settle(content, left, cleared=False)
            case "table", "drink", (slot,):
                return self._sip(slot)
            case "bill", "next", ():
                return road.after_bill(content, state)
            case "burned", "reenter", ():
                return road.reenter(content, state), None
            case "dawn", "next", ():
                return road.go_on(content, state), None
            case "counter", "buy", (index,):
                return counter.buy(content, state, index), None
            case "counter", "reroll", ():
                return counter.reroll(content, state), None
            case "counter", "next", ():
                return counter.leave(content, state), None
            case "road", "back", () if state.goods:
                return replace(state, phase="counter"), None
            case "counter" | "road", "sell", (slot,):
                return counter.sell(content, state, slot), None
            case "counter" | "road", "send_back", (slot,):
                return counter.send_back(state, slot), None
            case "counter" | "road", "drink", (slot,):
                return counter.sip(content, state, slot)
            case _, "drink", _:
                raise Refusal("night.refused.table_over")
            case "road", "sit", (index,):
                return road.sit(content, state, counter.item(state.tables, index))
        raise Refusal("night.refused.not_now")

    def _sip(self, slot: int) -> road.Counted:
        table = self.match.state
        if self.is_broken_up:
            raise Refusal("night.refused.table_over")
        if table.turn not in (PLAYER, None):
            raise Refusal("night.refused.your_turn")
        state, counted = counter.sip(self.content, self.state, slot)
        if state.health != self.state.health and not self.content.rules.may_mend(table):
            raise Refusal("night.refused.mid_deal")
        return state, counted

    def _get_up(self) -> road.Counted:
        state, table = self.state, self.match.state
        if not self.table_done and table.turn is not None:
            raise Refusal("night.refused.mid_deal")
        if not self.table_done and state.table_score < state.bill:
            raise Refusal("night.refused.unpaid")
        health = state.health if table.seated[PLAYER] else min(0, state.health)
        cleared = table.winner == PLAYER and health > 0
        return road.settle(self.content, replace(state, health=health), cleared=cleared)
