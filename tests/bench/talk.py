"""How much the regulars say in an evening, and whether a line comes twice.

python -m tests.bench.talk [evenings]
"""

import sys
from collections import Counter
from random import Random

from game import registry
from game.ai import levels
from game.ai.worker import Worker
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.table import requests as ask
from game.table.host import TableHost
from game.table.messages import Update

HANDS = {"yanik": 40, "poker": 100}  # that are played out, in about two hours


def evening(game, seed, opponents=3, hands=None):
    """The keys of the lines in each hand that was played, with one person at the table."""
    club, entry, chance = Club.in_memory(), registry.entry(game), Random(seed)
    seats = (SeatChoice(club.ensure_profile().id), *[SeatChoice(None, "easy")] * opponents)
    for _ in range(seed % 7):  # The talk is seeded by the match's number.
        club.start(Setup(game, 0, seats), 0).wind_up()
    setup, played, player = Setup(game, 0, seats), [], levels.players(game)["easy"]
    while len(played) < (hands := hands or HANDS[game]):
        sitting, inbox = club.start(setup, chance.getrandbits(60)), []
        host, match, lines, moves = TableHost(sitting, Worker(inline=True)), sitting.match, [], 0
        connection, setup = host.connect(None, inbox.append), club.rematch_setup(sitting.setup)
        while not sitting.over and len(played) < hands:
            deal = entry.scoring.deal_number(match.state)
            if (turn := match.state.turn) is None:
                host.handle(connection, ask.Ready(len(match.actions)))
                if match.state.turn is None and not sitting.over:
                    host.announce(sitting.submit(match.game.parse_action("deal")))
            else:
                for action in player(match.view(turn), chance):
                    host.announce(sitting.submit(action))
                    moves += 1
            remarks = [it.remark for it in inbox if isinstance(it, Update) and it.remark]
            lines += [line.key for remark in remarks for line in remark.exchange()]
            inbox.clear()
            is_over = sitting.over or deal != entry.scoring.deal_number(match.state)
            if is_over and moves > len(seats):  # or else everybody passed
                played.append(lines)
                lines = []
            moves *= not is_over
    club.close()
    return played


def repeats(played):
    counts = Counter(key for hand in played for key in hand)
    return counts.total() - len(counts)


def main(evenings):
    for game in HANDS:
        for opponents in (3, 1):
            runs = [evening(game, seed, opponents) for seed in range(evenings)]
            shares = [sum(map(bool, run)) / len(run) for run in runs]
            print(
                f"{game}, {opponents} regulars: talk in {sum(shares) / evenings:.0%} of hands"
                f" (least {min(shares):.0%}), {sum(map(repeats, runs))} lines repeated"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
