import pytest

from support import play


def test_lines_are_scored_by_steps_or_at_the_end_or_live(make_game):
    state = make_game("""
        vars: {chips: {per_player: true, start: 5}, round: 2}
        flow:
          - repeat: 2
            do: [score: each_time]
          - {score: prizes, points: 7, to: "players[1:]"}
          - score: round_{round}
          - {choose: spend, by: first_player}
        actions:
          spend: {do: [{add: -2, to: me.chips}, {score: prizes, points: 1}]}
        scoring:
          lines:
            each_time: me.seat
            prizes:
            round_1: 100
            round_2: 20
            chips: {points: me.chips, live: true}
            last: 1000
        """).start(0)
    assert state.view(0).scores == (25, 34, 36)
    result = play(state, "spend").result
    assert result.lines[0] == {"each_time": 0, "prizes": 1, "round_1": 0, "round_2": 20, "chips": 3, "last": 1000}
    assert (result.scores, result.winners) == ((1024, 1034, 1036), (2,))


def test_everyones_points_are_worked_out_before_any_are_added(make_game):
    game = make_game("flow: [score: a, score: a]\nscoring:\n  lines:\n    a: 1 + sum(p.score for p in players)")
    assert game.start(0).result.scores == (5, 5, 5)


@pytest.mark.parametrize(
    ("scoring", "winners", "tie_break"),
    [
        ("{}", (0, 1, 2), None),
        ("{lines: {a: me.seat}, wins: lowest}", (0,), None),
        ("{lines: {a: me.seat}, wins: me.score > 0}", (1, 2), None),
        ("{wins: false}", (), None),
        ("{lines: {a: me.seat > 0}, ties: {Same: 1, Earlier: -me.seat, Later: me.seat}}", (1,), "Earlier"),
        ("{ties: {Odd: me.seat != 1}}", (0, 2), "Odd"),
    ],
)
def test_who_wins(make_game, scoring, winners, tie_break):
    result = make_game(f"scoring: {scoring}").start(0).result
    assert (result.winners, result.tie_break) == (winners, tie_break)


def test_a_line_can_be_itemised(make_game):
    result = (
        make_game("""
        flow: [{deal: 3, from: deck, to: first_player.hand}]
        scoring:
          lines:
            cards: {for: card in me.hand, points: -card.value, note: "the {card}"}
        """)
        .start(0)
        .result
    )
    assert result.scores == (-23, 0, 0)
    assert result.notes == ({"cards": [("the 3H", -3), ("the JH", -10), ("the AH", -10)]}, {}, {})


@pytest.mark.parametrize(
    ("second", "winners", "tie_break"), [("[0, 1, 9, 0]", (0, 2), "Second"), ("[0, 1, 1, 0]", (0, 1, 2, 3), None)]
)
def test_a_team_stays_whole_through_the_tie_breaks(make_game, second, winners, tie_break):
    ties = f"{{First: '[3, 3, 1, 1][me]', Second: '{second}[me]'}}"
    result = make_game(f"players: 4\nteams: 2\nscoring: {{lines: {{level: 1}}, ties: {ties}}}").start(0).result
    assert (result.winners, result.tie_break) == (winners, tie_break)


def test_teams_share_points_zones_and_the_win(make_game):
    state = make_game("""
        players: 4
        teams: 2
        zones: {kitty: {per_team: true, seen_by: owner}}
        vars: {bags: {per_team: true, start: 0}}
        flow:
          - {deal: 1, from: deck, to: "players[3].kitty"}
          - {add: 4, to: "players[2].bags"}
        scoring:
          lines:
            own: me.seat
            bags: {points: me.bags, per_team: true}
            live: {points: 1, live: true}
        """).start(0)
    assert state.result.lines[0] == state.result.lines[2] == {"own": 2, "bags": 4, "live": 2}
    assert (state.result.scores, state.result.winners) == ((8, 6, 8, 6), (0, 2))
    assert [len(state.view(seat).to_dict()["zones"]["kitty"][1]["cards"]) for seat in range(4)] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("flow: [score: trick]\nscoring: {lines: {tricks: 1}}", "did you mean 'tricks'?"),
        ("flow: [score: a]\nscoring: {lines: {a: }}", "has no formula"),
        ("flow: [{score: a, points: 1}]\nscoring: {lines: {a: }}", "say who gets"),
        ("flow: [score: a]\nscoring: {lines: {a: {points: 1, live: true}}}", "is live"),
        ("scoring: {lines: {a: {points: me.score, live: true}}}", "its own result"),
        ("scoring: {lines: {a: me}}", "a player is not a number"),
        ("scoring: {lines: {a: {hook: bonus}}}", "scoring hook 'bonus'"),
    ],
)
def test_mistake(problems, rules, message):
    [problem] = problems(rules)
    assert message in problem.message
