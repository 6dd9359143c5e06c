"""Positions whose best move is worked out by hand."""

import io
import random
import textwrap
import time
from contextlib import suppress

import pytest
from rich.console import Console

import cardforge
from cardforge.bots.lookup import CLOCK_SECONDS, seated_bot
from cardforge.bots.search.budget import Budget, Meter
from cardforge.bots.search.judge import Judge
from cardforge.bots.search.playouts import Playouts, Reach
from cardforge.bots.search.policies import ChancePolicy
from cardforge.bots.search.tree import Forest
from cardforge.lab.scenarios.arrange import arrange
from cardforge.session.match import Match
from cardforge.terminal.keyboard.prompt import Left, Prompt
from cardforge.terminal.play.loop import PlayLoop
from support import SHORT, load, play


def choices(game, state, name="search", seat=None, seeds=3):
    view = state.view(state.to_act[0] if seat is None else seat)
    return {str(cardforge.bot(name, game, seed).choose(view)) for seed in range(seeds)}


def pick_a_number(scoring, more=""):
    return f"""
        {more}
        flow: [{{by: first_player, choose: take}}]
        actions:
          take:
            pick: {{number: "range(1, 6)"}}
            do: [{{score: points, points: number}}]
        scoring: {{{scoring}, lines: {{points: {{help: Taken.}}}}}}
    """


@pytest.mark.parametrize("name", ["search", "heuristic"])
@pytest.mark.parametrize(
    ("wins", "best"),
    [("highest", "take 5"), ("lowest", "take 1"), ("me.score == 3", "take 3"), ("players[0].score == 2", "take 2")],
)
def test_it_plays_for_the_rules_own_way_of_winning(make_game, name, wins, best):
    game = make_game(pick_a_number(f'wins: "{wins}"'))
    assert choices(game, game.start(0), name) == {best}


def test_it_plays_alone(make_game):
    game = make_game(pick_a_number("wins: lowest", "players: 1"))
    assert choices(game, game.start(0)) == {"take 1"}


def test_a_tie_break_can_be_all_that_decides(make_game):
    game = make_game("""
        vars: {height: {per_player: true, start: 3}}
        flow: [{by: first_player, choose: climb}]
        actions: {climb: {pick: {number: "range(1, 5)"}, do: [{set: me.height, to: number}]}}
        scoring: {ties: {Highest: me.height}}
    """)
    assert choices(game, game.start(0)) == {"climb 4"}


def test_it_gives_points_to_its_partner(make_game):
    game = make_game("""
        players: 4
        teams: 2
        flow: [{by: "players[1]", choose: give}]
        actions: {give: {pick: {player: others}, do: [{score: points, points: 1, to: player}]}}
        scoring: {lines: {points: {help: Given.}}}
    """)
    assert choices(game, game.start(0)) == {"give P4"}


TRAP = """
    players: 2
    flow: [{by: first_player, choose: "settle, dare"}]
    actions:
      settle: {do: [{score: points, points: 1}]}
      dare: {do: [{by: after(me), choose: answer}]}
      answer:
        pick: {number: "range(1, 6)"}
        do: [{score: points, points: 3 if number == 4 else -3}]
    scoring: {lines: {points: {help: Won.}}}
"""


def test_it_expects_the_one_good_answer(make_game):
    """Daring gains 3 against four answers of five, and loses 3 to the fifth."""
    game = make_game(TRAP)
    assert choices(game, game.start(0), "search:400") == {"settle"}


def test_an_opponent_cannot_answer_a_choice_made_at_once(make_game):
    """Hiding wins 3 unless the other guesses which of three places, and then loses 1: better than a tie."""
    game = make_game("""
        players: 2
        vars: {place: {per_player: true, start: 0}}
        flow: [{by: first_player, choose: "settle, hide"}]
        actions:
          settle: {do: [{score: points, points: 0}]}
          hide:
            do:
              - {at_once: players, choose: point}
              - {score: points, points: "-1 if me.place == after(me).place else 3"}
          point: {pick: {number: "range(1, 4)"}, do: [{set: me.place, to: number}]}
        scoring: {lines: {points: {help: Won.}}}
    """)
    assert choices(game, game.start(0), "search:600") == {"hide"}


def test_one_round_of_playouts_is_one_trial_of_a_rivals_choice_made_at_once():
    """Thirteen bids are tried against one bid of the rival's, which is one trial of that bid and not thirteen."""
    game = load("goofspiel", 2)
    view, forest, policy = game.start(0).view(0), Forest(game, patience=2), ChancePolicy(game)
    playouts = Playouts(0, view.sample, Judge(game), Meter(Budget(100)), random.Random(0))
    playouts.compare(view.moves(), policy, forest, Reach(moves=26, turns=26))
    (node,) = forest.roots[1].children.values()
    assert node.visits == 1
    assert [count for count, _ in node.tries.values()] == [pytest.approx(1)]


def test_it_does_not_count_on_knowing_a_hidden_card_later(make_game):
    """Guessing the rank of a hidden card wins one time in four. A search that peeked below the root would try it."""
    game = make_game("""
        players: 2
        flow: [{shuffle: deck}, {by: first_player, choose: "settle, dare"}]
        actions:
          settle: {do: [{score: points, points: 0}]}
          dare: {do: [choose: guess]}
          guess:
            pick: {rank: "[2, 3, 'J', 'A']"}
            do:
              - {deal: 1, from: deck, to: pile}
              - {score: points, points: 1 if top(pile).rank == rank else -1}
        scoring: {lines: {points: {help: Won.}}}
    """)
    assert choices(game, game.start(0), "search:400") == {"settle"}


def test_it_finds_the_best_of_more_moves_than_it_can_try(make_game):
    """Three of twenty cards make 1,140 moves. Only 23 of them add up to 51 or more."""
    game = make_game("""
        decks: {numbers: {each: {size: "range(1, 21)"}}}
        zones: {row: {starts_with: numbers, seen_by: all}}
        flow: [{by: first_player, choose: take}]
        actions:
          take:
            pick: {cards: {from: row, count: 3}}
            do: [{score: points, points: sum(c.size for c in cards)}]
        scoring: {lines: {points: {help: Taken.}}}
    """)
    for move in choices(game, game.start(0), "search:150", seeds=5):
        assert sum(map(int, move.split()[1:])) >= 51


def test_a_game_too_long_to_play_out_is_judged_by_what_its_lines_would_score(make_game):
    game = make_game("""
        vars: {debt: {per_player: true, start: 0}}
        flow:
          - repeat: 1000
            do: [{each_player: players, do: [choose: borrow]}]
        actions: {borrow: {pick: {number: "range(1, 6)"}, do: [{add: number, to: me.debt}]}}
        scoring: {lines: {debts: -me.debt}}
    """)
    assert choices(game, game.start(0)) == choices(game, game.start(0), "heuristic") == {"borrow 1"}


@pytest.mark.parametrize("name", ["search", "search:400"])
def test_points_taken_early_are_worth_no_more_than_points_lost_later(make_game, name):
    """Borrowing brings 10 now and costs 11 at the end. The game is won either way."""
    game = make_game("""
        players: 2
        vars: {debt: 0}
        flow:
          - {by: first_player, choose: "borrow, wait"}
          - repeat: 3
            do: [{each_player: players, do: [choose: wait]}]
          - {score: points, points: 5 - debt, to: first_player}
        actions:
          borrow: {do: [{score: points, points: 10}, {set: debt, to: 11}]}
          wait: {help: Do nothing.}
        scoring: {lines: {points: {help: Won.}}}
    """)
    assert choices(game, game.start(0), name) == {"wait"}


def test_playouts_of_two_first_cards_differ_only_where_those_cards_are_played():
    game = load("goofspiel", 2)
    policy = ChancePolicy(game)

    def bids_after(first):
        state = game.start(0)
        choose = policy.begin(0, state.view(0).read_move(first), state.moves(0))
        state.apply(first, 0)
        while state.result is None:
            seat = state.to_act[0]
            state.apply(choose(state, seat, state.moves(seat)), seat)
        return [card.value for card in state.view(0).zone("played").cards]

    for seed in range(10):
        policy.reseed(seed)
        assert sum(one != other for one, other in zip(bids_after("bid 1"), bids_after("bid 2"), strict=True)) <= 3


def test_a_rule_that_fails_in_a_playout_does_not_stop_the_bot(make_game):
    game = make_game(pick_a_number("wins: highest").replace("points: number", "points: 12 // (number - 1)"))
    assert choices(game, game.start(0)) == {"take 2"}


@pytest.mark.parametrize(("mine", "theirs", "best"), [("K", "Q", "call"), ("J", "Q", "fold")])
def test_kuhn_poker_facing_a_bet(mine, theirs, best):
    game = load("kuhn-poker")
    state = play(arrange(game, "betting", {"hand": {0: theirs, 1: mine}}), "bet")
    assert choices(game, state) == {best}


def test_hearts_it_drops_the_queen_of_spades_when_it_cannot_follow():
    game = load("hearts", target=0)
    hands = {
        0: "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AH",
        1: "AC 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD 2H",
        2: "QS KD AD 3H 4H 5H 6H 7H 8H 9H 10H JH QH",
        3: "2S 3S 4S 5S 6S 7S 8S 9S 10S JS KS AS KH",
    }
    state = play(arrange(game, "tricks", {"hand": hands}), "play 2C", "play AC", "play AD", "play KS")
    play(state, "play 2D", "play KD", "play KH", "play 3C", "play 3H", "play 2S", "play AH", "play 2H", "play 4C")
    play(state, "play QD")
    assert choices(game, state, "search:300", seeds=2) == {"play QS"}


def test_the_same_view_and_seed_give_the_same_move_whatever_is_hidden():
    game = load("goofspiel", 2)
    views = [play(game.start(4), f"bid {bid}").view(1) for bid in (1, 7, 13)]
    by_seed = [{str(cardforge.bot("search:20", game, seed).choose(view)) for view in views} for seed in range(4)]
    assert all(len(moves) == 1 for moves in by_seed)
    assert len(set.union(*by_seed)) > 1


def test_a_seat_with_no_move_is_told_so():
    game = load("kuhn-poker")
    with pytest.raises(cardforge.IllegalMove, match="Seat 1 has no move"):
        cardforge.bot("search", game).choose(game.start(0).view(1))


def test_only_the_tables_search_reads_the_clock(monkeypatch):
    game, ticks, deals = load("kuhn-poker"), iter(range(10**6)), []
    sample = cardforge.View.sample
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks) / 10)
    monkeypatch.setattr(cardforge.View, "sample", lambda view, seed: deals.append(seed) or sample(view, seed))

    def deals_of(bot):
        deals.clear()
        bot.choose(game.start(0).view(0))
        return len(deals)

    assert deals_of(seated_bot("search", game, 0, 0, seconds=CLOCK_SECONDS)) < 10
    assert (
        50
        <= deals_of(seated_bot("search:100", game, 0, 0, seconds=CLOCK_SECONDS))
        == deals_of(cardforge.bot("search", game))
        < 55
    )


def guided(make_game, tmp_path, rules, prefers):
    plugin = tmp_path / "guide.py"
    plugin.write_text(
        textwrap.dedent(f"""
            class Guide:
                def __init__(self, game, seed): pass
                def choose(self, view): return next(move for move in view.moves() if str(move) in {prefers!r})
            def register(plugin): plugin.bot("heuristic", Guide)
        """)
    )
    return make_game(rules, plugins=[plugin])


def test_it_overrules_a_plugins_heuristic_when_another_move_is_better(make_game, tmp_path):
    game = guided(make_game, tmp_path, pick_a_number("wins: highest"), ["take 2"])
    assert choices(game, game.start(0), "heuristic") == {"take 2"}
    assert choices(game, game.start(0)) == {"take 5"}


def test_it_follows_a_plugins_heuristic_between_equal_moves(make_game, tmp_path):
    rules = pick_a_number("wins: highest").replace("points: number", "points: 1")
    game = guided(make_game, tmp_path, rules, ["take 2"])
    assert choices(game, game.start(0)) == {"take 2"}


def test_playouts_are_played_by_a_plugins_heuristic(make_game, tmp_path):
    game = guided(make_game, tmp_path, TRAP, ["dare", "answer 4"])
    assert choices(game, game.start(0), "search:30") == {"settle"}


@pytest.mark.parametrize("name", cardforge.games())
def test_it_makes_legal_moves_early_and_late_in_every_game(name):
    game = load(name, **SHORT.get(name, {}))
    search, other = cardforge.bot("search:3", game), cardforge.bot("random", game)
    state, decisions = game.start(1), 0
    while state.result is None and decisions < 200:
        view = state.view(state.to_act[-1])
        move = (other if decisions % 15 else search).choose(view)
        assert move in view.moves()
        state.apply(move, view.seat)
        decisions += 1


@pytest.mark.parametrize(
    ("is_keyboard", "seats", "by_the_clock"),
    [(True, ["search", "human"], True), (False, ["search", "human"], False), (True, ["search", "random"], False)],
)
def test_the_clock_counts_only_for_a_person_at_a_keyboard(monkeypatch, is_keyboard, seats, by_the_clock):
    """With a clock that races, a search by the clock has time for few deals. Its usual budget pays for 50."""
    typed, ticks, deals, sample = io.StringIO(), iter(range(10**6)), [], cardforge.View.sample
    typed.isatty = lambda: is_keyboard
    monkeypatch.setattr("sys.stdin", typed)
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks) / 10)
    monkeypatch.setattr(cardforge.View, "sample", lambda view, seed: deals.append(seed) or sample(view, seed))
    prompt = Prompt(Console(file=io.StringIO()))
    with Match.new(load("kuhn-poker"), seats, 1, prompt.presence) as match, suppress(Left):
        PlayLoop(prompt, match).play()
    assert 0 < len(deals) < 10 if by_the_clock else len(deals) >= 50
