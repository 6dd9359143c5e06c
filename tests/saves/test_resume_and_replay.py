import json
import os
import random
import shlex
import signal
import sys
import time

import pexpect
import pytest

from cardforge.saves.restoring import read_history
from support import names, run


@pytest.fixture
def terminal():
    children = []

    def start(*arguments):
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        command = ["-m", "cardforge", *map(str, arguments)]
        children.append(pexpect.spawn(sys.executable, command, env=environment, encoding="utf-8", timeout=60))
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


@pytest.fixture
def finished(sit, tmp_path):
    """P1 ends with three cards. P2 draws one, puts it back unseen, and ends with one."""
    with sit("draw", "draw", "draw", path=tmp_path / "over.json") as match:
        secret = names(match.state, "hand", 1)[0]
        for move, seat in ((f"hide {secret}", 1), ("wait", 0), ("bid 2", 1)):
            match.play(move, seat)
    return match.saving.path, secret


def wait_for(child, condition):
    """Keeps reading meanwhile, so that the game never blocks on a full terminal."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        child.expect([pexpect.TIMEOUT], timeout=0.01)


def count_moves(path):
    return json.loads(path.read_text())["move_count"] if path.exists() else -1


def test_a_killed_game_is_resumed_with_its_moves_and_seats(terminal, turns_file, data_folder):
    child = terminal("play", turns_file, "--seats", "human,random")
    child.expect("P1>")
    wait_for(child, lambda: any(data_folder.rglob("*.json")))
    (path,) = data_folder.rglob("*.json")
    child.sendline("draw")
    wait_for(child, lambda: count_moves(path) == 2)
    assert "another terminal" in run("resume").output
    child.kill(signal.SIGKILL)
    child.expect(pexpect.EOF)
    turns_file.unlink()

    child = terminal("resume")
    child.expect("P1>")
    child.sendline("draw")
    wait_for(child, lambda: count_moves(path) == 4)
    child.sendline("draw")
    child.expect("P1 wins|P1 and P2 win")
    child.expect(pexpect.EOF)
    history = read_history(path)
    assert ([seat.kind for seat in history.seats], history.states[-1].result.scores[0]) == (["human", "random"], 4)
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_kills_in_the_thick_of_saving_lose_no_saved_move(terminal, tmp_path, turns_file):
    """The bot makes every move, so the process is nearly always writing."""
    rules = tmp_path / "long.yaml"
    rules.write_text("extends: turns.yaml\nflow: [{repeat: 100000, do: [{by: 'players[1]', choose: bid}]}]")
    path, chooser = tmp_path / "game.json", random.Random(0)
    command, kept = ["play", rules, "--seats", "human,random", "--save", path], []
    for _ in range(3):
        child = terminal(*command)
        wanted = len(kept) + chooser.randint(5, 30)
        wait_for(child, lambda: count_moves(path) >= wanted)  # noqa: B023
        child.kill(signal.SIGKILL)
        child.expect(pexpect.EOF)
        moves = read_history(path).moves
        assert len(moves) >= wanted
        assert moves[: len(kept)] == kept
        command, kept = ["resume", path], moves


def test_resume_explains_itself(save):
    assert "at move 4" in run("resume", "--list").output
    save.write_bytes(save.read_bytes()[:900])
    for command in ("resume", "replay"):
        result = run(command, save)
        assert (result.exit_code, "cut short" in result.output) == (1, True)
    save.unlink()
    assert "no such file" in run("resume", save).output
    assert "no unfinished game" in run("resume").output


def test_replay_prints_json(save, finished):
    printed = json.loads(run("replay", save, "--json").output)
    assert printed["moves"] == [{"seat": 0, "move": "draw"}, {"seat": 1, "move": "bid 1"}, {"seat": 0, "move": "wait"}]
    assert printed["result"] is None
    assert json.loads(run("replay", finished[0], "--json").output)["result"] == {"scores": [3, 1], "winners": [0]}


def test_replay_shows_another_players_card_only_when_asked(finished):
    path, secret = finished
    assert "P1 wins" in (own_side := run("replay", path).output)
    assert secret not in own_side
    assert f"hide {secret}" in run("replay", path, "--side", "p2").output
    assert f"4. P2: hide {secret}" in (all_open := run("replay", path, "--open").output)
    assert all(f"c{rank}" in all_open for rank in range(1, 10))


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--open"], "not over"), (["--side", "P2"], "not over"), (["--side", "P3"], "P1, P2")]
)
def test_an_unfinished_game_keeps_its_secrets(save, flags, cause):
    result = run("replay", save, *flags)
    assert (result.exit_code, cause in result.output) == (2, True)


def test_an_unfinished_game_of_two_people_asks_whose_side(sit):
    with sit("draw", path=None, seats=["human", "human"]):
        assert "--side P1 or --side P2" in run("replay").output
        assert run("replay", "--side", "P2").exit_code == 0


def test_replay_steps_at_a_terminal(terminal, finished):
    path, secret = finished
    child = terminal("replay", path)
    child.expect("move 0 of 6")
    for typed, answer in [("", "move 1 of 6"), ("t", "move 2 of"), ("e", "P1 wins"), ("b", "move 5 of"), ("9", "to 6")]:
        child.sendline(typed)
        child.expect(answer)
        assert secret not in child.before
    for typed, answer in [
        ("4", "move 4 of"),
        ("open", f"hide {secret}"),
        ("cards", "P2's hand"),
        ("P2", "P2's side"),
        ("q", pexpect.EOF),
    ]:
        child.sendline(typed)
        child.expect(answer)
    child.close()
    assert child.exitstatus == 0


def advised(output):
    return shlex.split(output.splitlines()[-1])[1:]


def test_the_advised_command_opens_the_game_that_was_left_though_another_is_newer(data_folder):
    run("play", "hearts", "--seats", "human,random,random,random")
    os.utime(next(data_folder.rglob("hearts*.json")), (0, 0))
    assert advised(run("play", "go-fish", "--seats", "human,random").output) == ["resume"]
    assert run(*advised(run("resume", "hearts").output)).output.startswith("Hearts:")


def test_the_advised_command_finds_a_local_plugin_and_a_broken_one_takes_the_blame(tmp_path):
    (plugin := tmp_path / "my bots.py").write_text("def register(plugin): pass")
    command = advised(run("play", "go-fish", "--seats", "human,random", "--plugin", plugin).output)
    assert run(*command).exit_code == 0
    plugin.write_text("def (")
    assert run(*command).stderr.startswith("Error: the plugin 'my bots' failed to load: SyntaxError")
