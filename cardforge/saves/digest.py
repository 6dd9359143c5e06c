"""The fingerprint that a saved game keeps of each move. Every saved game depends on it, so it never changes."""

from __future__ import annotations

import json
from hashlib import sha256

from ..knowledge.state import State, position_of


def fingerprint(value: object) -> str:
    return hashed(canonical(value))


def canonical(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def digest(state: State, seat: int | None = None, move: str | None = None) -> str:
    """Of a move and where it left the cards. Sorting leaves out the order in which a pile was gathered."""
    position = position_of(state)

    def card_names(zone: int) -> list[str]:
        return sorted(map(str, position.zones[zone]))

    zones = {name: slots.gather(card_names) for name, slots in position.program.layout.zone_slots.items()}
    return fingerprint([seat, move, zones])
