"""Two ways to sort a graph's nodes into ranks, from the top down. Nodes are numbered from 0."""

from collections.abc import Sequence

Links = Sequence[tuple[int, int]]


def by_distance(count: int, links: Links, root: int) -> list[int]:
    """Each node as near to the root as its shortest path. This makes a short, wide picture."""
    ranks: dict[int, int] = {}
    for start in (root, *range(count)):  # what the root does not reach starts at the top too
        if start not in ranks:
            ranks[start], waiting = 0, [start]
            for node in waiting:
                for target in _targets(links, node):
                    if target not in ranks:
                        ranks[target] = ranks[node] + 1
                        waiting.append(target)
    return [ranks[node] for node in range(count)]


def by_depth(count: int, links: Links, root: int) -> list[int]:
    """Every arrow points down, except those that close a cycle. This makes a narrow picture."""
    finished: list[int] = []
    visited: set[int] = set()
    for start in (root, *range(count)):
        path = [] if start in visited else [start]
        while path:
            visited.add(path[-1])
            unvisited = [node for node in _targets(links, path[-1]) if node not in visited]
            if unvisited:
                path.append(unvisited[0])
            else:
                finished.append(path.pop())
    ranks, ahead = [0] * count, set(finished)
    for node in reversed(finished):
        ahead.remove(node)
        for target in ahead.intersection(_targets(links, node)):
            ranks[target] = max(ranks[target], ranks[node] + 1)
    return ranks


def _targets(links: Links, node: int) -> list[int]:
    return [target for source, target in links if source == node]
