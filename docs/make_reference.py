"""Writes reference.md from the model's own descriptions: python docs/make_reference.py"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import attrs

from cardforge.compiler.expressions.functions import BUILT_INS
from cardforge.compiler.expressions.names import BUILT_IN_NAMES, PLAYER_ATTRIBUTES
from cardforge.lab.scenarios import model as scenario_model
from cardforge.ruleset import display, model, steps
from cardforge.ruleset.schema import Part, keys_of

PAGE = Path(__file__).with_name("reference.md")

RULESET_PARTS: dict[str, type[Part]] = {
    "The top of the file": model.Ruleset,
    "`players`": model.Players,
    "An option": model.Option,
    "A deck": model.Deck,
    "A zone": model.Zone,
    "A variable": model.Variable,
    "A definition": model.Definition,
    "An action": model.Action,
    "A pick": model.Pick,
    "`scoring`": model.Scoring,
    "A scoring line": model.Line,
    "A strategy": model.Strategy,
    "A preference": model.Preference,
}
DISPLAY_PARTS: dict[str, type[Part]] = {
    "The keys of `display`": display.DisplayHints,
    "A deck's faces": display.CardHints,
    "A zone's place": display.ZoneHints,
    "A value": display.ValueHints,
}
SCENARIO_PARTS: dict[str, type[Part]] = {
    "The top of a scenario file": scenario_model.ScenarioFile,
    "A scenario": scenario_model.Scenario,
    "`given`": scenario_model.Given,
    "A scenario's step": scenario_model.Step,
}
MEANINGS = {
    "abs": "The number without its sign.",
    "after": "The next player, or the one that many seats on; a negative number goes back.",
    "all": "Whether every one holds; true if there are none.",
    "any": "Whether at least one holds.",
    "places": "The numbers from 1 to its size, for picking a card unseen: `me.hand[place - 1]`.",
    "bottom": "The bottom card, or `none`.",
    "consecutive": "Whether the values, once sorted, follow each other with no gap and no repeat.",
    "could_be": "In a strategy: the different cards that the one at this place, from 1, could be.",
    "deck_list": "The cards of one deck list, out of a table of them or a sheet with a column for each.",
    "distinct": "The different items, or the different values of their field, in the order first met.",
    "face_up": "The cards that lie face up there, which everyone sees.",
    "groups": "A list of lists: the items that share each value of the field.",
    "highest": "The item with the highest field, with later fields breaking ties; the first of equals, or `none`.",
    "holder": "The player in whose zone the card is, or `nobody`: `holder(hand, card)`.",
    "keys": "The keys of a table, or of a zone or variable that has `keys`.",
    "known": "In a strategy: the cards there that the bot sees or remembers.",
    "len": "How many there are.",
    "lowest": "As `highest`, for the lowest.",
    "max": "The greatest value. An empty list needs a `default`.",
    "min": "The least value. An empty list needs a `default`.",
    "named": "The card of this name.",
    "players_from": "Every player in turn, starting with this one.",
    "position": "A word's place in its field's listed order, or an item's place in a list, from 0.",
    "range": "The numbers from `start` (or 0) up to but not including `stop`; `step` may be left out.",
    "reversed": "The items, last first.",
    "sorted": "The items from lowest to highest, by these fields or else by themselves.",
    "split": "The words of a text, cut at spaces and commas.",
    "subsets": "Every different set of that many of the cards.",
    "sum": "The total.",
    "tally": "A table of how often each value occurs; it gives 0 for any other.",
    "team": "The players of this player's team, this one included.",
    "top": "The top card, or `none`; with a count, a list of the top cards.",
    "where": "The items whose fields have all these values.",
    "zone_of": "The zone that a card is in, if it is in play, or was picked or taken from a zone.",
}
INTRODUCTION = """\
<!-- Made by make_reference.py. Change the descriptions there or in the model, and run it. -->
# Reference

Every key, step, name and function. [The language](language.md) and [scenarios](scenarios.md) explain how they work
together. A key in **bold** is needed. A key marked *short* may be written alone, in place of its whole mapping:
`card: me.hand` for `card: {from: me.hand}`."""


def page() -> str:
    common = keys_of(steps.Step)
    blocks = [INTRODUCTION, "## Rulesets"]
    blocks += [_section(title, part) for title, part in RULESET_PARTS.items()]
    blocks += ["## Display", *(_section(title, part) for title, part in DISPLAY_PARTS.items())]
    blocks += ["## Steps", _section("Any step", steps.Step)]
    blocks += [_section(f"`{verb}`", part, first=verb, without=list(common)) for verb, part in steps.VERBS.items()]
    blocks += ["## Built-in names", _table("Name", ((f"`{name}`", text) for name, text in BUILT_IN_NAMES.items()))]
    blocks += ["Beside their own zones and variables, players have these:"]
    blocks += [_table("Name", ((f"`me.{name}`", text) for name, text in PLAYER_ATTRIBUTES.items()))]
    blocks += ["## Functions", _table("Function", map(_function, sorted(BUILT_INS)))]
    blocks += ["## Scenario files", *(_section(title, part) for title, part in SCENARIO_PARTS.items())]
    return "\n\n".join(blocks) + "\n"


def _function(name: str) -> tuple[str, str]:
    return " or ".join(f"`{form}`" for form in BUILT_INS[name].usage.split(", or ")), MEANINGS[name]


def _section(title: str, part: type[Part], first: str = "", without: Sequence[str] = ()) -> str:
    keys = {name: key for name, key in keys_of(part).items() if name not in without}
    rows = []
    for name in sorted(keys, key=lambda name: name != first):
        key = keys[name]
        # The reader fills a ruleset's name in.
        is_needed = key.default is attrs.NOTHING and (part, name) != (model.Ruleset, "name")
        label = f"**`{name}`**" if is_needed else f"`{name}`"
        rows.append((label + (" *short*" if key.metadata["short"] else ""), key.metadata["doc"]))
    return f"### {title}\n\n{_table('Key', rows)}"


def _table(heading: str, rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *(f"| {name} | {text} |" for name, text in rows)])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
