"""Several players, long ranges, and cards that remember their zone."""

import pytest

import cardforge
from cardforge.display.clicks import Clicks
from cardforge.display.display import Display
from cardforge.display.spots import Spot
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from support import legal, names, play, refusal


@pytest.fixture
def asking(make_game):
    def start(action, first="say: go", more=""):
        return make_game(
            f"{more}\nflow: [{first}, {{choose: act, by: first_player}}]\nactions: {{act: {action}}}"
        ).start(0)

    return start


def test_several_players_are_one_pick(asking):
    state = asking("{pick: {whom: {from: players, min: 2}}, tell: '{me} hits {whom}.'}")
    assert legal(state) == ["act P1 P2", "act P1 P2 P3", "act P1 P3", "act P2 P3"]
    assert state.game.spec.actions["act"][0]["picks"] == [{"name": "whom", "kind": "players"}]
    assert refusal(state, "act P2") == "Pick at least 2 players, not 1."
    move = state.view(0).read_move("act p3, p2")
    assert move.to_dict() == {"action": "act", "picks": {"whom": [1, 2]}}
    assert str(reader_for(state.game).read(builder_of(state.view(0)), "a p2 me")) == "act P1 P2"
    clicks = Clicks(Display(state.game), state.view(0)).after([Spot("seat", 2)]).after([Spot("seat", 1)])
    assert clicks.after([Spot("token", text="act end nothing")]) is move
    assert play(state, move.to_dict()).view(1).log()[-1] == "P1 hits P2, P3."


BET = "{pick: {total: {from: 'range(3, 1000000001)', listed: 7, require: {No 13: total != 13}}}}"


def test_a_long_range_lists_a_few_numbers_and_takes_any(asking, tmp_path):
    state = asking(BET)
    listed = [move.picks["total"] for move in state.moves(0)]
    assert listed == [3, 200_000_000, 400_000_000, 600_000_000, 800_000_000, 1_000_000_000]
    assert (refusal(state, "act 13"), refusal(state, "act 2")) == ("No 13.", "The total is from 3 to 1000000000.")
    clicked = Clicks(Display(state.game), state.view(0)).after([Spot("token", text="act number 777")])
    for move in ("act 777", {"action": "act", "picks": {"total": 777}}, clicked):
        cardforge.save(play(state.copy(), move), tmp_path / "save.json")
        assert str(cardforge.restore(tmp_path / "save.json").history[0][1]) == "act 777"


def test_what_is_listed_is_taken_from_what_the_conditions_allow(asking):
    state = asking("{pick: {n: {from: 1 to 1000, listed: 3, require: {Odd: n % 2 == 1 and n > 1}}}}")
    assert {"act 3", "act 999"} <= set(legal(state))


def test_a_card_from_joined_lists_leaves_the_zone_that_offered_it(asking):
    """The pile has a JH too, but under its top card."""
    more = "decks: {pack: {copies: 2}}\nzones: {spare: {seen_by: all}}\ndefine: {tops: '[top(pile)] + spare'}"
    first = "{move: 'deck[-3:-1]', to: pile}, {move: 'deck[-2]', to: spare}"
    state = asking("{pick: {card: tops}, do: [say: '{len(zone_of(card))}', {move: card, to: me.hand}]}", first, more)
    assert (names(state, "pile"), names(state, "spare")) == (["JH", "AH"], ["JH"])
    assert (names(play(state, "act JH"), "spare"), state.view(0).log()[-1]) == ([], "1")


@pytest.mark.parametrize(
    ("by", "hands"), [(1, ["2H", "AH", "JH", "3H"]), (-1, ["JH", "3H", "2H", "AH"]), (2, ["3H", "2H", "AH", "JH"])]
)
def test_zones_are_passed_round(asking, by, hands):
    state = asking("{}", f"{{deal: 1, from: deck, to: hand}}, {{rotate: hand, by: {by}}}", "players: 4")
    assert [names(state, "hand", seat)[0] for seat in range(4)] == hands
    assert [card.name for card in state.view(0).zone("hand", by % 4).known] == ["AH"]
