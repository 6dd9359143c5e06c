"""The end of Go Fish, which comes however it is played. Its other rules are tested in its scenario file."""

import itertools

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import legal, load, names, play, random_play, refusal

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def books(ranks):
    return [rank + suit for rank in ranks for suit in "CDSH"]


def last_two_books(hands, pond="", denied=None, **options):
    """Only kings and aces are left. The first two seats have five books each, and the third has one."""
    laid = {0: books(RANKS[:5]), 1: books(RANKS[5:10]), 2: books(["Q"])}
    zones = {"hand": dict(enumerate(hands)), "pond": pond, "books": laid}
    return arrange(load("go-fish", len(hands), **options), "play", zones, {"denied": denied or {}})


def test_a_rank_denied_with_the_pond_empty_is_not_asked_for_again():
    state = last_two_books(["KC KD", "AC AD", "KS KH AS AH"], asked_goes_next=True)
    play(state, "ask P2 K", "ask P1 A")
    assert legal(state) == ["ask P3 K"]
    assert "already denied" in refusal(state, "ask P2 K")


def test_a_player_who_denied_one_rank_may_be_asked_for_another():
    state = last_two_books(["KC AC", "AD AS", "KD KS KH AH"], denied={1: ["K"]})
    assert legal(state) == ["ask P2 A", "ask P3 A", "ask P3 K"]


def test_a_player_with_no_cards_and_no_pond_sits_out():
    state = last_two_books(["KC KD", "", "AC AD", "KS KH AS AH"])
    assert "P2 has no cards" in refusal(state, "ask P2 K")
    assert play(state, "ask P3 K").to_act == (2,)


def test_the_last_book_ends_the_game_and_a_tie_is_shared():
    state = play(last_two_books(["KC KD", "AC AD", "KS KH AS AH"]), "ask P3 K")
    assert (state.result, state.to_act) == (None, (1,))
    play(state, "ask P3 A")
    assert (state.result.scores, state.result.winners) == ((6, 6, 1), (0, 1))


def test_the_short_game_ends_when_the_pond_is_empty():
    state = play(last_two_books(["KC KD", "AC AD", "KS KH AS"], pond="AH", short_game=True), "ask P2 K")
    assert state.result.scores == (5, 5, 1)


def misses(state, move):
    picks = move.to_dict()["picks"]
    return all(name[:-1] != str(picks["rank"]) for name in names(state, "hand", picks["player"]))


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(("pairs", "asked_goes_next"), list(itertools.product([False, True], repeat=2)))
def test_every_book_is_made_even_when_everyone_tries_to_miss(players, pairs, asked_goes_next):
    """A miss draws a card or is a new denial, and a hit leaves one hand fewer that holds the rank."""
    state = load("go-fish", players, pairs=pairs, asked_goes_next=asked_goes_next).start(players)
    for _ in range(52 + 13 * players + 52):
        moves = state.moves(state.to_act[0])
        state.apply(next((move for move in moves if misses(state, move)), moves[0]))
        if state.result:
            break
    assert state.result, "the game did not end"
    assert sum(state.result.scores) == (26 if pairs else 13)


def test_a_sample_that_contradicts_a_denial_can_still_be_finished():
    state = play(last_two_books(["KC KD", "AC AD", "KS KH AS AH"], asked_goes_next=True), "ask P2 K", "ask P1 A")
    samples = [state.view(0).sample(seed) for seed in range(30)]
    assert any(name.startswith("K") for sample in samples for name in names(sample, "hand", 1))
    for seed, sample in enumerate(samples):
        list(random_play(sample, seed))
        assert sum(sample.result.scores) == 13
