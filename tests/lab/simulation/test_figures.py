"""The figures, against hand calculations for the duel in conftest.py."""

from collections import Counter
from pathlib import Path

import pytest
from lab.simulation.conftest import by_name, read_rows

import cardforge
from cardforge.bots.lookup import seated_bot

BOTS = """
    class Always:
        def __init__(self, action):
            self.action = action

        def choose(self, view):
            print("thinking")
            return next(move for move in view.moves() if move.action == self.action)

    def register(plugin):
        print("registering")
        plugin.bot("keeper", lambda game, seed: Always("keep"))
        plugin.bot("dropper", lambda game, seed: Always("drop"))
"""


def near(value, reach=0.03):
    return pytest.approx(value, abs=reach)


@pytest.mark.usefixtures("in_process")
def test_random_duels_match_the_odds(simulate):
    summary = simulate("duel.yaml", "--games", 4000, "--skill-games", 0, "--json")
    found = summary["variants"][0]["findings"]
    # Both drop in a quarter of the games, and share the win; the rest are split evenly.
    assert found["ties"]["value"] == near(1 / 4)
    assert found["fair_share"] == near(5 / 8)
    for side in found["sides"]:
        assert (side["wins"]["value"], side["score"]["value"], side["lean"]) == (near(5 / 8), near(1.25, 0.08), 0)
    assert (found["decisions"]["least"], found["decisions"]["most"]) == (2, 2)
    assert [bar["count"] / 8000 for bar in found["scores"]["histogram"]] == [near(1 / 2), *[near(1 / 8)] * 4]
    actions, cards, lines = by_name(found["actions"]), by_name(found["cards"]), by_name(found["lines"])
    keep, drop = actions["keep"]["taken"], actions["drop"]["taken"]
    assert (keep["games"]["value"], keep["wins"]["value"], keep["lean"]) == (near(3 / 4), near(3 / 4), 1)
    assert (drop["wins"]["value"], drop["lean"]) == (near(1 / 2), -1)
    assert actions["keep"]["times"] == {"all": near(1 / 2), "winners": near(3 / 5), "others": near(1 / 3), "lean": 1}
    best = cards["c4"]["picked"]
    assert (best["games"]["value"], best["wins"]["value"], best["lean"]) == (near(1 / 4), 1, 1)
    assert cards["c1"]["held"]["wins"]["value"] == near(1 / 2, 0.06)
    assert (lines["cards"]["games"]["value"], lines["bonus"]["games"]["count"]) == (near(3 / 4), 0)
    # A side loses with 1, 2 or 3 points in 1/16, 1/24 and 1/48 of games, and loses 3/8 in all.
    assert lines["cards"]["points"]["others"] == near(5 / 9, 0.06)
    assert found["skill"] is None


def test_the_rows_add_up_to_the_summary_and_neither_depends_on_jobs(simulate):
    arguments = ["duel.yaml", "--games", 3000, "--seed", 5, "--skill-games", 4, "--json"]
    one, two = (simulate(*arguments, "--jobs", jobs, "--csv", f"{jobs}.csv") for jobs in (1, 2))
    assert (one.pop("timing")["jobs"], two.pop("timing")["jobs"]) == (1, 2)
    assert one == two
    assert Path("1.csv").read_bytes() == Path("2.csv").read_bytes()
    rows, found = read_rows("2.csv"), one["variants"][0]["findings"]
    assert [int(row["game"]) for row in rows] == list(range(1, 3001))
    wins = Counter(name for row in rows for name in row["winners"].split())
    assert {side["name"]: side["wins"]["count"] for side in found["sides"]} == wins
    assert found["sides"][1]["score"]["value"] == near(sum(int(row["P2 score"]) for row in rows) / 3000, 1e-6)


@pytest.mark.parametrize("seats", ["random,random", "heuristic,random"])
@pytest.mark.usefixtures("in_process")
def test_a_row_is_the_game_that_those_bots_play_at_a_table(simulate, seats):
    simulate("goofspiel", "--games", 2, "--seats", seats, "--csv", "games.csv")
    game = cardforge.load("goofspiel", 2)
    for row in read_rows("games.csv"):
        state = game.start(int(row["seed"]))
        bots = [seated_bot(name, game, seat, int(row["seed"])) for seat, name in enumerate(seats.split(","))]
        while state.result is None:
            seat = state.to_act[0]
            state.apply(bots[seat].choose(state.view(seat)), seat)
        assert (int(row["P1 score"]), int(row["P2: prizes"])) == state.result.scores


@pytest.mark.usefixtures("in_process")
def test_neighbouring_seeds_share_no_games(simulate):
    for seed in (1, 2):
        simulate("duel.yaml", "--games", 50, "--seed", seed, "--csv", f"{seed}.csv")
    assert len({row["seed"] for name in ("1.csv", "2.csv") for row in read_rows(name)}) == 100


@pytest.mark.usefixtures("in_process")
def test_an_option_is_compared_on_the_same_seeds(simulate):
    summary = simulate("duel.yaml", "--games", 300, "--compare", "head_start=0,10", "--json", "--csv", "games.csv")
    plain, ahead = summary["variants"]
    assert (plain["options"], ahead["options"], plain["changes"]) == ({"head_start": 0}, {"head_start": 10}, None)
    assert [(side["wins"]["count"], side["lean"]) for side in ahead["findings"]["sides"]] == [(300, 1), (0, -1)]
    # Only games paired by seed could show exactly five more points a player every time.
    assert ahead["changes"]["score"] == {"value": 5, "low": 5, "high": 5}
    assert ahead["changes"]["wins"][1]["value"] == -plain["findings"]["sides"][1]["wins"]["value"]
    rows = read_rows("games.csv")
    assert [row["option head_start"] for row in rows] == ["0", "10"] * 300
    assert [row["seed"] for row in rows[::2]] == [row["seed"] for row in rows[1::2]]


def test_the_stronger_bot_takes_each_seat_in_turn(simulate, write):
    arguments = ["--plugin", write("bots.py", BOTS), "--seats", "dropper,dropper", "--option", "head_start=10"]
    summary = simulate("duel.yaml", *arguments, "--games", 20, "--skill-bot", "keeper", "--skill-games", 9, "--json")
    found = summary["variants"][0]["findings"]
    assert (found["skill"]["wins"]["count"], found["skill"]["wins"]["of"], found["skill"]["lean"]) == (5, 10, 0)
    assert by_name(found["actions"])["keep"]["taken"]["games"]["count"] == 0


@pytest.mark.usefixtures("in_process")
def test_skill_is_tested_by_default(simulate):
    skill = simulate("duel.yaml", "--games", 2000, "--json")["variants"][0]["findings"]["skill"]
    # Always keeping wins three games in four.
    assert (skill["bot"], skill["wins"]["of"], skill["wins"]["value"]) == ("heuristic", 200, near(3 / 4, 0.1))


@pytest.mark.usefixtures("in_process")
def test_a_team_that_wins_is_no_tie(simulate):
    found = simulate("spades", "--games", 20, "--json")["variants"][0]["findings"]
    assert [side["seats"] for side in found["sides"]] == [[0, 2], [1, 3]]
    assert sum(side["wins"]["count"] for side in found["sides"]) == 20 + found["ties"]["count"] < 25


@pytest.mark.usefixtures("in_process")
def test_cards_picked_several_at_a_time_count_and_so_do_tie_breaks(simulate, write):
    rules = """
        extends: duel.yaml
        flow:
          - {deal: 2, from: deck, to: hand}
          - {by: "players[0]", choose: both}
        actions:
          both:
            pick: {cards: {from: me.hand, count: 2}}
        scoring:
          ties: {the later seat: me.seat}
    """
    found = simulate(write("pairs.yaml", rules), "--games", 10, "--json")["variants"][0]["findings"]
    assert sorted(card["picked"]["games"]["count"] for card in found["cards"]) == [0, 0, 10, 10]
    assert (found["ties"]["count"], found["tie_breaks"]["the later seat"]["count"]) == (0, 10)


@pytest.mark.usefixtures("in_process")
def test_an_action_that_every_side_takes_can_still_go_with_winning(simulate, write):
    rules = """
        extends: duel.yaml
        vars:
          dug: {per_player: true, start: 0}
        flow:
          - each_player: players
            do:
              - {repeat: 20, do: [{choose: "dig, rest"}]}
              - choose: bow
        actions:
          dig: {do: [{add: 1, to: me.dug}]}
          rest: {}
          bow: {}
        scoring:
          lines: {gold: me.dug}
    """
    flags = [write("mine.yaml", rules), "--games", 60, "--skill-games", 0]
    actions = by_name(simulate(*flags, "--json")["variants"][0]["findings"]["actions"])
    # Whoever digs more wins, but a side never digs only once in 2^20 games.
    assert [actions[name]["times"]["lean"] for name in ("dig", "rest", "bow")] == [1, -1, 0]
    assert actions["dig"]["taken"]["lean"] == 0
    assert "Winners choose dig more often than the others do." in simulate(*flags)


@pytest.mark.usefixtures("in_process")
def test_players_who_win_together_count_as_one_case(simulate, write):
    rules = """
        extends: duel.yaml
        players: 3
        flow+:
          - {each_player: players, do: [{choose: bow}]}
        actions:
          bow: {}
        scoring:
          wins: len(kept) > 1
    """
    found = simulate(write("together.yaml", rules), "--games", 50, "--json")["variants"][0]["findings"]
    games, bows = found["sides"][0]["wins"], by_name(found["actions"])["bow"]["taken"]["wins"]
    # Everyone bows in every game, so the 150 bows tell just what the 50 games do.
    assert (bows["count"], bows["of"]) == (3 * games["count"], 150)
    assert (bows["low"], bows["high"]) == (near(games["low"], 1e-4), near(games["high"], 1e-4))


@pytest.mark.usefixtures("in_process")
def test_an_option_that_changes_the_teams_is_compared_with_each_games_own(simulate, write):
    rules = """
        extends: duel.yaml
        players: 4
        teams: sides
        options:
          sides: {default: 4}
        flow: []
        scoring:
          lines: {seat: "[5, 5, 2, 0][me.seat]"}
    """
    summary = simulate(write("teams.yaml", rules), "--games", 3, "--compare", "sides=4,2", "--json")
    changes = summary["variants"][1]["changes"]
    # Alone, the scores are 5, 5, 2 and 0: a tie, with a mean of 3 and a gap of 5. In teams they are 7 and 5.
    assert [changes[name]["value"] for name in ("ties", "score", "gap")] == [-1, 6 - 3, 2 - 5]
    assert [change["value"] for change in changes["wins"]] == [0, -1]


@pytest.mark.parametrize(("games", "answer"), [(2, "Nothing measurable."), (8, "Higher: mean score")])
@pytest.mark.usefixtures("in_process")
def test_a_change_takes_more_than_a_few_games_to_show(simulate, write, games, answer):
    rules = "extends: duel.yaml\nscoring: {lines: {bonus: {points: head_start}}}"
    assert answer in simulate(write("all.yaml", rules), "--games", games, "--compare", "head_start=0,1")
