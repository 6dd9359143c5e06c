"""The last release, from the git history, to measure against."""

import functools
import subprocess
import tempfile
from pathlib import Path
from zipfile import ZipFile

RELEASE = "abc8418"


@functools.cache
def released(**packages: str) -> tempfile.TemporaryDirectory[str]:
    """A folder, until the program ends, with each of these packages made from the release's folder of that name."""
    folder = tempfile.TemporaryDirectory()
    for package, source in packages.items():
        archive = Path(folder.name) / f"{package}.zip"
        command = ["git", "archive", f"--prefix={package}/", f"--output={archive}", f"{RELEASE}:{source}"]
        if subprocess.run(command, cwd=Path(__file__).parent.parent).returncode:
            raise SystemExit(f"the release is read from commit {RELEASE}, which this clone does not have")
        with ZipFile(archive) as files:
            files.extractall(folder.name)
    return folder
