"""What a move of Bacchus achieves, for a hint."""

from __future__ import annotations

from cardforge import Move, View

from ..display import plural
from ..wording import in_words
from .scoring import BACCHANALIAS, COLUMNS, EMPTY_AT_END, group_size, worth


def explain(view: View, move: Move) -> str:
    picks = move.picks
    match move.action:
        case "invite":
            return _inviting(view, picks["card"].numbers)
        case "send":
            color = view.zone(f"column_{picks['column']}").cards[-1].color
            return _sending(view, color) + (", and ends the game" if _ends_the_game(view, picks["column"]) else "")
        case "shift":
            if beneath := view.zone(f"column_{picks['column']}").cards[:-1]:
                return f"uncovers the {beneath[-1].color} nymph in column {picks['column']}"
            return "empties that column" + (", and ends the game" if _ends_the_game(view, picks["column"]) else "")
        case "recruit":
            return _recruiting(view, picks["bacchanalia"], picks["color"])
    return ""


def _group(view: View, number: int, color: str) -> int:
    return group_size(color, view.zone(f"bacchanalia_{number}").cards)


def _stake(view: View, color: str) -> int:
    """What one more of the colour's worth scores for this seat."""
    return group_size(color, view.zone("retinue").cards) + 2 * group_size(color, view.zone("favourite").cards)


def _ends_the_game(view: View, column: int) -> bool:
    sizes = {number: view.zone(f"column_{number}").size for number in COLUMNS}
    return sizes[column] == 1 and list(sizes.values()).count(0) == EMPTY_AT_END - 1


def _inviting(view: View, numbers: tuple[int, ...]) -> str:
    ends = dict.fromkeys(nymph.color for number in COLUMNS for nymph in view.zone(f"column_{number}").cards[-1:])
    for color in sorted(ends, key=lambda color: -_stake(view, color)):
        for number in numbers:
            if _stake(view, color) and _group(view, number, color) == worth(view, color):
                return f"lets you raise the worth of {color}, which you score, at Bacchanalia {number}"
    return f"sends nymphs to {in_words(numbers)}" + (" without spending a satyr" if view.var("satyrs") else "")


def _sending(view: View, color: str) -> str:
    size = _group(view, view.var("still_to_send")[0], color) + 1
    if size <= worth(view, color):
        return f"grows that group to {size}, which leaves {color} worth {worth(view, color)}"
    gain = _stake(view, color)
    return f"raises the worth of {color} to {size}" + (f", which gains you {plural(gain, 'point')}" if gain else "")


def _recruiting(view: View, number: int, color: str) -> str:
    size, stake = _group(view, number, color), _stake(view, color)
    left = max(_group(view, other, color) for other in BACCHANALIAS if other != number)
    gain = (stake + size) * left - stake * worth(view, color)
    change = f"{'gains' if gain >= 0 else 'loses'} {plural(abs(gain), 'point')} as things stand"
    return f"{change}, taking {size} {color} and leaving {color} worth {left}"
