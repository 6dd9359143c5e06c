"""`cardforge balance`, on a game whose figures can be worked out by hand."""

import json
from collections import Counter

import numpy as np
import pytest

import cardforge
from cardforge.bots.learning.bans import Ban
from cardforge.bots.learning.model import PREFERENCES, Model
from cardforge.bots.learning.outcomes import Stakes
from cardforge.lab.balance.findings import findings_of
from cardforge.lab.balance.report import page_for, sections_of, warnings_of
from cardforge.lab.balance.study import Evidence
from cardforge.lab.balance.watching import subjects_in, watch
from cardforge.lab.balance.worth import Loss, Usual, adapt, effect_of, losses
from cardforge.lab.training.contest import Played, Standing
from support import run, write_ruleset

MARKET = """
    format: 1
    players: 2
    decks:
      wares:
        copies: 2
        rows:
          - {name: <Gem>, cost: 1, worth: 3}
          - {name: Tin, cost: 2, worth: 2}
          - {name: Mud, cost: 2, worth: 1}
          - {name: Rag, cost: 1, worth: 0}
          - {name: Moon, cost: 9, worth: 9}
    zones: {stall: {starts_with: wares, seen_by: all}, bag: {per_player: true, seen_by: all}}
    flow: [{each_player: players, do: [choose: [buy, wait]]}]
    actions:
      buy: {pick: {card: {from: stall, require: {Too dear: card.cost < 9}}}, do: [{move: card, to: me.bag}]}
      wait: {}
    scoring: {lines: {wares: sum(card.worth for card in me.bag)}}
"""
GEM = Ban("buy", "<Gem>")
BEST = Model(
    PREFERENCES,
    {
        "likings": ["buy <Gem>", "buy Mud", "buy Tin", "wait"],
        "clock": ["", "size of bag+0", "size of bag+1", "size of stall"],
        "held in": [],
    },
    {"likings": np.array([[3.0, 0, 0], [1, 0, 0], [0.9, 0, 0], [0, 0, 0]]), "clock": np.zeros(4), "offers": np.ones(4)},
)
"""It buys the Gem, and wrongly prefers Mud to Tin."""


@pytest.fixture
def game(tmp_path):
    return cardforge.load(write_ruleset(tmp_path, MARKET))


def evidence(game, against_random=(1,) * 20):
    stakes = Stakes.of(game)
    watched = watch(game, stakes, BEST, 60, range(40))

    def found(ban):
        usual = [Usual(n, side, 0.5, 0, ban in one.taken[side]) for n, one in enumerate(watched) for side in (0, 1)]
        return losses(game, stakes, BEST, ban, None, usual, 60)

    standings = {"random": Standing([Played(share, 0, 3, True) for share in against_random])}
    return Evidence(stakes, BEST, 1, standings, watched, {b: found(b) for b in subjects_in(game, watched)}, set(), True)


def test_a_card_is_worth_the_wins_that_are_lost_without_it(game):
    """Both buy a Gem and tie. A side that may not takes Mud and loses by two; one that may not buy loses by three."""
    findings = findings_of(game, evidence(game))
    assert [(one.name, one.action, one.effect, one.points) for one in findings.cards + findings.actions] == [
        ("<Gem>", "buy", 0.5, 2),
        ("Tin", "buy", 0, 0),
        ("Mud", "buy", 0, 0),
        ("Rag", "buy", 0, 0),
        ("Moon", None, 0, 0),
        ("buy", "buy", 0.5, 3),
        ("wait", "wait", 0, 0),
    ]
    opening = " ".join(sections_of(findings)[0].parts[0].lines)
    said = ("<Gem> is too strong", "hardly ever chooses to buy Tin, Mud and Rag", "No seat", "to buy <Gem> 1.0 times")
    assert [words for words in said if words not in opening] == []
    assert (warnings_of(findings), "<Gem>" in page_for(findings)) == ([], False)


def test_it_says_when_its_players_are_too_weak(game):
    (warning,) = warnings_of(findings_of(game, evidence(game, against_random=(0, 1) * 10)))
    assert "too weak to judge by: the best of them is not measurably better than random" in warning


def test_a_card_that_is_dearer_than_the_rest_is_not_called_too_strong(tmp_path):
    game = cardforge.load(write_ruleset(tmp_path, MARKET.replace("cost: 1, worth: 3", "cost: 3, worth: 3")))
    assert Counter(bool(one.too_strong_beside) for one in findings_of(game, evidence(game)).cards) == {False: 5}


def test_a_side_that_must_do_without_learns_the_next_best_thing(game):
    stakes, usual = Stakes.of(game), [Usual(0, side, 0.5, 0, True) for side in (0, 1)]
    adapted = adapt(game, stakes, BEST, GEM, usual, 0)
    assert losses(game, stakes, BEST, GEM, adapted, usual, 60) == [Loss(0.5, 1)] * 2


def test_the_interval_is_bonett_and_prices():
    """For 10 pairs better, 2 worse and 38 the same: (11 - 3) / 52, give or take 1.96 sqrt((14/52 - (8/52)^2) / 52)."""
    effect = effect_of([Loss(1, 0)] * 10 + [Loss(-1, 0)] * 2 + [Loss(0, 0)] * 38)
    assert (effect.value, effect.low, effect.high) == pytest.approx((0.16, 0.0192, 0.2885), abs=0.0005)


def test_the_command_gives_json_and_a_page(tmp_path):
    flags = "--minutes", 0.01, "--jobs", 1, "--json", "--report", tmp_path / "page.html"
    studied = run("balance", write_ruleset(tmp_path, MARKET), *flags)
    first = json.loads(studied.stdout)["cards"][0]
    assert (first["name"], first["low"] <= first["effect"] <= first["high"]) == ("<Gem>", True)
    assert "What is each card worth?" in (tmp_path / "page.html").read_text()
