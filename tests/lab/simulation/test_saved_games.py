"""The report from a folder of saves, for the games in conftest.py."""

from pathlib import Path

import pytest
from lab.simulation.conftest import SHOP, by_name, read_rows

import cardforge


def save(name, rules="shop.yaml", seed=0, moves=99, **setup):
    state = cardforge.load(rules, **setup).start(seed)
    for _ in range(moves):
        if state.to_act:
            state.apply(state.moves(state.to_act[0])[0])
    cardforge.save(state, path := Path("saves", f"{name}.json"))
    return path.read_text()


@pytest.fixture(autouse=True)
def folder(write):
    Path("saves").mkdir()


def test_each_save_is_counted_or_named(simulate, write):
    text = save("a", seed=1)
    save("b", seed=2)
    save("half", moves=2)
    save("three", players=3)
    save("dear", options={"Gem.cost": 3})
    save("duel", "duel.yaml")
    save("old", write("old.yaml", f"name: shop\n{SHOP.replace('99', '98')}"))
    write("saves/a2.json", text)
    write("saves/cut.json", text[:300])
    write("saves/moved.json", text.replace("drop Gem", "buy Gem"))
    write("saves/sealed.json", text.replace('"99"', '"97"'))
    write("saves/notes.txt", "P2 was cross.")
    # None of this changes a rule, so the saves are still of this version.
    write(
        "shop.yaml",
        f"# Comment\ntitle: Shop\n{SHOP}  Binned: len(bin)\n".replace("  buy:\n", "  buy:\n    help: Buy.\n"),
    )

    summary = simulate("shop.yaml", "--saves", "saves", "--json", "--csv", "games.csv")
    assert summary["saves"]["counted"] == ["a.json", "b.json"]
    assert {one["file"].removesuffix(".json"): one["kind"] for one in summary["saves"]["left_out"]} == {
        **{"a2": "copy", "half": "unfinished", "duel": "other_game", "old": "other_version"},
        **dict.fromkeys(["three", "dear"], "other_setup"),
        **dict.fromkeys(["cut", "moved", "sealed"], "damaged"),
    }
    found = summary["variants"][0]["findings"]
    assert ([side["wins"]["count"] for side in found["sides"]], found["decisions"]["mean"]) == ([2, 0], 5)
    assert by_name(found["cards"])["Gem"]["actions"][0]["times"]["winners"] == 3
    assert by_name(found["measures"])["Binned"]["mean"]["value"] == 1
    assert [(row["file"], row["seed"], row["P1 score"]) for row in read_rows("games.csv")] == [
        ("a.json", "1", "2"),
        ("b.json", "2", "2"),
    ]

    printed = " ".join(simulate("shop.yaml", "--saves", "saves", "--report", "page.html").split())
    for text in (printed, Path("page.html").read_text()):
        assert "dear.json (--option Gem.cost=3) and three.json (--players 3)" in text
        assert "cut.json (it is cut short" in text
        # Wilson's interval for one in two is 0.5 either way by 1.96 * sqrt(0.5 + 0.96) / 5.84.
        assert "Very little. What happens in half of so many games may truly happen in 9% to 91% of all." in text
    for flags, counted in ((["--players", 3], "three.json"), (["--option", "Gem.cost=3"], "dear.json")):
        assert simulate("shop.yaml", "--saves", "saves", *flags, "--json")["saves"]["counted"] == [counted]


def test_a_folder_with_nothing_to_count_says_why(simulate):
    save("half", moves=2)
    printed = simulate("shop.yaml", "--saves", "saves", "--report", "page.html", status=1)
    assert "Unfinished, 1: half.json." in printed
    assert "saves has no finished game of shop" in printed
