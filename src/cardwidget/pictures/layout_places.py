"""Where each item of a layer goes, once their order is settled."""

from itertools import pairwise
from math import inf
from statistics import fmean

from cardwidget.pictures.layout_order import Item, Layers

_SPACE = 12


def space_out(layers: Layers) -> None:
    """Pull every item towards those it is linked to, as far as its neighbours leave room."""
    for layer in layers:
        _settle(layer, [0] * len(layer), [1] * len(layer))
    for _ in range(40):
        for layer in layers + layers[::-1]:
            links = [
                [(o.x, _stiffness(i, o)) for o in i.above + i.below] or [(i.x, 1)] for i in layer
            ]
            weights = [sum(weight for _, weight in pulls) for pulls in links]
            wishes = [fmean(*zip(*pulls, strict=True)) for pulls in links]
            _settle(layer, wishes, weights)


def _stiffness(one: Item, other: Item) -> float:
    """The middle of a long arrow should run straight, and bend only near its ends."""
    return 1 if one.is_node or other.is_node else 6


def _settle(layer: list[Item], wishes: list[float], weights: list[float]) -> None:
    """The places nearest to the wishes that keep the order, by pooling items that collide."""
    offsets = [0.0]
    for left, right in pairwise(layer):
        offsets.append(offsets[-1] + left.right + _SPACE + right.left)
    pools: list[tuple[float, float, int]] = []  # place, weight and size
    for wish, offset, weight in zip(wishes, offsets, weights, strict=False):
        place, size = wish - offset, 1
        while pools and pools[-1][0] > place:
            other_place, other_weight, other_size = pools.pop()
            place = (place * weight + other_place * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        pools.append((place, weight, size))
    places = [place for place, _, size in pools for _ in range(size)]
    for item, place, offset in zip(layer, places, offsets, strict=False):
        item.x = place + offset


def straighten(layers: Layers, arrows: list[list[Item]]) -> None:
    """Line up as many consecutive points of each arrow as their neighbours allow."""
    for points in arrows * 3:  # one that has moved may have made room for another
        while points:
            low, high, run = -inf, inf, 0
            for point in points:
                left, right = _room(layers[point.layer], point)
                if run and max(low, left) > min(high, right):
                    break
                low, high, run = max(low, left), min(high, right), run + 1
            x = min(max(fmean(point.x for point in points[:run]), low), high)
            for point in points[:run]:
                point.x = x
            points = points[run:]


def _room(layer: list[Item], item: Item) -> tuple[float, float]:
    index = layer.index(item)
    low = max((o.x + o.right for o in layer[:index]), default=-inf) + _SPACE + item.left
    high = min((o.x - o.left for o in layer[index + 1 :]), default=inf) - _SPACE - item.right
    return low, high
