import pytest

import cardforge
from support import legal, names, play, variable


def log_of(game):
    return game.start(0).view(0).log()


@pytest.mark.parametrize(
    ("loop", "passes"),
    [
        ("repeat: 3", 3),
        ("repeat: 0", 0),
        ("repeat: -1", 0),
        ("while: n < 2", 2),
        ("while: false", 0),
        ("until: true", 1),
        ("until: n == 4", 4),
        ("repeat: 5, while: n < 2", 2),
        ("repeat: 2, until: n == 9", 2),
        ("repeat: len(pile)", 0),
        ("repeat: len(deck) - n", 8),
        ("for: c in deck", 8),
        ("for: c in pile", 0),
        ("each_player: 'players[3:]'", 0),
        ("each_player: players_from(first_player)", 3),
        ("each_player: players", 3),
        ("each_player: players, skip: me == first_player", 2),
        ("turns: first_player, skip: me.seat < 2, until: me.seat < 2 or n == 4", 4),
        ("each_player: first_player", 1),
        ("turns: first_player, until: n == 7", 7),
    ],
)
def test_how_often_a_loop_runs(make_game, loop, passes):
    game = make_game(f"vars: {{n: 0}}\nflow:\n  - {{{loop}, do: [{{add: 1, to: n}}]}}")
    assert variable(game.start(0), "n") == passes


def test_for_goes_through_the_cards_as_they_were(make_game):
    game = make_game("flow:\n  - {for: c in deck, do: [{move: c, to: pile}]}")
    assert names(game.start(0), "pile") == ["2C", "3C", "JC", "AC", "2H", "3H", "JH", "AH"]


def test_turns_go_round_unless_the_next_is_given_away(make_game):
    game = make_game("""
        vars: {n: 0}
        flow:
          - turns: players[1]
            until: n == 5
            do:
              - {add: 1, to: n}
              - say: "{me}"
              - {if: n == 2, next_turn: me}
        """)
    assert log_of(game) == ["P2", "P3", "P3", "P1", "P2"]


def test_if_and_else_work_across_decisions(make_game):
    game = make_game("""
        flow:
          - each_player: players
            do:
              - let: word
                be: "'first' if me == first_player else 'later'"
              - if: me.seat < 2
                choose: nod
                else: [say: skipped]
              - say: "{word} {me}"
        actions:
          nod: {quiet: true}
        """)
    assert play(game.start(0), "nod", "nod").view(0).log() == ["first P1", "later P2", "skipped", "later P3"]


def test_stop_ends_a_phase_from_deep_inside_it(make_game):
    state = make_game("""
        flow:
          - phase: round
            do:
              - {phase: bidding, turns: first_player, do: [call: ask]}
              - say: after bidding
              - {choose: [bid, quit], by: first_player}
              - say: after the last bid
          - say: after the round
        procedures:
          ask:
            - choose: bid, fold, quit
        actions:
          bid: {quiet: true}
          fold: {quiet: true, do: [stop: bidding, say: never]}
          quit: {quiet: true, do: [stop: game]}
        """).start(0)
    assert play(state, "bid", "bid").view(0).phase == "bidding"
    assert play(state, "fold").view(0).phase == "round"
    assert play(state.copy(), "quit").view(0).log() == ["after bidding"]
    assert play(state, "bid").view(0).log() == ["after bidding", "after the last bid", "after the round"]
    assert state.view(0).phase is None


def test_procedures_can_call_themselves_and_keep_their_own_locals(make_game):
    game = make_game("""
        flow: [call: count(3)]
        procedures:
          count(n):
            - {if: n > 1, call: count(n - 1)}
            - say: "{n}"
        """)
    assert log_of(game) == ["1", "2", "3"]


def test_thirty_nested_loops_compile(make_game):
    step = "{add: 1, to: n}"
    for _ in range(29):
        step = f"{{repeat: 1, if: n == 0, do: [{step}]}}"
    assert variable(make_game(f"vars: {{n: 0}}\nflow: [{step}]").start(0), "n") == 1


SEALED = """
    flow:
      - {at_once: players, choose: bid(me.seat)}
    actions:
      bid(least):
        pick:
          amount: range(least, 4)
    """


def test_choices_at_once_are_sealed_and_then_run_in_seat_order(make_game):
    state = make_game(SEALED).start(0)
    assert legal(state, seat=2) == ["bid 2", "bid 3"]
    state.apply("bid 3", 2)
    state.apply("bid 0", 0)
    assert (state.to_act, state.moves(2), state.view(1).log()) == ((1,), [], [])
    state.apply("bid 1")
    assert state.view(1).log() == ["P1: bid 0", "P2: bid 1", "P3: bid 3"]


def test_a_view_gives_the_arguments_that_an_action_was_offered_with(make_game):
    view = make_game(SEALED).start(0).view(2)
    assert view.arguments(view.moves()[0]) == {"least": 2}


def test_a_seat_must_be_named_while_several_choose(make_game):
    with pytest.raises(cardforge.IllegalMove, match="name a seat"):
        make_game(SEALED).start(0).apply("bid 3")


def test_by_asks_another_player_and_otherwise_is_a_last_resort(make_game):
    state = make_game("""
        flow:
          - each_player: players
            do:
              - {choose: greet(me), by: after(me), otherwise: pass}
        actions:
          greet(other):
            require: {Only the first is greeted: other == first_player}
          pass: {}
        """).start(0)
    assert (state.to_act, legal(state)) == ((1,), ["greet"])
    with pytest.raises(cardforge.IllegalMove, match="only for a player with no other move"):
        state.apply("pass")
    assert (play(state, "greet").to_act, legal(state)) == ((2,), ["pass"])


def test_an_action_is_offered_with_another_wherever_that_is_named(make_game):
    rules = """
        flow:
          - each_player: players
            do: [{choose: walk}, {choose: rest}, {choose: "walk, run"}]
        actions: {walk: {}, rest: {}, run: {offered_with: %s}}
        """
    state = make_game(rules % "walk").start(0)
    assert [legal(state), legal(play(state, "run")), legal(play(state, "rest"))] == [
        ["run", "walk"],
        ["rest"],
        ["run", "walk"],
    ]
    with pytest.raises(cardforge.RulesetError, match="no action 'wakl'; did you mean 'walk'"):
        make_game(rules % "wakl")


def test_a_variable_that_starts_empty_takes_its_type_from_its_values(make_game):
    game = make_game("""
        vars: {best: none, seen: []}
        flow:
          - {if: best, say: "{best.suit} {[c.value for c in seen]}"}
          - {set: best, to: top(deck)}
          - {set: seen, to: "seen + [best]"}
        """)
    ace = {"name": "AH", "suit": "H", "rank": "A", "value": 10}
    assert game.start(0).to_dict()["vars"] == {"best": ace, "seen": [ace]}


def test_a_variable_set_to_a_zone_keeps_the_cards_as_they_were(make_game):
    game = make_game("vars: {kept: []}\nflow:\n  - {set: kept, to: deck}\n  - {move: deck, to: pile}")
    assert len(variable(game.start(0), "kept")) == 8


def test_a_bare_variable_is_set_for_everyone(make_game):
    game = make_game("vars: {n: {per_player: true, start: me.seat}, m: 1}\nflow: [{set: n, to: 7}]")
    assert game.start(0).to_dict()["vars"] == {"n": [7, 7, 7], "m": 1}


def test_yes_and_no_are_true_and_false_where_a_condition_is_expected(make_game):
    game = make_game("""
        decks: {gems: {rows: [{name: a, wild: no}, {name: b, wild: Yes}]}}
        zones: {purse: {starts_with: gems, seen_by: all}}
        flow: [{if: on, say: "{[gem for gem in purse if gem.wild]} and Dr. {'J.'}."}]
        """)
    assert log_of(game) == ["b and Dr. J."]


def test_cards_carry_their_own_rules(make_game):
    game = make_game("""
        decks:
          spells:
            define: {power(n): n}
            rows:
              - dud
              - name: bolt
                define: {power(n): n * 2 + me.seat}
                procedures:
                  cast(target): [say: "{me} hits {target} with {card}"]
        zones:
          book: {starts_with: spells, seen_by: all}
        flow:
          - each_player: players[1]
            do:
              - for: spell in book
                do:
                  - say: "{spell} {spell.power(3)}"
                  - call: spell.cast(after(me))
        """)
    assert log_of(game) == ["dud 3", "bolt 7", "P2 hits P3 with bolt"]


@pytest.mark.parametrize(
    ("rules", "line", "message"),
    [
        ("flow:\n  - choose: nod\nactions: {nod: {}}", 2, "say who chooses"),
        ("flow:\n  - {choose: nud, by: first_player}\nactions: {nod: {}}", 2, "did you mean 'nod'?"),
        ("flow:\n  - say: '{me}'", 2, "nobody's turn"),
        ("flow:\n  - call: nothing", 2, "no procedure 'nothing'"),
        ("flow:\n  - {phase: round, stop: rond}", 2, "did you mean 'round'?"),
        ("flow:\n  - {phase: round, say: x}\n  - stop: round", 3, "not under way"),
        ("flow:\n  - {for: c in deck, if: c.value, do: []}", 2, "use 'skip'"),
        ("flow:\n  - {for: c in deck if c.value, do: []}", 2, "'skip: condition'"),
        ("flow:\n  - {say: x, else: [say: y]}", 2, "needs an 'if'"),
        ("flow:\n  - {repeat: 2, for: c in deck, do: []}", 2, "only one of"),
        ("flow:\n  - {let: x, be: 1}\n  - {set: x, to: 2}", 3, "cannot be changed"),
        ("vars: {n: 0}\nflow:\n  - {set: n, to: first_player}", 3, "start it as first_player or nobody"),
        ("vars: {n: []}\nflow:\n  - {set: n, to: '[n]'}", 1, "ever deeper"),
        ("vars: {n: len(deck)}", 1, "before the game starts"),
        ("vars: {pile: 0}", 1, "'pile' is a variable here, and a zone"),
        ("procedures:\n  unused(x):\n    - say: '{y}'", 3, "unknown name 'y'"),
        ("actions:\n  unused(x):\n    do: [shuffle: dock]", 3, "did you mean 'deck'?"),
        ("define:\n  unused(x): x + y", 2, "unknown name 'y'"),
        (
            "flow:\n  - {choose: a, by: first_player}\nactions: {a: {require: {Never: false}}}",
            2,
            "P1 has no legal move",
        ),
    ],
)
def test_mistake(problems, rules, line, message):
    [problem] = problems(rules)
    assert (problem.file.endswith("game.yaml"), problem.line) == (True, line)
    assert message in problem.message


def test_every_mistake_is_reported_at_once(problems):
    found = problems("""
        flow:
          - shuffle: dock
          - let: x
            be: oops
          - if: nope
            do: [say: "{x} {nada}"]
        scoring:
          lines: {a: zilch}
        """)
    assert [problem.line for problem in found] == [2, 4, 5, 6, 8]


def test_a_rule_that_fails_in_play_stops_the_game(make_game):
    state = make_game("flow: [{choose: a, by: first_player}]\nactions:\n  a: {do: [say: '{pile[0]}']}").start(0)
    with pytest.raises(cardforge.RulesetError, match=r"game\.yaml:3:"):
        state.apply("a")
    with pytest.raises(cardforge.IllegalMove, match="rules failed"):
        state.apply("a")


@pytest.mark.parametrize(
    "steps",
    [
        "{let: spots, be: range(20000)}, {repeat: 60, do: [say: '{sum(n for n in spots)}']}",
        "{let: hands, be: 'subsets(many[:40], 3)'}, {repeat: 150, do: [say: '{sum(1 for h in hands)}']}",
        "{repeat: 3000, do: [{move: many, to: pile}, {move: pile, to: many}]}",
        "{move: many, to: first_player.a}, "
        "{repeat: 3000, do: [{move: a, to: first_player.b}, {move: b, to: first_player.a}]}",
    ],
)
def test_each_item_and_card_counts_against_the_limit_on_steps(problems, steps):
    found = problems(f"""
        decks: {{big: {{each: {{n: 1 to 200}}, name: "n{{n}}"}}}}
        zones:
          many: {{starts_with: big, seen_by: all}}
          a: {{per_player: true, seen_by: all}}
          b: {{per_player: true, seen_by: all}}
        flow: [{steps}]
        """)
    assert "limit of 1,000,000 steps" in found[0].message
