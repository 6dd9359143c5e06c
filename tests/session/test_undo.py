import pytest

import cardforge
from cardforge.saves.restoring import read_history
from cardforge.session.match import Sitting
from support import load, names, play


def test_undo_takes_back_a_seats_last_move_and_all_after_it(sit):
    sitting = sit("draw", "draw", "draw", "draw")
    sitting.undo(0)
    expected = play(sitting.game.start(sitting.seed), "draw", "draw")
    assert sitting.state.to_dict() == expected.to_dict()
    assert sitting.state.view(0).to_dict() == expected.view(0).to_dict()
    assert sitting.state.view(0).log() == expected.view(0).log()


def test_undo_stops_at_the_deal(sit):
    sitting = sit("wait")
    assert (sitting.can_undo(0), sitting.can_undo(1)) == (True, False)
    sitting.undo(0)
    assert not sitting.can_undo(0)
    with pytest.raises(cardforge.IllegalMove):
        sitting.undo(0)


def test_a_card_seen_in_an_undone_move_is_not_remembered(sit):
    sitting = sit("peek")
    assert len(sitting.state.view(0).zone("hand", 1).known) == 1
    sitting.undo(0)
    assert sitting.state.view(0).zone("hand", 1).known == ()


def test_undo_is_saved(sit, tmp_path):
    with sit("draw", "wait", "draw", "wait", path=tmp_path / "game.json") as sitting:
        sitting.undo(0)
    assert [played.move for played in read_history(tmp_path / "game.json").moves] == ["draw", "wait"]


def test_a_resumed_game_can_be_undone(save):
    with Sitting.resume(save) as sitting:
        sitting.undo(0)
        sitting.undo(0)
        assert len(names(sitting.state, "hand", 0)) == 1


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
    sitting = sit(seats=["human", other])
    for action in actions:
        seat = sitting.state.to_act[0]
        sitting.apply(next(move for move in sitting.state.moves(seat) if move.action == action), seat)
    assert sitting.undo_reveals(0) is reveals


def test_a_sealed_choice_reveals_nothing_until_all_have_chosen():
    sitting = Sitting.new(load("goofspiel", 2), ["human", "random"], 1)
    sitting.apply(sitting.state.moves(0)[0], 0)
    assert not sitting.undo_reveals(0)
    sitting.apply(sitting.state.moves(1)[0], 1)
    assert sitting.undo_reveals(0)
    sitting.undo(0)
    assert sitting.state.to_act == (0, 1)


def test_an_illegal_move_is_not_recorded(sit):
    sitting = sit()
    with pytest.raises(cardforge.IllegalMove):
        sitting.apply("bid 3", 0)
    assert not sitting.can_undo(0)
