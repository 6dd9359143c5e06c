"""Igels: its components, totals, figures and display, and new cards. The other rules are in its scenario file."""

import re
import statistics
from collections import Counter

import pytest

import cardforge
from cardforge.game import find_ruleset
from cardforge.knowledge.state import State, position_of
from cardforge.knowledge.view import OpenView
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.igels.fight import parties_in
from support import legal, load, names, play, random_play, table_text, write_ruleset

STRENGTHS = {"bruiser": 4, "sniffles": 3, "captain": 2, "loner": 2, "tinker": 2, "lookout": 2, "scout": 1, "glutton": 1}
BATTLE_COPIES = {"chainsaw": 4, "bottle": 14, "cola": 10, "radio": 7, "helmet": 7, "oil": 7, "shoe": 12, "bag": 5}
POWERS = {"chainsaw": 6, "bottle": 3, "cola": 2, "radio": 1, "helmet": 2, "oil": -2, "shoe": -3, "bag": 0}
EVENT_COPIES = {"roadway": 6, "gust": 7, "lullaby": 5, "magpie": 6, "raid": 4, "alarm": 10}


def cards_in(state, *zones, seat=None):
    found = [state.to_dict()["zones"][zone] for zone in zones]
    each = [one for zone in found for one in (zone if isinstance(zone, list) else [zone])]
    return [card for zone in (each if seat is None else each[seat :: len(found[0])]) for card in zone["cards"]]


def screen(game, state, seat):
    return table_text(game, state.view(seat), width=200)


def test_the_components():
    state = load("igels", 4).start(0)
    deck = cards_in(state, "deck", "hand")
    assert Counter(card["kind"] for card in deck) == BATTLE_COPIES | EVENT_COPIES
    assert {card["kind"]: card["power"] for card in deck if "power" in card} == POWERS
    assert Counter(card["points"] for card in cards_in(state, "food_deck", "prize")) == {1: 8, 2: 10, 3: 9, 4: 5}
    for seat, species in enumerate(["hedgehog", "squirrel", "rabbit", "mouse"]):
        characters = cards_in(state, "den", "camp", seat=seat)
        assert sorted((card["kind"], card["strength"]) for card in characters) == sorted(STRENGTHS.items())
        assert {card["species"] for card in characters} == {species}


@pytest.mark.parametrize(
    ("sides", "expected"),
    [("Mice, rabbit", "mouse rabbit hedgehog squirrel"), ("squirrel", "squirrel hedgehog rabbit mouse")],
)
def test_players_choose_their_animals_and_the_deal_is_otherwise_the_same(sides, expected):
    game = load("igels", 4, sides=sides)
    state, usual = game.start(3), load("igels", 4).start(3)
    for seat, species in enumerate(expected.split()):
        assert {card["species"] for card in cards_in(state, "den", "camp", seat=seat)} == {species}
        assert re.search(rf"P{seat + 1}( \(you\))? +{species}", screen(game, state, 0))
    for zone, field in (("den", "kind"), ("hand", "kind"), ("food_deck", "points")):
        assert [card[field] for card in cards_in(state, zone)] == [card[field] for card in cards_in(usual, zone)]


def test_dens_and_decks_are_hidden_hands_are_private_and_the_rest_is_open():
    zones = {"discard": "shoe", "spoiled": "berry-1", "food": {1: "apple-4"}, "asleep": {1: "scout-squirrel"}}
    zones |= {"party": {1: "loner-squirrel"}, "laid": {0: "bag", 1: "bag"}, "bound_scout": {1: "oil"}}
    seen = arrange(load("igels", 2), "gathering", zones).view(0).to_dict()["zones"]
    by_seat = {name: zone if isinstance(zone, list) else [zone] for name, zone in seen.items()}
    hidden = {name: [len(one["cards"]) < one["count"] for one in each] for name, each in by_seat.items()}
    assert {name: flags for name, flags in hidden.items() if any(flags)} == {
        "deck": [True],
        "food_deck": [True],
        "hand": [False, True],
        "den": [True, True],
        "laid": [True, True],
    }


@pytest.mark.parametrize(
    ("party", "laid", "bound", "total"),
    [
        ("bruiser", "", {}, 4),
        ("bruiser", "chainsaw bottle cola helmet", {}, 4 + 6 + 3 + 2 + 2),
        ("bruiser", "oil shoe shoe", {}, 4 - 2 - 3 - 3),
        ("bruiser", "radio", {}, 4 + 1),
        ("bruiser scout lookout", "radio radio", {}, 4 + 1 + 2 + 5 + 5),
        ("bruiser scout", "", {"bruiser": "oil", "scout": "oil", "loner": "helmet"}, 4 + 1 - 2 - 2),
        ("sniffles scout", "shoe oil bottle", {"sniffles": "helmet", "scout": "oil"}, 3 + 1 + 3 + 2),
        ("scout sniffles", "shoe", {"sniffles": "oil"}, 1 + 3 - 3 - 2),
        ("captain", "", {}, 2),
        ("captain scout glutton", "", {}, 2 + 1 + 1 + 2),
        ("scout captain tinker", "bottle", {}, 1 + 2 + 2 + 3),
        ("loner", "", {}, 2 + 3),
        ("loner scout", "", {}, 2 + 1),
        ("tinker scout", "radio cola shoe", {"tinker": "oil", "scout": "helmet"}, 2 + 1 + 3 + 2 - 3 - 2 + 2 + 3),
        ("tinker", "bottle bag", {"tinker": "helmet"}, 2 + 2 + 1),
    ],
)
def test_a_party_total(party, laid, bound, total):
    zones = {"party": {0: [f"{kind}-hedgehog" for kind in party.split()], 1: []}, "laid": {0: laid, 1: []}}
    zones |= {f"bound_{kind}": {0: card} for kind, card in bound.items()}
    assert f"P1's party totals {total}." in arrange(load("igels", 2), "showdown", zones).view(0).log()
    before = arrange(load("igels", 2), "battle", zones)
    assert parties_in(OpenView(position_of(before), 0, State))[0].total == total


def test_an_empty_deck_is_refilled_from_the_discards_and_then_gives_nothing():
    deck = [kind for kind, copies in (BATTLE_COPIES | EVENT_COPIES).items() for _ in range(copies)]
    for kind in ("shoe", "gust", "bag"):
        deck.remove(kind)
    zones = {"deck": "shoe", "discard": "gust bag", "hand": {0: [], 1: [], 2: deck}}
    state = play(arrange(load("igels", 3), "gathering", zones), "draw", "rest")
    assert names(state, "hand", 0) in (["shoe", "gust"], ["shoe", "bag"])
    assert (len(names(state, "deck")), names(state, "discard")) == (1, [])
    play(state, "draw", "rest", "draw")
    assert [len(names(state, "hand", seat)) for seat in range(3)] == [2, 1, 101]


GAMES = 100


@pytest.mark.parametrize(
    ("players", "decisions", "score", "score_tolerance", "counters"),
    [(2, 158.6, 32.8, 0.3, 3.8), (4, 331.6, 18.4, 0.1, 8.5)],
)
def test_random_play_meets_the_known_figures(players, decisions, score, score_tolerance, counters):
    """The tolerances are those for 2,000 games, widened for the smaller sample."""
    game, actions, scores = load("igels", players), Counter(), []
    for seed in range(GAMES):
        state = game.start(seed)
        actions.update(move.action for _, move in random_play(state, seed))
        scores += state.result.scores
    wider = (2000 / GAMES) ** 0.5
    assert actions.total() / GAMES == pytest.approx(decisions, abs=2 * wider)
    assert statistics.mean(scores) == pytest.approx(score, abs=score_tolerance * wider)
    assert actions["counter"] / GAMES == pytest.approx(counters, abs=0.25 * wider)


def test_the_help_of_each_card_gives_its_true_number():
    for card in load("igels", 4).cards.values():
        if card.deck in ("characters", "battle"):
            stated = re.match(r"(?:Strength|Power) ([-+]?\d+)", card.help)
            assert int(stated[1]) == (card.strength or card.power)


def test_the_flow_names_no_card():
    rules = find_ruleset("igels").read_text(encoding="utf-8").partition("\nzones:")[2]
    words = set(re.findall(r"[a-z]+", re.sub(r"help: .*", "", rules)))
    assert "follow" in words
    assert not words & {*STRENGTHS, *BATTLE_COPIES, *EVENT_COPIES}


NEW_CARDS = """
    extends: igels
    decks:
      characters:
        rows+:
          - kind: hoarder
            strength: 1
            reminder: +1 for each food held
            define:
              bonus(p, cards): len(p.food)
      battle:
        rows+:
          - kind: coffee
            copies: 2
            power: 1
            binds: true
            procedures:
              after_battle(p, leader):
                - {deal: 2, from: deck, to: p.hand}
      events:
        rows+:
          - kind: nightfall
            aim: has a character in camp
            define:
              can_aim(target): target.camp
            procedures:
              effect(target):
                - {move: target.camp, to: target.asleep}
"""


def test_a_new_character_battle_card_and_event_take_yaml_only(tmp_path):
    game = cardforge.load(write_ruleset(tmp_path, NEW_CARDS), 2)
    assert len(cards_in(game.start(0), "deck", "hand")) == 104 + 3
    assert len(cards_in(game.start(0), "den", "camp", seat=1)) == 8 + 1
    zones = {
        "camp": {0: "hoarder-hedgehog", 1: "bruiser-squirrel scout-squirrel"},
        "hand": {0: "coffee nightfall", 1: []},
        "food": {0: "berry-1 berry-1 berry-1"},
        "deck": "... shoe shoe shoe shoe shoe shoe",
    }
    state = play(arrange(game, "gathering", zones), "draw", "lead hoarder-hedgehog", "draw", "lead bruiser-squirrel")
    assert "4 = hoarder 1, ability+3 (+1 for each food held)" in screen(game, state, 1)

    play(state, "event nightfall P2")
    assert legal(state) == ["allow"]
    play(state, "allow")
    assert (names(state, "camp", 1), names(state, "asleep", 1)) == ([], ["scout-squirrel"])

    play(state, "pass", "lay coffee P1", "pass")
    assert "P1's party totals 5." in state.view(0).log()
    assert names(state, "bound_hoarder", 0) == ["coffee"]
    assert names(state, "hand", 0) == ["shoe"] * 4
    list(random_play(state, 0))
    assert not names(state, "food_deck")


def test_the_display_shows_a_laid_card_only_to_whoever_laid_it():
    game = load("igels", 2)
    zones = {"party": {0: "loner-hedgehog", 1: "bruiser-squirrel"}, "hand": {0: "shoe gust", 1: "bottle alarm"}}
    state = play(arrange(game, "battle", zones | {"bound_bruiser": {1: "oil"}}), "lay shoe P2", "lay bottle P2")
    assert "-1 = bruiser 4 with oil-2, laid shoe-3 ?" in screen(game, state, 0)
    assert "5 = bruiser 4 with oil-2, laid ? bottle+3" in screen(game, state, 1)
    assert "bottle" not in screen(game, state, 0)
    play(state, "event gust P2")
    assert "by P1 on P2 (you). If allowed now, it happens." in screen(game, state, 1)
    play(state, "counter")
    assert "countered 1 time. If allowed now, it fails." in screen(game, state, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "expected"),
    [
        ("bruiser", "scout", [], "You are ahead by stronger characters, 4 to P2's 1."),
        ("bruiser", "loner", [], "P2 is ahead by the leader's ability, 5 to your 4."),
        ("scout", "sniffles", ["lay chainsaw P1"], "You are ahead by better battle cards, 7 to P2's 3."),
        (
            "bruiser",
            "loner",
            ["lay cola P2", "lay shoe P1"],
            "P2 is ahead by the leader's ability, 7 to your 4. 1 card",
        ),
        ("captain", "tinker", [], "You and P2 are level at 2."),
        ("scout", "", [], "You have the only party."),
    ],
)
def test_the_table_says_who_is_ahead_and_why(mine, theirs, moves, expected):
    game = load("igels", 2)
    zones = {
        "party": {0: f"{mine}-hedgehog", 1: theirs and f"{theirs}-squirrel"},
        "hand": {0: "chainsaw cola", 1: "shoe"},
    }
    assert expected in screen(game, play(arrange(game, "battle", zones), *moves), 0)


def test_a_fight_too_long_for_the_news_is_summed_up():
    game = load("igels", 3)
    zones = {
        "party": {0: "scout-hedgehog", 1: "bruiser-squirrel", 2: "bruiser-rabbit"},
        "hand": {1: ["bottle"] * 7, 2: ["cola"] * 7},
        "prize": "apple-4 berry-1",
    }
    state = play(arrange(game, "battle", zones), "pass", "lay bottle P2", "lay cola P3")
    assert "Lately" not in screen(game, state, 0)
    play(state, *["lay bottle P2", "lay cola P3"] * 6, "pass", "pass")
    assert "P2 laid 7 cards, won 5 points. P3 laid 7 cards." in screen(game, state, 0)


def test_a_variants_own_names_come_before_those_that_the_game_has_gained(tmp_path):
    own = "extends: igels\nvars: {sides: 6, won: 0, had: 0, newcomer: 0, leader: 0, power: 0}"
    states = [game.start(1) for game in (cardforge.load(write_ruleset(tmp_path, own)), load("igels"))]
    assert [*random_play(states[0], 1)] == [*random_play(states[1], 1)]
    assert (states[0].view(0).log(), states[0].view(0).var("sides")) == (states[1].view(0).log(), 6)
