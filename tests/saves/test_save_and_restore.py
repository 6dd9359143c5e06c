"""`cardforge.save` and `cardforge.restore`."""

import json

import pytest

import cardforge
from cardforge.session.match import Match
from support import load, play, run


@pytest.fixture
def state(turns_file):
    return play(cardforge.load(turns_file).start(5), "draw", "bid 1")


def test_a_state_comes_back_and_the_commands_read_its_file(state, tmp_path):
    cardforge.save(state, path := tmp_path / "game.json")
    again = cardforge.restore(str(path))
    assert (again.seed, again.history, again.to_dict()) == (5, state.history, state.to_dict())
    assert again.view(1).events() == state.view(1).events()
    assert json.loads(run("replay", path, "--json").output)["seats"] == ["human", "human"]
    cardforge.save(play(again, "wait"), path, seats=["human", "random"])
    assert "Total" in run("resume", path, typed="wait\n").output
    assert len(cardforge.restore(path).history) == 6


def test_a_choice_that_is_still_sealed_is_saved(tmp_path):
    state = load("goofspiel", 3).start(1)
    state.apply(move := state.moves(2)[3], 2)
    cardforge.save(state, tmp_path / "game.json")
    again = cardforge.restore(tmp_path / "game.json")
    assert (again.to_act, again.view(2).sealed) == ((0, 1), move)


def test_a_sample_has_no_history_and_is_not_saved(state, tmp_path):
    sample = play(state.view(0).sample(1), "wait")
    assert (sample.history, sample.seed, sample.game) == ([], None, state.game)
    with pytest.raises(cardforge.SaveError, match="a sample cannot be saved"):
        cardforge.save(sample, tmp_path / "game.json")
    assert not list(tmp_path.glob("*game*"))


def test_it_replaces_neither_a_document_nor_a_game_in_play(state, save, turns_file):
    with Match.resume(save):
        for path, cause in ((save, "being played"), (turns_file, "not a saved game")):
            before = path.read_bytes()
            with pytest.raises(cardforge.SaveError, match=cause):
                cardforge.save(state, path)
            assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("seats", "cause"), [(["human"], "2 seats"), (["human", "robot"], "no bot 'robot'"), (["human", None], "text")]
)
def test_seats_that_could_not_be_resumed_are_refused(state, tmp_path, seats, cause):
    with pytest.raises(cardforge.SetupError, match=cause):
        cardforge.save(state, tmp_path / "game.json", seats=seats)


def test_a_game_whose_rule_has_failed_is_not_saved(make_game, tmp_path):
    state = make_game("vars: {n: 0}\nflow: [{choose: go, by: first_player}, say: '{1 // n}']\nactions: {go: {}}").start(
        0
    )
    with pytest.raises(cardforge.RulesetError, match="divides by zero"):
        state.apply("go")
    with pytest.raises(cardforge.SaveError, match="divides by zero"):
        cardforge.save(state, tmp_path / "game.json")
