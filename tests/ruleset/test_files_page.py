"""The examples in docs/files.md do what the page says."""

import re
from pathlib import Path

from support import random_play

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
(HOUSE_RULE,) = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)


def test_the_house_rule(folder):
    state = folder.load(HOUSE_RULE).start(0)
    assert {move.action for _, move in random_play(state, 0)} == {"play"}
    assert 50 <= max(state.result.scores) < 50 + 26
    assert {"There is no passing today.", "Thanks for the game."} <= set(state.view(0).log())
