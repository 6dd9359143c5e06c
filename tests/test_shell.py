"""What goes to a terminal is shown, not obeyed, and an advised command can be pasted."""

import sys

import pytest

from cardforge.shell import command_line
from support import run

TRICKS = "\x1b]0;owned\x07\x9b2J\u202e"


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        ("linux", r"""cardforge resume 'C:\my games\a.json' 'b&c' 'C:\d.json'"""),
        ("win32", r"""cardforge resume "C:\my games\a.json" "b&c" C:\d.json"""),
    ],
)
def test_a_command_is_quoted_for_the_shell_at_hand(monkeypatch, platform, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        quoted = command_line(["cardforge", "resume", r"C:\my games\a.json", "b&c", r"C:\d.json"])
    assert quoted == line


@pytest.mark.parametrize("command", ["check", "rules", "play", "test", "resume", "replay", "simulate", "new"])
@pytest.mark.parametrize("content", [None, "titel: A"])
def test_a_file_s_name_is_shown_harmlessly(folder, command, content):
    name = f"odd{TRICKS}.yaml"
    output = run(command, folder.write(name, content) if content else folder.path / name).output
    assert "owned" in output
    assert not {*output} & {*"\x1b\x07\x9b\u202e"}


@pytest.mark.parametrize(
    "arguments", [["rules"], ["play", "--seats", "random,random"], ["simulate", "--games", "1", "--jobs", "1"]]
)
def test_text_cannot_turn_the_line_round(folder, arguments):
    path = folder.write("game.yaml", folder.completed('title: "left\\u202eright"'))
    output = run(*arguments, path).output
    assert ("left\ufffdright" in output, "\u202e" in output) == (True, False)
