"""Several rolls at a stroke, put together from the cached single ones."""

from functools import cache
from typing import Any

from engine.analysis.graph import Graph, Node

Leap = tuple[Any, int, int, int, int, int, int]
"""Where it leads; the least bankroll from which it runs as cached; its lowest and highest points
and its deepest fall, measured from the start; its net; and the stakes that it decides."""

_MOST_JOINS = 120_000


def add_leaps(graph: Graph, floor: int) -> int:
    """Give each node of the circuit its `leaps`, and return the rolls in half a leap (or 0).

    `leaps[a][b]` is the leap for two half-leaps, and leads to the next node's `leaps`. The last
    item of that list is the node itself. No leap takes a bankroll down to `floor`.
    """
    ones: dict[Node, list[Leap]] = {
        node: [
            (onward, max(need, floor + 1) - net, min(net, 0), max(net, 0), max(-net, 0), net, stake)
            for onward, need, net, stake in edges
        ]
        for node, edges in graph.circuit.items()
    }
    pairs = len(graph.play.ways) ** 2
    halves, half = ones, 1
    if pairs <= 256 and len(ones) * pairs <= _MOST_JOINS // 8:
        twos = {node: [_join(a, b) for a in row for b in ones[a[0]]] for node, row in ones.items()}
        if len({leap for row in twos.values() for leap in row}) * pairs <= _MOST_JOINS:
            halves, half = twos, 2
    if not ones or len(ones) * pairs > 2 * _MOST_JOINS:
        return 0
    tables: dict[Node, list[Any]] = {node: [] for node in halves}

    @cache
    def linked(leap: Leap) -> Leap:
        return tables[leap[0]], *leap[1:]

    @cache
    def starting_with(first: Leap) -> list[Leap]:
        return [linked(_join(first, second)) for second in halves[first[0]]]

    for node, row in halves.items():
        node.leaps = tables[node]
        node.leaps += [*map(starting_with, row), node]
    return half


def paired(rolls: bytes, kinds: int) -> bytes:
    """One byte for each two rolls: the first times `kinds`, plus the second."""
    # One long multiplication adds each byte, scaled, to the byte after it.
    number = int.from_bytes(rolls, "little") * (256 * kinds + 1)
    return number.to_bytes(len(rolls) + 1, "little")[1:-1:2]


def _join(first: Leap, second: Leap) -> Leap:
    _, least, low, high, fall, net, staked = first
    onward, then_least, then_low, then_high, then_fall, then_net, then_staked = second
    return (
        onward,
        max(least, then_least - net),
        min(low, net + then_low),
        max(high, net + then_high),
        max(fall, then_fall, high - net - then_low),
        net + then_net,
        staked + then_staked,
    )
