"""What runs in a bot's process."""

import os
import pickle
import sys

from ...bots.hints import Hint, hint
from ...bots.lookup import seated_bot
from ...errors import CardforgeError, PluginError
from ...plugins.failures import describe_failure


def get_ready() -> None:
    """People's moves come before bots' thoughts."""
    if sys.platform != "win32":
        os.nice(10)


def think(job: bytes, seconds: float, says_why: bool) -> Hint:
    game, view, name, seed = pickle.loads(job)
    try:
        bot = seated_bot(name, game, view.seat, seed, seconds=seconds)
        return hint(game, view, bot) if says_why else Hint(str(bot.choose(view)), "")
    except CardforgeError:
        raise
    except BaseException as error:  # Raised again in the server, a KeyboardInterrupt would stop it.
        raise PluginError(describe_failure(error)) from None
