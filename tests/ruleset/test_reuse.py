"""`extends`, `include` and `replace`, from a designer's own folder."""

import pytest

import cardforge

BASE = """
    format: 1
    name: base
    players: 2
    options:
      target: {default: 10, min: 1}
      short: false
    data:
      colors: [red, blue]
      prices: {small: 1, large: 3}
    vars:
      coins: {per_player: true, start: 5}
      round: 1
    define:
      double(n): n * 2
    flow:
      - phase: opening
        say: Hello.
      - call: middle
      - {choose: pay(2), by: first_player}
    procedures:
      middle:
        phase: middle
        if: round == 1
        say: Round {double(round)}.
    actions:
      pay(amount):
        tell: Pays {amount}.
        do: [{add: -amount, to: me.coins}]
    """


@pytest.fixture(autouse=True)
def base(folder):
    folder.write("base.yaml", BASE)


def test_a_house_rule_extends_an_installed_game(folder):
    game = folder.load("""
        extends: hearts
        options: {target: 50}
        decks:
          pack:
            fields:
              points: -10 if name == 'JD' else 1 if suit == 'H' else 0
        replace:
          exchange: {say: No passing.}
        """)
    assert (game.name, game.options["target"], game.cards["JD"].points) == ("game", 50, -10)
    state = game.start(0)
    assert [str(move) for move in state.moves(state.to_act[0])] == ["play 2C"]
    assert cardforge.load("hearts").cards["JD"].points == 0


def test_the_standard_pack_has_52_cards_with_aces_high(folder):
    text = """
        include: standard-pack
        zones:
          stock: {starts_with: pack, seen_by: all}
        flow:
          - say: "{len(stock)} {highest(where(stock, suit='S'), 'rank')} {lowest(where(stock, suit='H'), 'rank')}"
        """
    assert folder.log(text) == ["52 AS 2H"]
    ranks = [*map(str, range(2, 11)), *"JQKA"]
    assert set(folder.load(text).cards) == {rank + suit for rank in ranks for suit in "CDHS"}


def test_the_standard_pack_can_be_shortened(folder):
    game = folder.load("include: standard-pack\ndecks:\n  pack:\n    each: {rank: [7, 8, 9, 10, J, Q, K, A]}")
    assert (len(game.cards), "7C" in game.cards, "6C" in game.cards) == (32, True, False)


def test_mappings_merge_lists_replace_and_null_removes(folder):
    game = folder.load("""
        extends: base.yaml
        options: {short: null}
        data:
          colors: [green]
          prices: {large: 4, small: ~, huge: 9}
        """)
    assert (dict(game.options), game.data["colors"]) == ({"target": 10}, ("green",))
    assert dict(game.data["prices"]) == {"large": 4, "huge": 9}


def test_a_short_form_changes_only_the_value(folder):
    text = "extends: base.yaml\noptions: {target: 3}\nvars: {coins: 7}"
    assert folder.variables(text) == {"coins": [7, 7], "round": 1}
    with pytest.raises(cardforge.SetupError, match="at least 1"):
        folder.load(text, options={"target": 0})


def test_a_long_form_adds_to_a_short_one(folder):
    assert folder.load("extends: base.yaml\noptions:\n  short: {help: Play less.}").options["short"] is False


def test_a_section_with_nothing_under_it_changes_nothing(folder):
    assert folder.variables("extends: base.yaml\nvars:\n  # coins: 7\nreplace:") == {"coins": [5, 5], "round": 1}


def test_a_single_step_is_replaced_whole(folder):
    text = "extends: base.yaml\nvars: {round: 2}\nprocedures:\n  middle: {say: Always.}"
    assert folder.log(text) == ["Hello.", "Always."]


def test_parameters_may_be_renamed_or_left_unsaid(folder):
    text = "extends: base.yaml\ndefine:\n  double(x): x * 3\nactions:\n  pay: {tell: 'Spends {amount}.'}"
    state = folder.load(text).start(0)
    state.apply("pay")
    assert list(state.view(0).log())[:3] == ["Hello.", "Round 3.", "Spends 2."]


@pytest.mark.parametrize(
    ("replacement", "log"),
    [
        ("opening: {say: Hi.}", ["Hi.", "Round 2."]),
        ("opening: [say: One., say: Two.]", ["One.", "Two.", "Round 2."]),
        ("opening: null", ["Round 2."]),
        ("opening: [stop: opening, say: Never.]", ["Round 2."]),
        ("middle: {say: Midway.}", ["Hello.", "Midway."]),
    ],
)
def test_replace_swaps_a_phase(folder, replacement, log):
    assert folder.log(f"extends: base.yaml\nreplace:\n  {replacement}") == log


def test_an_included_house_rule_changes_the_extended_game(folder):
    folder.write("quiet.yaml", "options: {short: null}\nreplace: {opening: {say: Shh.}}")
    text = "extends: base.yaml\ninclude: quiet.yaml"
    assert (folder.log(text), dict(folder.load(text).options)) == (["Shh.", "Round 2."], {"target": 10})


def test_a_part_included_twice_undoes_no_change(folder):
    folder.write("short.yaml", "include: standard-pack\ndecks: {pack: {each: {rank: [K, A]}}}")
    folder.write("points.yaml", "include: standard-pack\ndecks: {pack: {fields: {points: 1}}}")
    game = folder.load("include: [short.yaml, points.yaml]")
    assert [card.points for card in game.cards.values()] == [1] * 8


def test_later_files_win(folder):
    folder.write("a.yaml", "vars: {x: 1, y: 1, z: 1}")
    folder.write("b.yml", "vars: {y: 2, z: 2}")
    assert folder.variables("include: [a.yaml, b.yml]\nvars: {z: 3}") == {"x": 1, "y": 2, "z": 3}


def test_a_part_names_files_from_its_own_place(folder, monkeypatch):
    folder.write("parts/deck.yaml", "include: ../shared.yaml\ndecks: {pack: {rows: cards.csv}}")
    folder.write("parts/cards.csv", "name\nKnight\n")
    folder.write("shared.yaml", "title: Shared")
    folder.write("game.yaml", folder.completed("include: parts/deck.yaml"))
    monkeypatch.chdir(folder.path / "parts")
    game = cardforge.load("../game.yaml")
    assert (game.title, list(game.cards)) == ("Shared", ["Knight"])


def test_a_mistake_is_placed_in_the_file_that_has_it(folder):
    part = folder.write("part.yaml", "vars:\n  x: unheard_of")
    assert folder.problem("include: part.yaml")[:3] == (str(part), 2, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: harts", "did you mean 'hearts'?"),
        ("extends: base", "did you mean 'base.yaml'?"),
        ("extends: bse.yaml", "did you mean 'base.yaml'?"),
        ("extends: hearts.yaml", "for the installed one, write 'hearts'"),
        ("extends: [base.yaml, hearts]", "only one"),
        ("extends: game.yaml", "in a circle"),
        ("include: loop.yaml", "in a circle"),
        ("include: ../other.yaml", "outside the ruleset's folder"),
        ("extends: base.yaml\noptions: {targt: null}", "no 'targt' to remove; did you mean 'target'?"),
        ("extends: base.yaml\nreplace: {openin: {say: Hi.}}", "did you mean 'opening'?"),
        ("extends: base.yaml\nreplace: {opening: {say: Hi.}}\nflow: [say: New.]", "has no effect"),
        ("extends: base.yaml\nreplace: [opening]", "names of phases"),
        ("extends: base.yaml\ndata: {colours+: [pink]}", "no 'colours' to add to; did you mean 'colors'?"),
        ("extends: base.yaml\nplayers+: 1", "'players' is not one"),
        ("extends: base.yaml\ndata: {colors+: pink}", "takes a list"),
    ],
)
def test_a_mistake_in_reuse_is_explained(folder, text, cause):
    folder.write("loop.yaml", "include: game.yaml")
    assert cause in folder.problem(text).message


def test_a_link_or_a_full_path_does_not_lead_out_of_the_folder(folder):
    inner = folder.write("inner/game.yaml", "extends: link.yaml")
    (inner.parent / "link.yaml").symlink_to(folder.path / "base.yaml")
    for path in (inner, folder.write("inner/full.yaml", f"extends: {folder.path / 'base.yaml'}")):
        with pytest.raises(cardforge.RulesetError, match="outside the ruleset's folder"):
            cardforge.load(path)


def test_a_plus_adds_to_an_inherited_list(folder):
    folder.write("more.yaml", "data:\n  colors+: [green]\nprocedures:\n  middle+: {say: And more.}")
    text = "extends: base.yaml\ninclude: more.yaml\ndata:\n  colors+: [pink]\n  prices: {XL+: 5}"
    game = folder.load(text)
    assert (game.data["colors"], game.data["prices"]["XL+"]) == (("red", "blue", "green", "pink"), 5)
    assert folder.log(text) == ["Hello.", "Round 2.", "And more."]


def test_a_plus_adds_cards_and_steps(folder):
    folder.write("cards.yaml", "decks: {pack: {rows: [ace], copies: 2}}")
    game = folder.load("""
        extends: base.yaml
        include: cards.yaml
        decks:
          pack:
            rows+: [joker]
        actions:
          pay:
            do+: [say: Thanks.]
        flow+: [say: Goodbye.]
        """)
    state = game.start(0)
    state.apply("pay")
    assert (list(game.cards), state.to_dict()["vars"]["coins"]) == (["ace", "joker"], [3, 5])
    assert list(state.view(0).log())[2:5] == ["Pays 2.", "Thanks.", "Goodbye."]
