"""Reads what a client sends, and words errors for it."""

import json
import re
from typing import Any, Self

from ..errors import CardforgeError, PluginError, RulesetError, SaveError, suggestion
from ..session.seating import LONGEST_NAME
from ..shell import harmless
from .limits import Refused


class Message(dict[str, Any]):
    """A JSON object. A value of the wrong kind is refused by its key."""

    @classmethod
    def read(cls, written: str | bytes) -> Self:
        try:
            found = json.loads(written)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise Refused(400, "Send a JSON object.")
        return cls(found)

    def allow_only(self, *keys: str) -> None:
        for key in self.keys() - keys:
            raise Refused(400, f"There is no key {key[:60]!r}{suggestion(key, keys)}")

    def text(self, key: str, default: str | None = None) -> str:
        if not isinstance(found := self.get(key, default), str):
            raise Refused(400, f"'{key}' must be text.")
        return found

    def line(self, key: str, longest: int) -> str:
        """Something that a person typed, as one harmless line."""
        return harmless(" ".join(self.text(key, "").split()))[:longest].strip()

    def name(self, key: str) -> str | None:
        return "".join(filter(str.isprintable, self.line(key, LONGEST_NAME))).strip() or None

    def number(self, key: str, among: range | None = None) -> int:
        """A form gives its numbers as text."""
        found = self.get(key)
        if isinstance(found, str) and re.fullmatch(r"\s*-?[0-9]{1,30}\s*", found):
            found = int(found)
        if type(found) is not int or (among is not None and found not in among):
            raise Refused(400, f"'{key}' must be a whole number{f' from {among[0]} to {among[-1]}' if among else ''}.")
        return found

    def texts(self, key: str) -> list[str]:
        if not isinstance(found := self.get(key), list) or not all(isinstance(item, str) for item in found):
            raise Refused(400, f"'{key}' must be a list of texts.")
        return found

    def mapping(self, key: str) -> dict[str, Any]:
        if not isinstance(found := {} if self.get(key) is None else self[key], dict):
            raise Refused(400, f"'{key}' must be an object.")
        return found


def for_a_guest(error: CardforgeError) -> str:
    """Without the host's file names, or a rule's account of its failure, which could name a hidden card."""
    if isinstance(error, SaveError):
        return f"That could not be saved ({str(error).rpartition(': ')[2]}), so it was not done."
    if isinstance(error, RulesetError):
        return "A rule of this game failed, so that was not done."
    return "A plugin of this game failed." if isinstance(error, PluginError) else str(error)
