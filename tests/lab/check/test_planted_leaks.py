"""`check` finds a leak at its line wherever it stands, and passes the same rules where they are fair."""

import re
from pathlib import Path

import pytest

from cardforge.lab.check.checker import check

HERE = Path(__file__).parent
GAME = """\
format: 1
players: 2
include: standard-pack
zones:
  deck: {{starts_with: pack, seen_by: nobody}}
  hand: {{per_player: true, seen_by: owner}}
  down: {{per_player: true, seen_by: nobody}}
  table: {{seen_by: all}}
vars: {{count: 0, kept: none}}
flow:
  - shuffle: deck
  - {{deal: 4, from: deck, to: hand}}
  - {dealt}
  - repeat: 3
    do:
      - turns: first_player
        until: me.seat == 1
        do:
          - {before}
          - choose: play, bury
          - {after}
      - {{at_once: players, choose: bid, otherwise: wait}}
actions:
  wait: {{}}
  play:
    help: {help}
    note: {note}
    tell: {tell}
    pick:
      card:
        from: me.hand
        require:
          {rule}
    do:
      - {{move: card, to: table}}
      - {played}
  bury:
    pick: {{card: me.hand}}
    do:
      - {{move: card, to: me.down}}
      - {buried}
  bid:
    prompt: {prompt}
    require:
      {first}
      {second}
    pick: {{n: 1 to 2}}
scoring:
  lines:
    cards: {line}
"""
FAIR = dict.fromkeys(("dealt", "before", "after", "played", "buried"), "do: []") | {
    **dict.fromkeys(("help", "note", "tell", "prompt"), "Words"),
    **{"rule": "Any: true", "first": "One: true", "second": "Two: true", "line": "0"},
}
QUEEN = "top(deck).name == 'QS'"
REVEALING = "{if: \"where(me.hand, suit='H')\", reveals: true, say: A heart}"

LEAKS = [
    ("dealt", "say: '{bottom(deck).suit}'"),
    ("dealt", "{if: \"named('2C') in first_player.hand\", say: P1 leads}"),
    ("after", f"do: [{REVEALING}, say: '{{top(deck)}}']"),
    ("after", "do: [{move: table, to: deck}, shuffle: deck, {deal: 5, from: deck, to: hand}, say: '{top(deck)}']"),
    ("after", "do: [say: '{top(deck)}', shuffle: deck, {deal: 1, from: deck, to: table}]"),
    ("after", f'{{if: "{QUEEN}", say: Beware}}'),
    ("after", "{if: \"deck[7].name == '9D'\", add: 1, to: count}"),
    ("after", "{if: top(deck).rank > 9, deal: 1, from: deck, to: table}"),
    ("after", "{deal: \"1 if top(deck).suit == 'H' else 2\", from: deck, to: table}"),
    ("after", "{move: \"where(top(deck, 3), suit='S')\", to: me.down}"),
    ("after", "{if: top(deck).rank == 2, stop: game}"),
    ("after", "{if: top(deck).rank > 9, phase: storm, do: []}"),
    ("after", "{while: \"top(deck).suit == 'H'\", do: [{deal: 1, from: deck, to: me.down}]}"),
    ("after", "{score: cards, points: 'position(top(deck).rank)'}"),
    ("after", "{show: top(deck), to: me, tell: '{top(deck).suit}'}"),
    ("after", "{if: \"top(deck).suit == 'H'\", shuffle: table}"),
    ("before", "{choose: wait, by: \"me if top(deck).suit == 'H' else after(me)\"}"),
    ("before", "do: [{let: next, be: top(deck)}, choose: bid, {if: next == none, say: Empty}]"),
    ("played", "{if: table and top(deck).suit == card.suit, move: card, from: table, to: me.down}"),
    ("buried", "{set: kept, to: card}"),
    ("buried", "{if: \"card.name == 'KD'\", say: Ouch}"),
    ("help", '"Mind the {top(deck).rank}"'),
    ("note", f"\"{{'Last chance' if {QUEEN} else ''}}\""),
    ("tell", '"{me} plays {card}, keeping {highest(me.hand)}"'),
    ("rule", '"Not under {top(deck)}": card == lowest(me.hand)'),
    ("prompt", "\"They hold {len(distinct(after(me).hand, 'suit'))} suits\""),
    ("line", "{live: true, points: \"len(where(me.down, suit='S'))\"}"),
]
FAIR_TOO = [
    ("after", "do: [say: '{top(deck)}', {deal: 1, from: deck, to: table}]"),
    ("after", "do: [{show: top(deck)}, {if: \"top(deck).suit == 'H'\", say: A heart}]"),
    ("after", "do: [shuffle: table, say: '{top(table)}']"),
    ("after", "do: [{deal: 1, from: me.hand, to: table}, {deal: 1, from: deck, to: me.hand}, say: '{top(table)}']"),
    ("after", "do: [{let: n, be: position(top(deck).rank), reveals: true}, {add: n, to: count}]"),
    (
        "after",
        "{while: \"top(deck).suit == 'H'\", reveals: true, do: [{deal: 1, from: deck, to: me.down}, choose: bid]}",
    ),
    ("after", "{move: \"where(top(deck, 2), suit='S')\", to: table}"),
    ("help", '"You hold {me.hand}"'),
    ("rule", '"Not {card}, with {me.hand}": card == lowest(me.hand)'),
]


def checked(folder, games=20, **planted):
    text = GAME.format(**FAIR | planted)
    return text.splitlines(), check(folder.write("game.yaml", text), seeds=range(games))


@pytest.mark.parametrize(("place", "rule"), LEAKS, ids=lambda text: text[:50])
def test_a_leak_is_found_at_its_line(folder, place, rule):
    lines, report = checked(folder, **{place: rule})
    assert all("a secret is given away" in finding.problem.message for finding in report.errors)
    assert [finding for finding in report.errors if rule in lines[finding.problem.line - 1]]


def test_it_is_a_leak_if_a_hidden_card_decides_which_refusal_comes_first(folder):
    _, report = checked(folder, second="Never: len(table) > 99", first="Red: top(deck).suit == 'H'")
    assert re.search(r"refusals would differ \('(Red' or 'Never|Never' or 'Red)'", report.errors[0].problem.message)


@pytest.mark.parametrize(("place", "rule"), FAIR_TOO, ids=lambda text: text[:50])
def test_a_fair_rule_passes(folder, place, rule):
    assert checked(folder, games=3, **{place: rule})[1].errors == []


@pytest.mark.parametrize("path", sorted(HERE.glob("leaky/*.yaml")), ids=lambda path: path.stem)
def test_the_one_leak_of_a_whole_game_is_found_at_its_step_or_action(path):
    [marked] = [number for number, line in enumerate(path.read_text().splitlines(), 1) if line.endswith("# leak")]
    [finding] = check(path).errors
    assert "a secret is given away" in finding.problem.message
    if path.stem == "one-card-flavour":  # The secret is which card's procedure is called.
        assert "call:" in path.read_text().splitlines()[finding.problem.line - 1]
    else:
        assert marked - 3 <= finding.problem.line <= marked + 1


@pytest.mark.parametrize("path", sorted(HERE.glob("fair/*.yaml")), ids=lambda path: path.stem)
def test_a_game_that_only_looks_leaky_passes(path):
    assert check(path, seeds=range(5)).errors == []
