"""A file gives the same game however an editor saved it."""

import codecs
import unicodedata

import pytest

import cardforge
from cardforge.lab.scenarios.runner import ScenarioRunner

GAME = """\
format: 1
title: Café “Süd”
players: 2
decks:
  pack:
    rows: [Épée, Bâton]
flow:
  - say: >
      Où est
      le bâton?
  - choose: wait
    by: first_player
actions:
  wait: {help: Do nothing.}
"""
SCENARIOS = "game: game.yaml\nscenarios:\n  - name: Début\n    steps:\n      - log: Où est le bâton?\n"
SAVED_AS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crlf converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "zero-width spaces": lambda text: text.replace("t", "t\u200b").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n  - ", "\n\n  - ") + "\n\n").encode(),
    "trailing spaces": lambda text: text.replace(":\n", ": \t\n").encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "a closing ---": lambda text: f"---\n{text}---\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "an end-of-file mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_ruleset_and_its_scenarios_read_the_same(folder, save):
    game = cardforge.load(folder.write("game.yaml", save(GAME)))
    assert (game.title, list(game.cards)) == ("Café “Süd”", ["Épée", "Bâton"])
    assert list(game.start(0).view(0).log()) == ["Où est le bâton?"]
    runner = ScenarioRunner(folder.write("game.scenarios.yaml", save(SCENARIOS)))
    assert [(one.name, one.steps[0].log) for one in runner.scenarios] == [("Début", ("Où est le bâton?",))]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("title: Café\n".encode() + "summary: Süd\n".encode("cp1252"), 1, "save the file as UTF-8"),
        ("format: 1\ntitle: Дурак\n".encode("cp1251"), 2, "save the file as UTF-8"),
        (b"format: 1\ntitle: a\x1b[2J\n", 2, "control character U+001B"),
        (b'format: 1\ntitle: "a\\e[2J"\n', 2, "control character U+001B"),
        (rb"{\rtf1\ansi format: 1}", 1, "save it as plain text"),
        (b"PK\x03\x04\x14\x00", 1, "workbook"),
        (b"", 1, "empty"),
        (b"# a comment\n", 1, "empty"),
        (b"- a\n- b\n", 1, "keys and values"),
        (b"format: 1\n---\nplayers: 2\n", 3, "second document"),
        (b"format: 2\nnew_key: 1\n", 1, "format 1 only"),
    ],
)
def test_what_cannot_be_read_is_named(folder, content, line, cause):
    with pytest.raises(cardforge.RulesetError) as refused:
        cardforge.load(folder.write("game.yaml", content))
    (problem,) = refused.value.problems
    assert problem.line == line
    assert cause in problem.message


def test_a_folder_is_not_a_ruleset(folder):
    with pytest.raises(cardforge.RulesetError, match="not an ordinary file"):
        cardforge.load(folder.path)
