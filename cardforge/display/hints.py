"""A ruleset's `display` hints, as they are written."""

from ..engine.wording import label
from ..game import Game, ruleset_of
from ..ruleset.display import DisplayHints, ZoneHints


def hints_of(game: Game) -> DisplayHints:
    return ruleset_of(game).display or DisplayHints(location=ruleset_of(game).location)


def zone_hints(hints: DisplayHints, family: str) -> ZoneHints:
    return next((given for name, given in hints.zones.items() if name == family), ZoneHints(location=hints.location))


def zone_label(hints: DisplayHints, family: str, key: object, name: str) -> str:
    """What one zone of a family is called; nothing if it is not shown."""
    given = zone_hints(hints, family)
    return "" if given.at == "nowhere" else (given.label or label(name)).replace("{key}", str(key))
