"""Ordering the items of each layer, so that few arrows cross."""

from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from statistics import fmean


@dataclass(slots=True, eq=False)
class Item:
    """A node, a label, or a bare point of a long arrow. It links only to the adjacent layers."""

    layer: int
    left: float = 0
    right: float = 0
    """How far it reaches on each side of ``x``."""
    height: float = 0
    is_node: bool = False
    above: list["Item"] = field(default_factory=list, repr=False)
    below: list["Item"] = field(default_factory=list, repr=False)
    x: float = 0


Layers = list[list[Item]]


def untangle(layers: Layers, fixed: list[Item]) -> int:
    """Reorder the layers, but not the fixed items among themselves. Count the crossings left."""
    rng = Random(0)
    best, fewest = layers, -1
    attempts = max(1, min(24, 1500 // sum(map(len, layers))))
    for _ in range(attempts):
        for sweep in range(6):
            _sort_by_neighbours(layers, fixed, downward=sweep % 2 == 0)
            _swap_neighbours(layers, fixed)
            crossings = sum(
                _crossings(a, b, "below") for row in layers for a, b in combinations(row, 2)
            )
            if fewest < 0 or crossings < fewest:
                best, fewest = [list(layer) for layer in layers], crossings
        if fewest == 0:
            break
        for layer in layers:
            rng.shuffle(layer)
    layers[:] = best
    return fewest


def _number(layer: list[Item]) -> None:
    for index, item in enumerate(layer):
        item.x = index


def _sort_by_neighbours(layers: Layers, fixed: list[Item], *, downward: bool) -> None:
    def pull(item: Item) -> float:
        return fmean([other.x for other in (item.above if downward else item.below) or [item]])

    for layer in layers if downward else reversed(layers):
        _number(layer)
        layer.sort(key=pull)
        in_order = (item for item in fixed if item in layer)
        layer[:] = [next(in_order) if item in fixed else item for item in layer]
        _number(layer)


def _swap_neighbours(layers: Layers, fixed: list[Item]) -> None:
    def cost(a: Item, b: Item) -> int:
        return _crossings(a, b, "above") + _crossings(a, b, "below")

    for layer in layers * 2:
        for index in range(len(layer) - 1):
            a, b = layer[index : index + 2]
            if cost(b, a) < cost(a, b) and not (a in fixed and b in fixed):
                layer[index : index + 2] = b, a
                a.x, b.x = b.x, a.x


def _crossings(left: Item, right: Item, side: str) -> int:
    return sum(a.x > b.x for a in getattr(left, side) for b in getattr(right, side))
