"""Whatever fails, the table stays right and the others go on."""

import errno
import json
import os
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import cardforge
from cardforge.session.match import Match
from serving import eventually
from support import write_ruleset

BOTS = """
import os, signal, time

class Bot:
    def __init__(self, act):
        self.choose = lambda view: act()

def register(plugin):
    plugin.bot("raises", lambda game, seed: Bot(lambda: 1 / 0))
    plugin.bot("dies", lambda game, seed: Bot(lambda: os._exit(1)))
    plugin.bot("interrupts", lambda game, seed: Bot(lambda: signal.default_int_handler(2, None)))
    plugin.bot("hangs", lambda game, seed: Bot(lambda: time.sleep(600)))
"""


def test_on_a_full_disk_a_move_is_refused_and_bots_wait(host, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = host.deal("kuhn-poker")
    first, record = table["tokens"][0], host.house.records.by_id[table["id"]]
    page, before = host.page(first, host.token).do("pace", "slow"), host.state(first)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert host.move(first, "bet") == (
            507,
            {"error": "That could not be saved (no space left on device), so it was not done."},
        )
        assert host.call("", host.token, {"game": "kuhn-poker", "seats": ["human", "human"]})[0] == 507
        assert "no space" in page.do("bot", seat=1, kind="random").text("ask")
    assert (host.state(first), cardforge.restore(record.save).history) == (before, [])
    page.do("bot", seat=1, kind="random").click("action bet")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        page.until("cannot be saved")
        assert host.state(first)["result"] is None
    page.do("pace", "instant").do("retry").until("Game over")
    assert cardforge.restore(record.save).result


def test_a_failing_rule_makes_no_move_and_only_the_host_is_told_where(start, tmp_path, caplog):
    rules = "extends: kuhn-poker\nactions:\n  bet: {do: [say: '{1 // (me.stake - 1)}']}"
    host = start([write_ruleset(tmp_path, rules)])
    first = host.deal("game")["tokens"][0]
    assert host.move(first, "bet") == (500, {"error": "A rule of this game failed, so that was not done."})
    assert "game.yaml, line 3, failed" in (told := host.page(first, host.token).click("action bet").text("ask"))
    assert ("by zero" in told, "by zero" in caplog.text) == (False, True)
    assert host.move(first, "check")[0] == 200


def test_a_bot_that_fails_stops_only_its_own_table(start, tmp_path, caplog):
    (plugin := tmp_path / "bad.py").write_text(BOTS)
    host = start(plugins=[plugin])
    tokens = [host.deal("kuhn-poker", [bot, "human"])["tokens"][1] for bot in ("raises", "dies", "interrupts")]
    for token in tokens:
        assert eventually(lambda token=token: host.state(token).get("trouble")) == "The bot that plays P1 failed."
    host.house.bot_pool._most_seconds = 0.3
    hanging = host.deal("kuhn-poker", ["hangs", "human"])["tokens"][1]
    eventually(lambda: host.state(hanging).get("trouble"))
    host.house.bot_pool._most_seconds = 30
    assert [words in caplog.text for words in ("ZeroDivisionError", "process ended", "took over")] == [True] * 3
    host.page(hanging, host.token).do("pace", "instant").do("bot", seat=0, kind="random").until("Your turn")


def test_a_failing_template_gives_way_to_the_general_table_and_names_its_line(start, tmp_path):
    (tmp_path / "own.html").write_text("{% macro centre(table) %}\n{{ table.nonsense.more }}\n{% endmacro %}")
    (plugin := tmp_path / "own.py").write_text(f"def register(p): p.browser_table({str(tmp_path / 'own.html')!r})")
    host = start(plugins=[plugin])
    page = host.page(host.deal("kuhn-poker")["tokens"][0], host.token)
    assert ("own.html:2" in page.text("notices"), "deck" in page.text("centre")) == (True, True)


def test_a_client_that_reads_nothing_is_dropped_and_holds_nobody_up(start):
    host = start(slow_client_seconds=0.3, messages_a_second=10_000)
    first, second = host.deal("igels")["tokens"]
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", int(host.url.rpartition(":")[2])))
    with connect(f"ws{host.url[4:]}/socket", sock=narrow, max_queue=1, close_timeout=0) as deaf:
        deaf.send(json.dumps({"link": second, "kept": []}))
        page = host.page(first).do("panel", "people").until("P2 connected")
        for one in host._server._server.server_state.connections:
            one.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)

        def is_dropped():
            deaf.send(json.dumps({"do": "panel", "with": "rules"}))
            return "P2 away" in page.do("cancel").text("panel")

        eventually(is_dropped)
    assert host.move(first, "draw")[0] == 200


def test_an_idle_table_leaves_memory_and_lets_go_of_its_file(start):
    host = start(idle_seconds=0, left_seconds=0)
    table = host.deal("kuhn-poker")
    host.move(table["tokens"][0], "check")
    eventually(lambda: not host.house.tables)
    with Match.resume(Path(host.house.records.by_id[table["id"]].save)) as elsewhere:
        assert "played in a terminal" in host.page(table["spectator"]).text()
        elsewhere.play("bet", 1)
    assert host.state(table["tokens"][0])["moves"] == ["call", "fold"]


def test_each_limit_refuses_at_once(start):
    host = start(tables=2, connections=3, connections_with_a_link=2, messages_a_second=10)
    one, other = host.deal("kuhn-poker"), host.deal("kuhn-poker")
    assert host.call("", host.token, {"game": "kuhn-poker", "seats": ["human", "human"]})[0] == 503
    chatty, hasty = host.page(one["spectator"]), host.page(one["spectator"])
    assert "limit of 2 connections" in host.page(one["spectator"]).text()
    eventually(lambda: host.house._connections == 2)
    wordy = host.page(other["spectator"])
    assert host.call(f"/{other['id']}", other["spectator"])[0] == 503
    for _ in range(11):
        chatty.do("chat", text="x" * 400)
    assert (chatty.text("chat").count("x"), "wait a moment" in chatty.text("ask")) == (3000, True)
    with pytest.raises(ConnectionClosed, match="1009"):
        wordy.do("chat", text="x" * 40_000)
    with pytest.raises(ConnectionClosed, match="4001"):
        [hasty.do("cancel") for _ in range(5000)]


@pytest.mark.parametrize(
    "message",
    [
        {"do": "nonsense"},
        {"do": 3},
        {"do": "click", "spots": ["x"]},
        {"do": "click", "spots": ["move 99 0 ", "card -1 0 "]},
    ]
    + [{"do": verb, "with": [], "seat": 9} for verb in ("join", "panel", "rename", "pace", "review", "return")],
)
def test_a_senseless_message_changes_nothing(host, message):
    token = host.deal("kuhn-poker")["tokens"][0]
    page, before = host.page(token), host.state(token)
    page.do(message["do"], **{"decision": 1} | {key: value for key, value in message.items() if key != "do"})
    assert (host.state(token), "Your turn" in page.text()) == (before, True)
