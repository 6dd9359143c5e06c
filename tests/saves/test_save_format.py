import copy
import hashlib
import json
import random

import pytest

import cardforge
from cardforge.saves.restoring import read_history
from cardforge.session.match import Match
from support import write_ruleset


def test_the_digest_is_the_documented_one(tmp_path):
    rules = """
    format: 1
    players: 2
    decks: {pack: {rows: [b, é, a, Z]}}
    zones:
      pile: {starts_with: pack, seen_by: all}
      hand: {per_player: true, seen_by: owner}
    flow: [{by: "players[0]", choose: take}]
    actions:
      take: {pick: {card: pile}, do: [{move: card, to: me.hand}]}
    """
    with Match.new(cardforge.load(write_ruleset(tmp_path, rules)), ["human", "human"], 0) as match:
        match.saving.keep_in(tmp_path / "game.json")
        match.play("take a", 0)
    by_hand = hashlib.sha256(rb'[0,"take a",{"hand":[["a"],[]],"pile":["Z","b","\u00e9"]}]').hexdigest()[:16]
    assert json.loads(match.saving.path.read_text())["moves"] == [{"seat": 0, "move": "take a", "digest": by_hand}]


def test_a_file_cut_short_anywhere_says_so(save, refused):
    whole = save.read_bytes().rstrip()
    for length in [*range(1, 400, 7), *range(400, len(whole), 211), len(whole) - 1]:
        save.write_bytes(whole[:length])
        assert "cut short" in refused(save), length


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"players: 2\n", "not a saved game"),
        (b"\x89PNG\xff\xfe\x01", "not a saved game"),
        (b"[1]", "not a saved game"),
        (b'{"name": "package"}', "not a saved game"),
        (b'{"format": 1,\n"game" "x"\n}\n', "line 2, column 8"),
        (b'{"format": 3}', "newer Cardforge"),
        (b'{"format": 1}', "'game' is missing"),
        pytest.param(b"[" * 100_000, "past the limit", id="deep"),
        pytest.param(b"9" * 10_000, "past the limit", id="long"),
        pytest.param(b" " * 20_000_001, "20 MB", id="large"),
    ],
)
def test_a_file_that_is_no_save_gets_its_cause(save, refused, content, cause):
    save.write_bytes(content)
    assert cause in refused(save)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda saved: saved.update(seed=6), "altered"),
        (lambda saved: saved.update(seats=["human", "human"]), "altered"),
        (lambda saved: saved["options"].update(rounds=4), "altered"),
        (lambda saved: saved["ruleset"]["rules"][2].pop(), "altered"),
        (lambda saved: saved["moves"][1].update(move="bid 2"), "move 2 (P2: 'bid 2')"),
        (lambda saved: saved["moves"][1].update(move="bid 3"), "not a legal move"),
        (lambda saved: saved["moves"][1].update(seat=0), "not that player's turn"),
        (lambda saved: saved["moves"][2].update(digest="0"), "move 3"),
        (lambda saved: saved["moves"][2].pop("digest"), "move 3 needs"),
        (lambda saved: saved["moves"].pop(0), "move 1"),
        (lambda saved: saved["moves"].pop(), "should hold 3 moves, but has 2"),
        (lambda saved: saved.update(result={"scores": [9, 0], "winners": [0]}), "result does not match"),
        (lambda saved: saved["plugins"].update(gone="1.2"), "plugin 'gone' (version 1.2), which is not installed"),
    ],
)
def test_an_altered_file_gets_its_cause(save, alter, refused, edit, cause):
    alter(save, edit)
    assert cause in refused(save)


def test_other_cards_are_noticed_at_the_first_move(save, alter, refused):
    alter(save, lambda saved: saved.update(seed=6, cardforge="0.0.1"), reseal=True)
    assert "move 1 (P1: 'draw')" in refused(save)
    assert "since 0.0.1" in refused(save)


def test_a_bot_that_is_gone_is_named_but_the_game_can_be_watched(save, alter, refused):
    alter(save, lambda saved: saved.update(seats=["human", "oracle"]), reseal=True)
    assert "no bot 'oracle'" in refused(save)
    assert len(read_history(save).moves) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_laid_out_again_still_opens(save, encoding):
    text = json.dumps(json.loads(save.read_text()), indent=1, sort_keys=True)
    save.write_text(text, encoding, newline="\r\n")
    assert len(read_history(save).moves) == 3


def test_no_change_to_any_value_gives_anything_but_a_save_error(save, alter):
    def spots(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from spots(value[key])

    def spoil(saved):
        holder, key = chooser.choice(list(spots(saved))[: chooser.choice([30, None])])
        holder[key] = copy.deepcopy(chooser.choice([None, True, -1, 10**30, 0.5, "", "x", "\x1b", [], [[]], {}]))

    chooser, whole, refusals = random.Random(1), save.read_bytes(), 0
    for _ in range(100):
        save.write_bytes(whole)
        alter(save, spoil, reseal=True)
        try:
            read_history(save)
        except cardforge.SaveError as error:
            refusals += "\x1b" not in str(error)
    assert refusals > 80
