"""What has changed in a pack since an earlier version of the ruleset, or since an earlier page."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cattrs import BaseValidationError, structure

from ...display.rules import introduction, sections
from ...errors import Problem, SetupError
from ...game import load, read_ruleset
from .aid import aid_for
from .pack import Pack, Printed

_IN_A_PAGE = re.compile(rb'<script type="application/json" id="contents">(.*?)</script>')


class Entry(NamedTuple):
    copies: int
    digest: str
    back: str


class Contents(NamedTuple):
    """All of one version of a game. Every page holds this, even one that prints only what changed."""

    cards: dict[str, Entry]
    rules_digest: str


class Earlier(NamedTuple):
    contents: Contents
    mistakes: Sequence[Problem] = ()
    """In its hints. A picture that was not kept with it makes a card look changed."""


class Change(NamedTuple):
    name: str
    reason: str
    to_print: int
    to_take_out: int


def contents_of(pack: Pack) -> Contents:
    words = repr([pack.game.title, introduction(pack.game), sections(pack.game), aid_for(pack.game)])
    cards = {card.name: Entry(card.copies, card.digest, card.back) for card in pack.cards}
    return Contents(cards, sha256(words.encode(errors="replace")).hexdigest()[:16])


def earlier_version(source: str, players: int, options: Mapping[str, str], plugins: Sequence[Path]) -> Earlier:
    """`source` is a page, or a ruleset, which is given these players and options as far as it allows them."""
    if source.lower().endswith((".html", ".htm")):
        return Earlier(_in_page(Path(source)))
    ruleset = read_ruleset(source)
    count = players if ruleset.players.min <= players <= ruleset.players.max else None
    own = {name: value for name, value in options.items() if name in ruleset.options}
    pack = Pack(load(source, count, own, plugins))
    return Earlier(contents_of(pack), pack.mistakes)


def changes_in(cards: Sequence[Printed], earlier: Contents, with_backs: bool) -> Iterator[Change]:
    gone = dict(earlier.cards)
    for card in cards:
        if (old := gone.pop(card.name, None)) is None:
            yield Change(card.name, "new", card.copies, 0)
        elif old.digest != card.digest:
            yield Change(card.name, "changed", card.copies, old.copies)
        elif with_backs and old.back != card.back:
            yield Change(card.name, "another back", card.copies, old.copies)
        elif more := card.copies - old.copies:
            yield Change(card.name, f"{'more' if more > 0 else 'fewer'} copies", max(more, 0), max(-more, 0))
    yield from (Change(name, "removed", 0, old.copies) for name, old in gone.items())


def _in_page(path: Path) -> Contents:
    if not os.path.isfile(path):
        raise SetupError(f"cannot read {path}: there is no such file")
    try:
        found = _IN_A_PAGE.search(path.read_bytes())
        return structure(json.loads(found[1] if found else ""), Contents)
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, TypeError, BaseValidationError):
        raise SetupError(f"{path} is not a page that 'cardforge print' wrote") from None
