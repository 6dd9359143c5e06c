"""What the table gives up when it is short of rows."""

from enum import Enum, auto


class Cut(Enum):
    """Ways to save rows, starting with those that cost the player least."""

    SHORT_NAMES_IN_ROUTES = auto()
    SHORT_NAMES_IN_CLAIMS = auto()
    SHORT_NAMES_IN_WAYS = auto()
    SHORT_CARDS = auto()
    ROUTES_AFTER_FACTS = auto()
    ONE_LINE_OF_CLAIMS = auto()
    TAGS_IN_WAYS = auto()
    SETTLED_TICKETS_COUNTED = auto()
    NO_OWN_ROUTES = auto()
    FEWEST_FACTS = auto()
    OTHERS_RUN_ON = auto()
    NO_NOTE = auto()
    ONE_LINE_A_WAY = auto()
    NO_CLAIMS = auto()
    NO_WAYS = auto()
    ONE_LINE_EACH = auto()
    NO_NEEDS = auto()
    NO_SETTLED_TICKETS = auto()
    NO_EARLY_WARNING = auto()
