"""Depth-first search over the moves that cannot be taken back."""

from cardwidget.klondike.solver.kernel import Array, Record, compiled
from cardwidget.klondike.solver.kernel.board import placeable, safe_cards, uncovered
from cardwidget.klondike.solver.kernel.cardsets import (
    ALL,
    foundation_tops,
    heights,
    lowest,
    next_up,
    size,
)

PAUSED, WON, LOST = 0, 1, 2


@compiled
def slot_of(table: Array, key: int) -> int:
    mask = len(table) - 1
    slot = (key * 0x2545F4914F6CDD1D >> 32) & mask & ~7
    for index in range(slot, slot + 8):
        if table[index] == key or table[index] == 0:
            return index
    return slot + (key * 0x2545F4914F6CDD1D >> 29 & 7)


@compiled
def within_reach(s: Record, node: Record) -> int:
    if s.draw == 1:
        return int(node.stock)
    cards = 0
    count = 0
    card = 0
    for index in range(s.stock_size):
        if node.stock >> s.order[index] & 1:
            card = 1 << s.order[index]
            count += 1
            if count % 3 == 0 or (count >= node.waste and (count - node.waste) % 3 == 0):
                cards |= card
    return cards | card


@compiled
def expand(s: Record, node: Record, steps: Array, seen: Array, ring: Array) -> None:
    gone = ALL & ~(node.hidden | node.bases | node.stock)
    reach = within_reach(s, node)
    s.stamp += 1
    ring[0].founded = node.founded
    seen[heights(node.founded)] = s.stamp << 16
    count, index, end = 1, 0, node.first
    while index < count:
        founded = ring[index].founded
        loose = gone & ~founded
        free, fits = uncovered(node.bases, loose), placeable(node.bases, loose)
        wanted, safe = next_up(founded), safe_cards(founded)
        up = wanted & (node.bases & free | reach)
        across = fits & (node.bases | reach)
        ring[index].up, ring[index].across = up, across
        across &= ~up
        forced = up & safe & (node.bases | (reach if s.draw == 1 else 0))
        if forced:
            step = steps[node.first]
            step.founded, step.card, step.up, step.score = founded, lowest(forced), 1, 0
            node.end = node.first + 1
            return
        shifts = wanted & loose & free | foundation_tops(founded) & fits & ~safe
        while shifts:
            other = founded ^ (shifts & -shifts)
            shifts &= shifts - 1
            mark = seen[heights(other)]
            if mark >> 16 != s.stamp:
                seen[heights(other)] = s.stamp << 16 | count
                ring[count].founded = other
                count += 1
            elif mark & 0xFFFF < index:
                up &= ~ring[mark & 0xFFFF].up
                across &= ~ring[mark & 0xFFFF].across
        cards = up | across
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            step = steps[end]
            end += 1
            step.founded, step.card, step.up = founded, card, up >> card & 1
            s.random = s.random * 6364136223846793005 + 1442695040888963407
            step.score = (s.random >> 40 & 255) * s.noise + 100 * step.up
            if node.bases >> card & 1:
                step.score += 1000 + 50 * s.level[card]
        index += 1
    node.end = end


@compiled
def search(states: Array, path: Array, steps: Array, seen: Array, ring: Array, table: Array) -> int:
    s = states[0]
    while s.nodes < s.pause_at:
        node = path[s.depth]
        if node.end < 0:
            s.nodes += 1
            if node.hidden == 0 and (s.draw == 1 or size(node.stock) <= 1):
                return WON
            gone = ALL & ~(node.hidden | node.bases | node.stock)
            while True:
                loose = gone & ~node.founded
                rising = next_up(node.founded) & loose & uncovered(node.bases, loose)
                if not rising:
                    break
                node.founded |= rising & -rising
            node.key = (node.progress << 5 | node.waste) << 16 | heights(node.founded) | 1 << 62
            if table[slot_of(table, node.key)] == node.key:
                node.end = node.first
            else:
                expand(s, node, steps, seen, ring)
        if node.end == node.first:
            slot = slot_of(table, node.key)
            s.stored += table[slot] != node.key
            table[slot] = node.key
            if s.depth == 0:
                return LOST
            s.depth -= 1
            continue
        best = node.first
        for index in range(node.first + 1, node.end):
            if steps[index].score > steps[best].score:
                best = index
        step = steps[best]
        s.depth += 1
        child = path[s.depth]
        card = 1 << step.card
        child.card, child.up, child.before = step.card, step.up, step.founded
        child.founded = step.founded | (card if step.up else 0)
        child.progress = node.progress + s.weight[step.card]
        beneath = s.beneath[step.card]
        child.hidden = node.hidden & ~beneath
        child.bases = node.bases & ~card | beneath & ~s.floor_kings
        child.stock = node.stock & ~card
        child.waste = node.waste
        if s.draw == 3 and node.stock & card:
            waste = size(node.stock & s.earlier[step.card])
            child.waste = 0 if waste % 3 == 0 or waste == size(child.stock) else waste
        node.end -= 1
        steps[best] = steps[node.end]
        child.first, child.end = node.end, -1
    return PAUSED
