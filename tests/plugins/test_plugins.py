import json
import sys
import textwrap

import pytest

import cardforge
from cardforge import PluginError, RulesetError, SetupError
from support import names, play, run, variable

IMPORTS = "from cardforge import *\n"
SEVEN = "def register(plugin): plugin.function(lambda: 7, name='number')"
ONE_MOVE = """
    flow: [{deal: 2, from: deck, to: hand}, {by: first_player, choose: play}]
    actions:
      play: {pick: {card: me.hand}, do: [{move: card, to: pile}]}
"""


def game_text(plugin=None, title="Plain"):
    needs = f"plugins: [{plugin}]\nvars: {{n: number()}}\n" if plugin else ""
    return f"format: 1\ntitle: {title}\nplayers: 2\nflow: []\n{needs}"


def listed():
    return {game["name"]: game for game in json.loads(run("list", "--json").stdout)}


@pytest.fixture
def plugin(tmp_path):
    """Writes a local plugin, whose code starts on line 2."""

    def write(code, name="extra"):
        path = tmp_path / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(IMPORTS + textwrap.dedent(code).lstrip("\n"))
        return path

    return write


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays a package out as pip does, with its entry points."""
    modules = []

    def lay_out(module, code="", plugin=None, files=None, rulesets=None):
        modules.append(module)
        site = tmp_path / f"site-{module}"
        points = f"[cardforge.rulesets]\n{module} = {rulesets or module}\n"
        points += f"[cardforge.plugins]\n{plugin} = {module}\n" if plugin else ""
        written = {f"{module}/{name}": text for name, text in {"__init__.py": code, **(files or {})}.items()}
        written[f"{module}-1.dist-info/METADATA"] = f"Metadata-Version: 2.1\nName: {module}\nVersion: 1\n"
        written[f"{module}-1.dist-info/entry_points.txt"] = points
        for name, text in written.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text)
        monkeypatch.syspath_prepend(site)
        return site / module

    yield lay_out
    for module in modules:
        sys.modules.pop(module, None)


def test_a_function_gets_cards_zones_and_seats_and_its_annotation_types_the_result(make_game, plugin):
    code = """
        def describe(card, zone, zones, seat) -> str:
            return f"{card.rank} {[str(one) for one in zone]} {[len(one) for one in zones]} {seat}"
        def last_seat() -> Player:
            return 2
        def best(cards) -> Card:
            return max(cards)
        def register(plugin):
            plugin.function(describe)
            plugin.function(last_seat)
            plugin.function(best, name="finest")
    """
    rules = """
        vars: {text: none}
        flow:
          - {move: finest(deck), from: deck, to: last_seat().hand}
          - {deal: 1, from: deck, to: pile}
          - set: text
            to: describe(top(pile), pile, [deck, pile], players[1])
    """
    state = make_game(rules, plugins=[plugin(code)]).start(0)
    assert (names(state, "hand", 2), variable(state, "text")) == (["AH"], "J ['JH'] [6, 1] 1")


@pytest.mark.parametrize(
    ("expression", "message"),
    [("word() + 1", "text"), ("word(1)", "wrong arguments for the plugin's 'word'"), ("wrod()", "did you mean 'word'")],
)
def test_a_wrong_use_of_a_function_is_found_at_load(make_game, plugin, expression, message):
    path = plugin("def word() -> str: return 'a'\ndef register(plugin): plugin.function(word)")
    with pytest.raises(RulesetError, match=message):
        make_game(f"flow: [{{if: {expression}, say: Yes}}]", plugins=[path])


def test_a_function_comes_before_a_built_in_of_its_name(make_game, plugin):
    path = plugin("def register(plugin): plugin.function(lambda number: 7, name='abs')")
    assert variable(make_game("vars: {n: abs(-1)}", plugins=[path]).start(0), "n") == 7


def test_a_step_changes_the_table_and_keeps_its_secrets(make_game, plugin):
    code = """
        def register(plugin):
            @plugin.step
            def arrange(dealer, count):
                dealer.deal(count, "deck", ("hand", 0))
                dealer.move(dealer.cards("deck")[:1], "deck", ("hand", 1), seen_by=[2])
                dealer.show(dealer.cards("hand", 0)[:1], ("hand", 0), to=[1])
                dealer.shuffle("deck")
                dealer.set("chips", dealer.var("chips", 1, "red") + dealer.players, 1, "red")
                dealer.say("All {set}.")
    """
    rules = "vars: {chips: {per_player: true, keys: [red], start: 1}}\nflow: [call: arrange(2)]"
    state = make_game(rules, plugins=[plugin(code)]).start(0)
    assert [names(state, "hand", seat) for seat in range(3)] == [["JH", "AH"], ["2C"], []]
    assert sorted(names(state, "deck")) == ["2H", "3C", "3H", "AC", "JC"]
    assert variable(state, "chips") == [{"red": 1}, {"red": 4}, {"red": 1}]
    logs = [" ".join(state.view(seat).log()) for seat in range(3)]
    assert [[card for card in ("2C", "JH", "AH") if card in log] for log in logs] == [
        ["JH", "AH"],
        ["2C", "JH"],
        ["2C"],
    ]
    assert all("shuffled" in log and log.endswith("All {set}.") for log in logs)


def test_a_scoring_hook_gives_points_or_items(make_game, plugin):
    code = """
        def register(plugin):
            plugin.scoring_hook(lambda table, seat: seat * table.players, name="plain")
            @plugin.scoring_hook
            def items(table, seat):
                return ((card.name, card.value) for card in table.cards("hand", seat))
    """
    rules = """
        flow: [{deal: 3, from: deck, to: first_player.hand}]
        scoring: {lines: {seat: {hook: plain}, cards: {hook: items}}}
    """
    result = make_game(rules, plugins=[plugin(code)]).start(0).result
    assert result.scores == (23, 3, 6)
    assert result.notes[0]["cards"] == [("3H", 3), ("JH", 10), ("AH", 10)]


LOADER = """
    def register(plugin):
        @plugin.loader
        def prices(loading, file):
            top = loading.read(file).fields("scale", "goods", optional=["sizes"])
            found = {}
            for name, price in top["goods"].pairs():
                with loading.checking():
                    if name.text() not in ("tea", "wool"):
                        raise name.unknown("good", ["tea", "wool"])
                    found[name.text()] = int(price.integer() * top["scale"].number()) + loading.players
            return [found, [size.text() for size in top["sizes"].items()] if "sizes" in top else []]
"""


def test_a_loader_reads_a_file_beside_the_ruleset(make_game, plugin, tmp_path):
    (tmp_path / "prices.yaml").write_text("scale: 1.5\ngoods: {tea: 2, wool: 4}\nsizes: [big]")
    game = make_game("data:\n  table: prices('prices.yaml')", plugins=[plugin(LOADER)])
    assert game.data["table"] == ({"tea": 6, "wool": 9}, ("big",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("scale: 1\ngoods:\n  tae: 2\n  wool: some", [(3, "did you mean 'tea'"), (4, "whole number")]),
        ("scale: 1\ngods: {}", [(2, "did you mean 'goods'")]),
        ("scale: 1", [(1, "'goods' is missing")]),
        ("scale: 1\ngoods: [tea]", [(2, "expected keys and values")]),
        ("scale: 1\ngoods: {}\nsizes: {a: b}", [(3, "expected a list")]),
    ],
)
def test_a_loader_reports_each_mistake_at_its_line(problems, plugin, tmp_path, text, expected):
    (tmp_path / "prices.yaml").write_text(text)
    found = problems("data:\n  table: prices('prices.yaml')", plugins=[plugin(LOADER)])
    for problem, (line, words) in zip(found, expected, strict=True):
        assert (problem.file, problem.line) == (str(tmp_path / "prices.yaml"), line)
        assert words in problem.message


def test_a_ruleset_cannot_send_a_loader_out_of_its_folder(problems, plugin):
    (found,) = problems("data:\n  table: prices('../prices.yaml')", plugins=[plugin(LOADER)])
    assert "outside the ruleset's folder" in found.message


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("function", "flow: [{if: broken(), say: Yes}]"),
        ("step", "flow: [call: broken]"),
        ("scoring_hook", "scoring: {lines: {all: {hook: broken}}}"),
        ("loader", "data: {table: broken()}"),
    ],
)
def test_a_failure_names_the_rule_and_the_plugins_own_line(problems, plugin, kind, rules):
    path = plugin(f"import json\ndef broken(*given): json.loads('')\ndef register(plugin): plugin.{kind}(broken)")
    (found,) = problems(rules, plugins=[path])
    assert (found.file, found.line) == (str(path.with_name("game.yaml")), 1)
    assert found.message.startswith("the plugin's 'broken' failed: JSONDecodeError")
    assert f"({path}:3)" in found.message


def test_a_function_cannot_hand_the_rules_a_python_object(problems, plugin):
    path = plugin("def register(plugin): plugin.function(lambda: print, name='door')")
    assert "the rules cannot use a builtin" in problems("flow: [{if: door(), say: Yes}]", plugins=[path])[0].message


def test_a_renderer_a_look_and_short_names_reach_the_prompt(make_game, plugin, tmp_path):
    code = """
        def register(plugin):
            plugin.renderer(lambda game, view: "replaced")
            plugin.renderer(lambda game, view: f"seat {view.seat} of {game.players}")
            plugin.look("echo", lambda game, view, text: f"you typed {text}", "Says it back.")
            plugin.short_names(lambda game: {"bullet": "AH"})
    """
    make_game(ONE_MOVE.replace("{deal: 2, from: deck, to: hand}", "{deal: 2, from: deck, to: first_player.hand}"))
    typed = "help\necho hello\nplay bullet\n"
    output = run("play", tmp_path / "game.yaml", "--plugin", plugin(code), typed=typed).output
    assert "replaced" not in output
    for words in ("seat 0 of 3", "Says it back.", "you typed hello", "Game over"):
        assert words in output


def test_a_default_bot_fills_the_seats(make_game, plugin, tmp_path):
    code = """
        class Last:
            def __init__(self, game, seed): self.seed = seed
            def choose(self, view): return view.moves()[-1]
        def register(plugin): plugin.bot("last", Last, default=True)
    """
    game = make_game(ONE_MOVE, plugins=[plugin(code)])
    bot, state = cardforge.bot("last", game, seed=5), game.start(0)
    assert (bot.seed, names(state, "hand", 0)[-1]) == (5, names(play(state, bot.choose(state.view(0))), "pile")[0])
    assert "P2 last" in run("play", tmp_path / "game.yaml", "--plugin", plugin(code)).output


@pytest.mark.parametrize(
    ("body", "words"),
    [("def choose(self, view): raise SystemExit(0)", "failed: SystemExit"), ("pass", "has no method 'choose'")],
)
def test_a_bot_that_exits_or_cannot_choose_is_named(make_game, plugin, tmp_path, body, words):
    code = f"""
        class Odd:
            {body}
        def register(plugin): plugin.bot("odd", lambda game, seed: Odd())
    """
    make_game(ONE_MOVE)
    result = run("play", tmp_path / "game.yaml", "--plugin", plugin(code), "--seats", "odd,random,random")
    assert (result.exit_code, f"the bot 'odd' playing P1 {words}" in result.output) == (1, True)


def test_a_broken_renderer_is_named(make_game, plugin, tmp_path):
    make_game(ONE_MOVE)
    path = plugin("def register(plugin): plugin.renderer(lambda game, view: view.zone('nowhere'))")
    result = run("play", tmp_path / "game.yaml", "--plugin", path)
    assert (result.exit_code, "renderer" in result.stderr, f"({path}:2)" in result.stderr) == (1, True, True)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "has no function register"),
        ("def register(plugin:", r"SyntaxError: [^\n]* \(\S*extra.py:2\)$"),
        ("import no_such_module", r"No module named 'no_such_module' \(\S*extra.py:2\)"),
        ("raise SystemExit(3)", "SystemExit"),
        ("def register(): pass", "takes 0 positional arguments"),
        ("def register(plugin): plugin.function(lambda: 1)", r"cannot call '<lambda>'.*extra.py:2"),
        ("def register(plugin): plugin.step(print, name='two-words')", "cannot call 'two-words'"),
        ("def register(plugin): plugin.function('len', len)", "a function is needed here, not 'len'"),
        ("def register(plugin): plugin.renderer(None)", "a function is needed"),
        ("def register(plugin): plugin.bot(print, 'mine')", "the name comes first"),
        ("def register(plugin): plugin.bot('a,b', print)", "one word with no comma"),
        ("def register(plugin): plugin.bot('human', print)", "means a person"),
        ("def register(plugin): plugin.step(print); plugin.step(print)", "registers the step 'print' twice"),
    ],
)
def test_a_broken_plugin_is_named_with_the_cause(make_game, plugin, code, message):
    with pytest.raises(PluginError, match=f"the plugin 'extra'.*{message}"):
        make_game("title: Any", plugins=[plugin(code)])


def test_a_missing_file_is_named(tmp_path):
    result = run("play", "hearts", "--plugin", tmp_path / "gone.py")
    assert (result.exit_code, result.stderr) == (1, f"Error: there is no plugin file {tmp_path / 'gone.py'}\n")


def test_two_plugins_that_register_one_name_are_both_named(make_game, plugin):
    with pytest.raises(PluginError, match="'one' and 'two' both register the function 'number'"):
        make_game("title: Any", plugins=[plugin(SEVEN, "one"), plugin(SEVEN, "two")])


def test_two_files_of_one_name_clash_but_one_file_may_be_given_twice(make_game, plugin):
    first, second = plugin(SEVEN, "a/extra"), plugin("def register(plugin): pass", "b/extra")
    assert variable(make_game("vars: {n: number()}", plugins=[first, first]).start(0), "n") == 7
    with pytest.raises(PluginError, match="two plugins are called 'extra'"):
        make_game("title: Any", plugins=[first, second])


def test_what_is_registered_belongs_to_one_load(make_game, plugin):
    rules = "vars: {n: 0}\nflow: [{set: n, to: number()}]"
    seven = make_game(rules, plugins=[plugin(SEVEN + "; plugin.bot('mine', print)")])
    eight = make_game(rules, plugins=[plugin(SEVEN.replace("7", "8"))])
    assert [variable(game.start(0), "n") for game in (seven, eight)] == [7, 8]
    with pytest.raises(RulesetError, match="number"):
        make_game(rules)
    with pytest.raises(SetupError, match="no bot 'mine'"):
        cardforge.bot("mine", eight)


@pytest.mark.parametrize("name", ["extra", "extra.py", "./extra.py", "{folder}/extra.py", "extra:register"])
def test_a_ruleset_alone_imports_no_file(problems, plugin, tmp_path, monkeypatch, name):
    plugin(f"open({str(tmp_path / 'imported')!r}, 'w').close()\n{SEVEN}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (found,) = problems(f"plugins: ['{name.format(folder=tmp_path)}']")
    assert (found.line, "is not installed" in found.message) == (1, True)
    assert not (tmp_path / "imported").exists()


def test_an_installed_plugin_is_imported_only_for_its_own_game(install):
    install("acme", SEVEN, "acme", {"games/sevens.yaml": game_text("acme")}, rulesets="acme.games")
    assert listed()["sevens"]["problem"] is None
    cardforge.load("kuhn-poker")
    assert "acme" not in sys.modules
    assert variable(cardforge.load("sevens").start(0), "n") == 7


def test_a_packages_parts_can_be_included_but_are_no_games(install, make_game):
    before = cardforge.games()
    install("acme", files={"parts/acme-chips.yaml": "vars: {chips: 9}", "a.scenarios.yaml": ""})
    assert variable(make_game("include: acme-chips").start(0), "chips") == 9
    assert cardforge.games() == before


def test_a_local_file_stands_in_for_an_installed_plugin(install, plugin):
    install("acme", "raise ValueError", "acme", {"sevens.yaml": game_text("acme")})
    assert variable(cardforge.load("sevens", plugins=[plugin(SEVEN, "acme")]).start(0), "n") == 7


def test_faulty_packages_are_named_and_take_no_other_game_down(install):
    install("good", SEVEN, "good", {"fine.yaml": game_text("good")})
    install("broken", "1 / 0", "broken", {"cracked.yaml": game_text("broken"), "garbled.yaml": "players: ["})
    install("needy", files={"wanting.yaml": game_text("absent")})
    install("hollow", rulesets="hollow_games")
    install("twin_a", SEVEN, "twin", {"torn.yaml": game_text("twin")})
    install("twin_b", SEVEN, "twin")
    games = listed()
    assert "garbled.yaml:1:" in games["garbled"]["problem"]
    assert games["wanting"]["problem"] == "the plugin 'absent' is not installed"
    assert "'hollow_games' is registered, but no such package" in games["hollow_games"]["problem"]
    for game, message in {
        "cracked": r"cracked.yaml:5:\d+: the plugin 'broken' failed to load: ZeroDivisionError.*__init__.py:1",
        "wanting": r"wanting.yaml:5:\d+: the plugin 'absent' is not installed",
        "torn": "two installed plugins are called 'twin': twin_. and twin_.",
    }.items():
        with pytest.raises(RulesetError, match=message):
            cardforge.load(game)
    assert variable(cardforge.load("fine").start(0), "n") == 7
    assert "Total" in run("play", "kuhn-poker", "--seats", "random,random").output


def test_a_game_whose_name_is_taken_is_listed_with_its_path(install):
    install("acme", files={"hearts.yaml": game_text(), "snap.yaml": game_text(title="First")})
    later = install("zenith", files={"snap.yaml": game_text(title="Second")})
    games = listed()
    assert [cardforge.load(name).title for name in ("hearts", "snap")] == ["Hearts", "First"]
    assert (games["hearts"]["problem"], games["snap"]["problem"]) == (None, None)
    assert "'cardforge_rulesets' and 'acme' both have a game 'hearts'" in games["acme/hearts"]["problem"]
    assert games["zenith/snap"]["problem"].endswith(f"play this one as {later / 'snap.yaml'}")
    assert cardforge.load(games["zenith/snap"]["path"]).title == "Second"
    assert "zenith/snap" in run("list").output


def test_a_variant_is_listed_with_what_it_inherits(install):
    variant = "data: {words: [&long Sevens Wild]}\ntitle: *long\nextends: crazy-eights\nplayers: {max: 3}\n"
    install("acme", files={"wild.yaml": variant, "bare.yaml": "format: 1\nplayers: 2-4\nflow: []\n"})
    games = listed()
    assert [games["wild"][key] for key in ("title", "players", "problem")] == ["Sevens Wild", "2 to 3", None]
    assert games["wild"]["summary"] == games["crazy-eights"]["summary"]
    assert [games["bare"][key] for key in ("title", "players", "summary")] == ["bare", "2 to 4", ""]
