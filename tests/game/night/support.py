from concurrent.futures import Future
from random import Random

from msgspec.structs import replace

from game import registry
from game.ai.levels import opponents
from game.night import road
from game.night.content import content_of
from game.night.night import Night
from game.night.state import Held, Terms

GAMES = ("yanik", "poker")
QUICK = {"yanik": "greedy", "poker": "easy"}  # players who think in no time


class AtOnce:
    def submit(self, function, *arguments):
        job = Future()
        job.set_result(function(*arguments))
        return job


def seated(game, *keepsakes, seed=1, twist=None, **changes):
    """The state at a first table, with no marka and no drinks unless they are given."""
    content, state = content_of(game), road.begin(Terms(game, "easy", seed, "apprentice", 99))
    held = tuple(Held(name, content.keepsakes[name].grown) for name in keepsakes)
    state = replace(state, **{"keepsakes": held, "marka": 0, "drinks": (), "visits": 0} | changes)
    return road.sit(content, state, replace(state.table, twist=twist))[0]


def night_at(game, *keepsakes, **changes):
    return Night(seated(game, *keepsakes, **changes))


def night_from(game, position, *keepsakes, **changes):
    """A night whose first deal is laid out as in a record's position."""
    night = night_at(game, *keepsakes, **changes)
    header = night.match.header
    night.match.state = registry.entry(game).rules.start(header.rules, 1, 4, position)[0]
    return night


def play(night, *actions):
    """Gives the counts that came of them."""
    counts = []
    for text in actions:
        night.play(night.match.game.parse_action(text))
        counts += night.counts_at(len(night.match.actions))
    return counts


def move(night):
    """The next moves at the table, by whoever is in turn."""
    match, game = night.match, night.state.terms.game
    if (seat := match.state.turn) is None:
        night.play(match.game.parse_action("deal"))
        return
    player = opponents(game).players[QUICK[game]]
    for action in player(match.view(seat), Random(night.opponent_seed())):
        night.play(action)


def play_table(night):
    while not night.table_done:
        move(night)


def steps(night, chance):
    """Plays a night with quick moves and random choices, stopping after each step."""
    choices = [("buy", place) for place in range(7)] * 2 + [("sell", 0), ("reroll",), ("next",)]
    choices += [("drink", 0), ("move", 0, 1), ("sit", 0), ("sit", 1), ("reenter",)]
    while night.state.phase != "over":
        open_choices = [each for each in choices if not night.check(*each)]
        if night.state.phase != "table" or (open_choices and chance.random() < 0.1):
            night.choose(*chance.choice(open_choices))
        elif night.table_done:
            night.choose("get_up")
        else:
            move(night)
        yield


def life_of(night):
    return night.content.rules.life_of(night.state.health)
