"""What a strategy chooses, and what is said of its mistakes."""

import pickle

import pytest

import cardforge
from cardforge.bots.lookup import bots_to_offer
from cardforge.lab.check.checker import check
from support import play, run, write_ruleset

# The first player holds JH and AH, and the pile has 3H.
TABLE = """
flow:
  - {deal: 2, from: deck, to: first_player.hand}
  - {deal: 1, from: deck, to: pile}
  - {each_player: players, do: [choose: "lay, bid(2), name_suit, name_number, wait"]}
actions:
  lay: {pick: {card: me.hand}, do: [{move: card, to: pile}]}
  bid(least): {pick: {amount: "range(least, 6)"}}
  name_suit: {name: say, pick: {suit: "['C', 'H']"}}
  name_number: {name: say, pick: {number: 1 to 3}}
  wait: {}
define:
  twice(n): 2 * n
"""
FIRST_LINE = TABLE.lstrip().count("\n") + 1


def with_strategy(preferences, name="mine"):
    return f"{TABLE}strategies:\n  {name}: {preferences}\n"


def chosen(game, name="mine", seed=0):
    return str(cardforge.bot(name, game, seed).choose(game.start(0).view(0)))


@pytest.mark.parametrize(
    ("preferences", "move"),
    [
        ("[lay AH, wait]", "lay AH"),
        ("[lay 2C, wait]", "wait"),
        ("[lay ah]", "lay AH"),
        ("[lay]", "lay JH"),
        ("[bid 9, bid 4]", "bid 4"),
        ("[say 2]", "say 2"),
        ("[say H]", "say H"),
        ("[{choose: lay, if: card.rank > 'J'}]", "lay AH"),
        ("[{choose: lay, if: not pile}, wait]", "wait"),
        ("[{choose: lay, highest: card.rank}]", "lay AH"),
        ("[{choose: lay, highest: card.value}]", "lay JH"),
        ("[{choose: bid, if: amount > least, lowest: amount}]", "bid 3"),
        ("[{choose: bid, highest: '[amount % 2, -amount]'}]", "bid 3"),
        ("[{choose: bid, if: amount == twice(len(me.hand))}]", "bid 4"),
        ("[{choose: say, lowest: number}]", "say 1"),
        ("[{choose: say, highest: 5 if suit == top(pile).suit else number or 0}]", "say H"),
        ("{define: {odd(n): n % 2}, prefer: [{choose: bid, if: odd(amount), highest: amount}]}", "bid 5"),
    ],
)
def test_the_first_preference_that_allows_a_move_decides(make_game, preferences, move):
    assert chosen(make_game(with_strategy(preferences))) == move


def test_where_none_applies_its_seed_decides(make_game):
    game = make_game(with_strategy("[lay 2C]"))
    moves = [chosen(game, seed=seed) for seed in range(10)]
    assert len(set(moves)) > 3
    assert moves == [chosen(game, seed=seed) for seed in range(10)]


def test_only_a_best_move_of_a_preference_gets_its_reason(make_game):
    game = make_game(
        with_strategy("[{choose: bid, highest: amount, why: 'adds {amount - least}'}, {choose: wait, why: rests}]")
    )
    bot, view = cardforge.bot("mine", game), game.start(0).view(0)
    reasons = [bot.explain(view, view.read_move(move)) for move in ("bid 5", "bid 4", "wait", "lay AH")]
    assert reasons == ["adds 3", "", "rests", ""]


def test_search_improves_on_a_heuristic_only_with_moves_that_it_allows(make_game):
    rules = with_strategy("[{choose: bid, if: amount < 5, lowest: amount}]", "heuristic")
    rules = rules.replace('6)"}}', '6)"}, do: [{score: bids, points: amount}]}')
    assert chosen(make_game(f"{rules}scoring: {{lines: {{bids: {{}}}}}}"), "search") == "bid 4"


@pytest.mark.parametrize(
    ("preferences", "message"),
    [
        ("[lya]", "there is no action 'lya'; did you mean 'lay'?"),
        ("[name_suit]", "write 'say', as players do"),
        ("[lay AHH]", "'AHH' is not a choice for the card; did you mean 'AH'?"),
        ("[bid lots]", "'lots' is not a choice for the amount"),
        ("[wait here]", "'wait' has no pick for 'here'"),
        ("[{choose: lay, if: amount}]", "unknown name 'amount'"),
        ("[{choose: lay, highest: card.rnak}]", "no card has a 'rnak'"),
        ("[{choose: lay, why: 'is {crad}'}]", "unknown name 'crad'"),
        ("[{choose: bid, highest: amount, lowest: amount}]", "either 'highest' or 'lowest'"),
        ("{define: {pile: 1}, prefer: [wait]}", "the rules already have a 'pile'"),
        ("{define: {unused: nonsense}, prefer: [wait]}", "unknown name 'nonsense'"),
    ],
)
def test_a_mistake_is_reported_at_its_line(problems, preferences, message):
    (problem,) = problems(with_strategy(preferences))
    assert (problem.line, message in problem.message) == (FIRST_LINE + 1, True), problem


@pytest.mark.parametrize("name", ["human", "search", "big money", "search:5"])
def test_a_name_must_be_fit_for_a_seat(problems, name):
    assert [problem.line for problem in problems(with_strategy("[wait]", name))] == [FIRST_LINE + 1]


def test_the_rules_cannot_ask_what_a_bot_knows(problems):
    assert "only a strategy" in problems("flow: [say: '{known(deck)}']")[0].message


def test_check_plays_each_strategy(make_game):
    rules = with_strategy("[{choose: wait, if: top(deck).value > 2}]")
    report = make_game(rules.replace("deal: 1, from: deck, to: pile", "shuffle: deck"), load=check, seeds=[0])
    ((problem, _, seed),) = report.errors
    assert (problem.line, seed, "cannot be seen" in problem.message) == (FIRST_LINE + 1, 0, True)


def test_check_warns_of_a_strategy_that_never_ends_the_game(make_game):
    rules = "flow: [{turns: first_player, do: [choose: 'go, end']}]\nactions: {go: {}, end: {do: [stop: game]}}"
    report = make_game(f"{rules}\nstrategies: {{idle: go}}", load=check, seeds=[0], max_decisions=50)
    assert (report.errors, [warning.line for warning in report.warnings]) == ([], [3])


def test_another_file_adds_replaces_lengthens_and_removes_strategies(make_game, tmp_path):
    make_game(f"{TABLE}strategies: {{a: [wait], b: [lay 2C], c: [wait], d: [wait]}}")
    more = "extends: game.yaml\nstrategies: {a: [bid 3], b: {prefer+: [bid 4]}, c: null, e: [bid 5]}"
    game = cardforge.load(write_ruleset(tmp_path, more, "more.yaml"))
    assert [chosen(game, name) for name in "abde"] == ["bid 3", "bid 4", "wait", "bid 5"]
    assert {*"abcde"} - {*bots_to_offer(game)} == {"c"}


@pytest.mark.parametrize("change", ["vars: {low: 0}", "zones: {pile: {seen_by: nobody}}"])
def test_a_game_is_not_broken_by_the_heuristic_of_one_that_it_extends(make_game, tmp_path, change):
    rules = with_strategy("{define: {low: top(pile).value}, prefer: [{choose: wait, if: low}]}", "heuristic")
    make_game(rules.replace("flow:", "flow:\n  - shuffle: deck"))
    path = write_ruleset(tmp_path, f"extends: game.yaml\n{change}", "more.yaml")
    game = cardforge.load(path)
    view = game.start(0).view(0)
    assert cardforge.bot("heuristic", game).choose(view) in view.moves()
    assert ["the strategy 'heuristic'" in warning.message for warning in check(path, seeds=[0]).warnings] == [True]


def test_a_plugins_bot_of_the_same_name_comes_first(make_game, tmp_path):
    plugin = tmp_path / "own.py"
    bot = "class Bot:\n    def choose(self, view):\n        return view.read_move('bid 2')\n"
    plugin.write_text(f"{bot}def register(plugin):\n    plugin.bot('mine', lambda game, seed: Bot())\n")
    assert chosen(make_game(with_strategy("[wait]"), plugins=[plugin])) == "bid 2"


def test_a_pickled_game_has_its_strategies(make_game):
    _, (_, recipe) = make_game(with_strategy("[bid 4]")).__reduce__()
    assert chosen(cardforge.Game._unpickle(b"another process", pickle.loads(pickle.dumps(recipe)))) == "bid 4"


def test_a_save_resumes_with_its_strategy_seats_once_the_file_has_gone(make_game, tmp_path):
    state = play(make_game(with_strategy("[bid 4]")).start(0), "wait")
    cardforge.save(state, tmp_path / "saved.json", ["human", "mine", "mine"])
    (tmp_path / "game.yaml").unlink()
    assert run("resume", tmp_path / "saved.json").exit_code == 0
    assert [str(move) for _, move in cardforge.restore(tmp_path / "saved.json").history] == ["wait", "bid 4", "bid 4"]
