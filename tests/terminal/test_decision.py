"""Numbers, short lists, Enter, and picking card by card."""

import random
from contextlib import suppress
from itertools import islice

import pytest

import cardforge
from cardforge import IllegalMove
from cardforge.game import reader_for
from cardforge.lab.scenarios.arrange import arrange
from cardforge.terminal.play.decision import Decision
from support import VARIED, load, play, random_play, write_ruleset

PICK = """
    flow:
      - {move: deck, to: pile}
      - {choose: grab, by: first_player}
    actions:
      grab:
        pick:
          cards: {from: pile, %s}
"""
BID = """
    flow: [{choose: [fold, bid], by: first_player}]
    actions:
      fold: {}
      bid: {pick: {amount: {from: "[1, 2, 7]"}}}
"""


def decide(game, state=None, has_screen=True):
    decision = Decision(reader_for(game), (state or game.start(0)).view(0), has_screen)
    return decision, lambda typed: [str(move) for move in decision.take(typed)]


def listed(decision):
    return [f"{choice.number} {choice.what}" for choice in decision.choices]


def test_cards_are_picked_one_by_one_and_keep_their_numbers(make_game):
    decision, take = decide(make_game(PICK % "count: 3"))
    assert listed(decision) == ["1 2C", "2 3C", "3 JC", "4 AC", "5 2H", "6 3H", "7 JH", "8 AH"]
    assert take("ac") == take("2") == []
    assert listed(decision) == ["1 2C", "3 JC", "5 2H", "6 3H", "7 JH", "8 AH"]
    with pytest.raises(IllegalMove, match="exactly 3 cards, not 2"):
        take("")
    assert take("8") == ["grab 3C AC AH"]


@pytest.mark.parametrize("typed", ["1 3 8", "8,1, 3", "2c jc ah", "grab ah 2c jc"])
def test_cards_are_picked_all_at_once(make_game, typed):
    assert decide(make_game(PICK % "count: 3"))[1](typed) == ["grab 2C AH JC"]


def test_a_pick_that_could_grow_waits_for_enter(make_game):
    decision, take = decide(make_game(PICK % "min: 1, same: suit"))
    assert take("jh") == []
    assert listed(decision) == ["5 2H", "6 3H", "8 AH"]
    with pytest.raises(IllegalMove, match="same suit"):
        take("2c")
    assert take("") == ["grab JH"]


def test_a_pick_ahead_of_the_cards_is_asked_for_first(make_game):
    decision, take = decide(make_game((PICK % "count: 2").replace("cards: {", "to: others\n          cards: {")))
    assert listed(decision) == ["1 P2", "2 P3"]
    assert take("2") == take("ah") == []
    assert listed(decision)[:2] == ["1 2C", "2 3C"]
    assert take("1") == ["grab P3 2C AH"]


def test_back_drops_the_cards_picked(make_game):
    decision, take = decide(make_game(PICK % "count: 2"))
    take("1")
    decision.start_again()
    assert (take("2"), take("3")) == ([], ["grab 3C JC"])


def test_a_move_that_is_a_number_goes_by_that_number(make_game):
    _, take = decide(make_game(BID))
    assert [take(typed) for typed in "1273"] == [["bid 1"], ["bid 2"], ["bid 7"], ["fold"]]
    with pytest.raises(IllegalMove, match="There is no 4 in the list"):
        take("4")


def test_piped_numbers_count_through_the_legal_moves(make_game):
    for rules in (BID, PICK % "count: 3"):
        game = make_game(rules)
        _, take = decide(game, has_screen=False)
        moves = game.start(0).moves(0)
        assert [take(str(number + 1)) for number in range(len(moves))] == [[str(move)] for move in moves]


def test_a_number_that_is_not_listed_is_not_taken_for_a_rank(make_game):
    _, take = decide(make_game(PICK % "count: 1, require: {No: \"cards[0].name in ['3C', 'AH']\"}"))
    with pytest.raises(IllegalMove, match="the numbers go from 1 to 2"):
        take("3")


def test_a_number_that_starts_a_card_s_name_is_that_card_and_no_place_in_the_list(make_game):
    pack = "    decks: {pack: {each: {suit: [C], rank: [2, 3, 10, 1]}, name: '{rank}-{suit}', fields: null}}"
    decision, take = decide(make_game(PICK % "count: 1" + pack))
    assert listed(decision) == ["11 grab 2-C", "12 grab 3-C", "13 grab 10-C", "14 grab 1-C"]
    assert (take("3"), take("1"), take("13")) == (["grab 3-C"], ["grab 1-C"], ["grab 10-C"])


def test_an_ambiguous_move_shortens_the_list(make_game):
    decision, take = decide(make_game(PICK % "count: 1"))
    with pytest.raises(IllegalMove, match="ambiguous"):
        take("j")
    assert listed(decision) == ["1 grab JC", "2 grab JH"]
    assert take("2") == ["grab JH"]


def test_tickets_are_kept_by_their_numbers():
    decision, take = decide(load("ticket-to-ride", 2))
    first, _, third = tickets = [choice.what.value for choice in decision.choices]
    assert tickets == sorted(decision.view.zone("offer").cards)
    kept = [str(decision.view.read_move(f"keep {first}, {third}"))]
    for lines in (["keep 1 3"], ["3, 1", ""], ["keep 1", "keep 3"]):
        decision.start_again()
        assert [take(line) for line in lines] == [[]] * (len(lines) - 1) + [kept]


def test_a_number_after_an_action_is_its_place_in_the_list_unless_it_could_be_a_rank(make_game):
    _, take = decide(make_game(PICK % "count: 1, require: {No: \"cards[0].name in ['JC', 'AC', 'AH']\"}"))
    assert take("grab 1") == ["grab JC"]
    with pytest.raises(IllegalMove, match=r"^No\.$"):
        take("grab 3")


def test_enter_pays_with_the_fewest_locomotives():
    game = load("ticket-to-ride", 2)
    state = arrange(game, "play", {"hand": {0: "purple white red red locomotive locomotive"}})
    assert decide(game, state)[1]("") == []
    play(state, "claim Atlanta-Raleigh 2 grey")
    assert decide(game, state)[1]("") == ["pay red red"]
    assert decide(game, state, has_screen=False)[1]("") == []


@pytest.mark.parametrize("name", VARIED)
def test_a_move_is_read_in_any_case_and_mangled_text_gives_only_legal_moves(name):
    game, chooser = load(name), random.Random(name)
    reader, state = reader_for(game), game.start(2)
    for seat, move in islice(random_play(state, 2), 0, 60, 6):
        decision = Decision(reader, state.view(seat), has_screen=True)
        assert decision.take(str(move).swapcase()) == [move]
        words = [*str(move).replace("-", " ").split(), "1", "2", ",", "x"]
        for _ in range(6):
            typed = " ".join(word[: chooser.randint(1, 5)] for word in chooser.choices(words, k=chooser.randint(0, 4)))
            with suppress(IllegalMove):
                moves = decision.take(typed)
                assert not moves or moves[0] in state.moves(seat)


def test_a_number_that_is_in_one_cards_name_and_beside_another_is_not_guessed_at(tmp_path):
    text = """
        format: 1
        players: 1
        decks: {pack: {rows: [red-2, red-7, red-3]}}
        zones: {hand: {starts_with: pack, seen_by: all}}
        flow: [{choose: play, by: first_player}]
        actions: {play: {pick: {card: hand}}}
    """
    decision, take = decide(cardforge.load(write_ruleset(tmp_path, text)))
    assert listed(decision) == ["1 play red-2", "2 play red-7", "3 play red-3"]
    with pytest.raises(IllegalMove, match="Type 2 alone for 'play red-7', or type 'play red-2'"):
        take("play 2")
    assert (take("play 3"), take("play 7"), take("2")) == (["play red-3"], ["play red-7"], ["play red-7"])
