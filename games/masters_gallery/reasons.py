"""What a move of Masters Gallery achieves, for a hint."""

from __future__ import annotations

from cardforge import Card, Game, Move, View

from ..display import plural
from .market import PLACES, Market
from .ranking import by_artist

_SYMBOLS = {
    "draw": "draws you a card",
    "double": "lets you play another",
    "secret": "lets you play a card face down",
    "together": "makes everyone play a card",
    "award": "lets you give an award",
}


def explain(game: Game, view: View, move: Move) -> str:
    artists = {artist.name: artist for artist in Market(game).artists(view)}
    hand = view.zone("hand").cards
    match move.action:
        case "play":
            return _playing(game, view, move)
        case "award":
            artist = move.picks["artist"]
            mine = by_artist([*hand, *view.zone("gallery").cards, *view.zone("face_down").cards])[artist]
            return f"adds 2 to the price of {artist}, of whom you have {plural(mine, 'card')}"
        case "add":
            pays = artists[move.picks["card"].artist].pays
            return f"earns {pays} more" if pays else "earns nothing, since that artist got no token this round"
        case "skip" | "done" if hand and view.var("round") < len(game.data["deals"][game.players]):
            return f"keeps your {plural(len(hand), 'card')} for later"
    return ""


def _playing(game: Game, view: View, move: Move) -> str:
    card: Card = move.picks["card"]
    market, name = Market(game), card.artist
    before, after = ({one.name: one for one in market.artists(view, more)}[name] for more in ((), (card,)))
    is_face_down = any(other.action == "skip" for other in view.moves()) and not view.arguments(move)
    if after.place is None:
        what = f"adds to {name}, who would not yet pay"
    else:
        verb = "keeps" if after.place == before.place else "puts"
        what = f"{verb} {name} {PLACES[after.place]}, paying {after.pays} a card as things stand"
    if not is_face_down and before.face_up + 1 == view.var("limit"):
        return f"ends the round, and {what}"
    # Only the first card of a turn has an effect, and that is the first form of `play`.
    has_effect = view.help()["play"] == game.spec.actions["play"][0]["help"] and card.symbol in _SYMBOLS
    others = [other.artist for other in view.zone("hand").cards]
    others.remove(name)
    is_idle = {"double": name not in others, "secret": not others, "draw": not view.zone("deck").size}.get(card.symbol)
    return f"{what}, and {_SYMBOLS[card.symbol]}" if has_effect and not is_idle else what
