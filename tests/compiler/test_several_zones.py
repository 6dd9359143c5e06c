"""Steps whose cards lie in several zones. Each player's stack starts as the whole pack, with AH on top."""

import pytest

from support import legal, names

RULES = """
zones:
  stack: {per_player: true, starts_with: pack, seen_by: all}
  row: {seen_by: all}
  box: {seen_by: nobody}
actions:
  take: {pick: %s}
flow:
"""
TOPS = "'[top(p.stack) for p in players]'"


@pytest.fixture
def after(make_game):
    def start(*steps, pick="{n: 1 to 2}"):
        return make_game(RULES % pick + "".join(f"  - {step}\n" for step in steps)).start(0)

    return start


@pytest.mark.parametrize("source", ["", "from: stack, "])
def test_each_card_of_a_list_leaves_its_own_zone(after, source):
    state = after("{move: 'players[1].stack', to: box}", f"{{move: {TOPS}, {source}to: row}}")
    assert [len(names(state, "stack", seat)) for seat in range(3)] == [7, 0, 7]
    assert names(state, "row") == ["AH", "AH"]


@pytest.mark.parametrize(
    "cards", ["[bottom(p.stack) for p in players[:2]]", "[bottom(players[0].stack), top(box), players[1].stack[0]]"]
)
def test_each_card_of_a_list_leaves_its_own_place(after, cards):
    state = after("{move: bottom(deck), to: first_player.stack}", f"{{move: '{cards}', to: row}}")
    assert [names(state, "stack", seat)[0] for seat in range(3)] == ["3C", "3C", "2C"]
    assert (names(state, "stack", 0)[-1], names(state, "row")) == ("2C", ["2C", "2C"])


@pytest.mark.parametrize("at", ["top", "bottom"])
def test_cards_named_by_their_places_are_followed_into_a_hidden_zone(after, at):
    view = after(f"{{move: '[top(deck), bottom(first_player.stack)]', to: box, at: {at}}}").view(0)
    assert [card.name for card in view.zone("box").places] == ["AH", "2C"]
    assert all(view.zone("deck").places)


@pytest.mark.parametrize("target", ["row", "box"])
@pytest.mark.parametrize(("at", "expected"), [("top", "2C AC 2H 3H JH AH JC"), ("bottom", "AC 2H 3H JH AH JC 2C")])
def test_cards_arrive_in_the_order_given(after, target, at, expected):
    given = ", ".join(f"named('{name}')" for name in ["AC", "2H", "3H", "JH", "AH", "JC"])
    state = after(
        f"{{move: bottom(deck), to: {target}}}",
        "{deal: 2, from: deck, to: hand}",
        f'{{move: "[{given}]", from: hand, to: {target}, at: {at}}}',
    )
    assert names(state, target) == expected.split()


def test_putting_hidden_cards_in_order_tells_nothing_of_their_places(after):
    state = after("shuffle: deck", "{deal: 2, from: deck, to: hand}", "{move: sorted(hand), to: box}")
    assert state.view(0).zone("box").places == (None,) * 6
    assert len(state.view(0).zone("box").known) == 2


@pytest.mark.parametrize(
    ("pick", "moves"),
    [
        ("{card: '[top(row), top(deck)]'}", ["take AH"]),
        ("{card: '[top(row), top(deck)]', n: 1 to 2}", ["take AH 1", "take AH 2"]),
        ("{cards: {from: '[top(row), top(deck)]', min: 1}}", ["take AH"]),
    ],
)
def test_the_top_of_an_empty_zone_cannot_be_picked(after, pick, moves):
    assert legal(after("{choose: take, by: first_player}", pick=pick)) == moves


def said_last(state):
    return state.view(0).log()[-1]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("highest(where(stack, suit='H'), 'rank')", "P2"),  # P1 has lost AH, and P2's comes before P3's.
        ("lowest(stack, 'rank')", "P1"),
        ("highest([c for c in stack if c.suit == 'H'], 'rank')", "P2"),
        ("highest(where(stack, name='AH', suit='C'), 'rank')", "nobody"),
        ("highest(where(players[2].stack, suit='H'), 'rank')", "P2"),
        ("highest(hand, 'rank')", "nobody"),
    ],
)
def test_the_holder_of_the_best_card_is_the_first_who_has_one_like_it(after, card, expected):
    state = after(
        "{move: top(first_player.stack), to: box}",
        f'say: "{{holder(stack, {card})}}"',
        "{choose: take, by: first_player}",
    )
    assert said_last(state) == expected


def test_a_card_found_earlier_is_looked_for_where_it_is_now(after):
    state = after(
        "{let: best, be: \"highest(where(stack, suit='H'), 'rank')\"}",
        "{move: stack, to: box}",
        "{move: \"named('JH')\", from: deck, to: 'players[1].stack'}",
        'say: "{holder(stack, best)}"',
        "{choose: take, by: first_player}",
    )
    assert said_last(state) == "nobody"
