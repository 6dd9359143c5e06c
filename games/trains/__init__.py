"""What the two train games share in the browser: the train cards, the tickets and the market."""

from pathlib import Path


def table_files(module: str) -> list[Path]:
    """The shared files, and then the `table.html` and `table.css` beside a game's module."""
    shared = [Path(__file__).with_name(name) for name in ("faces.html", "faces.css", "drawings.svg")]
    return [*shared, *(Path(module).with_name(name) for name in ("table.html", "table.css"))]
