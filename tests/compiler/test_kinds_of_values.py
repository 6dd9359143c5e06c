"""A value means the same wherever it is written, kept or passed."""

import pytest

from support import legal, names, variable

LONG_TAIL = ", say: x" * 9


def said(make_game, text, rules=""):
    return make_game(f'{rules}\nflow: [say: "{{{text}}}"]').start(0).view(0).log()[-1]


@pytest.mark.parametrize(
    ("start", "step", "expected"),
    [
        ("none", "to: c if not v or c.value < v.value else v", "2C"),
        ("none", "to: c if not v or c.rank > v.rank else v", "AC"),
        ("none", "to: c, if: not v or v.suit != c.suit", "2H"),
        ("none", "to: c.value + (v + 1 if v else 0)", 57),
        ("none", "to: after(v) if v else first_player", 1),
        ("none", "to: first_player, if: not v or v.hand", 0),
        ("[]", "to: '[c] if all(held.value < c.value for held in v) else v'", ["JC"]),
    ],
)
def test_a_variable_that_starts_empty_may_be_read_by_the_step_that_sets_it(make_game, start, step, expected):
    game = make_game(f"vars: {{v: {start}}}\nflow: [{{for: c in deck, do: [{{set: v, {step}}}]}}]")
    value = variable(game.start(0), "v")
    if isinstance(value, list):
        value = [card["name"] for card in value]
    assert (value["name"] if isinstance(value, dict) else value) == expected


def test_an_action_may_test_the_empty_variable_that_it_sets(make_game):
    state = make_game("""
        vars: {lead: none}
        flow: [{repeat: 2, do: [{choose: play, by: first_player}]}]
        actions:
          play:
            pick: {card: {from: deck, if_able: {Follow: not lead or card.suit == lead.suit}}}
            do: [{set: lead, to: card}]
        """).start(0)
    state.apply("play 3H")
    assert legal(state) == ["play 2H", "play 3H", "play AH", "play JH"]


def test_a_field_of_a_variable_that_is_never_set_is_still_a_mistake(problems):
    assert "always none, since no step sets it" in problems("vars: {v: none}\nflow: [say: '{v.suit}']")[0].message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sorted(['A', 'J', 3])", "3, J, A"),
        ("max(['A', 'J'])", "A"),
        ("max('A', 'J')", "A"),
        ("min(court)", "J"),
        ("[key for key in keys(slot) if key > 'J']", "A"),
        ("sorted(['J', 'A', 'Z'])", "A, J, Z"),
    ],
)
def test_a_written_list_of_a_fields_values_goes_in_that_fields_order(make_game, text, expected):
    rules = "data: {court: [A, J]}\nzones: {slot: {keys: [J, A], seen_by: all}}"
    assert said(make_game, text, rules) == expected


@pytest.mark.parametrize(
    "steps",
    [
        "{let: mine, be: me.slot}, {deal: 1, from: deck, to: 'mine[2]'}",
        "{call: short(me.slot)}",
        "{call: long(me.slot)}",
        "{deal: 1, from: deck, to: last(me.slot)}",
        "{let: mine, be: me.slot if deck else after(me).slot}, {deal: 1, from: deck, to: 'mine[2]'}",
    ],
)
def test_a_family_of_zones_keeps_its_keys(make_game, steps):
    state = make_game(f"""
        zones: {{slot: {{per_player: true, keys: [1, 2], seen_by: all}}}}
        define:
          last(slots): slots[max(keys(slots))]
        procedures:
          short(slots): [{{deal: 1, from: deck, to: "slots[2]"}}]
          long(slots): [{{deal: 1, from: deck, to: "slots[2]"}}{LONG_TAIL}]
        flow: [{{each_player: players, do: [{steps}]}}]
        """).start(0)
    assert [names(state, "slot_2", seat) for seat in range(3)] == [["AH"], ["JH"], ["3H"]]


def test_values_of_unknown_kind_are_added_as_what_they_turn_out_to_be(make_game):
    rules = "data: {mixed: [[1], 2]}\ndefine: {'unused(a, b)': len(a + b)}"
    assert said(make_game, "mixed[0] + mixed[0]} and {mixed[1] + mixed[1]", rules) == "1, 1 and 4"
