import ast
import re
import shlex

import pytest
from click.testing import CliRunner

import cardforge
from cardforge.cli import main
from cardforge.game import find_ruleset


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda command: CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)


@pytest.fixture
def edit(run, tmp_path):
    """Makes a change in the ruleset that `new` writes, and gives the line that the change starts on."""
    run("new duel")
    path = tmp_path / "duel.yaml"

    def change(old, new):
        text = path.read_text()
        assert text.count(old) == 1
        path.write_text(text.replace(old, new))
        return text[: text.index(old)].count("\n") + 1

    return change


def test_a_new_game_can_be_checked_tested_and_played(run):
    assert "cardforge play duel.yaml" in run("new duel").output
    assert "No problems in 60 random games" in run("check duel.yaml").output
    assert "1 passed, 0 failed" in run("test .").output
    assert "Total" in run("play duel.yaml --seats random,random").output


def test_new_never_overwrites(run, tmp_path):
    (tmp_path / "duel.scenarios.yaml").write_text("mine")
    result = run("new duel")
    assert (result.exit_code, "exists already" in result.output) == (1, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("duel.scenarios.yaml", "mine")]


def test_new_refuses_a_name_that_cannot_be_one(run):
    assert run("new 'my game!'").exit_code == 2


def test_every_problem_is_shown_with_its_line_and_a_caret(run, edit):
    first = edit("shuffle: deck", "shuffle: dekc")
    second = edit("card.value for", "card.valeu for")
    result = run("check duel.yaml")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        f"duel.yaml:{first}:14: unknown name 'dekc'; did you mean 'deck'?",
        "      - shuffle: dekc",
        "                 ^",
        f"duel.yaml:{second}:19: no card has a 'valeu'; did you mean 'value'?",
        "          points: sum(card.valeu for card in me.won)",
        "                      ^",
        "2 problems found.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('say: "{winner} wins the round."', 'say: "{1 // (len(players) - 3)}"', "divides by zero"),
        ('say: "{winner} wins the round."', 'say: "{top(deck)} is next."', "a secret is given away"),
        ('say: "{winner} wins the round."', "{if: top(deck).value > 4, say: High}", "a secret is given away"),
        (
            "{deal: hand_size, from: deck, to: hand}",
            'say: "{top(deck)}"\n  - {deal: 2, from: deck, to: hand}',
            "secret",
        ),
        ("- choose: play", "- {repeat: 2, do: [choose: play]}", "has no legal move"),
        ("- choose: play", "- {while: true, do: [say: Again]}", "without asking anyone"),
    ],
)
def test_random_play_finds_a_fault_at_its_line_with_a_seed_that_repeats_it(run, edit, old, new, message):
    line = edit(old, new)
    is_slow = "while: true" in new  # It runs to the limit of steps, once for each number of players.
    result = run("check duel.yaml --games 3" + " --players 2" * is_slow)
    assert result.exit_code == 1
    assert result.output.startswith(f"duel.yaml:{line}:")
    assert message in result.output
    again = run(result.output.partition("To repeat it: cardforge ")[2].splitlines()[0])
    assert again.output.splitlines()[0] == result.output.splitlines()[0]


def test_a_game_that_never_ends_is_found(run, edit):
    edit("to: winner.won", "to: winner.hand")
    edit("- choose: play", "- {choose: play, if_none: []}")
    assert "had not ended after 500 random decisions" in run("check duel.yaml --max-decisions 500").output


def test_an_action_that_is_never_offered_is_a_warning(run, edit):
    line = edit("  play:\n", "  fold: {}\n  play:\n")
    result = run("check duel.yaml --games 2")
    assert result.exit_code == 0
    assert f"duel.yaml:{line}:3: warning: the action 'fold' was never a legal move" in result.output


def test_the_first_of_the_steps_that_never_ran_is_a_warning(run, edit):
    line = edit("  - shuffle: deck", "  - {if: len(deck) > 99, do: [say: Big]}\n  - shuffle: deck")
    result = run("check duel.yaml --games 2")
    assert (result.exit_code, result.output.count("warning")) == (0, 1)
    assert f"duel.yaml:{line}:10: warning: this step never ran in 6 random games" in result.output


def test_two_moves_with_one_text_are_found(run, folder):
    text = """
        flow: [{choose: fly, by: first_player}]
        actions: {fly: {pick: {city: "['York', 'York New']", field: "['New Hall', 'Hall']"}}}
        """
    folder.write("game.yaml", folder.completed(text))
    assert "game.yaml:2:11: two different moves are both written 'fly York New Hall'" in run("check game.yaml").output


def test_a_failure_in_real_play_points_at_its_line(run, edit):
    line = edit("{winner} wins", "{winner.won[0]} wins")
    result = run("play duel.yaml --seats random,random")
    assert result.exit_code == 1
    assert f"duel.yaml:{line}:" in result.stderr
    assert result.stderr.rstrip().endswith("^")


def test_trace_shows_each_step_as_it_runs(run, edit):
    line = edit("shuffle: deck", "{if: len(players) > 2, shuffle: deck}")
    lines = run("play duel.yaml --seats random,random --trace --option hand_size=2").output.splitlines()
    assert lines[0] == f"duel.yaml:{line}: {{if: len(players) > 2, shuffle: deck}}   [no]"
    assert sum(line.endswith("choose: play") for line in lines) == 4


def test_no_action_is_called_unused_when_no_game_was_played(run):
    result = run("check hearts --games 0")
    assert (result.exit_code, "warning" in result.output) == (0, False)


def test_show_code_prints_python_with_the_line_of_each_rule(run):
    code = run("check hearts --show-code").output
    compile(code, "rules", "exec")
    assert "# Z[1 + seat]: hand" in code
    rules = find_ruleset("hearts").read_text().splitlines()
    line = next(number for number, text in enumerate(rules, start=1) if "Follow suit:" in text)
    assert ".suit == " in code.partition(f"  # line {line}\n")[2].partition("  # line ")[0]


def test_show_code_keeps_a_line_break_in_a_key_or_file_name_inside_its_comment(make_game, tmp_path):
    make_game('zones: {slot: {keys: ["a\\nimport os"], seen_by: all}}\nflow: [shuffle: deck]')
    path = (tmp_path / "game.yaml").rename(tmp_path / "x\nimport os #.yaml")
    code = cardforge.load(path)._program.listing()
    assert "import os" in code
    assert not any(isinstance(node, ast.Import) for node in ast.walk(ast.parse(code)))


@pytest.mark.parametrize(
    ("old", "new", "expected", "actual"),
    [
        ("scores: [0, 10]", "scores: [10, 0]", "10, 0", "0, 10"),
        ("legal: [play red-3]", "legal: [play red-3, play red-4]", "play red-3, play red-4", "play red-3"),
        ("cannot_see: blue-7", "cannot_see: red-3", "no", "yes"),
        ("refused: play blue-7", "refused: play red-3", "refused", "legal"),
        ("because: in your hand", "because: Follow suit", "Follow suit", "There is no blue-7 in your hand."),
        ("winners: 1", "winners: 0", "0", "1"),
        ("winners: 1", "zones: {won: {1: red-3}}", "red-3", "red-3, blue-7"),
        ("winners: 1", "zones: {won: {1: red-4 ...}}", "red-4, ...", "red-3, blue-7"),
        ("winners: 1", "counts: {won: {1: 3}}", "3", "2"),
        ("winners: 1", "lines: {cards: [0, 9]}", "0, 9", "0, 10"),
        ("winners: 1", "over: false", "no", "yes"),
        ("winners: 1", "to_act: 1", "1", "nothing"),
        ("winners: 1", "log: P1 wins", "'P1 wins'", "P1 plays red-3."),
        ("cannot_see: blue-7", "knows: {hand: {1: blue-7}}", "blue-7", "nothing"),
        ("cannot_see: blue-7", "phase: bidding", "bidding", "rounds"),
    ],
)
def test_a_failing_scenario_shows_expected_and_actual(run, edit, tmp_path, old, new, expected, actual):
    path = tmp_path / "duel.scenarios.yaml"
    path.write_text(path.read_text().replace(old, new))
    result = run("test duel.scenarios.yaml")
    assert result.exit_code == 1
    assert f"expected: {expected}\n    actual:   {actual}\n" in result.output
    assert "0 passed, 1 failed" in result.output


def test_test_fails_when_there_is_nothing_to_run(run):
    assert (run("test .").exit_code, run("test missing.scenarios.yaml").exit_code) == (1, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("  - shuffle: deck\n", "", "nothing is ever shuffled"),
        ("in me.won", "in won", "all 20 random games were ties"),
        ("decks:\n", "decks:\n  coins: {rows: [{name: Coin, count: 9}]}\n", "for how many there are, write 'copies'"),
        ("{deal: hand_size", "{draw: hand_size", "write 'deal' for 'draw'"),
        ("card: me.hand", "card: next.hand", "did you mean after(me)?"),
        ("sum(card.value for card in me.won)", "sum(me.won.value)", "write sum(card.value for card in ...)"),
    ],
)
def test_a_beginners_slip_is_named_with_its_cure(run, edit, old, new, words):
    edit(old, new)
    assert words in " ".join(run("check duel.yaml --players 2").output.split())


def test_an_installed_games_scenarios_are_found_by_its_name(run):
    assert re.search(r"[1-9] passed, 0 failed", run("test kuhn-poker").output)
