"""What is printed and written, and what is refused."""

import csv
import sys
from html.parser import HTMLParser
from pathlib import Path

import pexpect
import pytest

pytestmark = pytest.mark.usefixtures("in_process")

MARKED_UP = """
    extends: duel.yaml
    title: "</title><script>alert(1)</script> [bold]Duel"
    options:
      motto: {default: plain}
    decks:
      pack:
        name: "<img src=x>{value}"
"""


class Page(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_the_questions_are_answered_in_words(simulate):
    printed = simulate("duel.yaml", "--games", 400, "--compare", "head_start=0,10", "--report", "page.html")
    assert max(map(len, printed.splitlines())) <= 80
    for text in (" ".join(printed.split()), Page("page.html").text):
        assert "Not measurably. No seat is further" in text
        assert "wins come more often for P1, and less often for P2." in text
        assert "Always 2 decisions." in text
        assert "Never scored: bonus." in text
        assert "Goes with winning: keep. Goes with losing: drop." in text
        assert "Higher: P1 wins, mean score and top to bottom. Lower: P2 wins and ties." in text
        assert "'heuristic' won" in text


def test_a_rulesets_words_stay_words(simulate, write):
    flags = ["--compare", "motto==1+1,@SUM(A1),-2", "--report", "page.html", "--csv", "games.csv"]
    flags += ["--measure", "<script>[bold]=len(me.kept)"]
    printed = simulate(write("marked.yaml", MARKED_UP), "--games", 300, *flags)
    page = Page("page.html")
    for text in (printed, page.text):
        assert "</title><script>alert(1)</script> [bold]Duel" in text
        assert "<img src=x>4" in text
        assert "Measure: <script>[bold]" in text
    assert "svg" in page.tags
    assert not page.tags & {"script", "img", "link", "iframe"}
    assert not page.attributes & {"src", "href"}
    assert "url(" not in page.text
    with open("games.csv", newline="") as file:
        assert {row["option motto"] for row in csv.DictReader(file)} == {"'=1+1", "'@SUM(A1)", "'-2"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("players: 1", "There is only one side"),
        ("scoring: {wins: 'false'}", "Nobody wins 100.0%"),
        ("flow: []\nscoring: null\nactions: null", "Always 0 decisions."),
    ],
)
def test_odd_games_get_a_report(simulate, write, rules, expected):
    game = write("odd.yaml", f"extends: duel.yaml\n{rules}")
    assert expected in simulate(game, "--games", 1, "--report", "page.html")


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--games", 0], 2, "--games"),
        (["--jobs", 0], 2, "--jobs"),
        (["--seats", "human,random"], 2, "only bots play"),
        (["--seats", "random,randon"], 2, "did you mean 'random'"),
        (["--skill-bot", "serch"], 2, "did you mean 'search'"),
        (["--players", 3], 2, "for 2 players"),
        (["--compare", "head_start=1"], 2, "two or more values"),
        (["--compare", "head_start=1,01"], 2, "different values"),
        (["--compare", "headstart=1,2"], 2, "did you mean 'head_start'"),
        (["--compare", "head_start=1,2", "--option", "head_start=3"], 2, "both --option and --compare"),
        (["--compare", "c5.value=1,2"], 2, "no card 'c5'"),
        (["--compare", "head_start"], 2, "KEY=A,B or another version"),
        (["--compare", "duel.yaml"], 2, "not the same one again"),
        (["--compare", "shop.yaml", "--compare", "head_start=1,2"], 2, "one option at a time"),
        (["--compare", "shop.yaml", "--option", "headstart=1"], 2, "did you mean 'head_start'"),
        (["--matchups", "head_start"], 2, "each side's deck"),
        (["--matchups", "head_start,headstart"], 2, "did you mean 'head_start'"),
        (["--matchups", "a,b", "--compare", "shop.yaml"], 2, "not both"),
        (["--measure", "len(deck) == 2"], 2, "NAME=EXPRESSION"),
        (["--measure", "Left=len(dek)"], 2, "--measure 'Left': unknown name 'dek'; did you mean 'deck'"),
        (["--measure", "Left=deck"], 2, "expected a number"),
        (["--saves", "."], 2, "cannot go with --games"),
        (["--jobs", 2, "--cluster", "tcp://127.0.0.1:0"], 2, "give one of them"),
        (["--skill-bot", ""], 2, "there is no bot ''"),
        (["--report", "duel.yaml"], 2, "duel.yaml holds something else"),
        (["--report", "--csv"], 2, "name a file to write"),
        (["--csv", "-"], 2, "name a file to write"),
        (["--csv", "results/"], 2, "name a file to write"),
        (["--report", "out", "--csv", "./out"], 2, "a file of their own"),
        (["--report", "missing/page.html"], 1, "cannot write missing/page.html"),
        (["--csv", "missing/games.csv"], 1, "cannot write missing/games.csv"),
    ],
)
def test_mistakes_are_refused_before_any_game(simulate, flags, status, message):
    assert message in simulate("duel.yaml", "--games", 10**12, *flags, status=status)


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_only_an_earlier_output_is_replaced_and_only_by_a_new_one(simulate, write, flag):
    cards = Path(write("cards.csv", "name,value\nace,1\n"))
    assert "holds something else" in simulate("duel.yaml", flag, cards, status=2)
    assert cards.read_text() == "name,value\nace,1\n"

    simulate("duel.yaml", "--games", 1, flag, "out")
    first = Path("out").read_bytes()
    simulate("duel.yaml", "--cluster", "pigeon://127.0.0.1", flag, "out", status=1)
    assert Path("out").read_bytes() == first
    simulate("duel.yaml", "--games", 2, flag, "out")
    assert Path("out").read_bytes() != first


def test_for_excel_the_same_rows_follow_a_byte_order_mark(simulate):
    simulate("duel.yaml", "--games", 2, "--seed", 1, "--csv", "out.csv")
    plain = Path("out.csv").read_bytes()
    for _ in range(2):
        simulate("duel.yaml", "--games", 2, "--seed", 1, "--csv", "out.csv", "--excel")
        assert Path("out.csv").read_bytes() == b"\xef\xbb\xbf" + plain
    assert "give that too" in simulate("duel.yaml", "--excel", status=2)


def test_a_link_in_a_circle_is_explained(simulate):
    Path("loop").symlink_to("loop")
    assert "cannot write loop" in simulate("duel.yaml", "--csv", "loop", "--report", "page.html", status=1)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("full", "other", "games"), [("--csv", "--report", 3), ("--csv", "--report", 10**12), ("--report", "--csv", 3)]
)
def test_a_full_disk_loses_no_figures(simulate, full, other, games):
    printed = simulate("duel.yaml", "--games", games, full, "/dev/full", other, "out", status=1)
    assert "Always 2 decisions." in printed
    assert "cannot write /dev/full: No space left" in printed
    assert "P1" in Path("out").read_text()


def test_a_terminal_gets_a_progress_bar(write, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    arguments = ["-m", "cardforge", "simulate", "duel.yaml", "--games", "1000000000", "--jobs", "1"]
    with pexpect.spawn(sys.executable, arguments, encoding="utf-8", timeout=90) as terminal:
        terminal.expect(r"[1-9][0-9]+/1000000000")
        terminal.expect(r"[^]]Ctrl-C ends early")  # With no markup before it.
        terminal.sendintr()
        terminal.expect("Is a seat favoured")
        terminal.expect("Interrupted: the figures are for the [0-9,]+ games that had finished")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130
