"""A lean model of a Yanık turn: the plays worth weighing, and the numbers that describe them.

It is plain Python over integers, tuples and lists, so that training can compile this very code
with numba. A group of cards is a bit mask: of card numbers, or of places in a sorted hand.
"""
