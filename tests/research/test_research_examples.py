import re
import runpy
import sys
from pathlib import Path

import pytest

from serving import Host

EXAMPLES = Path(__file__).parent.parent.parent / "examples" / "research"


@pytest.fixture
def run(monkeypatch, capsys):
    def run_example(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *arguments])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out

    return run_example


def test_cfr_solves_kuhn_poker(run):
    states, exploitability, value = map(float, re.findall(r"-?\d[\d.]*", run("solve_kuhn.py"))[:3])
    assert (states, exploitability < 0.005, value) == (12, True, pytest.approx(-1 / 18, abs=0.005))


def test_the_masked_agent_plays_a_whole_game(run):
    scores = [*map(int, re.findall(r"score (\d+)", run("masked_agent.py", "go-fish")))]
    assert (len(scores), sum(scores)) == (3, 13)


def test_the_bot_plays_a_seat_over_http(run):
    host = Host()
    try:
        token = host.deal("leduc-poker", ["random", "human"])["tokens"][1]
        output = run("http_bot.py", f"{host.url}/#{token}")
        assert output == f"Seat 1 scored {host.state(token)['result']['scores'][1]}.\n"
        with pytest.raises(SystemExit, match="not one of this table's"):
            run("http_bot.py", f"{host.url}/#{token}x")
    finally:
        host.stop()
