"""Ticket to Ride on maps that people write."""

import itertools
import re
from pathlib import Path

import pytest

import cardforge
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.ticket_to_ride.cities import find_two_cities
from support import legal, names, play, random_play, refusal, run, variable

ROOT = Path(__file__).parents[3]
LAKELAND = ROOT / "examples" / "maps" / "lakeland.yaml"

TINY = (
    """\
name: Tiny
trains: 6
route_points: {1: 1, 2: 3, 7: 20}
cities:
  - {name: Ash, x: 0.1, y: 0.2}
  - {name: Böle}
  - {name: Cove End}
routes:
  - {a: Ash, b: Böle, length: 2, color: purple}
  - {a: Böle, b: Cove End, length: 2, color: grey}
tickets:
  - {a: Ash, b: Cove End, points: 4}
"""
    + 5 * "  - {a: Ash, b: Böle, points: 2}\n"
)


@pytest.fixture(scope="module")
def tiny_start(tmp_path_factory):
    (path := tmp_path_factory.mktemp("tiny") / "map.yaml").write_text(TINY, encoding="utf-8")
    return cardforge.load("ticket-to-ride", 2, {"map": str(path)}).start(0).to_dict()


@pytest.fixture
def load_map(tmp_path):
    def load(text, players=2):
        path = tmp_path / "map.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return cardforge.load("ticket-to-ride", players, {"map": str(path)})

    return load


@pytest.fixture
def problems(load_map, tmp_path):
    """The (line, message) of each problem, all of which must be placed in the map's file."""

    def find(text, players=2):
        with pytest.raises(cardforge.RulesetError) as error:
            load_map(text, players)
        place = re.escape(str(tmp_path / "map.yaml"))
        found = [re.fullmatch(rf"{place}:(\d+):\d+: (.*)", line) for line in str(error.value).splitlines()]
        assert all(found), error.value
        return [(int(match[1]), match[2]) for match in found]

    return find


def changed(old, new):
    assert old in TINY
    return TINY.replace(old, new, 1)


def with_tickets(text, count):
    return text + (count - 6) * "  - {a: Ash, b: Böle, points: 2}\n"


def with_routes(count):

    pairs = itertools.islice(itertools.combinations(range(101), 2), count - 2)
    routes = "".join(f"  - {{a: C{a}, b: C{b}, length: 1, color: red}}\n" for a, b in pairs)
    head, tail = TINY.split("tickets:")
    cities = "".join(f"  - {{name: C{number}}}\n" for number in range(101))
    return head.replace("routes:", cities + "routes:") + routes + "tickets:" + tail


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("a: Ash, b: Böle, length", "a: Ahs, b: Böle, length", 9, "unknown city 'Ahs'"),
        ("b: Cove End, points", "b: Cove Edn, points", 12, "unknown city 'Cove Edn'; did you mean 'Cove End'"),
        ("b: Böle, length", "b: ash, length", 9, "both ends are Ash"),
        ("b: Cove End, points", "b: Ash, points", 12, "both ends are Ash"),
        ("length: 2, color: grey", "length: 3, color: grey", 10, "length 3 has no points"),
        ("length: 2, color: grey", "length: 0, color: grey", 10, "length 0 has no points"),
        ("length: 2, color: grey", "length: 1.5, color: grey", 10, "whole number"),
        ("color: purple", "color: purpel", 9, "did you mean 'purple'"),
        ("color: purple", "color: locomotive", 9, "unknown color 'locomotive'"),
        ("color: purple", "colour: purple", 9, "did you mean 'color'"),
        (", color: purple", "", 9, "'color' is missing"),
        ("points: 4", "points: 0", 12, "at least 1"),
        ("points: 4", "points: four", 12, "whole number"),
        ("routes:", "  - {name: ASH}\nroutes:", 8, "'ASH' is listed twice"),
        ("routes:", "  - {x: 1}\nroutes:", 8, "'name' is missing"),
        ("routes:", '  - {name: "A\\eB"}\nroutes:', 8, "control character"),
        ("x: 0.1", "x: left", 5, "a number"),
        ("x: 0.1", "z: 0.1", 5, "unknown key 'z'"),
        ("trains: 6", "trains: 0", 2, "at least 1"),
        ("trains: 6", "trains: 101", 2, "limit of 100 trains"),
        ("trains: 6", "train: 6", 2, "did you mean 'trains'"),
        ("trains: 6", "trains: 6\ntrains: 7", 3, "line 2"),
        ("2: 3,", "2: three,", 3, "whole number"),
        ("2: 3,", "2: -3,", 3, "at least 0"),
        ("2: 3,", "2: 3, 02: 4,", 3, "listed twice"),
        ("{1: 1,", "{0: 1,", 3, "at least 1"),
        ("{1: 1, 2: 3, 7: 20}", "[1, 3]", 3, "keys and values"),
        (TINY[TINY.index("routes:") : TINY.index("tickets:")], "routes: []\n", 8, "at least one route"),
        (TINY[TINY.index("routes:") : TINY.index("tickets:")], "routes: many\n", 8, "a list"),
        (TINY[TINY.index("tickets:") :], "", 1, "'tickets' is missing"),
        (TINY, "", 1, "empty"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_reported_once_with_its_file_and_line(problems, old, new, line, words):
    [(found_line, message)] = problems(changed(old, new))
    assert words in message
    assert found_line == line


def test_all_mistakes_are_reported_together(problems):
    text = changed("purple", "mauve").replace("trains: 6", "trains: 0").replace("points: 4", "points: -4")
    assert [line for line, _ in problems(text)] == [2, 9, 12]


@pytest.mark.parametrize("players", [3, 5])
def test_a_map_needs_three_tickets_a_player(load_map, problems, players):
    needed = 3 * players
    assert names(load_map(with_tickets(TINY, needed), players).start(0), "ticket_deck") == []
    assert problems(with_tickets(TINY, needed - 1), players) == [
        (12, f"{players} players need {needed} tickets, but this map has {needed - 1}")
    ]


def test_a_hundred_trains_are_allowed(load_map):
    assert variable(load_map(changed("trains: 6", "trains: 100")).start(0), "trains") == [100, 100]


def test_the_limit_on_routes(load_map, problems):
    state = arrange(load_map(with_routes(5_000)), "play", {"hand": {0: "red"}})
    assert len(legal(state, "claim")) == 4_998
    text = with_routes(5_001)
    assert problems(text) == [(text.splitlines().index("tickets:"), "this is past the limit of 5,000 routes")]


def test_the_limit_on_cards(load_map, problems):
    tickets = 10_000 - 110 - 2
    assert load_map(with_tickets(TINY, tickets)).start(0).view(0).zone("ticket_deck").size == tickets - 6
    assert problems(with_tickets(TINY, tickets + 1)) == [
        (12 + tickets, "this is past the limit of 9,890 routes and tickets")
    ]


def test_the_limit_on_the_size_of_the_file(load_map, problems):
    assert variable(load_map(TINY + "#" * 950_000).start(0), "trains") == [6, 6]
    [(_, message)] = problems(TINY + "#" * 1_050_000)
    assert "1 MB" in message


@pytest.mark.parametrize(
    "text",
    [
        changed("color: grey", "color: gray"),
        changed("color: purple", "color: pink"),
        changed("color: purple", "color: Pink"),
        changed("b: Cove End, length", "b: cove  END, length"),
        changed("a: Ash, b: Böle, points", "a: ASH, b: BÖLE, points"),
        changed("b: Böle, length", "b: Bo\u0308le, length"),
        changed("trains: 6", 'trains: "06"'),
        changed("- {a: Ash, b: Böle, length", "- &first {a: Ash, b: Böle, length").replace(
            "{a: Böle, b: Cove End, length: 2,", "{<<: *first, a: Böle, b: Cove End,"
        ),
        "---\n" + TINY.replace("\n", "\r\n\r\n"),
        TINY.encode("utf-8-sig"),
        TINY.encode("utf-16"),
        TINY.encode("cp1252"),
    ],
    ids=itertools.count(),
)
def test_as_people_write_it_it_is_the_same_map(load_map, text, tiny_start):
    assert load_map(text).start(0).to_dict() == tiny_start


@pytest.mark.parametrize("name", ["no", "010", "1:30", "2024-13-01", '"Ash, D.C."', '"{me} [/]"'])
def test_a_city_is_named_as_written(load_map, name):
    state = arrange(load_map(TINY.replace("Ash", name)), "play", {"hand": {0: "purple purple"}})
    route = name.strip('"') + "-Böle 2 purple"
    assert names(play(state, f"claim {route.upper()}", "pay purple purple"), "routes", 0) == [route]


def test_trains_and_points_are_the_usual_ones_unless_given(load_map):
    state = arrange(load_map(TINY[TINY.index("cities:") :]), "play", {"hand": {0: "purple purple"}})
    play(state, "claim Ash-Böle 2 purple", "pay purple purple")
    assert (variable(state, "trains"), state.view(0).scores) == ([43, 45], (2, 0))


def test_a_route_may_be_longer_than_six(load_map):
    game = load_map(changed("length: 2", "length: 7").replace("trains: 6", "trains: 20"))
    state = arrange(game, "play", {"hand": {0: "purple " * 7}})
    assert play(state, "claim Ash-Böle 7 purple", "pay" + " purple" * 7).view(0).scores == (20, 0)


def four_parallel_routes(load_map, players):
    more = """\
  - {a: Böle, b: Ash, length: 2, color: purple}
  - {a: Böle, b: Ash, length: 1, color: red}
  - {a: Ash, b: Böle, length: 1, color: blue}
"""
    game = load_map(with_tickets(changed("tickets:", more + "tickets:"), 15), players)
    hands = dict.fromkeys(range(players), "purple purple red blue")
    return arrange(game, "play", {"hand": hands})


def parallel_claims(state):
    return [move for move in legal(state, "claim") if "Ash" in move]


@pytest.mark.parametrize("players", [2, 3])
def test_with_two_or_three_players_one_parallel_route_closes_the_rest(load_map, players):
    state = four_parallel_routes(load_map, players)
    assert parallel_claims(state) == ["claim Ash-Böle 1 blue", "claim Ash-Böle 2 purple", "claim Böle-Ash 1 red"]
    assert parallel_claims(play(state, "claim Böle-Ash 1 red", "pay red")) == []


def test_with_more_players_each_may_own_one_parallel_route(load_map):
    state = four_parallel_routes(load_map, 4)
    play(state, "claim Böle-Ash 1 red", "pay red", *2 * ["claim Ash-Böle 2 purple", "pay purple purple"])
    assert parallel_claims(state) == ["claim Ash-Böle 1 blue"]
    play(state, "draw", "draw")
    assert "Nobody may own" in refusal(state, "claim Ash-Böle 1 blue")


def test_a_game_on_a_tiny_map_scores_as_by_hand(load_map):
    tickets = {0: ["Ash-Cove End (4)", "Ash-Böle (2)"], 1: 2 * ["Ash-Böle (2)"]}
    state = arrange(load_map(TINY), "play", {"hand": {0: "purple purple red red"}, "tickets": tickets})
    play(state, "claim Ash-Böle 2 purple", "pay purple purple", "draw", "draw")
    play(state, "claim Böle-Cove End 2 grey", "pay red red", *4 * ["draw"])
    assert list(state.result.lines) == [
        {"routes": 6, "tickets": 6, "longest_path": 10},
        {"routes": 0, "tickets": -4, "longest_path": 0},
    ]


def test_a_map_too_small_to_use_up_the_trains_ends_in_passes(load_map):
    state = load_map(changed("trains: 6", "trains: 45")).start(0)
    moves = [str(move) for _, move in random_play(state, 0)]
    assert moves[-2:] == ["pass", "pass"]
    assert names(state, "board") == names(state, "deck") == names(state, "ticket_deck") == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_example_map_plays_until_someone_runs_out_of_trains(players):
    state = cardforge.load("ticket-to-ride", players, {"map": str(LAKELAND)}).start(0)
    assert variable(state, "trains") == [14] * players
    list(random_play(state, 0))
    assert min(variable(state, "trains")) <= 2


def test_the_command_takes_a_map_from_the_current_folder(monkeypatch):
    monkeypatch.chdir(LAKELAND.parent)
    arguments = "play", "ticket-to-ride", "--option", "map=lakeland.yaml", "--seats", "human,random", "--seed", 1
    finished = run(*arguments, typed="1\n" * 400)
    assert finished.exit_code == 0, finished.stderr
    assert "Eel Island" in finished.stdout
    assert "Game over" in finished.stdout


def test_a_missing_map_is_named(tmp_path):
    with pytest.raises(cardforge.CardforgeError, match=r"nowhere\.yaml.*no such file"):
        cardforge.load("ticket-to-ride", 2, {"map": str(tmp_path / "nowhere.yaml")})


def test_the_map_in_the_manual_loads(load_map):
    [text] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "maps.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(names(load_map(text).start(0), "board")) == 5


def test_a_city_is_found_without_its_strokes_and_accents(load_map):
    game = load_map(TINY.replace("Ash", "Tromsø").replace("Cove End", "Łódź"))
    assert find_two_cities(game, "tromso lodz") == ("Tromsø", "Łódź")
    state = arrange(game, "play", {"hand": {0: "purple purple"}})
    assert str(reader_for(game).read(builder_of(state.view(0)), "claim lodz bole")) == "claim Böle-Łódź 2 grey"
