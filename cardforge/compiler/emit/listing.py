"""The generated code as `check --show-code` prints it: with a key, and the ruleset's line beside each part."""

from collections.abc import Iterator, Mapping
from pathlib import PurePath

from ...errors import Location
from ..world import Store, World

_KEY = """\
# s is the game in progress, Z its zones and V its variables. A player is a seat number, from 0.
# A block of the flow returns the frame that runs next, or None once it has asked someone.
# A frame is (block, the frame below it on s.stack, *the locals that the block needs).
# s.fuel counts down the steps left before a rule is called endless, and s.log is a chain of events.
# Names in capitals are constants."""


def listing(world: World) -> str:
    lines = [_KEY, *_slots("Z", world.zones), *_slots("V", world.variables), ""]
    last: Location | None = None
    for text, location in world.module.lines:
        if text and (last is None or location.file != last.file or not lines[-1]):
            text += f"  # line {location.line} of {PurePath(location.file).name!r}"
        elif text and last and location.line != last.line:
            text += f"  # line {location.line}"
        lines.append(text)
        last = location if text else last
    return "\n".join(lines)


def _slots(letter: str, stores: Mapping[str, Store]) -> Iterator[str]:
    for store in stores.values():
        owner = {"table": "", "player": " + seat", "team": " + team"}[store.per]
        for key, first in store.first_slots.items():
            yield f"# {letter}[{first}{owner}]: {store.name}{'' if key is None else f'[{key!r}]'}"
