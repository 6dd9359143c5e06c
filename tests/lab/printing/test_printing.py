"""`cardforge print`: what its page holds, and how that comes out of a browser."""

import errno
import html
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from support import run, write_ruleset

BEASTS = """
    format: 1
    players: 2 to 3
    rules: {Aim: Catch them all.}
    options: {trading: false}
    decks:
      beasts:
        rows:
          - {name: Wolf, power: 3, copies: 4}
          - {name: Eel, power: 1, copies: 2}
          - {name: Hare, power: 2, copies: 3}
      traps: {rows: [{name: Pit}]}
      coins: {rows: [{name: Penny}]}
    zones:
      deck: {starts_with: beasts, seen_by: nobody}
      shed: {starts_with: traps, seen_by: nobody}
      purse: {per_player: true, starts_with: coins, seen_by: owner}
    flow:
      - {move: shed, to: deck}
      - {if: trading, choose: trade, by: first_player}
      - phase: hunt
        repeat: 2
        do: [call: round]
    procedures:
      round:
        - each_player: players
          do: [choose: "stalk, rest"]
    actions:
      stalk: {help: Creep closer.}
      rest: {help: Wait.}
      trade: {help: Swap.}
    scoring:
      lines: {catch: {points: 1, help: A point for each beast.}}
    display:
      cards: {beasts: {icon: paw.svg}}
      zones: {deck: {back: "#111111"}, shed: {back: "#222222"}, purse: {back: "#333333"}}
"""
PAW = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0H2V2H0Z" fill="#f0f"/></svg>'
TABLE = "format: 1\nplayers: 2\nflow: []\nzones: {deck: {starts_with: cards, seen_by: nobody}}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "paw.svg").write_text(PAW)
    write_ruleset(tmp_path, BEASTS)


def printed(*arguments, out="out.html"):
    result = run("print", *arguments, "--out", out)
    assert result.exit_code == 0, result.output
    return result.output, Path(out).read_text(encoding="utf-8")


def cards_on(page):
    return Counter(map(html.unescape, re.findall(r'data-card="(.*?)"', page)))


def words_of(page, part):
    article = re.search(f'<article[^>]* id="{part}">(.*?)</article>', page, re.DOTALL)[1]
    return " ".join(re.sub("<.*?>", "", article).split())


def with_cards(*rows):
    return write_ruleset(Path(), f"{TABLE}decks: {{cards: {{rows: [{', '.join(rows)}]}}}}", "cards.yaml").name


def with_plugin(template, style=""):
    Path("own.html").write_text(template)
    Path("own.css").write_text(style)
    Path("own.py").write_text("def register(plugin):\n    plugin.browser_table('own.html', 'own.css')")
    return "--plugin", "own.py"


def test_every_copy_is_there_with_its_back_and_each_picture_once():
    said, page = printed("game.yaml")
    assert cards_on(page) == {"Wolf": 4, "Eel": 2, "Hare": 3, "Pit": 1, "Penny": 2}
    # The trap is mixed with the beasts, so its own back would give it away.
    assert re.findall(r'style="--back:(#\w+)"', page) == ["#111111"] * 10 + ["#333333"] * 2
    assert page.count(";base64,") == 1
    assert "12 cards on 2 sheets" in said
    assert "--players 3 needs more" in said
    assert 'style="--back' not in printed("game.yaml", "--no-backs")[1]


def test_the_aid_and_the_rules_come_from_the_ruleset():
    page = printed("game.yaml")[1]
    assert "Order of play hunt: 2 times, each player in turn: stalk or rest Actions stalk Creep" in words_of(
        page, "aid"
    )
    assert "Scoring catch A point for each beast." in words_of(page, "aid")
    assert "Aim Catch them all." in words_of(page, "rules")
    assert "Order of play trade hunt" in words_of(printed("game.yaml", "--option", "trading=true")[1], "aid")


@pytest.mark.parametrize("earlier", ["game.yaml", "first.html"])
def test_only_what_has_changed_is_printed(earlier):
    printed("game.yaml", out="first.html")
    edits = {"power: 3": "power: 4", "1, copies: 2": "1, copies: 5", "2, copies: 3": "2, copies: 1", "Pit": "Net"}
    write_ruleset(Path(), re.sub("|".join(edits), lambda found: edits[found[0]], BEASTS), "new.yaml")
    said, page = printed("new.yaml", "--since", earlier)
    assert cards_on(page) == {"Wolf": 4, "Eel": 3, "Net": 1}
    assert said.splitlines()[:5] == [
        "Wolf: changed; take out 4, put in 4",
        "Eel: more copies; put in 3",
        "Hare: fewer copies; take out 2",
        "Net: new; put in 1",
        "Pit: removed; take out 1",
    ]
    assert "Pitremoved1" in words_of(page, "changes")
    said, page = printed("new.yaml", "--since", "out.html")
    assert "No card has changed." in said
    assert 'id="rules"' not in page


def test_a_redrawn_picture_is_a_change_and_a_missing_one_is_warned_of():
    printed("game.yaml")
    Path("paw.svg").write_text(PAW.replace("#f0f", "#0f0"))
    assert cards_on(printed("game.yaml", "--since", "out.html")[1]).keys() == {"Wolf", "Eel", "Hare"}
    Path("paw.svg").unlink()
    assert all("cannot read" in text and "paw.svg" in text for text in printed("game.yaml"))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("--out game.yaml", "game.yaml holds something else"),
        ("--out nowhere/out.html", "cannot write nowhere/out.html"),
        ("--since lost.html", "cannot read lost.html"),
        ("--since other.html", "other.html is not a page that 'cardforge print' wrote"),
        ("--plugin own.py", "own.html:2"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(arguments, error):
    Path("other.html").write_text('<script type="application/json" id="contents">[3, 4]</script>')
    with_plugin("{% macro face(card) %}\n{{ card.name.nothing }}{% endmacro %}")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    result = run("print", "game.yaml", *arguments.split())
    assert result.exit_code
    assert error in result.output
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_a_full_disk_leaves_the_earlier_page(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = printed("game.yaml")[1]
    monkeypatch.setattr("os.fsync", fail)
    assert "cannot write out.html: No space" in run("print", "game.yaml", "--low-ink", "--out", "out.html").output
    assert Path("out.html").read_text(encoding="utf-8") == page


@pytest.fixture(scope="module")
def tab(chromium):
    return chromium.new_page()


def on_paper(tab, paper):
    """The first two pages, with five pixels to the millimetre."""
    import pypdfium2

    tab.goto(Path("out.html").resolve().as_uri())
    pages = pypdfium2.PdfDocument(tab.pdf(format=paper))
    return [pages[at].render(scale=5 * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3].copy() for at in (0, 1)]


def extent(pixels, color):
    """The left, top, width and height of what has this colour."""
    is_it = np.logical_and.reduce([pixels[..., at] == level for at, level in enumerate(bytes.fromhex(color))])
    across, down = (np.flatnonzero(is_it.sum(axis=axis) > 10) for axis in (0, 1))
    return [length / 5 for length in (across[0], down[0], np.ptp(across) + 1, np.ptp(down) + 1)]


@pytest.mark.parametrize(
    ("paper", "flags", "size"), [("A4", [], [63, 88]), ("Letter", ["--size", "mini", "--bleed"], [63 + 6, 44 + 6])]
)
def test_in_a_pdf_a_card_has_its_size_and_its_back_is_behind_it(tab, paper, flags, size):
    printed(with_cards("{name: Wolf}"), *flags)
    front, back = on_paper(tab, paper)
    assert extent(front, "fdfaf2")[2:] == pytest.approx(size, abs=0.5)
    assert extent(back[:, ::-1], "f4ecda") == pytest.approx(extent(front, "fdfaf2"), abs=0.5)


def test_low_ink_keeps_the_pictures_and_leaves_nine_tenths_of_the_rest_bare(tab):
    game = with_cards("{name: Wolf}")
    Path(game).write_text(Path(game).read_text() + "\ndisplay: {cards: {cards: {icon: paw.svg}}}")
    printed(game, "--low-ink")
    front, back = on_paper(tab, "A4")
    assert extent(front, "ff00ff")[2] > 20
    picture, card = np.prod(extent(front, "ff00ff")[2:]), 63 * 88
    assert (front.min(axis=2) < 255).sum() / 25 - picture < card / 10
    assert 0 < (back.min(axis=2) < 255).sum() / 25 < card / 10


def test_long_text_shrinks_and_what_cannot_fit_is_named_as_text(tab):
    name = "<i>Saga</i></script>"
    rows = [f"{{name: '{one}', help: '{'Draw a card. ' * times}'}}" for one, times in [("Tale", 60), (name, 150)]]
    said, _ = printed(with_cards("{name: Word, help: Draw.}", *rows))
    assert re.findall("the text of (.*) is unlikely to fit", said) == [name]
    tab.goto(Path("out.html").resolve().as_uri())
    assert tab.locator("#too-long li").all_inner_texts() == [name]
    assert tab.locator(".face .top span").all_text_contents() == ["Word", "Tale", name]
    assert tab.locator("[data-card=Tale] p").evaluate("text => text.scrollHeight <= text.clientHeight + 2")


def test_a_plugins_own_face_is_styled_turned_and_fitted(tab):
    flags = with_plugin(
        "{% macro face(card) %}<p class='own' data-style='white-space:nowrap'>{{ card.name }}</p>{% endmacro %}",
        ".card { aspect-ratio: 3 / 2; } .own { font-size: 50px; }",
    )
    printed(with_cards("{name: Constantinople to Petrograd}"), *flags)
    tab.goto(Path("out.html").resolve().as_uri())
    box = tab.locator(".own").bounding_box()
    assert box["height"] * 25.4 / 96 == pytest.approx(88, abs=0.1)
    assert 20 < box["width"] < 50  # One line, of smaller letters.
