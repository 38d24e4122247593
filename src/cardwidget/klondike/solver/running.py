"""One search, run a slice at a time."""

import numpy as np

from cardwidget.klondike.position import Position
from cardwidget.klondike.solver.encoding import NUMBERS, sets_of
from cardwidget.klondike.solver.kernel import native, records
from cardwidget.klondike.solver.kernel.cardsets import KINGS


class Search:
    def __init__(self, position: Position, memory_mb: float) -> None:
        self.state = np.zeros(1, records.SEARCH)
        self.path = np.zeros(64, records.NODE)
        self.steps = np.empty(1 << 15, records.STEP)
        self.seen = np.zeros(1 << 16, np.int64)
        self.ring = np.empty(14**4, records.RING)
        self.table = np.zeros(1 << 12, np.int64)
        self.most = memory_mb * 2**20 / 12
        self.restart_at = self.span = 500
        s, root = self.state[0], self.path[0]
        s["draw"] = position.draw
        order = [NUMBERS[card] for card in position.waste + position.stock[::-1]]
        s["stock_size"] = len(order)
        earlier, weight = 0, 1
        for index, card in enumerate(order):
            s["order"][index], s["earlier"][card], s["weight"][card] = card, earlier, weight
            earlier |= 1 << card
            weight *= 2
        for column in position.columns:
            pile = [NUMBERS[card] for card in column.face_down + column.face_up[:1]]
            for level, card in enumerate(pile):
                s["weight"][card], s["level"][card] = weight, level
                s["beneath"][card] = 1 << pile[level - 1] if level else 0
            weight *= len(pile) + 1
            if pile:
                s["floor_kings"] |= 1 << pile[0] & KINGS
        root["hidden"], root["bases"], root["stock"], root["founded"] = sets_of(position)
        root["waste"] = len(position.waste) if position.draw == 3 else 0
        root["end"] = -1
        self.founded = root["founded"]
        self.nodes = 0

    def advance(self, most: int) -> int:
        s = self.state[0]
        if self.nodes >= self.restart_at:
            self.span += self.span // 4
            self.restart_at += self.span
            s["depth"], s["noise"], self.path[0]["end"] = 0, 4, -1
        if s["stored"] > len(self.table) // 2 and len(self.table) * 4 <= self.most:
            self.table, s["stored"] = np.zeros(len(self.table) * 4, np.int64), 0
        s["pause_at"] = min(self.nodes + min(most, 20_000), self.restart_at)
        status = native.search(self.state, self.path, self.steps, self.seen, self.ring, self.table)
        self.nodes = int(s["nodes"])
        return status

    def winning_steps(self) -> tuple[tuple[int, int, int], ...]:
        return tuple(self.path[1 : self.state[0]["depth"] + 1][["before", "card", "up"]].tolist())
