"""What keeps other sites, and hostile text, out."""

import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from support import write_ruleset

EVIL = '<img src=x onerror="alert(1)">'


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "cards.example.org", "Origin": "https://cards.example.org"}, 200),
        ({"Origin": "https://cards.example.org"}, 200),
        ({"Host": "other.example.org"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "https://other.example.org"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_the_server_answers_only_to_its_own_names(start, headers, status):
    assert start(url="https://cards.example.org/play").request("GET", "/", None, headers)[0].status == status


def test_another_site_cannot_open_a_socket(host):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws{host.url[4:]}/socket", origin="https://other.example.org", proxy=None),
    ):
        pass


def test_the_page_trusts_only_its_own_files_and_sends_no_referrer(host):
    response, content = host.request("GET", "/")
    policy = response.getheader("Content-Security-Policy")
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert response.getheader("Referrer-Policy") == "no-referrer"
    assert re.findall(rb'(?:src|href)="(?:\w+:)?//', content) == []
    assert host.request("GET", "/static/../app.py")[0].status == 404


def test_hostile_names_and_ruleset_text_stay_text(start, tmp_path):
    (tmp_path / "art.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')
    rules = f"""
        format: 1
        title: &evil '{EVIL}'
        summary: *evil
        rules: {{'{EVIL}': *evil}}
        players: 2
        options: {{word: {{default: *evil, help: *evil}}}}
        decks: {{pack: {{rows: [{{name: *evil, help: *evil, color: *evil, copies: 4}}]}}}}
        zones:
          hand: {{per_player: true, seen_by: owner, starts_with: pack}}
          pile: {{seen_by: all}}
        vars: {{said: word}}
        flow: [{{each_player: players, do: [choose: play]}}]
        actions:
          play:
            help: *evil
            note: *evil
            pick: {{card: me.hand, how: "[word, 'other']"}}
            do: [{{move: card, to: pile}}, say: *evil]
        scoring: {{lines: {{points: {{points: 1, note: *evil, help: *evil}}}}}}
        display:
          cards: {{pack: {{picture: art.svg, corner: *evil, icon: *evil}}}}
          zones: {{pile: {{label: *evil, back: *evil}}}}
          values: {{'{EVIL}': *evil}}
    """
    host = start([write_ruleset(tmp_path, rules)])
    first, second = host.deal("game")["tokens"]
    page, lobby = host.page(first, host.token), host.page("", host.token)
    sent = [*lobby.parts.values(), *host.page("game:game", host.token).parts.values()]
    sent += page.do("rename", seat=0, name=EVIL).do("chat", text=EVIL).click(EVIL).parts.values()
    page.click("word other")
    host.move(second, host.state(second)["moves"][0])
    for panel in ("rules", "people", "log", "zone 2", "scores"):
        sent += page.until("Game over").do("panel", panel).parts.values()
    assert (page.text("head").startswith(EVIL), page.text("chat")) == (True, f"{EVIL[:24]} {EVIL}")
    assert re.findall(r'<img src=x|"alert\(|--(?:color|back):[^#]', "".join(sent)) == []
    response, _ = host.request("GET", "/" + re.search(r'class="picture" src="([^"]+)', "".join(sent))[1])
    assert (response.status, "sandbox" in response.getheader("Content-Security-Policy")) == (200, True)
