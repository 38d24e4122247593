"""Small games whose cards the tests know."""

from random import Random

from cardwidget import pexeso


def laid(pictures, players=2):
    """A game at state 0 with these pictures, as in ``laid("1212")``."""
    cards = [p + "ab"[p in pictures[:index]] for index, p in enumerate(pictures)]
    return pexeso.parse(f"0 {players} 0 {','.join(cards)} -")


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


def random_game(players, pairs, seed):
    """Every position of a game in which computers of mixed strength play."""
    rng = Random(seed)
    position = pexeso.deal(players, pairs, seed, first=rng.randrange(players))
    yield position
    while not position.over:
        player = pexeso.computer(rng.choice(pexeso.LEVELS))
        careless = rng.random() < 0.3
        move = (
            rng.choice(position.legal_moves()) if careless else player(position.observation(), rng)
        )
        position = position.play(move)
        yield position
