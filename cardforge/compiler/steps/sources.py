"""Where the cards of a pick may lie, when it is from a list that is worked out."""

import re

from ...engine.position import Position
from ..world import World


def zones_named(world: World, source: str, _: Position, seat: int, __: object) -> list[int] | None:
    """Those that the expression mentions, itself or through definitions; None if there are none."""
    texts, zones = [source], []
    for text in texts:
        for is_own, name in re.findall(r"(\bme\.)?\b(\w+)", text):
            if name in world.defines:
                texts += [one for one in world.defines[name].body.expressions if one not in texts]
            elif store := world.zones.get(name):
                owners = [store.owner_of_seat[seat]] if is_own and store.owner_of_seat else range(store.owners)
                zones += [first + owner for first in store.first_slots.values() for owner in owners]
    return zones or None
