"""A designer's folder, and the smallest game that a few lines can be added to."""

import re
import textwrap

import pytest

import cardforge

SMALLEST = {
    "format": "1",
    "players": "2",
    "flow": "[{each_player: players, do: [choose: wait]}]",
    "actions": "{wait: {help: Do nothing.}}",
}


class Folder:
    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def completed(self, text):
        """The needed keys that the text lacks go after it, so that its lines keep their numbers."""
        text = textwrap.dedent(text).strip("\n") + "\n"
        if re.search("^extends:", text, re.MULTILINE):
            return text
        missing = [key for key in SMALLEST if not re.search(f"^{key}:", text, re.MULTILINE)]
        return text + "".join(f"{key}: {SMALLEST[key]}\n" for key in missing)

    def load(self, text, **settings):
        return cardforge.load(self.write("game.yaml", self.completed(text)), **settings)

    def problems(self, text):
        with pytest.raises(cardforge.RulesetError) as refused:
            self.load(text).start(0)
        return refused.value.problems

    def problem(self, text):
        (problem,) = self.problems(text)
        return problem

    def variables(self, text):
        return self.load(text).start(0).to_dict()["vars"]

    def log(self, text):
        return list(self.load(text).start(0).view(0).log())

    def cards(self, deck):
        """The cards of a deck that is written in braces, or as indented lines."""
        deck = textwrap.indent(textwrap.dedent(deck).strip("\n"), "    ")
        game = self.load(f"decks:\n  pack:\n{deck}\nzones:\n  pile: {{starts_with: pack, seen_by: all}}")
        return game.start(0).to_dict()["zones"]["pile"]["cards"]


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
