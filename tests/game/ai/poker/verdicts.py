from game.poker.ai.coaching.coach import assess


def judge(view, action):
    """The best action and the antes that `action` loses against it, if there was a choice."""
    found = assess(view, action)
    return found and (found.better[0], found.loss)
