"""How the Musketeers heuristic reckons, and the solver that it is measured against."""

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.musketeers.bot_odds import fight_odds
from cardforge_games.musketeers.bot_outlook import BARE, GEM, PRISON, Standing, stakes
from support import load, play


@pytest.mark.parametrize(
    ("fight", "ways"),
    [
        ((16, 10, 4, 1, 0, False), (5, 0, 0, 6)),  # always highest, and needs a 6 or more beside it
        ((8, 3, 0, 1, 0, False), (0, 2, 6, 3)),  # 0 to 2 are lower and lose, 3 and 4 higher and lose, the rest win
        ((8, 10, 4, 1, 0, True), (3, 0, 0, 8)),  # in Prison, so the rival needs an 8 alone
        ((8, 7, 4, 1, 1, False), (0, 3, 0, 8)),  # the rival is in Prison, so a 7 is never enough
        ((29, 10, 4, 2, 0, False), (3, 0, 0, 118)),  # two rivals must play 9 and 10, 10 and 9, or 10 and 10
    ],
    ids=str,
)
def test_the_odds_of_a_fight(fight, ways):
    assert fight_odds(*fight) == pytest.approx([way / sum(ways) for way in ways])


def test_a_rivals_reward_costs_more_when_the_gem_must_be_ones_own():
    def cost(markers):
        return -stakes((0, 0, 9), Standing(markers, 0, 0), 0, 2).rival_reward

    # Either way the pay is 18, but with no Gem in the centre the rival may take the one on the 9.
    assert cost((GEM, GEM, GEM)) > cost((BARE, BARE, GEM)) > 0


def test_a_variants_extra_markers_do_not_count():
    assert Standing.among((GEM, GEM, PRISON), [GEM, GEM, PRISON]) == ((GEM, GEM, PRISON), 1, 1)


def test_it_doubles_a_worthless_card_to_take_a_rivals_gem():
    game = load("musketeers", 2)
    zones = {
        "guards": "... guard-4",
        "hand": {0: "10-4", 1: "0-0"},
        "pay": {0: "0-1 0-2 1-0"},
        "marker_1": {0: "gem"},
        "marker_2": {1: "gem"},
        "marker_3": {0: "prison", 1: "gem"},
    }
    state = play(arrange(game, "fights", zones), "fight 10-4", "fight 0-0")
    assert str(cardforge.bot("heuristic", game).choose(state.view(0))) == "gem 2"  # freeing the 1 would earn only 1
