"""Reads tunnels, ferries and stations for the tables. In a game that has none of them, there are none to read."""

from __future__ import annotations

from cardforge import Card, Game, View

from .stations import lent_routes


def is_tunnel(route: Card) -> bool:
    return getattr(route, "tunnel", False) is True


def ferry_locomotives(route: Card) -> int:
    return count if isinstance(count := getattr(route, "locomotives", 0), int) else 0


def is_european(game: Game) -> bool:
    """The map is asked too, since a variant of the USA game may have things of its own by these names."""
    return "stations_each" in game.data and "tunnel" in game.data["atlas"]["routes"][0]


def stations_of(game: Game, view: View, seat: int) -> list[str]:
    return [card.city for card in view.zone("stations", seat).cards] if is_european(game) else []


def station_owners(game: Game, view: View) -> dict[str, int]:
    return {city: seat for seat in range(game.players) for city in stations_of(game, view, seat)}


def stations_left(game: Game, view: View, seat: int) -> int:
    return int(game.data["stations_each"]) - len(stations_of(game, view, seat)) if is_european(game) else 0


def rival_routes(game: Game, view: View, seat: int) -> tuple[Card, ...]:
    return tuple(route for other in range(game.players) if other != seat for route in view.zone("routes", other).cards)


def loans(game: Game, view: View, seat: int) -> dict[str, Card | None]:
    """What each of the seat's stations would lend if the game ended now, going by the tickets that the view shows."""
    if not (cities := stations_of(game, view, seat)):
        return {}
    own, stations, tickets = (view.zone(name, seat).cards for name in ("routes", "stations", "tickets"))
    if view.result and not tickets:
        tickets = view.zone("tickets", seat).known
    return dict(zip(cities, lent_routes(own, rival_routes(game, view, seat), stations, tickets), strict=True))


def tunnel_being_dug(game: Game, view: View) -> Card | None:
    """The one whose extra cost is being asked."""
    return view.var("digging") if is_european(game) else None


def withdrawal(game: Game, view: View) -> str:
    """What went wrong, if the seat's last move was to withdraw. One who cannot pay may never have seen the cards."""
    if not is_european(game) or view.result:
        return ""
    latest = (event.to_dict() for event in reversed(view.events()) if event.kind in ("move", "cards"))
    if next((event["action"] for event in latest if event.get("seat", -1) == view.seat), "") != "withdraw":
        return ""
    turned: list[str] = next((event["cards"] for event in latest if event.get("to") == ["turned", None]), [])
    return f"You withdrew when the tunnel turned up {', '.join(turned)}."
