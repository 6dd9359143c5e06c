"""What has been corrected since save format 1, as it was then, so that those saves replay as they were played.

Each entry stands in for the helper of that name in the generated code.
"""

from collections.abc import Callable
from typing import Any

from ...engine.operations import top_cards
from ...engine.several_zones import found_at, found_in

OLD_HELPERS: dict[str, Callable[..., Any]] = {
    # A pick by place from a hidden hand took the card at that place in sorted order.
    "picked": lambda seat, *values: values,
    # A bare variable was true whatever its values were.
    "if_any_holds": lambda values, are_players: values,
    # The top of several top cards was the lowest of them.
    "topmost": top_cards,
    # A list that named places in one zone took the topmost of identical cards.
    "found_at": lambda s, homes, zones: found_at(s, homes, zones)._replace(spots=()),
    "found_within": lambda s, homes, zones: found_in(s, [card for card, _, _ in homes if card], zones),
}
