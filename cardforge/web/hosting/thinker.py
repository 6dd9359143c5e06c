"""What runs in a bot's process."""

import os
import pickle
import sys

from ...bots.lookup import seated_bot
from ...errors import CardforgeError, PluginError
from ...plugins.failures import describe_failure


def get_ready() -> None:
    """People's moves come before bots' thoughts."""
    if sys.platform != "win32":
        os.nice(10)


def think(job: bytes, seconds: float) -> str:
    game, view, name, seed = pickle.loads(job)
    try:
        return str(seated_bot(name, game, view.seat, seed, seconds=seconds).choose(view))
    except CardforgeError:
        raise
    except BaseException as error:  # Raised again in the server, a KeyboardInterrupt would stop it.
        raise PluginError(describe_failure(error)) from None
