"""What goes where, with and without `display`."""

import textwrap

import pytest

from cardforge.display.colors import NAMED, ink_on
from cardforge.display.display import Display
from cardforge.display.flights import Flight, flights_of
from support import load, play, run, table_text, write_ruleset

DEALT = (
    "flow: [shuffle: deck, {deal: 2, from: deck, to: hand}, {by: first_player, choose: wait}]\nactions: {wait: {}}\n"
)


def test_zones_find_their_places_with_no_hints(make_game):
    def shapes(game):
        return {name: (place.at, place.shape) for name, place in Display(game).places.items()}

    assert shapes(load("hearts")) == {
        "stock": ("centre", "pile"),
        "hand": ("hand", "fan"),
        "passed": ("seat", "fan"),
        "played": ("centre", "trick"),
        "won": ("seat", "pile"),
    }
    own = shapes(make_game("zones: {stack: {keys: [1], seen_by: all}}"))
    supply = "zones: {supply: {keys: [1], seen_by: all, starts_with: '[pack[0], pack[0]]'}}"
    assert shapes(make_game(supply))["supply_1"] == ("centre", "pile")
    assert (own["stack_1"], own["pile"]) == (("centre", "column"), ("centre", "row"))


def test_a_face_has_the_cards_name_fields_help_and_colour(make_game):
    game = make_game("""
        decks:
          beasts: {rows: [{name: Red Wolf, color: red, cost: 3, flying: true, help: It howls.}]}
          long: {rows: [{name: Q, rank: queen, suit: Spades}]}
    """)
    faces = {card.name: face for card, face in Display(game).faces.items()}
    wolf = faces["Red Wolf"]
    assert (wolf.title, wolf.corner, wolf.text) == ("Red Wolf", "3", "Cost 3. Flying. It howls.")
    assert (wolf.color, wolf.mark) == (NAMED["red"], "red")
    assert [(faces[name].name, faces[name].suit) for name in ("Q", "2H")] == [
        ("queen of spades", "S"),
        ("2 of hearts", "H"),
    ]


def test_hints_write_a_face_from_its_fields(make_game, tmp_path):
    (tmp_path / "C.png").write_bytes(b"")
    hint = """{title: "", corner: "{value * 2}", color: "{suit}", picture: "{'C.png' if suit == 'C' else none}"}"""
    game = make_game(f"display: {{colors: {{C: '#102030'}}, cards: {{pack: {hint}}}}}")
    club, heart = (Display(game).faces[game.cards[name]] for name in ("JC", "2H"))
    assert (club.title, club.corner, club.color, club.picture) == ("", "20", "#102030", tmp_path / "C.png")
    assert (heart.picture, heart.color in NAMED.values()) == (None, True)


@pytest.mark.parametrize(
    ("background", "is_dark"), [("#ffffff", True), ("#ffff00", True), ("#0000ff", False), ("#555555", False)]
)
def test_letters_stand_out_from_their_colour(background, is_dark):
    assert (ink_on(background) != "#ffffff") == is_dark


def test_a_value_is_shown_only_to_those_who_could_work_it_out(make_game):
    game = make_game(
        DEALT
        + textwrap.dedent("""
        display:
          values:
            best: "{top(me.hand)}"
            size: "{len(me.hand)}"
            ace: "{named('AH') in me.hand}"
            low: {text: "", if: pile}
    """)
    )
    state = game.start(0)

    def shown(seat):
        return [(value.label, value.seat) for value in Display(game).values.in_view(state.view(seat))]

    assert shown(None) == [("size", 0), ("size", 1), ("size", 2)]
    assert shown(1) == [("best", 1), *shown(None), ("ace", 1)]


def test_the_terminal_follows_the_same_hints(make_game):
    hints = "{hide: [turn], zones: {deck: {label: Woods}, hand: {label: paw}}, values: {left: '{len(deck) * 10}'}}"
    game = make_game(f"{DEALT}vars: {{turn: 7}}\ndisplay: {hints}")
    text = table_text(game, game.start(0).view(0))
    assert [words in text for words in ("Woods: 2 cards", "left: 20", "Your paw", "turn")] == [True, True, True, False]


@pytest.mark.parametrize(
    ("hint", "words"),
    [
        ("cards: {pak: {title: x}}", "did you mean 'pack'"),
        ("cards: {pack: {title: '{rnk}'}}", "did you mean 'rank'"),
        ("cards: {pack: {title: '{len(hand)}'}}", "cannot use zones"),
        ("cards: {pack: {picture: none.png}}", "no such file"),
        ("cards: {pack: {picture: ../other.png}}", "outside the ruleset's folder"),
        ("cards: {pack: {picture: game.yaml}}", "is no image"),
        ("colors: {moss: greenish}", "#rrggbb"),
        ("zones: {hnd: {as: row}}", "did you mean 'hand'"),
        ("zones: {hand: {as: heap}}", "cannot be 'heap'"),
        ("zones: {hand: {lies_on: deck}}", "has 'keys'"),
        ("zones: {hand: {label: '{kee}'}}", "only {key}"),
        ("hide: [steak]", "did you mean 'stake'"),
        ("values: {x: '{me.steak}'}", "did you mean 'stake'"),
        ("clicks: {bett: deck}", "did you mean 'bet'"),
        ("clicks: {bet: dek}", "did you mean 'deck'"),
        ("prompts: {bett: Go}", "did you mean 'bet'"),
    ],
)
def test_check_reports_a_hints_mistake_at_its_line(tmp_path, hint, words):
    result = run("check", write_ruleset(tmp_path, f"extends: kuhn-poker\ndisplay:\n  {hint}"), "--games", 0)
    output = " ".join(result.output.split())
    assert (result.exit_code, "game.yaml:3:" in output, words in output) == (1, True, True), output


def test_check_warns_of_a_value_that_always_fails(tmp_path):
    rules = "extends: kuhn-poker\ndisplay: {values: {odds: '{1 // (me.stake - me.stake)}'}}"
    assert "since this divides by zero" in " ".join(run("check", write_ruleset(tmp_path, rules)).output.split())


def test_a_variant_may_remove_what_its_base_games_hints_describe(tmp_path):
    rules = "extends: kuhn-poker\nvars: {stake: null}\nflow: []\nprocedures: null\nactions: null"
    assert run("check", write_ruleset(tmp_path, rules), "--games", 1).exit_code == 0


def test_the_last_card_of_a_trick_is_held_before_the_trick_flies_away():
    game = load("hearts", passing=False)
    state, display = game.start(0), Display(game)
    for count in range(4):
        seat, seen = state.to_act[0], len(state.view(None).events())
        move = state.moves(seat)[0]
        held, last = flights_of(display, play(state, move).view(None).events(seen))
        played = Flight(*(display.layout.zone_index(zone, seat) for zone in ("hand", "played")), [move.picks["card"]])
        assert (held, last) == ([], [played]) or (count, held, len(last)) == (3, [played], 4)
    assert held
