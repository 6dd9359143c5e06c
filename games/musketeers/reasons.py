"""What a move of Musketeers achieves, for a hint."""

from __future__ import annotations

from cardforge import Card, Game, Move, View

from ..wording import seat_word
from .pay import PLACES, earnings

_PLACE_WORDS = dict(zip(PLACES, ("lowest", "middle", "highest"), strict=True))


def explain(game: Game, view: View, move: Move) -> str:
    picks = move.picks
    match move.action:
        case "pay":
            best = max(card.value for card in view.zone("hand").cards if card not in picks["cards"])
            silver = sum(card.value for card in picks["cards"])
            return f"sets {silver} silver aside, and leaves {best} as your best card to fight with"
        case "fight":
            return f"{_against_the_guard(view, picks['card'])}, {_among_the_others(game, view, picks['card'])}"
        case "gem":
            return f"adds {_pay_card(view, picks['place']).value} silver by doubling that card"
        case "free":
            return f"wins back {_pay_card(view, picks['place']).value} silver"
        case "prison":
            losses = {other.picks["place"]: _earned(view, other.picks["place"]) for other in view.moves()}
            loss = losses[picks["place"]]
            return f"costs you {loss} silver" + (", the least that it can" if loss == min(losses.values()) else "")
        case "take":
            whose = f"{seat_word(picks['player'])}'s {_PLACE_WORDS[picks['place']]} Pay card"
            is_gem = view.zone(f"marker_{picks['place']}", picks["player"]).cards[0].kind == "gem"
            return f"halves what {whose} earns" if is_gem else f"frees {whose}"
    return ""


def _pay_card(view: View, place: int) -> Card:
    return view.zone("pay").cards[place - 1]


def _earned(view: View, place: int) -> int:
    return earnings(_pay_card(view, place), view.zone(f"marker_{place}").cards)


def _against_the_guard(view: View, card: Card) -> str:
    markers = [marker.kind for place in PLACES for marker in view.zone(f"marker_{place}").cards]
    if markers.count("prison") == len(PLACES):
        return "adds nothing, as you have three Prisons"
    lacking = view.zone("guard").cards[-1].strength - card.value
    return f"leaves the Musketeers {lacking} to find" if lacking > 0 else "beats the Guard by itself"


def _among_the_others(game: Game, view: View, card: Card) -> str:
    """Whether it is likely to be the highest card, which a win rewards, or the lowest, which a loss punishes."""
    seen = {one for zone in ("hand", "pay", "discard") for one in view.zone(zone).cards}
    unseen = [one for one in game.cards.values() if one.deck == card.deck and one not in seen]
    lower = sum((one.value, one.swords) < (card.value, card.swords) for one in unseen)
    return f"and outranks {lower} of the {len(unseen)} unseen cards"
