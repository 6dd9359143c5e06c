import json

import pytest

import cardforge
from cardforge.table.digest import fingerprint
from cardforge.table.sitting import Sitting
from support import write_ruleset

TURNS = """
format: 1
title: Turns
players: 2
options:
  rounds: 3
decks:
  pack:
    each: {rank: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    name: "c{rank}"
zones:
  deck: {starts_with: pack, seen_by: nobody}
  pile: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
flow:
  - shuffle: deck
  - {deal: 1, from: deck, to: hand}
  - repeat: rounds
    do:
      - each_player: players
        do:
          - choose: wait, bid, draw, lay, hide, peek
actions:
  wait: {}
  bid:
    pick: {amount: "[1, 2]"}
  draw:
    do: [{deal: 1, from: deck, to: me.hand}]
  lay:
    pick: {card: me.hand}
    do: [{move: card, to: pile}]
  hide:
    pick: {card: me.hand}
    do: [{move: card, to: deck}]
  peek:
    do: [{show: after(me).hand, to: me}]
scoring:
  lines:
    cards: len(me.hand)
"""


@pytest.fixture
def turns_file(tmp_path):
    """Two players each have three turns, and score a point for each card in hand."""
    return write_ruleset(tmp_path, TURNS, "turns.yaml")


@pytest.fixture
def sit(turns_file):
    """Starts such a game, saved at `path` if there is one, and makes the moves."""

    def start(*moves, path=False, seats=("human", "random"), seed=5, **settings):
        sitting = Sitting.new(cardforge.load(turns_file, **settings), seats, seed)
        if path is not False:
            sitting.keep_saved(path)
        for move in moves:
            sitting.apply(move, sitting.state.to_act[0])
        return sitting

    return start


@pytest.fixture
def save(sit, tmp_path):
    """A file with three moves of such a game."""
    with sit("draw", "bid 1", "wait", path=tmp_path / "game.json") as sitting:
        return sitting.save_path


@pytest.fixture
def alter():
    """Changes a save's JSON; with `reseal`, as someone who has read the manual would."""

    def change(path, edit, reseal=False):
        saved = json.loads(path.read_text())
        edit(saved)
        if reseal:
            saved["checksum"] = fingerprint([saved[key] for key in ("game", "seats", "seed", "options", "ruleset")])
        path.write_text(json.dumps(saved))

    return change


@pytest.fixture
def refused():
    """Why a file cannot be resumed. It must be left as it was, with nothing new beside it."""

    def reason(path, plugins=()):
        before = path.read_bytes(), sorted(path.parent.iterdir())
        with pytest.raises(cardforge.SaveError) as raised:
            Sitting.resume(path, plugins)
        assert (path.read_bytes(), sorted(path.parent.iterdir())) == before
        assert str(path) in str(raised.value)
        return str(raised.value).replace(str(path), "FILE")

    return reason
