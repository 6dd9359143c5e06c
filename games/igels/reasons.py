"""What a move of Igels achieves, for a hint."""

from __future__ import annotations

from cardforge import Card, Move, View

from ..display import plural
from ..wording import seat_word
from .fight import Party, parties_in, prize_points


def explain(view: View, move: Move) -> str:
    match move.action:
        case "draw":
            count = min(view.zone("deck").size + view.zone("discard").size, 2)
            return f"builds your hand up to {plural(view.zone('hand').size + count, 'card')}" if count else ""
        case "muster":
            return "adds a character to your camp" if view.zone("camp").size else "gives you a character to lead with"
        case "rest":
            sleepers = view.zone("asleep").size
            gain = f"wakes {plural(sleepers, 'sleeper')}" if sleepers else "saves your characters"
            return f"{gain}, and gives up a prize of {prize_points(view)}"
        case "lead":
            card, after = move.picks["card"], _parties_after(view, move)
            ability = f" ({card.reminder})" if card.reminder else ""
            return f"starts your party at {after[view.seat].total}{ability}"
        case "follow" | "lay":
            return _go(view, move)
        case "pass":
            return _passing(view)
        case "event":
            return _event(view, move.picks["card"], move.picks["player"])
        case "counter" | "allow":
            return _answer(view, is_counter=move.action == "counter")
        case "take":
            card = move.picks["card"]
            power = f", of power {card.power:+}" if card.power else ""
            return f"gains you the {card.name}{power}"
    return ""


def _parties_after(view: View, move: Move) -> dict[int, Party]:
    """A character's effect is left to the rules, since it rests on open cards alone."""
    parties = parties_in(view)
    if move.action == "lay":
        party = parties[move.picks["player"]]
        return parties | {party.seat: party._replace(laid=(*party.laid, move.picks["card"]))}
    state = view.sample(0)
    state.apply(str(move), view.seat)
    laid = parties[view.seat].laid if view.seat in parties else ()
    return parties | {view.seat: parties_in(state.view(view.seat))[view.seat]._replace(laid=laid)}


def _best_rival(parties: dict[int, Party], seat: int) -> Party | None:
    return max((party for party in parties.values() if party.seat != seat), key=lambda one: one.total, default=None)


def _doubt(parties: dict[int, Party]) -> str:
    return ", on the cards that you know" if any(party.unseen for party in parties.values()) else ""


def _go(view: View, move: Move) -> str:
    me, card, seat = view.seat, move.picks["card"], move.picks.get("player", view.seat)
    before, after = parties_in(view), _parties_after(view, move)
    old, new, mine = before[seat].total, after[seat].total, after[me].total
    whose = "your" if seat == me else f"{seat_word(seat)}'s"
    rival, old_rival = _best_rival(after, me), _best_rival(before, me)
    if rival and old_rival and before[me].total <= old_rival.total and mine > rival.total:
        return f"puts you ahead in the fight, {mine} to {rival.total}{_doubt(after)}"
    if rival and old_rival and before[me].total < old_rival.total and mine == rival.total:
        return f"draws you level with {seat_word(rival.seat)} at {mine}{_doubt(after)}"
    if card.kind == "bag":
        return f"cancels every card laid on {whose} party"
    if new == old:
        return f"leaves {whose} total at {old}"
    change = f"{'raises' if new > old else 'cuts'} {whose} total from {old} to {new}"
    if seat == me and rival:
        change += f", against {seat_word(rival.seat)}'s {rival.total}"
    return change + _doubt(after if seat == me else {seat: after[seat]})


def _passing(view: View) -> str:
    parties = parties_in(view)
    mine, rival = parties[view.seat].total, _best_rival(parties, view.seat)
    if rival is None:
        return f"wins the prize of {prize_points(view)}, as yours is the only party"
    stand = "ahead" if mine > rival.total else "behind" if mine < rival.total else "level"
    return f"spends no more while you are {stand}, {mine} to {rival.total}{_doubt(parties)}"


def _event(view: View, card: Card, seat: int) -> str:
    name, party = seat_word(seat), view.zone("party", seat).cards
    match card.kind:
        case "roadway":
            effect = f"removes {name}'s {party[-1].kind}" if party[1:] else f"knocks {name} out of the fight"
        case "gust":
            effect = f"blows the last laid card off {name}'s party"
        case "lullaby":
            effect = f"stops {name} adding to the fight"
        case "magpie":
            effect = f"gives you the pick of {name}'s hand"
        case "raid":
            effect = f"takes food worth {min(food.points for food in view.zone('food', seat).cards)} from {name}"
        case _:
            return ""
    return f"{effect}, unless it is countered"


def _answer(view: View, is_counter: bool) -> str:
    event, player = view.var("pending").name, view.var("aimed_by")
    if player == view.seat:
        what = f"puts your {event} back in force" if is_counter else f"lets your {event} fail"
    else:
        what = f"cancels {seat_word(player)}'s {event}" if is_counter else f"lets {seat_word(player)}'s {event} happen"
    return what + (", and saves your alarm" if not is_counter and len(view.moves()) > 1 else "")
