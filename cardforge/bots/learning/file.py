"""A trained opponent's file: NumPy's archive of arrays, with one of them a line of JSON. docs/learning.md has more."""

import io
import json
import zipfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import cattrs
import numpy as np
from attrs import asdict, frozen

from ...errors import SetupError, cause_of
from ...game import Game, resolved_of
from .model import NETWORK, PREFERENCES, Model
from .network import shapes_of_network
from .preferences import shapes_of_preferences

FORMAT = 1

_LARGEST = 50_000_000
_NOT_RULES = ("title", "summary", "credits", "rules", "own_rules", "display", "strategies", "measures")
_SHAPES = {NETWORK: shapes_of_network, PREFERENCES: shapes_of_preferences}


@frozen
class About:
    format: int
    game: str
    players: int
    options: dict[str, Any]
    rules: str
    """Their fingerprint."""
    games: int
    """How many it has learnt from."""


class Learned(NamedTuple):
    about: About
    model: Model

    @classmethod
    def of(cls, game: Game, model: Model, games: int) -> "Learned":
        return cls(About(FORMAT, game.name, game.players, dict(game.options), _fingerprint(game), games), model)

    def is_stale(self, game: Game) -> bool:
        return self.about.rules != _fingerprint(game)


def encode(learned: Learned) -> bytes:
    """A network's weights keep three digits, which is plenty and halves the file."""
    model, content = learned.model, io.BytesIO()
    header = json.dumps({**asdict(learned.about), "kind": model.kind, "names": model.names})
    width = np.float16 if model.kind == NETWORK else np.float32
    arrays: dict[str, Any] = {name: array.astype(width) for name, array in model.arrays.items()}
    np.savez_compressed(content, about=np.frombuffer(header.encode(), np.uint8), **arrays)
    return content.getvalue()


def read(path: Path) -> Learned:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST:
                raise ValueError
        with np.load(path, allow_pickle=False) as arrays:
            header = json.loads(arrays["about"].tobytes())
            if header["format"] > FORMAT:
                raise SetupError(f"{path} is in format {header['format']}, from a newer Cardforge; upgrade to use it")
            names = cattrs.structure(header["names"], dict[str, list[str]])
            shapes = _SHAPES[header["kind"]](names)
            weights = {name: arrays[name].astype(np.float32).reshape(shape) for name, shape in shapes.items()}
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise ValueError
        return Learned(cattrs.structure(header, About), Model(header["kind"], names, weights))
    except OSError as error:
        raise SetupError(f"cannot read the trained opponent {path}: {cause_of(error)}") from None
    except (ValueError, KeyError, TypeError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error, ExceptionGroup):
        raise SetupError(f"{path} is not a file that 'cardforge train' wrote, or it is damaged") from None


def _fingerprint(game: Game) -> str:
    """Other options do not count, but one that changes a card's field is an edit like any other."""
    return resolved_of(game).fingerprint(_NOT_RULES, sorted(one for one in game.options.items() if "." in one[0]))
