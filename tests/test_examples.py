import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from support import play, run, run_cardforge

EXAMPLES = Path(__file__).parent.parent / "examples"


def output(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which pip has installed Packhorse, and the package that `new` writes. Their sources are gone."""
    sources, target = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("site")
    shutil.copytree(EXAMPLES / "packhorse", sources / "packhorse", ignore=shutil.ignore_patterns("build", "*.egg-info"))
    output("new", sources / "high-card", "--with-plugin")
    flags = ["--no-index", "--no-build-isolation", "--no-deps", "--disable-pip-version-check", "--no-cache-dir"]
    command = [sys.executable, "-m", "pip", "install", *flags, "--target", target, *sources.iterdir()]
    installed = subprocess.run(command, capture_output=True, text=True)
    assert installed.returncode == 0, installed.stdout + installed.stderr
    shutil.rmtree(sources)
    return target


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    yield site
    for module in ("packhorse", "high_card_game"):
        sys.modules.pop(module, None)


@pytest.mark.parametrize(
    "ruleset",
    [
        *(f"{name}/{name}.yaml" for name in ("jinx", "masquerade", "belfry", "realm", "duel", "bazaar")),
        "house-rule/omnibus-hearts.yaml",
    ],
)
def test_a_ruleset_passes_its_check_and_its_scenarios(ruleset):
    assert "No problems" in output("check", EXAMPLES / ruleset, "--games", 1)
    assert "0 failed" in output("test", (EXAMPLES / ruleset).parent)


def test_the_map_plays_to_the_end():
    option = f"map={EXAMPLES / 'maps' / 'lakeland.yaml'}"
    assert "Total" in output("play", "ticket-to-ride", "--option", option, "--seats", "random,random", "--seed", 1)


def test_the_bot_takes_far_fewer_points_than_random_players():
    game = cardforge.load("hearts", options={"target": 0}, plugins=[EXAMPLES / "bot" / "ducker.py"])
    bots = [cardforge.bot(name, game, seat) for seat, name in enumerate(["ducker", "random", "random", "random"])]
    own = everyones = 0
    for seed in range(40):
        state = game.start(seed)
        while state.result is None:
            seat = state.to_act[0]
            state.apply(bots[seat].choose(state.view(seat)), seat)
        own, everyones = own + state.result.scores[0], everyones + sum(state.result.scores)
    assert own < everyones / 4 * 0.6


def test_installed_games_are_listed_in_a_new_process(site, tmp_path):
    listed = run_cardforge("list", "--json", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    games = {game["name"]: game for game in json.loads(listed.stdout) if Path(game["path"]).is_relative_to(site)}
    assert {name: (game["title"], game["problem"]) for name, game in games.items()} == {
        "high-card": ("High Card", None),
        "packhorse": ("Packhorse", None),
    }


@pytest.mark.parametrize(("game", "package"), [("packhorse", "packhorse"), ("high-card", "high_card_game")])
def test_an_installed_game_is_checked_tested_and_played_by_name(installed, game, package):
    assert "No problems" in output("check", game, "--games", 2)
    assert "0 failed" in output("test", installed / package)
    assert "Total" in output("play", game, "--seats", "random,random")


def test_packhorse_draws_its_own_table(installed):
    assert "a horse carries 12" in output("play", "packhorse", "--option", "strength=12")


def test_packhorse_notes_what_a_card_adds(installed):
    # Marble and silk weigh 10 and are worth 18. Marble, tea and saffron make 19; salt helps nothing.
    stall = {0: "marble silk saffron"}
    view = arrange(cardforge.load("packhorse"), "buying", {"market": "tea salt", "stall": stall}).view(0)
    assert {str(move): view.note(move) for move in view.moves()} == {"take tea": "adds 1", "take salt": "adds 0"}


def test_packhorse_scores_the_best_load(installed):
    # Saffron, tea and silk weigh 6 and are worth 13. Only a second saffron or tea could beat that.
    game = cardforge.load("packhorse", options={"strength": 6})
    state = arrange(game, "buying", {"stall": {0: "saffron tea silk"}, "market": "marble grain copper wine"}, seed=1)
    while state.result is None:
        play(state, max(state.moves(state.to_act[0]), key=lambda move: move.picks["card"].weight))
    taken = [card.name for card in state.view(0).zone("stall").cards[3:]]
    assert not {"saffron", "tea"} & set(taken)
    assert state.result.notes[0]["load"] == [("saffron", 3), ("tea", 4), ("silk", 6)]
    assert state.result.scores[0] == 13


def test_packhorse_reports_each_bad_row(installed, tmp_path):
    goods = tmp_path / "goods.csv"
    goods.write_text("name,weight,value\nair,0,1\ntea,2,4\nfog,-1,1\n")
    with pytest.raises(cardforge.RulesetError) as raised:
        cardforge.load("packhorse", options={"goods_file": str(goods)})
    assert [(problem.line, problem.message) for problem in raised.value.problems] == [
        (1, "five rounds need at least 9 kinds of goods"),
        (2, "goods must weigh at least 1"),
        (4, "goods must weigh at least 1"),
    ]


@pytest.mark.parametrize("name", ["hearts", "standard-pack", "igels"])
def test_new_writes_no_package_that_would_clash(name, tmp_path):
    result = run("new", tmp_path / name, "--with-plugin")
    assert (result.exit_code, "installed already" in result.output, list(tmp_path.iterdir())) == (2, True, [])
