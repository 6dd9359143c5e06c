import json
import shutil
from pathlib import Path

import pytest

import cardforge
from cardforge.game import find_ruleset
from cardforge.saves.restoring import read_history
from cardforge.session.match import Match
from support import random_play, write_ruleset

PLUGIN = """
import pathlib

def register(plugin):
    plugin.loader(prices)

def prices(loading):
    with pathlib.Path(__file__).with_suffix(".calls").open("a") as calls:
        calls.write("x")
    return {1: [2, "2"], "1": None, (3, 4): {True: 0.5}, "far": float("inf"), "pairs": []}
"""
VARIANT = """
extends: turns.yaml
plugins: [shop]
data:
  prices: prices()
  tolls: tolls.csv
  words: ['010', 010, 'true', true]
  doubles: [n * 2 for n in range(3)]
decks:
  pack: null
  goods: {rows: goods.csv}
zones:
  deck: {starts_with: goods}
actions:
  wait: {do: [{say: "{1 // (len(deck) - 2)}"}]}
"""


@pytest.fixture
def shop(turns_file, tmp_path):
    """A save of a game from five files, of which only the plugin is left."""
    plugin = write_ruleset(tmp_path, PLUGIN, "shop.py")
    files = [
        write_ruleset(tmp_path, VARIANT, "variant.yaml"),
        write_ruleset(tmp_path, "road,toll\nnorth,3\n", "tolls.csv"),
        write_ruleset(tmp_path, "name,copies,worth\n007,3,1\nTea,2,5\n", "goods.csv"),
        turns_file,
    ]
    with Match.new(cardforge.load(files[0], plugins=[plugin]), ["human", "random"], 1) as match:
        match.saving.keep_in(tmp_path / "game.json")
        match.play("draw", 0)
    for file in files:
        file.unlink()
    return match.saving.path, [plugin]


def test_data_and_cards_outlive_their_files(shop, tmp_path):
    game = read_history(*shop).game
    assert repr(dict(game.data)) == repr(
        {
            "prices": {1: (2, "2"), "1": None, (3, 4): {True: 0.5}, "far": float("inf"), "pairs": ()},
            "tolls": ({"road": "north", "toll": 3},),
            "words": ("010", 10, "true", True),
            "doubles": (0, 2, 4),
        }
    )
    assert {name: card.worth for name, card in game.cards.items()} == {"007": 1, "Tea": 5}
    assert (tmp_path / "shop.calls").read_text() == "x"
    assert str(tmp_path) not in shop[0].read_text()


def test_a_resumed_game_saves_the_same_ruleset_again(shop):
    before = json.loads(shop[0].read_text())
    with Match.resume(*shop) as match:
        match.play("bid 1", 1)
    after = json.loads(shop[0].read_text())
    assert (after["ruleset"], after["plugins"], after["move_count"]) == (before["ruleset"], {"shop": None}, 2)


def test_a_rule_that_fails_later_names_its_line_and_spoils_nothing(shop):
    with Match.resume(*shop) as match, pytest.raises(cardforge.RulesetError) as raised:
        match.play("wait", 1)
    assert raised.value.problems[0][:2] == ("variant.yaml (saved)", 14)
    assert len(read_history(*shop).moves) == 1


def test_a_local_plugin_must_be_given_again(shop, refused, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "--plugin shop.py" in refused(shop[0])


def test_a_plugins_path_in_a_save_is_not_followed(shop, alter, refused):
    path, (plugin,) = shop
    alter(path, lambda saved: saved.update(plugins={str(plugin): "1"}))
    assert "not installed" in refused(path)


@pytest.mark.parametrize("part", ["loaded", "tables"])
def test_what_a_save_lacks_is_not_fetched(shop, alter, refused, tmp_path, monkeypatch, part):
    monkeypatch.chdir(tmp_path)
    write_ruleset(tmp_path, "road,toll\nnorth,3\n", "tolls.csv")
    alter(shop[0], lambda saved: saved["ruleset"][part].clear(), reseal=True)
    assert "the saved game lacks" in refused(*shop)
    assert (tmp_path / "shop.calls").read_text() == "x"


def text(words):
    return ["text", [0, 1, 1], words]


def nested(levels):
    return text("x") if not levels else ["list", [0, 1, 1], [nested(levels - 1)]]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: nested(70), "64 levels"),
        (lambda: ["list", [0, 1, 1], [text("x")] * 100_001], "100,000 values"),
        (lambda: ["list", [0, 1, 1], [text(letter * 600_000) for letter in "ab"]], "1 MB"),
        (lambda: text("'\x1b[2J'"), "control character"),
        (lambda: text("10000000000000000"), "10^15"),
        (lambda: text("sum(range(1000000000000))"), "100,000"),
        (lambda: text("1" + " + 1" * 600), "2,000"),
    ],
)
def test_a_ruleset_altered_by_hand_has_the_usual_limits(save, alter, refused, make, cause):
    data = [text("data"), ["map", [0, 1, 1], [[text("extra"), make()]]]]
    alter(save, lambda saved: saved["ruleset"]["rules"][2].append(data), reseal=True)
    assert cause in refused(save)


@pytest.mark.parametrize(("make", "cause"), [(lambda: 10**16, "10^15"), (lambda: [0] * 100_001, "100,000 items")])
def test_loaded_data_altered_by_hand_has_them_too(shop, alter, refused, make, cause):
    alter(shop[0], lambda saved: saved["ruleset"]["loaded"][0].__setitem__(1, make()), reseal=True)
    assert cause in refused(*shop)


def test_a_game_that_could_not_be_opened_again_is_not_passed_off_as_saved(turns_file, tmp_path):
    plugin = write_ruleset(tmp_path, "def register(plugin): plugin.loader(lambda _: 10**16, 'big')", "big.py")
    game = cardforge.load(write_ruleset(tmp_path, "extends: turns.yaml\ndata: {n: big()}"), plugins=[plugin])
    with pytest.raises(cardforge.SaveError, match=r"10\^15"):
        Match.new(game, ["human", "human"], 1).saving.keep_in(tmp_path / "game.json")
    assert not (tmp_path / "game.json").exists()


def test_a_game_on_ones_own_map_outlives_the_map(tmp_path):
    own_map = Path(shutil.copy(find_ruleset("ticket-to-ride").parent / "data" / "usa.yaml", tmp_path / "own.yaml"))
    game = cardforge.load("ticket-to-ride", options={"map": own_map})
    with Match.new(game, ["human"] * game.players, 3) as match:
        for seat, move in random_play(game.start(3), seed=3):
            match.play(move, seat)
        match.saving.keep_in(tmp_path / "game.json")
    own_map.unlink()
    history = read_history(match.saving.path)
    assert history.game.data == game.data
    assert history.states[-1].result == match.state.result
