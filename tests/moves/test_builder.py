"""A move, token by token and from JSON. P1 holds 3H, JH, AH and AC."""

import random
from itertools import islice

import pytest

from cardforge import IllegalMove, UnreadableMove
from cardforge.knowledge.view import builder_of
from cardforge.moves.builder import END, Token
from support import VARIED, load, random_play

RULES = """
flow:
  - {deal: 3, from: deck, to: first_player.hand}
  - {move: "named('AC')", from: deck, to: first_player.hand}
  - {choose: "give, bid, bid_blind, rest", otherwise: pass, by: first_player}
actions:
  give:
    pick:
      to: {from: others, require: {Not to the last player: to.seat < 2}}
      cards: {from: me.hand, min: 2, max: 3, same: suit}
  bid:
    pick:
      low: 1 to 3
      high: {from: 1 to 3, require: {Bid upwards: high > low}}
  bid_blind: {name: bid}
  rest: {require: {You are not tired: false}}
  pass: {}
  fly: {}
"""


@pytest.fixture
def state(make_game):
    return make_game(RULES).start(0)


@pytest.fixture
def after(state):
    def build(*words):
        kinds = {"P": "player", "1": "number", "2": "number", "3": "number"}
        tokens = [
            END
            if word == "end"
            else Token("card", state.game.cards[word])
            if word in state.game.cards
            else Token(kinds[word[0]], int(word[-1]) - (word[0] == "P"))
            for word in words[1:]
        ]
        builder = builder_of(state.view(0))
        for token in [Token("action", word) for word in words[:1]] + tokens:
            builder = builder.add(token)
        return builder

    return build


@pytest.mark.parametrize(
    ("words", "offered", "move"),
    [
        ("", "bid give", None),
        ("give", "P2", None),
        ("give P2", "3H AH JH", None),
        ("give P2 AH", "3H JH", None),
        ("give P2 AH 3H", "JH end", None),
        ("give P2 AH 3H end", "", "give P2 3H AH"),
        ("bid", "1 2", "bid"),
        ("bid 2", "3", None),
        ("bid 2 3", "", "bid 2 3"),
    ],
)
def test_it_offers_only_what_leads_to_a_legal_move(after, words, offered, move):
    builder = after(*words.split())
    assert sorted("end" if token == END else str(token) for token in builder.next_tokens()) == offered.split()
    assert (builder.move and str(builder.move)) == move


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("rest", "You are not tired."),
        ("pass", "'pass' is only for a player with no other move."),
        ("fly", "You cannot 'fly' now. You can: give, bid."),
        ("give P3", "Not to the last player."),
        ("give AH", "That is not what 'give' takes next."),
        ("give P2 2H", "There is no 2H in your hand."),
        ("give P2 AH AC", "The cards must all have the same suit."),
        ("give P2 AH AH", "There is only 1 AH in your hand."),
        ("give P2 AH end", "Pick at least 2 cards, not 1."),
        ("bid 3", "There is no way to finish 'bid' from there."),
        ("bid 2 1", "Bid upwards."),
    ],
)
def test_it_says_why_not(after, words, reason):
    with pytest.raises(IllegalMove) as refused:
        after(*words.split())
    assert str(refused.value) == reason


@pytest.mark.parametrize("name", VARIED)
def test_following_its_tokens_always_ends_in_a_legal_move_and_can_reach_each(name):
    state, chooser = load(name).start(1), random.Random(1)
    for seat, wanted in islice(random_play(state, 1), 40):
        aimless = aiming = builder_of(state.view(seat))
        while aimless.move is None:
            aimless = aimless.add(chooser.choice(aimless.next_tokens()))
        assert aimless.move in state.moves(seat)
        while aiming.move is not wanted:
            aiming = next(longer for longer in map(aiming.add, aiming.next_tokens()) if wanted in longer.moves)


@pytest.mark.parametrize(
    ("written", "move"),
    [
        ({"action": "give", "picks": {"cards": ["AH", {"name": "3H"}], "to": 1}}, "give P2 3H AH"),
        ({"action": "bid", "picks": {"low": 1, "high": 3}}, "bid 1 3"),
        ({"action": "bid"}, "bid"),
    ],
)
def test_json_gives_the_move_that_it_names(state, written, move):
    state.apply(written, 0)
    assert str(state.history[0][1]) == move


@pytest.mark.parametrize(
    ("written", "error", "reason"),
    [
        ({}, UnreadableMove, "has an 'action'"),
        ({"action": "bid", "picks": [1, 2]}, UnreadableMove, "'picks' by name"),
        ({"action": "bid", "pick": {"low": 1}}, UnreadableMove, "nothing else"),
        ({"action": "bit"}, UnreadableMove, "did you mean 'bid'"),
        ({"action": "bid", "picks": {"low": 1}}, UnreadableMove, "picks 'low' and 'high', or nothing"),
        ({"action": "bid", "picks": {"low": True, "high": 2}}, UnreadableMove, "'low' is a number"),
        ({"action": "bid", "picks": {"low": [1], "high": 2}}, UnreadableMove, "'low' is a number"),
        ({"action": "bid", "picks": {"low": 9, "high": 2}}, IllegalMove, "9 is not a choice for the low"),
        ({"action": "bid", "picks": {"low": 3, "high": 2}}, IllegalMove, "Bid upwards"),
        ({"action": "give", "picks": {"to": 7, "cards": []}}, UnreadableMove, "'to' is a seat"),
        ({"action": "give", "picks": {"to": 1, "cards": "AH"}}, UnreadableMove, "a list of cards"),
        ({"action": "give", "picks": {"to": 1, "cards": [None]}}, UnreadableMove, "is a card, not None"),
        ({"action": "give", "picks": {"to": 1, "cards": ["AH", "QH"]}}, UnreadableMove, "no card 'QH'"),
        ({"action": "give", "picks": {"to": 1, "cards": ["AH", "AC"]}}, IllegalMove, "same suit"),
    ],
)
def test_json_that_is_no_legal_move_is_refused_with_its_cause(state, written, error, reason):
    with pytest.raises(IllegalMove, match=reason) as refused:
        state.apply(written, 0)
    assert (type(refused.value), state.history) == (error, [])
