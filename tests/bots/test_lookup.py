import re
import sys

import pytest

import cardforge
from cardforge.bots.lookup import default_opponent, seated_bot
from support import load, run

PLUGIN = """
class Last:
    def __init__(self, game, seed): pass
    def choose(self, view): return max(view.moves(), key=str)
def register(plugin):
    plugin.bot("last", Last, default=True)
    plugin.bot("faulty", lambda game, seed: 1 // 0)
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a plugin of each name."""

    def install(**sources):
        for name, source in sources.items():
            (tmp_path / f"bots_of_{name}.py").write_text(source)
        info = tmp_path / "more_bots-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: more-bots\nVersion: 1.0\n")
        entries = [f"{name} = bots_of_{name}" for name in sources]
        (info / "entry_points.txt").write_text("\n".join(["[cardforge.plugins]", *entries]))
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    for name in [name for name in sys.modules if name.startswith("bots_of_")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("serch", "no bot 'serch' for kuhn-poker; did you mean 'search'"),
        ("serch:20", "did you mean 'search'"),
        ("random:20", "'random' takes no budget"),
        *[(f"search:{budget}", "a number of iterations") for budget in ("", "0", "-1", "1s", "2.5", "1:2", "\u00b2")],
        pytest.param("search:" + "9" * 5000, "a number of iterations", id="huge"),
        (None, "name is text"),
    ],
)
def test_a_bad_name_says_what_is_wrong(name, message):
    with pytest.raises(cardforge.SetupError, match=message):
        cardforge.bot(name, load("kuhn-poker"))


@pytest.mark.parametrize("find", [cardforge.bot, lambda name, game: seated_bot(name, game, 0, 0, seconds=1)])
def test_an_installed_plugins_bot_plays_a_game_that_does_not_name_it(install, find):
    install(broken="raise SystemExit('no')", extra=PLUGIN)
    game = load("kuhn-poker")
    assert str(find("last", game).choose(game.start(0).view(0))) == "check"
    assert default_opponent(game) == "search"


def test_an_installed_plugins_bot_comes_before_a_level_of_its_name(install):
    install(extra=PLUGIN.replace("last", "hard"))
    assert type(cardforge.bot("hard", load("kuhn-poker"))).__module__ == "bots_of_extra"


def test_other_plugins_are_imported_only_for_an_unknown_name(install):
    install(extra=PLUGIN)
    for name in ("random", "heuristic", "search", "search:5"):
        cardforge.bot(name, load("kuhn-poker"))
    assert "bots_of_extra" not in sys.modules
    with pytest.raises(cardforge.SetupError, match="did you mean 'last'"):
        cardforge.bot("lastt", load("kuhn-poker"))


def test_a_broken_plugin_is_named_when_the_bot_is_not_found(install):
    install(broken="import no_such_module")
    with pytest.raises(cardforge.SetupError, match=r"(?s)no bot 'last'.*'broken' failed to load.*no_such_module"):
        cardforge.bot("last", load("kuhn-poker"))


def test_two_plugins_with_one_bot_name_are_both_named(install):
    install(one=PLUGIN, two=PLUGIN)
    with pytest.raises(cardforge.PluginError, match="'one' and 'two' both register the bot 'last'"):
        cardforge.bot("last", load("kuhn-poker"))


def test_a_bot_that_cannot_start_is_named(install):
    install(extra=PLUGIN)
    with pytest.raises(cardforge.PluginError, match="the bot 'faulty' failed to start: ZeroDivisionError"):
        cardforge.bot("faulty", load("kuhn-poker"))


def test_the_games_own_plugin_names_the_default_opponent(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    assert default_opponent(cardforge.load("kuhn-poker", plugins=[tmp_path / "mine.py"])) == "last"


def test_a_plugins_bot_may_use_a_guides_names_for_its_own_ends(tmp_path):
    own = "class Last:\n    best_first, cost_in_a_search = ['check', 'bet'], 'high'"
    (tmp_path / "mine.py").write_text(PLUGIN.replace("class Last:", own).replace('"last"', '"heuristic"'))
    game = cardforge.load("kuhn-poker", plugins=[tmp_path / "mine.py"])
    assert str(cardforge.bot("search:5", game).choose(game.start(0).view(0))) in ("check", "bet")


@pytest.mark.parametrize("name", ["random", "heuristic", "search"])
@pytest.mark.parametrize(
    "game_name", [name for name in cardforge.games() if name not in ("klondike", "modern-art-cards")]
)
def test_a_bot_with_no_move_says_why(game_name, name):
    game = load(game_name)
    state = game.start(0)
    while len(state.to_act) == game.players:
        state.apply(state.moves(state.to_act[0])[0], state.to_act[0])
    waiting = next(seat for seat in range(game.players) if seat not in state.to_act)
    with pytest.raises(cardforge.IllegalMove, match="has no move to make"):
        cardforge.bot(name, game).choose(state.view(waiting))


@pytest.mark.parametrize(
    ("start", "choose", "message"),
    [
        ("sys.exit(0)", "pass", "failed to start: SystemExit"),
        ("pass", "1 // 0", "failed: ZeroDivisionError"),
        ("pass", "return 'raise'", "chose the illegal move 'raise'"),
    ],
)
@pytest.mark.parametrize("seat", ["heuristic", "search"])
def test_a_faulty_heuristic_is_named_whoever_asks_it(tmp_path, start, choose, message, seat):
    (plugin := tmp_path / "faulty.py").write_text(
        f"import sys\nclass Bot:\n def __init__(self, *_): {start}\n def choose(self, view): {choose}\n"
        "def register(plugin): plugin.bot('heuristic', Bot)"
    )
    played = run("play", "kuhn-poker", "--plugin", plugin, "--seats", f"{seat},{seat}")
    assert played.exit_code == 1
    assert re.search(f"'heuristic'.* {message}", played.stderr)
