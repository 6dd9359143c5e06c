"""Cards by action, measures, and variants against each other, for the games in conftest.py."""

import pytest
from click.testing import CliRunner
from lab.simulation.conftest import SHOP, by_name, read_rows

from cardforge.cli import main

pytestmark = pytest.mark.usefixtures("in_process")

FEW = ("--games", 20, "--skill-games", 0)
# A list is worth its one card, and the first seat a point more.
LISTS = """
    format: 1
    players: 2
    options:
      one: {default: weak, choices: [weak, fair, strong]}
      two: {default: weak, choices: [weak, fair, strong]}
    data:
      lists: {weak: {c1: 1}, fair: {c2: 1}, strong: {c4: 1}}
    decks:
      pool: {each: {value: [1, 2, 4]}, name: "c{value}"}
    zones:
      deck: {per_player: true, seen_by: all, starts_with: "deck_list(lists, [one, two][me])"}
    flow: []
    scoring:
      lines:
        power: top(me.deck).value + 1 - me.seat
"""


def words(text):
    return " ".join(text.split())


def changes_in(things):
    return {one["name"]: (one["before"], one["after"], one["change"]["value"]) for one in things}


def test_a_card_is_counted_in_each_action(simulate):
    cards = by_name(simulate("shop.yaml", *FEW, "--json")["variants"][0]["findings"]["cards"])
    buy, drop = cards["Gem"]["actions"]
    # P1 buys three, drops one and wins; P2 buys one.
    assert (buy["name"], buy["times"]) == ("buy", {"all": 2, "winners": 3, "others": 1, "lean": 1})
    assert (buy["taken"]["wins"]["value"], buy["taken"]["lean"]) == (0.5, 0)
    assert (drop["pick"], drop["times"]["all"], drop["taken"]["wins"]["value"]) == ("cards", 0.5, 1)
    assert cards["Rock"]["actions"] == []


def test_a_card_in_play_is_counted_whatever_its_state_and_each_pick_apart(simulate, write):
    rules = """
        extends: shop.yaml
        decks: {goods: {state: {shine: 0}}}
        zones: {hand: {in_play: true}}
        actions:
          buy: {do+: [{add: 1, to: card.shine}]}
          drop: {pick: {rock: "where(shop, name='Rock')"}}
    """
    assert "Card buy drop (cards) drop (rock) Gem 2.00 0.50 - Rock - - 0.50" in words(
        simulate(write("s.yaml", rules), *FEW)
    )


def test_a_cards_field_is_compared_with_the_measures(simulate):
    flags = ["--compare", "Gem.cost=2,3", "--measure", "Rich=len(me.hand) > 1", "--csv", "games.csv"]
    cheap, dear = simulate("shop.yaml", *FEW, *flags, "--json")["variants"]
    coins, unsold, rich = cheap["findings"]["measures"]
    assert (unsold["mean"]["value"], unsold["players"], rich["is_flag"], rich["mean"]["value"]) == (9, None, True, 0.5)
    players = coins["players"]
    assert [seat["value"] for seat in players["seats"]] == [0, 1]
    assert (players["winners"], players["others"], players["lead"]["value"], players["lean"]) == (0, 1, -1, -1)
    # At 3, P1 buys two and drops one, P2 buys one, and they tie with no coins.
    changes = dear["changes"]
    assert ([side["value"] for side in changes["wins"]], changes["decisions"]["value"]) == ([0, 1], -1)
    assert changes_in(changes["measures"]) == {"Coins": (0.5, 0, -0.5), "Unsold": (9, 10, 1), "Rich": (0.5, 0, -0.5)}
    assert [(one["action"], one["before"], one["after"]) for one in changes["cards"]] == [
        ("buy", 2, 1.5),
        ("drop", 0.5, 0.5),
    ]
    assert dear["differences"]["fields"] == [{"card": "Gem", "field": "cost", "before": 2, "after": 3}]
    columns = ["option Gem.cost", "P2 measure Coins", "measure Unsold", "P1 measure Rich"]
    assert [[row[key] for key in columns] for row in read_rows("games.csv")[:2]] == [[*"2191"], ["3", "0", "10", "0"]]


def test_winners_are_set_against_the_mean_of_the_others(simulate):
    found = simulate("shop.yaml", *FEW, "--players", 3, "--measure", "Seat=me.seat * 3", "--json")["variants"][0]
    assert by_name(found["findings"]["measures"])["Seat"]["players"]["lead"]["value"] == 0 - (3 + 6) / 2


def test_two_versions_may_each_have_what_the_other_lacks(simulate, write):
    rules = SHOP.replace("Rock", "Pearl").replace("drop", "gift").replace("bin", "box")
    rules = rules.replace("  lines:\n", "  lines:\n    thrift: 5 * me.purse\n")
    rules += "  Boxed: len(box)\n  Held: len(me.hand)\noptions: {fee: 0}\n"
    flags = ["shop.yaml", *FEW, "--compare", write("new.yaml", rules), "--option", "fee=1", "--csv", "games.csv"]
    old, new = simulate(*flags, "--json")["variants"]
    assert (old["name"], old["options"], new["name"], new["options"]) == ("shop.yaml", {}, "new.yaml", {"fee": 1})
    # P2's spare coin is now worth 5, and wins by 6 to 2.
    assert [side["value"] for side in new["changes"]["wins"]] == [-1, 1]
    assert changes_in(new["changes"]["lines"]) == {"gems": (1.5, 1.5, 0)}
    assert [*changes_in(new["changes"]["measures"])] == ["Coins", "Unsold", "Held"]
    cells = [
        (row["version"], row["P2: gems"], row["P2: thrift"], row["measure Boxed"]) for row in read_rows("games.csv")
    ]
    assert cells[:2] == [("shop.yaml", "1", "", ""), ("new.yaml", "1", "5", "1")]
    printed = words(simulate(*flags))
    assert "Only shop.yaml has the card Rock; the action drop." in printed
    assert "Only new.yaml has the card Pearl; the action gift; the line thrift; the measure Boxed." in printed


def test_every_list_meets_every_list_from_both_seats(simulate, write):
    flags = [write("lists.yaml", LISTS), "--games", 20, "--matchups"]
    found = simulate(*flags, "one,two", "--csv", "games.csv", "--json")["matchups"]

    def figures(one):
        return *(one[key] and one[key]["value"] for key in ("wins", "first_seat", "second_seat")), one["lean"]

    # From the first seat, weak ties with fair, and a shared win counts for both.
    assert [*map(figures, found["pairs"][:4])] == [(None, 1, 0, 0), (0.5, 1, 0, -1), (0, 0, 0, -1), (1, 1, 1, 1)]
    # Of its four games against others, fair wins one, ties one and loses two.
    assert [*map(figures, found["overall"])] == [(0.25, 0.5, 0, -1), (0.5, 0.5, 0.5, -1), (1, 1, 1, 1)]
    assert found["pairs"][1]["wins"]["of"] == 40
    rows = read_rows("games.csv")
    assert (rows[5]["option one"], rows[5]["option two"], rows[5]["winners"]) == ("fair", "strong", "P2")
    assert len({row["seed"] for row in rows}) == 9 * 20
    measures = ["--measure", "Power=me.score", "--measure", "Odd=1 // (me.score - 1)"]
    printed = words(simulate(*flags, "one,two=strong,weak", *measures, "--report", "page.html"))
    assert "Odd leaves out 40 games, where it failed: this divides by zero" in printed  # Those with weak second.
    # Wilson's interval for 40 of 40 starts at 40 / (40 + 1.96 ** 2).
    assert "strong weak strong - 100% (91-100) weak 0% (0-9) -" in printed
    assert "weak, strong 2.00 (2.00 to 2.00) 4.00 (4.00 to 4.00)" in printed
    assert "different deck lists" in simulate(*flags, "one,two=weak,Weak", status=2)


def test_a_measure_that_fails_loses_only_itself(simulate, write):
    write("odd.yaml", "extends: duel.yaml\nmeasures:\n  Share: 6 // len(kept)\n")
    summary = simulate("odd.yaml", "--games", 60, "--skill-games", 0, "--csv", "games.csv", "--json")
    (share,) = summary["variants"][0]["findings"]["measures"]
    rows = read_rows("games.csv")
    both_dropped = [row for row in rows if row["P1 score"] == row["P2 score"] == "0"]
    assert both_dropped == [row for row in rows if not row["measure Share"]]
    assert (share["failed"]["count"], share["games"]) == (len(both_dropped), 60 - len(both_dropped))
    assert share["failed"]["message"] == "odd.yaml:3:10: this divides by zero"
    assert f"--seed {both_dropped[0]['seed']} " in share["failed"]["game"]
    assert "It failed in 20 games" in words(simulate("shop.yaml", *FEW, "--measure", "Never=1 // (len(bin) - 1)"))


def test_a_mistake_in_a_measure_is_shown_at_its_line(simulate, write):
    write("odd.yaml", "extends: duel.yaml\nmeasures:\n  Kept: len(me.kep)\n")
    checked = CliRunner().invoke(main, ["check", "odd.yaml"])
    for printed in (checked.output, simulate("odd.yaml", status=1)):
        assert "odd.yaml:3:" in printed
        assert "did you mean 'kept'" in printed
