"""Checks of a game's own key, on which every proof of a loss rests."""

from collections.abc import Hashable
from functools import cache

from cardwidget.cards.machine import MachinePosition
from cardwidget.cards.referee import Referee, RuleError
from cardwidget.core.errors import excerpt
from cardwidget.core.game import M, P, is_won, key_of
from cardwidget.locales import Phrase

_MOST_POSITIONS = 500


def hashable_key(position: Hashable) -> Hashable:
    """A search asks this of its root alone, since hashing is much of its work."""
    key = key_of(position)
    try:
        hash(key)
    except TypeError as error:
        raise RuleError(Phrase("table.mistake.unhashable_key", error=excerpt(error, 80))) from None
    return key


def check_key(root: P, referee: Referee[P, M]) -> None:
    """Positions near the root that share a key must have as many moves, for two moves ahead."""
    if key_of(root) is root:
        return
    queue, met = [root], {root}

    @cache
    def onward(position: P) -> list[P]:
        """The positions a move later. Those that are new join the queue."""
        found = [] if is_won(position) else [after for _, after in referee.successors(position)]
        queue.extend(dict.fromkeys(one for one in found if one not in met and not is_won(one)))
        met.update(found)
        return found

    def outlook(position: P) -> list[tuple[bool, int]]:
        return sorted((is_won(after), len(onward(after))) for after in onward(position))

    def may_be_given_up(position: P) -> bool:
        """One key may stand for all hopeless positions, however they differ. It then stays."""
        keys = [_authors_key(after) for after in onward(position) if not is_won(after)]
        return not onward(position) or _authors_key(position) in keys

    first_with: dict[Hashable, P] = {}
    for position in queue:
        if len(met) > _MOST_POSITIONS:
            return
        onward(position)
        twin = first_with.setdefault(key_of(position), position)
        if twin is position or may_be_given_up(twin) or may_be_given_up(position):
            continue
        if outlook(twin) != outlook(position):
            raise RuleError(Phrase("table.mistake.weak_key"))


def _authors_key(position: Hashable) -> Hashable:
    """A card machine puts its state in front."""
    key = key_of(position)
    return key[1] if isinstance(position, MachinePosition) and isinstance(key, tuple) else key
