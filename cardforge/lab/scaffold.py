"""Writes the files of a new game."""

import re
from pathlib import Path

from ..errors import CardforgeError, SetupError
from ..plugins.discovery import includable, installed_plugins

_TEMPLATES = Path(__file__).parent / "templates"


def write_new_game(target: Path, with_plugin: bool) -> list[Path]:
    """`target` is the game's name, perhaps after a folder. Gives the new files, the ruleset first."""
    name = target.name.removesuffix(".yaml")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*", name):
        raise SetupError(f"{name!r} cannot be a game's name; use letters, digits and hyphens, such as 'high-card'")
    if with_plugin and (name in includable() or name in installed_plugins()):
        raise SetupError(f"'{name}' is installed already, and a package of that name would clash; choose another")
    package = f"{name.lower().replace('-', '_')}_game"
    words = {
        "name": name,
        "title": re.sub("[-_]", " ", name).title(),
        "package": package,
        "plugins": f"plugins: [{name}]\n" if with_plugin else "",
        "formula": "total_value(me.won)" if with_plugin else "sum(card.value for card in me.won)",
    }
    folder = target.parent / name / package if with_plugin else target.parent
    files = {folder / f"{name}.yaml": "game.yaml", folder / f"{name}.scenarios.yaml": "scenarios.yaml"}
    if with_plugin:
        files |= {folder / "__init__.py": "plugin.py.txt", folder.parent / "pyproject.toml": "pyproject.toml.txt"}
    _create({path: _filled(template, words) for path, template in files.items()})
    return list(files)


def _filled(template: str, words: dict[str, str]) -> str:
    text = (_TEMPLATES / template).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda found: words[found[1]], text)


def _create(files: dict[Path, str]) -> None:
    try:
        for path in files:
            if path.exists() or path.is_symlink():
                raise CardforgeError(f"{path} exists already, so nothing was written; choose another name")
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise CardforgeError(f"cannot write {error.filename}: {error.strerror}") from None
