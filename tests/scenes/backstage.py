"""Ways behind a local table's client, which only tests may take."""

from game.core.entry import TABLE_WORDS, first_word


def host_of(scene):
    return scene.client.host


def sitting_of(scene):
    return host_of(scene).sitting


def match_of(scene):
    return sitting_of(scene).match


def force(table, action):
    """Play an action for whoever is in turn, and show it."""
    if table.snapshot.view.turn in table.snapshot.seats and first_word(action) not in TABLE_WORDS:
        table.submit(action)
    else:
        host_of(table).announce(sitting_of(table).submit(action))
        table.pass_time(0, busy=True)  # The client lets the news through at its next tick.
