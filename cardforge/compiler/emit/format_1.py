"""What has been corrected since save format 1, as it was then, so that those saves replay as they were played.

Each entry stands in for the helper of that name in the generated code.
"""

from collections.abc import Callable
from typing import Any

OLD_HELPERS: dict[str, Callable[..., Any]] = {}
