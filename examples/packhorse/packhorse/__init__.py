"""What Packhorse needs Python for: one of each thing that a plugin can add to the rules."""

from collections.abc import Sequence
from itertools import combinations

from rich.table import Table as Grid
from rich.text import Text

from cardforge import Card, Dealer, Game, Loading, Plugin, Table, View

FEWEST_GOODS = 9


def register(plugin: Plugin) -> None:
    plugin.loader(load_goods)
    plugin.function(gain)
    plugin.step(spoil_outclassed)
    plugin.scoring_hook(best_load)
    plugin.renderer(render)


def load_goods(loading: Loading, file: str) -> list[dict[str, object]]:
    table = loading.read(file)
    goods: list[dict[str, object]] = []
    for row in table.items():
        with loading.checking():
            fields = row.fields("name", "weight", "value")
            if (weight := fields["weight"].integer()) < 1:
                raise fields["weight"].mistake("goods must weigh at least 1")
            goods.append({"name": fields["name"].text(), "weight": weight, "value": fields["value"].integer()})
    if len(table.items()) < FEWEST_GOODS:
        raise table.mistake(f"five rounds need at least {FEWEST_GOODS} kinds of goods")
    return goods


def gain(stall: Sequence[Card], card: Card, capacity: int) -> int:
    return _value(_pack([*stall, card], capacity)) - _value(_pack(stall, capacity))


def spoil_outclassed(dealer: Dealer) -> None:
    market = dealer.cards("market")
    beaten = [card for card in market if any(one.weight <= card.weight and one.value > card.value for one in market)]
    dealer.move(beaten, "market", "spoiled")


def best_load(table: Table, seat: int) -> list[tuple[str, int]]:
    return [(card.name, card.value) for card in _pack(table.cards("stall", seat), table.options["strength"])]


def render(game: Game, view: View) -> Grid:
    grid = Grid("", f"Goods (weight/value); a horse carries {game.options['strength']}", box=None)
    rows = {"Market": view.zone("market")} | {f"P{seat + 1}": view.zone("stall", seat) for seat in range(game.players)}
    for title, zone in rows.items():
        grid.add_row(title, Text("  ".join(f"{card} {card.weight}/{card.value}" for card in zone.cards)))
    return grid


def _pack(cards: Sequence[Card], capacity: int) -> tuple[Card, ...]:
    loads = (load for size in range(len(cards) + 1) for load in combinations(cards, size))
    return max((load for load in loads if sum(card.weight for card in load) <= capacity), key=_value)


def _value(cards: Sequence[Card]) -> int:
    return sum(card.value for card in cards)
