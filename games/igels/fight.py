"""How the fight stands, going by the cards that one view knows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardforge import Card, View

from ..display import plural
from ..wording import in_words, seat_word


class Party(NamedTuple):
    seat: int
    members: tuple[Card, ...]
    bound: tuple[Card, ...]
    laid: tuple[Card | None, ...]
    """None for a card that someone else laid."""
    open_total: int
    """As the rules count it before the showdown."""

    @property
    def total(self) -> int:
        return self.open_total + round(laid_power(self.members, self.laid))

    @property
    def strength(self) -> int:
        return sum(member.strength for member in self.members)

    @property
    def cards(self) -> int:
        """What the bound and laid cards add, before the leader's ability."""
        laid = [] if is_bagged(self.laid) else [power_in(self.members, card) for card in self.laid if card]
        return sum(laid) + sum(card.power or 0 for card in self.bound)

    @property
    def ability(self) -> int:
        return self.total - self.strength - self.cards

    @property
    def unseen(self) -> int:
        return 0 if is_bagged(self.laid) else self.laid.count(None)


def is_bagged(laid: Sequence[Card | None]) -> bool:
    return any(card and card.kind == "bag" for card in laid)


def power_in(members: Sequence[Card], card: Card) -> int:
    return (card.power or 0) + (2 * (len(members) - 1) if card.kind == "radio" else 0)


def laid_power(members: Sequence[Card], laid: Sequence[Card | None], unknown: float = 0) -> float:
    """With the leader's ability. A card that a variant adds counts its power alone."""
    if is_bagged(laid):
        return 0
    leader, total = members[0].kind, 0.0
    for card in laid:
        power = unknown if card is None else power_in(members, card)
        total += power + (leader == "tinker") if power > 0 else 0 if leader == "sniffles" else power
    return total


def prize_points(view: View) -> int:
    return sum(food.points for food in view.zone("prize").cards)


def parties_in(view: View) -> dict[int, Party]:
    parties = {}
    for seat in range(len(view.scores)):
        if members := view.zone("party", seat).cards:
            bound = tuple(card for member in members for card in view.zone(f"bound_{member.kind}", seat).cards)
            laid = view.zone("laid", seat)
            parties[seat] = Party(seat, members, bound, laid.cards or laid.places, view.var("total", seat))
    return parties


def verdict(view: View, names: Sequence[str] = ()) -> str:
    """Who is ahead, by how much and why; empty while nobody has a party."""
    parties = sorted(parties_in(view).values(), key=lambda party: (-party.total, party.seat != view.seat))
    if not parties:
        return ""

    def called(party: Party, you: str = "You") -> str:
        return you if party.seat == view.seat else names[party.seat] if names else seat_word(party.seat)

    best, is_mine = parties[0], parties[0].seat == view.seat
    if len(parties) == 1:
        so_far = " so far" if view.phase == "gathering" else ""
        return f"{called(best)} {'have' if is_mine else 'has'} the only party{so_far}."
    unseen = sum(party.unseen for party in parties)
    doubt = f" {plural(unseen, 'card')} unseen." if unseen else ""
    if parties[1].total == best.total:
        return (
            f"{in_words(called(one) for one in parties if one.total == best.total)} are level at {best.total}.{doubt}"
        )
    other = next((party for party in parties[1:] if party.seat == view.seat), parties[1])
    whose = "your " if other.seat == view.seat else f"{called(other)}'s "
    edges = {
        "stronger characters": best.strength - other.strength,
        "better battle cards": best.cards - other.cards,
        "the leader's ability": best.ability - other.ability,
    }
    why = max(edges, key=edges.__getitem__)
    return f"{called(best)} {'are' if is_mine else 'is'} ahead by {why}, {best.total} to {whose}{other.total}.{doubt}"
