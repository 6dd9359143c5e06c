"""What generated expressions know of themselves, and what rests on that."""

import os
import subprocess
import sys

import pytest

from cardforge.compiler.emit.fragments import Fragment, call, lookup, packed, rule_call, stored, variable
from support import play

ME, CARD = variable("me_1"), variable("card_2")
HAND = stored("Z", Fragment("({} + {})", 1, ME, is_simple=True))


def test_facts_are_gathered_from_the_parts():
    text = call("max", rule_call("count_3", HAND), lookup(Fragment("RANKS_4"), CARD))
    assert text == "max(count_3(s, Z[(1 + me_1)]), RANKS_4[card_2])"
    assert (text.reads, text.calls, text.needs_game, text.may_fail) == ({ME, CARD}, ("count_3",), True, True)


def test_text_that_looks_like_code_has_no_facts_and_is_not_replaced():
    text = packed([Fragment(repr("f(s, Z[me_1]) / {}")), ME])
    assert (text.reads, text.calls, text.needs_game, text.may_fail) == ({ME}, (), False, False)
    assert text.replaced({ME: CARD}) == "('f(s, Z[me_1]) / {}', card_2)"


def test_a_replaced_part_brings_its_own_facts():
    leader = stored("V", Fragment("0", is_simple=True))
    assert HAND.is_safe_for(ME)
    assert HAND.replaced({ME: CARD}).reads == {CARD}
    assert not HAND.replaced({ME: leader}).is_safe_for(ME)


@pytest.mark.parametrize("parameter", ["c", "some"])
def test_the_line_of_a_failure_does_not_depend_on_a_parameters_name(problems, parameter):
    (problem,) = problems(f"""
        define:
          more({parameter}): {parameter}.value + 1
        flow:
          - {{let: card, be: top(pile)}}
          - say: "{{more(card)}}"
        """)
    assert problem.line == 5


def test_a_cards_definition_may_be_the_only_rule_that_reads_a_score(make_game):
    state = make_game("""
        decks: {pack: {define: {bid: me.score + card.value}}}
        flow: [{each_player: first_player, do: [say: "{top(deck).bid}"]}]
        scoring: {lines: {start: {points: 5, live: true}}}
        """).start(0)
    assert "15" in state.view(0).log()


def test_a_frame_holds_only_the_locals_that_are_read_later(make_game):
    state = make_game("""
        actions: {wait: {}}
        flow:
          - {let: secret, be: top(deck).name}
          - {let: known, be: bottom(deck).name}
          - {choose: wait, by: first_player}
          - say: "{known}"
        """).start(0)
    assert [frame[2:] for frame in state._position.frames()] == [("2C",)]
    assert "2C" in play(state, "wait").view(0).log()


def test_the_generated_code_is_the_same_in_every_process():
    script = "import cardforge; print(cardforge.load('igels')._program.listing())"
    listings = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(listings) == 1
