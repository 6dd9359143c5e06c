"""`cardforge serve` and `play --web`, as processes."""

import re
import signal
import socket

import psutil
import pytest

from serving import Client, eventually, running
from support import run


def test_play_goes_straight_to_a_table_and_ctrl_c_leaves_nothing_behind(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("BROWSER", "true")
    with running("play", "kuhn-poker", "--web", "--seats", "random,human") as server:
        server.stdout.readline()
        url, token, seat = re.search(r"(http\S+)/#(\S+)~(\S+)", server.stdout.readline()).groups()
        eventually(lambda: Client(url, token).state(seat)["moves"])
        workers = psutil.Process(server.pid).children()
        server.send_signal(signal.SIGINT)
        assert (server.wait(), "Traceback" in server.stderr.read()) == (0, False)
    eventually(lambda: not any(one.is_running() and one.status() != psutil.STATUS_ZOMBIE for one in workers))


def test_a_game_goes_from_the_terminal_to_the_browser_and_back(start):
    run("play", "leduc-poker", "--seats", "human,human", "--seed", 1, typed="bet\n")
    host = start(left_seconds=0)
    token = host.page("", host.token).until("leduc-poker1 move").do("resume", 0).orders["keep"]
    page = host.page(token).do("hand_over", "show").click("action raise")
    assert "a browser; leave it there first" in run("resume").output
    page.close()
    eventually(lambda: not host.house.tables)
    assert "P2 raises by 2" in run("resume", typed="fold\n").output
    assert "P2 wins" in host.page(token).text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("serve harts", "did you mean 'hearts'"),
        ("serve missing.yaml", "no such file"),
        ("serve hearts --option targt=3", "did you mean 'target'"),
        ("serve hearts --option target=x", "whole number"),
        ("serve hearts --option QZ.points=7", "no card 'QZ'"),
        ("serve hearts --option QS.copies=x", "whole number"),
        ("serve --option QS.points=7", "name its game"),
        ("serve --url cards.example.org", "https://"),
        ("serve --port TAKEN", "already in use"),
        ("serve hearts --players 9", "for 4 players"),
        ("serve --plugin missing.py", "no plugin file"),
        ("play hearts --web --trace", "--trace"),
    ],
)
def test_a_mistake_in_the_command_is_named(arguments, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(*arguments.replace("TAKEN", str(taken.getsockname()[1])).split())
    assert (result.exit_code in (1, 2), words in " ".join(result.output.split())) == (True, True), result.output
