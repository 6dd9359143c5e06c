"""What one player's routes join, and the longest continuous path along them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

# A city's exits: the city at the other end, the length, and a bit that stands for the route.
_Network = dict[str, list[tuple[str, int, int]]]

# Trying every path is exponential in the number of loops, but up to here it beats preparing a sweep.
_FEW_LOOPS = 4
# What one more attempt at planning a sweep is worth, in the units of a plan's cost.
_PLANNING_COST = 10_000


class Route(Protocol):
    @property
    def a(self) -> str: ...
    @property
    def b(self) -> str: ...
    @property
    def length(self) -> int: ...
    def __hash__(self) -> int: ...


_Route = TypeVar("_Route", bound=Route)


def connected(routes: Iterable[Route], a: str, b: str) -> bool:
    """Whether the routes lead from one city to the other. A city is always joined to itself."""
    parts = areas(tuple(routes))
    return parts.get(a, a) == parts.get(b, b)


@lru_cache(maxsize=64)
def areas(routes: tuple[Route, ...]) -> dict[str, str]:
    """For each city, one city that stands for all that it is joined to."""
    network = _network((route.a, route.b, route.length) for route in routes)
    parts: dict[str, str] = {}
    while network:
        first = next(iter(network))
        parts |= dict.fromkeys(_take_component(network, first), first)
    return parts


def longest_path(routes: Iterable[Route]) -> int:
    """The length of the longest path, which may revisit cities but uses no route twice; 0 for no routes."""
    return _longest_along(tuple(routes))


def routes_of_longest_path(routes: Sequence[_Route]) -> list[_Route]:
    """What is left once every route that the path can do without has been dropped."""
    kept, length = list(routes), longest_path(routes)
    for at in reversed(range(len(kept))):
        if longest_path(without := kept[:at] + kept[at + 1 :]) == length:
            kept = without
    return kept


@lru_cache(maxsize=64)
def _longest_along(routes: tuple[Route, ...]) -> int:
    return _longest_path(tuple([(route.a, route.b, route.length) for route in routes]))


def _longest_path(routes: tuple[tuple[str, str, int], ...]) -> int:
    network = _network(routes)
    best = 0
    while network:
        best = max(best, _longest_in_component(_take_component(network, next(iter(network)))))
    return best


def _longest_in_component(network: _Network) -> int:
    # A path that stops at an even city can be extended, unless it already uses every route.
    odd_cities = [city for city, exits in network.items() if len(exits) % 2]
    if len(odd_cities) <= 2:
        return _trains(network)
    if _loops(network) <= _FEW_LOOPS:
        return max([_walk(network, city, 0) for city in odd_cities[1:]])  # the first can be the far end
    return _longest_over_bridge(network) or _sweep(_plan_sweep(network))


def _longest_over_bridge(network: _Network) -> int | None:
    """Shrink the smallest looped side of a bridge to a dead end; None if no bridge has loops on both sides.

    The sweep's bound would count those loops as free, though a path that visits them cannot come back.
    """
    routes = list({bit: (a, b, length) for a in network for b, length, bit in network[a]}.values())
    sides = []
    for index, (a, b, length) in enumerate(routes):
        others = routes[:index] + routes[index + 1 :]
        cut: _Network = {a: [], b: [], **_network(others)}
        side = _take_component(cut, a)
        if cut and _loops(side) and _loops(cut):
            sides += [(side, a, b, length, others), (cut, b, a, length, others)]
    if not sides:
        return None
    side, inner, outer, length, others = min(sides, key=lambda found: len(found[0]))
    inside = [route for route in others if route[0] in side]
    outside = [route for route in others if route[0] not in side]
    lure = _trains(side) + 1  # so long that the best path has to begin with it
    dead_end = length + _longest_path((*inside, (outer, inner, lure))) - lure
    return max(_longest_in_component(side), _longest_path((*outside, (outer, inner, dead_end))))


def _trains(network: _Network) -> int:
    return sum([length for exits in network.values() for _, length, _ in exits]) // 2


def _loops(component: _Network) -> int:
    return sum(map(len, component.values())) // 2 - len(component) + 1


def _network(routes: Iterable[tuple[str, str, int]]) -> _Network:
    network: _Network = {}
    for index, (a, b, length) in enumerate(routes):
        network.setdefault(a, []).append((b, length, 1 << index))
        network.setdefault(b, []).append((a, length, 1 << index))
    return network


def _take_component(network: _Network, start: str) -> _Network:
    component = {start: network.pop(start)}
    queue = [start]
    for city in queue:
        for neighbor, _, _ in component[city]:
            if neighbor in network:
                component[neighbor] = network.pop(neighbor)
                queue.append(neighbor)
    return component


def _walk(network: _Network, city: str, used: int) -> int:
    best = 0
    for neighbor, length, route in network[city]:
        if not used & route:
            length += _walk(network, neighbor, used | route)
            if length > best:
                best = length
    return best


# Routes make one path exactly when they are connected and have at most two odd cities (Euler). The sweep
# keeps or drops each route in turn. Only open cities, those with routes both decided and undecided, affect
# what can follow, so choices that leave them alike are explored once. An open city holds one bit, its slot.


class _Decide(NamedTuple):
    a: int
    b: int
    length: int


class _Close(NamedTuple):
    slot: int
    may_end_path: bool


class _State(NamedTuple):
    position: int
    odd: int  # slots with an odd number of kept routes
    ends_left: int
    groups: tuple[int, ...]  # slots joined by kept routes


def _plan_sweep(network: _Network) -> list[_Decide | _Close]:
    """The steps that keep the fewest cities open, of greedy attempts from different cities."""
    plans = []
    for city in network:
        plans.append(_plan_from(network, city))
        cost, steps = min(plans, key=lambda plan: plan[0])
        if cost < _PLANNING_COST * len(plans):
            break
    return steps


def _plan_from(network: _Network, city: str) -> tuple[int, list[_Decide | _Close]]:
    steps: list[_Decide | _Close] = []
    slots: dict[str, int] = {}
    undecided = {name: len(exits) for name, exits in network.items()}
    cost = 0

    def growth(candidate: str) -> tuple[int, int, int]:
        links = [undecided[neighbor] for neighbor, _, _ in network[candidate] if neighbor in slots]
        return (len(links) < undecided[candidate]) - links.count(1), -len(links), undecided[candidate]

    while True:
        taken = sum(slots.values())
        slots[city] = ~taken & (taken + 1)
        cost += 3 ** len(slots)
        # Keyed by route, because one from a city to itself is among its exits twice.
        due = {route: (other, length) for other, length, route in network[city] if other in slots}
        for other, length in due.values():
            steps.append(_Decide(slots[city], slots[other], length))
            for end in (other, city):
                undecided[end] -= 1
                if not undecided[end]:
                    steps.append(_Close(slots.pop(end), len(network[end]) % 2 == 1))
        if not slots:
            return cost, steps
        nearby = {n: None for name in slots for n, _, _ in network[name] if undecided[n] and n not in slots}
        city = min(nearby, key=growth)


def _parity_bounds(steps: list[_Decide | _Close]) -> Iterator[list[list[list[int]]]]:
    """Yield a growing table, one more train of allowance each time.

    Bit `odd` of `table[allowance][position][ends_left]` says whether the remaining steps can even out those
    slots by dropping at most `allowance` trains. Ignoring connection makes this a bound and not the answer.
    """
    slots = sorted({step.slot for step in steps if isinstance(step, _Close)})
    every_pattern = (1 << 2 * slots[-1]) - 1
    even_at = {slot: every_pattern // ((1 << slot) + 1) for slot in slots}

    def flip(patterns: int, slot: int) -> int:
        return (patterns & even_at[slot]) << slot | (patterns >> slot) & even_at[slot]

    table: list[list[list[int]]] = []
    while True:
        layer = [[1, 1, 1] for _ in range(len(steps) + 1)]
        table.append(layer)
        for position, step in reversed(list(enumerate(steps))):
            after = layer[position + 1]
            for ends_left in range(3):
                if isinstance(step, _Decide):
                    patterns = flip(flip(after[ends_left], step.a), step.b)
                    if step.length < len(table):
                        patterns |= table[-1 - step.length][position + 1][ends_left]
                else:
                    patterns = after[ends_left] & even_at[step.slot]
                    if step.may_end_path and ends_left:
                        patterns |= (after[ends_left - 1] & even_at[step.slot]) << step.slot
                layer[position][ends_left] = patterns
        yield table


def _sweep(steps: list[_Decide | _Close]) -> int:
    """A* search for the fewest trains to drop: a state waits until the allowance covers its bound."""
    total = sum(step.length for step in steps if isinstance(step, _Decide))
    best = 0
    seen: set[_State] = set()
    waiting = [(_State(0, 0, 2, ()), 0, 0)]
    for allowance, table in enumerate(_parity_bounds(steps)):
        stack, waiting = waiting, []
        while stack and best < total - allowance:
            state, kept, dropped = entry = stack.pop()
            position, odd, ends_left, groups = state
            if state in seen:
                continue
            if dropped > allowance or not table[allowance - dropped][position][ends_left] >> odd & 1:
                waiting.append(entry)
                continue
            seen.add(state)
            step = steps[position]
            if isinstance(step, _Decide):
                stack.append((_State(position + 1, odd, ends_left, groups), kept, dropped + step.length))
                both = step.a | step.b
                joined = both | sum([group for group in groups if group & both])
                groups = tuple(sorted([joined, *[group for group in groups if not group & both]]))
                odd ^= step.a ^ step.b
                stack.append((_State(position + 1, odd, ends_left, groups), kept + step.length, dropped))
            elif step.slot not in groups:
                ends_left -= bool(odd & step.slot)
                groups = tuple(sorted([group & ~step.slot for group in groups]))
                stack.append((_State(position + 1, odd & ~step.slot, ends_left, groups), kept, dropped))
            elif len(groups) == 1:  # nothing can join a closed group, so it must be the whole path
                best = max(best, kept)
        if best >= total - allowance - 1:
            break
    return best
