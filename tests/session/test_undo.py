import pytest

import cardforge
from cardforge.saves.restoring import read_history
from cardforge.session.match import Match
from support import load, names, play


def warns(match):
    return "have been seen" in (match.undo_question(0) or "")


def test_undo_takes_back_a_seats_last_move_and_all_after_it(sit):
    match = sit("draw", "draw", "draw", "draw")
    match.undo(0)
    expected = play(match.game.start(match.history.seed), "draw", "draw")
    assert match.state.to_dict() == expected.to_dict()
    assert match.state.view(0).to_dict() == expected.view(0).to_dict()
    assert match.state.view(0).log() == expected.view(0).log()


def test_undo_stops_at_the_deal(sit):
    match = sit("wait")
    with pytest.raises(cardforge.IllegalMove, match="no move of yours"):
        match.undo(1)
    match.undo(0)
    with pytest.raises(cardforge.IllegalMove, match="no move of yours"):
        match.undo(0)


def test_a_card_seen_in_an_undone_move_is_not_remembered(sit):
    match = sit("peek")
    assert len(match.state.view(0).zone("hand", 1).known) == 1
    match.undo(0)
    assert match.state.view(0).zone("hand", 1).known == ()


def test_undo_is_saved(sit, tmp_path):
    with sit("draw", "wait", "draw", "wait", path=tmp_path / "game.json") as match:
        match.undo(0)
    assert [played.move for played in read_history(tmp_path / "game.json").moves] == ["draw", "wait"]


def test_a_resumed_game_can_be_undone(save):
    with Match.resume(save) as match:
        match.undo(0)
        match.undo(0)
        assert len(names(match.state, "hand", 0)) == 1


@pytest.mark.parametrize(
    ("other", "actions", "reveals"),
    [
        ("random", ["wait", "wait"], False),
        ("random", ["draw", "wait"], True),
        ("random", ["peek", "wait"], True),
        ("random", ["lay", "wait"], False),
        ("random", ["wait", "lay"], True),
        ("random", ["wait", "draw"], False),
        ("random", ["hide", "hide"], False),
        ("random", ["draw", "lay", "wait", "wait"], False),
        ("human", ["lay", "wait"], True),
        ("human", ["wait", "draw"], True),
        ("human", ["hide", "hide"], False),
    ],
)
def test_undo_knows_whether_a_person_saw_a_hidden_card(sit, other, actions, reveals):
    match = sit(seats=["human", other])
    for action in actions:
        seat = match.state.to_act[0]
        match.play(next(move for move in match.state.moves(seat) if move.action == action), seat)
    assert warns(match) is reveals


@pytest.mark.parametrize(
    ("step", "reveals"),
    [
        ("{set: die, to: 3}", False),
        ("{roll: die, from: 1 to 6}", True),
        ("{hint: deck, where: card.suit == 'H'}", True),
        ("{hint: deck, where: card.suit == 'H', to: 'players[1]'}", False),
        ("{show: 'players[1].bid'}", True),
    ],
)
def test_undo_knows_whether_a_person_saw_a_roll_a_hint_or_a_secret_value(make_game, step, reveals):
    game = make_game(f"""
        vars: {{die: 0, bid: {{per_player: true, start: 0, seen_by: owner, values: 0 to 3}}}}
        actions: {{go: {{}}, stay: {{}}}}
        flow:
          - {{roll: 'players[1].bid', from: 0 to 3}}
          - {{choose: [go, stay], by: first_player}}
          - {step}
          - {{choose: [go, stay], by: first_player}}
    """)
    match = Match.new(game, ["human", "random", "random"], 1)
    match.play("go", 0)
    assert warns(match) is reveals


def test_a_sealed_choice_reveals_nothing_until_all_have_chosen():
    match = Match.new(load("goofspiel", 2), ["human", "random"], 1)
    match.play(match.state.moves(0)[0], 0)
    assert not warns(match)
    match.play(match.state.moves(1)[0], 1)
    assert warns(match)
    match.undo(0)
    assert match.state.to_act == (0, 1)


def test_an_illegal_move_is_not_recorded(sit):
    match = sit()
    with pytest.raises(cardforge.IllegalMove, match="3 is not a choice"):
        match.play("bid 3", 0)
    assert match.history.moves == []
