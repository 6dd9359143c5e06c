"""Moves made by clicks."""

import os
from random import Random

import pytest

import cardforge
from cardforge.display import asking
from cardforge.display.clicks import Clicks
from cardforge.display.spots import Spot
from serving import clicks_for, glowing, renderer_of
from support import MODERN, SHORT, load, random_play

SAME_FACE_TWICE = """
players: 2
decks: {pack: {copies: 2}}
zones:
  hand: {starts_with: "[named('2C'), named('2C'), named('3C'), named('2H')]"}
  pile: {starts_with: "[named('2C')]"}
flow: [{by: first_player, choose: "take, meld, drop"}]
actions:
  take: {pick: {card: pile}}
  meld: {pick: {cards: {from: me.hand, min: 2, same: suit}}}
  drop: {pick: {card: {from: me.hand, require: {Keep your threes: card.rank != 3}}}}
"""


class Player:
    def __init__(self, game, state=None):
        self.game, self.view = game, (state or game.start(0)).view(0)
        self.layout = renderer_of(game).display.layout
        self.clicks = Clicks(renderer_of(game).display, self.view)

    def click(self, zone, card=None, place=0, seat=0):
        index = self.layout.zone_index(zone, seat)
        self.clicks = self.clicks.after([Spot("zone", index), *[Spot("card", index, place, card)] * (card is not None)])
        return self

    def press(self, text):
        self.clicks = self.clicks.after([self.buttons()[text].spot])
        return self

    def buttons(self):
        drawn = {
            (way.action, token)
            for spot in glowing(self.game, self.view, self.clicks)
            if spot.kind in ("card", "zone", "seat")
            for way, token in self.clicks.reach(spot)
        }
        return {button.text: button for group in asking.choices(self.clicks, drawn) for button in group.buttons}


@pytest.mark.parametrize("name", [*cardforge.games(), *MODERN], ids=os.path.basename)
def test_every_kind_of_move_in_every_game_is_reached_by_what_glows(name):
    game, chance, tried = load(name, **SHORT.get(name, {})), Random(0), {}
    for seat, _ in random_play(state := game.start(0), 0):
        move = chance.choice(state.moves(seat))
        if tried.setdefault(move.action, 0) < 3 and (not tried[move.action] or chance.random() < 0.3):
            tried[move.action] += 1
            assert len(clicks_for(game, state.view(seat), move)) <= len(str(move).split()) + 1
    assert not renderer_of(game).failure
    assert renderer_of(game).display.problems == []


def test_a_click_carries_its_zone(make_game):
    assert str(Player(make_game(SAME_FACE_TWICE)).click("pile", "2C").clicks) == "take 2C"


def test_a_card_from_a_list_is_clicked_only_in_the_zones_that_the_list_names(make_game):
    rules = SAME_FACE_TWICE.replace("{card: pile}", "{card: tops}") + "define: {tops: '[c for c in [top(pile)] + []]'}"
    assert str(Player(make_game(rules)).click("pile", "2C").clicks) == "take 2C"
    assert list(Player(make_game(rules)).click("hand", "2C").buttons()) == ["Drop"]


def test_a_prompt_gives_its_actions_as_alternatives(make_game):
    player = Player(
        make_game(SAME_FACE_TWICE + "display: {prompts: {take: Take one., meld: Meld some., drop: Drop one.}}")
    )
    assert asking.prompt(renderer_of(player.game).display, player.clicks) == "Take one, meld some, or drop one."


def test_several_cards_are_toggled_and_confirmed_and_so_is_one_that_might_have_been_the_first(make_game):
    player = Player(make_game(SAME_FACE_TWICE)).click("hand", "2C", 1)
    assert list(player.buttons()) == ["Drop"]
    assert list(player.click("hand", "2C", 0).click("hand", "3C", 2).buttons()) == ["Meld 3 cards"]
    with pytest.raises(cardforge.IllegalMove, match="suit"):
        player.click("hand", "2H", 3)
    assert str(player.click("hand", "2C", 1).press("Meld 2 cards").clicks) == "meld 2C 3C"


def test_another_card_takes_the_place_of_the_only_one_chosen(make_game):
    assert (
        str(Player(make_game(SAME_FACE_TWICE)).click("hand", "3C", 2).click("hand", "2H", 3).press("Drop").clicks)
        == "drop 2H"
    )


def test_a_click_on_a_zone_is_refused_in_its_actions_words(make_game):
    game = make_game("""
        flow: [{by: first_player, choose: "draw, wait"}]
        actions: {draw: {require: {Not before noon: false}}, wait: {}}
        display: {clicks: {draw: deck}}
    """)
    with pytest.raises(cardforge.IllegalMove, match="Not before noon"):
        Player(game).click("deck", "")
    with pytest.raises(cardforge.UnreadableMove):
        Player(game).click("pile")


def test_one_click_can_give_a_key_and_a_field_and_another_a_place(make_game):
    game = make_game("""
        zones: {row: {keys: [1, 2], seen_by: all, starts_with: "where(pack, rank=key + 1)"}}
        flow: [{by: first_player, choose: "grab, peek"}]
        actions:
          grab: {pick: {number: keys(row), suit: "['C', 'H']"}}
          peek: {pick: {place: places(deck)}}
        display: {clicks: {grab.number: row, grab.suit: row, peek.place: deck}}
    """)
    assert str(Player(game).click("row_2", "3H", 1).clicks) == "grab 2 H"
    assert str(Player(game).click("deck", "", 4).clicks) == "peek 5"


@pytest.mark.parametrize(
    ("values", "shape"), [("1 to 14", "buttons"), ("1 to 100", "slider"), ("pack + pack", "buttons")]
)
def test_what_is_not_drawn_gets_buttons_or_a_slider(make_game, values, shape):
    player = Player(
        make_game(f"flow: [{{by: first_player, choose: bid}}]\nactions: {{bid: {{pick: {{n: {values}}}}}}}")
    )
    (group,) = asking.choices(player.clicks, set())
    assert (group.shape, len(group.buttons)) == (shape, len(player.view.moves()))
    assert player.clicks.after([group.buttons[-1].spot]) is player.view.moves()[-1]
