import pickle

import pytest

import cardforge
from support import all_of_view, legal, names, play, refusal, twin_differences, watched

RULES = """
players: 2
vars: {taken: 0}
flow:
  - {shuffle: deck}
  - {deal: 2, from: deck, to: hand}
  - {deal: 2, from: deck, to: pile}
  - {phase: round, choose: "rest, grab, peek, ask, quit", at_once: players}
  - {choose: rest, by: first_player}
actions:
  rest: {}
  grab: {do: [{add: 1, to: taken}, choose: take, choose: shed]}
  take: {prompt: "You have {taken}.", pick: {card: pile}, do: [{move: card, to: me.hand}]}
  shed: {pick: {card: me.hand}, do: [{move: card, to: deck}]}
  peek: {do: [{deal: 1, from: deck, to: me.hand}, choose: shed]}
  ask: {do: [{choose: rest, by: after(me)}]}
  quit: {do: [stop: round]}
"""


@pytest.fixture
def state(make_game):
    return make_game(RULES).start(0)


def grab(state, seat, place):
    """Takes a card of the pile, and sheds that same card."""
    card = names(state, "pile")[place]
    for move in ("grab", f"take {card}", f"shed {card}"):
        state.apply(move, seat)
    return card


def test_questions_follow_as_if_the_move_were_the_only_one(state):
    before, [first, second] = state.to_dict(), names(state, "pile")
    state.apply("grab", 0)
    assert (legal(state), state.view(0).help()) == (
        sorted([f"take {first}", f"take {second}"]),
        {"take": "You have 1."},
    )
    assert "You cannot 'rest' now" in refusal(state, "rest")
    state.apply(f"take {first}", 0)
    assert f"shed {first}" in legal(state)
    assert (state.to_dict(), str(state.view(0).sealed)) == (before, "grab")


def test_the_other_sees_nothing_until_all_are_done(state):
    quiet = state.copy()
    quiet.apply("rest", 0)
    card = grab(state, 0, 0)
    assert all_of_view(state.view(1)) == all_of_view(quiet.view(1))
    assert pickle.dumps(state.view(1)) == pickle.dumps(quiet.view(1))
    other = grab(state, 1, 1)
    assert names(state, "deck")[-2:] == [card, other]
    assert [seat for seat, _ in state.history] == [0, 0, 0, 1, 1, 1]


def test_a_game_is_saved_and_pickled_between_the_questions(state, tmp_path):
    state.apply("grab", 1)
    state.apply("rest", 0)
    cardforge.save(state, tmp_path / "save.json")
    for other in (cardforge.restore(tmp_path / "save.json"), pickle.loads(pickle.dumps(state)), state.copy()):
        other.apply(other.moves(1)[0], 1)
        assert (other.to_dict(), other.to_act) == (state.to_dict(), (1,))
    assert all_of_view(pickle.loads(pickle.dumps(state.view(1)))) == all_of_view(state.view(1))


def test_an_answer_that_an_earlier_seat_has_spoilt_is_asked_again(state):
    last = names(state, "pile")[1]
    grab(state, 1, 0)
    grab(state, 0, 0)
    assert (state.to_act, legal(state)) == ((1,), [f"take {last}"])


@pytest.mark.parametrize(("move", "asked"), [("peek", 0), ("ask", 1)])
def test_a_question_waits_if_it_follows_a_draw_or_is_for_another(state, move, asked):
    state.apply(move, 0)
    assert state.to_act == (1,)
    card = grab(state, 1, 0)
    assert state.to_act == (asked,)
    sample = play(state.view(0).sample(0), "rest" if asked else legal(state)[0])
    assert "grab" in legal(sample), "the sample does not know what P2 chose"
    assert names(play(state, legal(state)[0]), "deck")[-1] == card


def test_a_stop_drops_the_choices_that_have_not_run(state):
    grab(state, 1, 0)
    state.apply("quit", 0)
    assert (len(names(state, "pile")), legal(state)) == (2, ["rest"])


def test_twins_cannot_be_told_apart(make_game):
    game = make_game(RULES.replace("[{add: 1, to: taken}, choose: take, ", "["), load=watched)
    assert {found for seed in range(8) for found in twin_differences(game, seed, whole=8)} == {None}
