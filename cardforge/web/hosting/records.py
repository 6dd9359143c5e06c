"""What is kept of a table beside its saved game: its links, its chat and its settings."""

import json
import logging
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cattrs
from attrs import Factory, frozen

from ...errors import SaveError, cause_of
from ...saves.file import write_whole
from ...saves.folder import save_folder
from ...saves.history import HUMAN

_log = logging.getLogger(__name__)


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_same(secret: str | None, given: str) -> bool:
    return secret is not None and secrets.compare_digest(secret.encode(), given.encode(errors="replace"))


class Role(NamedTuple):
    seats: tuple[int, ...] = ()
    is_invited: bool = False


@frozen(kw_only=True)
class Record:
    """A table's links, chat and settings.

    A token is the table's id, a dot and one of its secrets. Seats at one browser have the same secret.
    """

    id: str = Factory(lambda: secrets.token_hex(5))
    save: str
    game: str
    title: str
    kinds: list[str]
    names: list[str]
    keys: list[str | None]
    invitation: str = Factory(new_secret)
    spectator: str = Factory(new_secret)
    is_test: bool = False
    is_seed_chosen: bool = False
    is_over: bool = False
    rules: str = ""
    """The fingerprint of a designer's rules at the deal."""
    chosen_options: list[str] = Factory(list)
    """Those that a deal under new rules keeps. The others follow their new defaults."""
    undos: int = 0
    pace: str = "normal"
    chat: list[tuple[str, str]] = Factory(list)
    next_table: str | None = None

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.kinds) if kind == HUMAN and self.keys[seat] is None]

    def token(self, secret: str) -> str:
        return f"{self.id}.{secret}"

    def role(self, token: str) -> Role | None:
        table, _, secret = token.partition(".")
        if table != self.id:
            return None
        role = Role(
            tuple(seat for seat, key in enumerate(self.keys) if is_same(key, secret)), is_same(self.invitation, secret)
        )
        return role if any(role) or is_same(self.spectator, secret) else None


class Records:
    """A file for each table, in the user's data folder. All are kept in memory, since they are small."""

    def __init__(self) -> None:
        self._folder = save_folder().with_name("tables")
        self.by_id: dict[str, Record] = {}
        for path in self._folder.glob("*.json"):
            try:
                self.by_id[path.stem] = cattrs.structure(json.loads(path.read_bytes()), Record)
            except (OSError, ValueError, TypeError, cattrs.BaseValidationError):
                _log.warning("%s is damaged, so its table is left out; its game is still among the saved ones", path)

    def lasting_secret(self, name: str) -> str:
        """One that is the same after a restart."""
        with suppress(OSError, ValueError):
            if secret := (self._folder / name).read_text().strip():
                return secret
        self._write(name, secret := new_secret())
        return secret

    def keep(self, record: Record) -> None:
        self._write(f"{record.id}.json", json.dumps(cattrs.unstructure(record)))

    def remove(self, table: str) -> None:
        with suppress(OSError):
            (self._folder / f"{table}.json").unlink()

    def played_at(self, record: Record) -> float:
        with suppress(OSError):
            return Path(record.save).stat().st_mtime
        return 0

    def _write(self, name: str, text: str) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / name, text.encode())
        except OSError as error:
            raise SaveError(f"cannot save in {self._folder}: {cause_of(error)}") from None
