"""Checks of a game's own key, on which every proof of a loss rests."""

from collections.abc import Hashable
from functools import cache

from cardwidget.cards.referee import Referee, RuleError
from cardwidget.core.errors import excerpt
from cardwidget.core.game import M, P, is_won, key_of
from cardwidget.locales import Phrase

_MOST_POSITIONS = 150


def first_key(root: Hashable) -> Hashable:
    """Only this one is tried as a dict's key, since hashing is much of a search's work."""
    key = key_of(root)
    try:
        hash(key)
    except TypeError as error:
        raise RuleError(Phrase("table.mistake.unhashable_key", error=excerpt(error, 80))) from None
    return key


def check_key(root: P, referee: Referee[P, M]) -> None:
    """Positions near the root that share a key must have as many moves, for two moves ahead."""
    if key_of(root) is root:
        return

    @cache
    def onward(position: P) -> list[P]:
        return [] if is_won(position) else [after for _, after in referee.successors(position)]

    def outlook(position: P) -> list[tuple[bool, int]]:
        return sorted((is_won(after), len(onward(after))) for after in onward(position))

    def may_be_given_up(position: P) -> bool:
        """One key may stand for all hopeless positions, however they differ. It then stays."""
        keys = [*map(key_of, onward(position))]
        return not keys or key_of(position) in keys

    queue, met = [root], {root}
    first_with: dict[Hashable, P] = {}
    for position in queue:
        twins = first_with.setdefault(key_of(position), position), position
        differ = twins[0] is not position and outlook(twins[0]) != outlook(position)
        if differ and not any(map(may_be_given_up, twins)):
            raise RuleError(Phrase("table.mistake.weak_key"))
        if len(queue) < _MOST_POSITIONS:
            queue += dict.fromkeys(p for p in onward(position) if p not in met and not is_won(p))
            met.update(onward(position))
