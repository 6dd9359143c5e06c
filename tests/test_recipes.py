"""Each recipe in the docs is a fair game, and does what its heading says."""

import re
from pathlib import Path

import pytest

import cardforge
from cardforge.lab.check.checker import check
from cardforge.lab.scenarios.arrange import arrange
from support import legal, names, play

PAGE = Path(__file__).parent.parent / "docs" / "recipes.md"
RECIPES = dict(re.findall(r"^```yaml (\w+)\.yaml\n(.*?)^```", PAGE.read_text(), re.MULTILINE | re.DOTALL))


@pytest.fixture
def path_of(tmp_path):
    def write(name):
        (path := tmp_path / f"{name}.yaml").write_text(RECIPES[name])
        return path

    return write


@pytest.fixture
def start(path_of):
    return lambda name, at, **zones: arrange(cardforge.load(path_of(name)), at, zones)


@pytest.mark.parametrize("name", RECIPES)
def test_it_passes_its_check(path_of, name):
    report = check(path_of(name), seeds=range(3))
    assert (report.errors, report.warnings, report.games) == ([], [], 3)


def test_the_lowest_trump_beats_the_ace_that_was_led(start):
    state = start("trumps", "tricks", upcard="9S", hand={0: "AH", 1: "2S", 2: "KH AS"})
    assert legal(play(state, "play AH", "play 2S")) == ["play KH"]
    state = start("trumps", "tricks", upcard="9S", hand={0: "AH", 1: "2S", 2: "KH"})
    assert play(state, "play AH", "play 2S", "play KH").result.scores == (0, 1, 0)


def test_a_draft_passes_the_hands_on(start):
    state = start("drafting", "draft", hand={0: "red green", 1: "blue blue", 2: "green red"})
    play(state, "keep red", "keep blue", "keep green")
    assert play(state, "keep red", "keep green", "keep blue").result.scores == (4, 2, 2)


def test_the_last_bidder_left_pays(start):
    state = start("auction", "bidding", deck="lot-10 lot-30 lot-20")
    play(state, "bid 3", "bid 5", "pass", "bid 8", "pass")
    assert state.view(0).scores == (25, 25 - 8 + 20, 25)


def test_the_market_closes_up_and_is_filled(start):
    state = play(start("market", "trading", market="goods-1 goods-5 goods-8", deck="... goods-2"), "buy goods-5")
    assert (names(state, "market"), state.view(0).scores) == (["goods-1", "goods-8", "goods-2"], (4, 0))


def test_a_reaction_can_be_answered(start):
    state = start("reactions", "shooting", hand={0: "Arrow Shield", 1: "Shield"})
    assert play(state.copy(), "shoot Arrow", "block Shield", "allow").view(0).scores == (0, 0)
    assert play(state, "shoot Arrow", "block Shield", "block Shield", "allow").view(0).scores == (1, 0)


def test_only_the_spy_learns_of_the_thief(start):
    state = start("roles", "night", role={0: "Villager", 1: "Villager", 2: "Thief", 3: "Villager"})
    play(state, "spy P3", "spy P1", "spy P1", "spy P1")
    thieves = [
        {
            seat
            for seed in range(20)
            for seat in range(4)
            if names(state.view(viewer).sample(seed), "role", seat) == ["Thief"]
        }
        for viewer in (0, 1)
    ]
    assert thieves == [{2}, {2, 3}]
    assert play(state, "vote P3", "vote P3", "vote P1", "vote P2").result.winners == (0, 1, 3)


def test_the_solo_game_comes_out(start):
    state = start("solo", "play", column_1="7C", column_2="8D", column_3=[], column_4=[], waste="9H")
    assert legal(state) == ["play 8D", "turn"]
    assert play(state, "play 8D", "play 7C").result.winners == (0,)
