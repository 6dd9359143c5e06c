"""Masters Gallery and Modern Art: the cards, the deals, whole games and the display. The scenarios hold the rest."""

import json
from collections import Counter

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import load, play, random_play, run, table_text

MASTERS = ["Vermeer", "Degas", "Monet", "Renoir", "Van Gogh"]
MODERNS = ["Lite Metal", "Yoko", "Christin P.", "Karl Gitter", "Krypto"]
DEALS = {2: [13, 6, 6, 3], 3: [13, 6, 6, 0], 4: [13, 4, 4, 0], 5: [13, 2, 2, 0]}


def row(text, label):
    return next(line.removeprefix(label).split() for line in text.splitlines() if line.startswith(label))


def artists_in(*zones):
    return Counter(card["artist"] for zone in zones for card in zone["cards"])


@pytest.mark.parametrize(("name", "artists"), [("masters-gallery", MASTERS), ("modern-art-cards", MODERNS)])
def test_the_95_masterpieces(name, artists):
    zones = load(name, 2).start(0).to_dict()["zones"]
    cards = [card for zone in (zones["deck"], zones["extra"], *zones["hand"]) for card in zone["cards"]]
    assert len(cards) == 95
    for artist, plain in zip(artists, [11, 12, 13, 14, 15], strict=True):
        symbols = Counter(card["symbol"] for card in cards if card["artist"] == artist)
        assert symbols == {"none": plain, "draw": 1, "double": 1, "secret": 2, "together": 1, "award": 1}


@pytest.mark.parametrize("players", DEALS)
def test_each_round_has_its_deal_and_an_extra_card(players):
    for played, dealt in enumerate(DEALS[players]):
        hands = dict.fromkeys(range(players), "Monet")
        view = arrange(load("masters-gallery", players), "deal", {"hand": hands}, {"round": played}).view(0)
        assert [view.zone("hand", seat).size for seat in range(players)] == [1 + dealt] * players
        assert view.zone("extra").size == 1
        assert view.zone("deck").size == 95 - players * (1 + dealt) - 1


def test_who_sees_each_zone():
    zones = {"gallery": {1: "Monet"}, "face_down": {0: "Degas", 1: "Degas"}, "discard": "Renoir"}
    view = arrange(load("masters-gallery", 2), "play", zones).view(0)
    assert [bool(view.zone(name).cards) for name in ("deck", "extra", "discard")] == [False, True, True]
    assert [bool(view.zone(name, 0).cards) for name in ("hand", "face_down")] == [True, True]
    assert [bool(view.zone(name, 1).cards) for name in ("hand", "face_down", "gallery")] == [False, False, True]


@pytest.mark.parametrize("players", DEALS)
@pytest.mark.parametrize("seed", range(5))
def test_whole_games_pay_what_a_separate_reckoning_gives(players, seed):
    state = load("masters-gallery", players).start(seed)
    worth, earned, ranked, finished = Counter(), [], None, 0
    for _, move in random_play(state, seed):
        picks = move.to_dict()["picks"]
        assert (
            list(picks) == {"play": ["card"], "add": ["card"], "award": ["artist"], "skip": [], "done": []}[move.action]
        )
        if move.action == "award":
            worth[picks["artist"]] += 2
        if move.action not in ("add", "done"):
            continue
        zones = state.to_dict()["zones"]
        if ranked is None:
            shown = artists_in(zones["extra"], *zones["gallery"])
            ranked = sorted(shown, key=lambda artist: (-shown[artist], MASTERS.index(artist)))[:3]
            worth.update(dict(zip(ranked, [3, 2, 1], strict=False)))
        finished += move.action == "done"
        if finished == players:
            earned.append(
                [sum(artists_in(own)[artist] * worth[artist] for artist in ranked) for own in zones["gallery"]]
            )
            ranked, finished = None, 0
    assert len(earned) == 4
    for seat, lines in enumerate(state.result.lines):
        assert lines == {f"round_{number}": money[seat] for number, money in enumerate(earned, start=1)}


def test_modern_art_is_the_same_game_under_other_names():
    def renamed(text):
        for master, modern in zip(MASTERS, MODERNS, strict=True):
            text = text.replace(master, modern)
        return text

    masters, moderns = (load(name, 4).start(1) for name in ("masters-gallery", "modern-art-cards"))
    for seat, move in random_play(masters, 1):
        moderns.apply(renamed(str(move)), seat)
    assert moderns.result.lines == masters.result.lines
    assert moderns.view(0).log() == [renamed(line).replace("..", ".") for line in masters.view(0).log()]


def test_modern_art_shows_nothing_of_the_other_game():
    rules = run("rules", "modern-art-cards").stdout
    played = run("play", "modern-art-cards", "--seats", "human" + ",random" * 4, "--seed", 1, typed="1\n" * 200).stdout
    assert "Game over" in played
    assert "P.." not in played
    for text in (rules, played, json.dumps(load("modern-art-cards", 2).start(1).to_dict())):
        text = " ".join(text.split()).lower()
        assert [name for name in MODERNS if name.lower() not in text] == []
        assert [name for name in [*MASTERS, "Masters Gallery"] if name.lower() in text] == []


@pytest.fixture
def late_in_a_round():
    zones = {
        "extra": "Monet",
        "discard": "Vermeer Vermeer",
        "gallery": {0: "Monet Degas", 1: "Monet Monet Vermeer"},
        "face_down": {0: "Degas", 1: "Renoir Renoir"},
        "hand": {0: ["Monet", "Renoir draw"], 1: "Degas"},
    }
    variables = {"round": 2, "tokens": {"Monet": 1, "Renoir": 3}, "awards": {"Degas": 2}}
    return arrange(load("masters-gallery", 2), "play", zones, variables)


def test_the_display_counts_only_what_its_seat_sees(late_in_a_round):
    text = table_text(load("masters-gallery", 2), late_in_a_round.view(0))
    assert "Round 2 of 4, to 5 face up. Ties go to the left. Extra card: Monet" in text
    assert row(text, "P1 (you)") == [".", "1+1", "1", ".", ".", "1", "2", "0"]
    assert row(text, "P2") == ["1", ".", "2", ".", ".", "2", "1", "0"]
    assert row(text, "Face up") == ["1", "1", "4", ".", "."]
    assert row(text, "Worth") == [".", "2", "1", "3", "."]
    assert row(text, "Would pay") == ["1", "4", "4", ".", "."]
    assert row(text, "Unseen") == ["14", "16", "14", "19", "21"]
    assert row(text, "You hold") == [".", ".", "1", "1", "."]
    assert "Your symbols" not in text


def test_the_display_gives_the_prices_while_cards_are_added(late_in_a_round):
    text = table_text(load("masters-gallery", 2), play(late_in_a_round, "play Monet").view(0))
    assert row(text, "Pays") == [".", "4", "4", "4", "."]
    assert row(text, "Your symbols") == ["Renoir", "draw"]


def test_the_longest_names_fit_80_columns():
    game = load("modern-art-cards", 5)
    text = table_text(game, game.start(0).view(0))
    assert len(text.splitlines()) == 12
    assert text.isascii()


def test_the_last_screen_shows_how_the_final_round_was_scored():
    game = load("masters-gallery", 2)
    zones = {
        "extra": "Monet",
        "gallery": {0: "Monet Degas Degas", 1: "Monet Monet Vermeer"},
        "face_down": {1: "Renoir"},
        "hand": {0: "Monet Degas", 1: []},
    }
    variables = {"round": 4, "tokens": {"Monet": 1, "Renoir": 3}, "awards": {"Degas": 2}}
    state = play(arrange(game, "play", zones, variables), "play Monet", "add Degas", "done", "done")
    text = table_text(game, state.view(0))
    # The added Degas earns, but does not count for the rank. Vermeer is rarer than Renoir, and so wins their tie.
    assert row(text, "Rank (on show)") == ["3rd", "(1)", "2nd", "(2)", "1st", "(5)", "(1)", "(0)"]
    assert row(text, "A card pays") == ["1", "4", "4", ".", "."]
    assert row(text, "P1 (you)") == [".", "3", "2", ".", ".", "20"]
    assert row(text, "P2") == ["1", ".", "2", "1", ".", "9"]
    assert state.result.scores == (20, 9)
