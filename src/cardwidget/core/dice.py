"""A watch on the random generators that a user's code may draw from."""

import pickle
import random
import sys


def dice() -> object:
    """The state of the shared generators and of the notebook's own, which any draw changes."""
    states: list[object] = [random.getstate()]
    kinds: list[type] = [random.Random]
    if numpy := sys.modules.get("numpy.random"):
        states.append(numpy.get_state(legacy=False))
        kinds += [numpy.Generator, numpy.RandomState]
    states += [value for value in [*vars(sys.modules["__main__"]).values()] if type(value) in kinds]
    return pickle.dumps(states)
