"""The examples in docs/files.md do what the page says."""

import re
from pathlib import Path

from support import random_play

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
DECK, CARD_LIST, HOUSE_RULE = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)


def test_the_card_list(folder):
    folder.write("market.csv", CARD_LIST)
    state = folder.load(DECK + "zones: {row: {starts_with: market, seen_by: all}}").start(0)
    cards = [(card["name"], card.get("victory_points")) for card in state.to_dict()["zones"]["row"]["cards"]]
    assert cards == [("Well", 1)] * 4 + [("Mill", None)] * 2 + [("Cathedral", 5)]


def test_the_house_rule(folder):
    state = folder.load(HOUSE_RULE).start(0)
    assert {move.action for _, move in random_play(state, 0)} == {"play"}
    assert 50 <= max(state.result.scores) < 50 + 26
    assert {"There is no passing today.", "Thanks for the game."} <= set(state.view(0).log())
