from cardwidget.machines import Machine

TURNSTILE = Machine([("locked", "coin", "open"), ("open", "push", "locked")])


def enough(credit, *_):
    return credit >= 3


def has_room(credit, coin):
    return credit + coin <= 4


def add(credit, coin):
    return credit + coin


def sell(credit):
    return credit - 3


VENDING = Machine(
    [
        ("waiting", "coin", has_room, add, "waiting"),
        ("waiting", "buy", enough, sell, "serving"),
        ("serving", "take", "waiting"),
    ],
    data=0,
)
VENDING_EVENTS = [("coin", 1), ("coin", 2), "buy", "take"]
