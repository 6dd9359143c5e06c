import pickle

import pytest

from support import legal, names, play

TABLE = """
decks:
  pack: null
  beasts:
    rows: [Ant, Bee, Cat, Dog]
    when:
      this enters board: [say: "{card} arrives"]
      other enters board: [say: "{me}'s {card} sees {other}"]
      dawn(day): [say: "{card} wakes for {player} on {day}"]
zones:
  deck: {starts_with: beasts}
  board: {per_player: true, seen_by: all, in_play: true}
"""


def said(state):
    return [event.text for event in state.view(None).events() if event.kind == "say"]


def test_triggers_run_in_the_stated_order(make_game):
    rules = """
when:
  beast enters board: [say: "{me} gets {beast}"]
  beast leaves deck: [say: "{player} drew"]
  dawn(day): [say: dawn]
flow:
  - {deal: 1, from: deck, to: first_player.board}
  - each_player: players[1]
    do: [{deal: 1, from: deck, to: "players[2].board"}, {say: next}, announce: dawn(3)]
"""
    assert said(make_game(TABLE + rules).start(0)) == [
        *("nobody drew", "P1 gets Dog", "Dog arrives", "P1's Dog sees Dog"),
        *("P2 drew", "P3 gets Cat", "Cat arrives", "P3's Cat sees Cat", "P1's Dog sees Cat", "next"),
        *("dawn", "Cat wakes for P2 on 3", "Dog wakes for P2 on 3"),
    ]


def test_what_a_trigger_sets_off_waits_for_it_and_for_those_before(make_game):
    rules = """
    when:
      card enters pile: [announce: echo(card), say: "{card}"]
      echo(card): [say: "echo {card}"]
    flow: [{deal: 2, from: deck, to: pile}, say: done]
    """
    assert said(make_game(rules).start(0)) == ["AH", "JH", "echo AH", "echo JH", "done"]


ASKING = """
when:
  card enters pile: [{choose: "take(card), leave", by: first_player}]
  round starts: [say: begun]
actions:
  take(card): {do: [{move: card, from: pile, to: me.hand}]}
  leave: {do: [stop: round]}
flow:
  - {phase: round, do: [{deal: 3, from: deck, to: pile}, say: dealt]}
  - say: after
"""


def test_a_trigger_may_ask_and_the_queue_goes_with_copies_and_samples(make_game):
    state = play(make_game(ASKING).start(0), "take")
    for other in (state.copy(), pickle.loads(pickle.dumps(state)), state.view(0).sample(1)):
        assert names(play(other, "take", "take"), "hand", 0) == ["3H", "JH", "AH"]
        assert said(other)[-2:] == ["dealt", "after"]
    assert said(state) == ["begun"]


def test_those_still_waiting_run_after_a_trigger_stops_its_phase(make_game):
    state = play(make_game(ASKING).start(0), "leave")
    assert (legal(state), state.view(0).phase) == (["leave", "take"], None)
    assert said(play(state, "take", "take")) == ["begun", "after"]


def test_a_swap_is_one_transfer_for_each_card(make_game):
    rules = """
    when:
      card leaves pile: [{move: card, to: "players[1].hand"}]
    flow: [{deal: 1, from: deck, to: pile}, {swap: top(pile), with: top(deck)}]
    """
    assert names(make_game(rules).start(0), "hand", 1) == ["AH"]


def test_a_field_may_still_be_called_when(make_game):
    assert make_game("decks: {days: {rows: [{name: Feast, when: noon}]}}").cards["Feast"].when == "noon"


@pytest.mark.parametrize(
    ("rules", "line", "message"),
    [
        ("flow: [announce: ping]\nwhen:\n  ping: [announce: ping]", 3, "triggers keep setting each other off"),
        (
            "flow: [announce: ping]\nwhen:\n  ping:\n    - {repeat: 2, do: [announce: ping]}",
            4,
            "1,000 triggers waiting",
        ),
        (
            "flow: [{deal: 1, from: deck, to: pile}]\nwhen:\n"
            "  card enters pile: [{move: card, to: deck}, {deal: 1, from: deck, to: pile}]",
            3,
            "triggers keep setting each other off",
        ),
        ("when:\n  card enters pil: [say: hi]", 2, "did you mean 'pile'?"),
        ("when:\n  turn starts: [say: hi]", 2, "there is no phase 'turn'"),
        ("when:\n  card joins pile: [say: hi]", 2, "a trigger is 'NAME enters ZONE'"),
        ("when:\n  this enters pile: [say: hi]", 2, "is for a card's own trigger"),
        ("flow: [announce: ping(1)]\nwhen:\n  ping: [say: hi]", 1, "takes 0 argument(s), not 1"),
        ("when:\n  ping(x):\n    - say: '{y}'", 3, "unknown name 'y'"),
        ("decks:\n  pack:\n    when: {other enters pile: [say: hi]}", 3, "listens only while it is in play"),
    ],
)
def test_a_mistake_is_refused_at_its_line(problems, rules, line, message):
    [problem] = problems(rules)
    assert (problem.line, message in problem.message) == (line, True), problem.message


def test_an_event_that_is_misspelt_gets_a_warning_at_each_end(make_game):
    warnings = make_game("flow: [announce: dawm]\nwhen: {dawn: [say: hi]}")._program.warnings
    assert [warning.message for warning in warnings] == [
        "nothing under 'when' listens for 'dawm'; did you mean 'dawn'?",
        "no step announces 'dawn'; did you mean 'dawm'?",
    ]


def test_a_card_that_dies_takes_its_last_state_to_its_triggers(make_game):
    rules = """
    decks: {pack: {state: {damage: 0}, when: {this enters pile: [say: '{card.damage}', {move: card, to: deck}]}}}
    zones: {board: {seen_by: all, in_play: true}}
    flow: [{deal: 1, from: deck, to: board}, {add: 3, to: top(board).damage}, {move: board, to: pile}]
    """
    assert (said(state := make_game(rules).start(0)), names(state, "deck")[-1]) == (["3"], "AH")
