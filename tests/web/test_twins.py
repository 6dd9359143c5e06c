"""All that is sent to a seat or a spectator is the same in two games that look the same to them."""

import itertools
import os
from random import Random

import pytest

import cardforge
from cardforge.display.spots import Spot
from cardforge.knowledge.state import State
from cardforge.lab.check.leaks import LeakSearch
from cardforge.lab.check.stretches import random_stretches
from cardforge.session.match import Match
from cardforge.web.api import _state_of
from cardforge.web.hosting.records import Record
from cardforge.web.hosting.table import HostedTable, listed
from cardforge.web.pages.page import Visitor
from cardforge.web.pages.table_page import TablePage
from serving import renderer_of, spots_in
from support import MODERN, SHORT, watched

TWINS = 2


def twins_of(game):
    """Moments from all through a game, each with a seat and two ends that really differ."""
    stretches, chance = list(itertools.islice(random_stretches(game, 1), 400)), Random(1)
    search, moments = LeakSearch(stretches, 1), stretches[:-1] * 10
    pairs = (
        pair
        for stretch in chance.sample(moments, len(moments))
        for pair in search._pairs_for(stretch, chance.choice([*stretch.after.to_act, *range(game.players)]), 1)
    )
    return list(itertools.islice((pair for pair in pairs if pair.game.end.zones != pair.twin.end.zones), TWINS))


async def all_sent(house, game, before, after, key, is_test=False):
    """The frames as a move comes in, at each panel and for some clicks; and the HTTP answer."""
    match = Match.new(game, ["human"] * game.players, 0)
    keys = [f"key{seat}" for seat in range(game.players)]
    fixed = {"id": "t", "save": "game.json", "invitation": "invitation", "spectator": "watch"}
    record = Record(game=game.name, title=game.title, keys=keys, is_test=is_test, **fixed, **listed(match))
    table = HostedTable(record, match, renderer_of(game), house.records, house.bot_pool)
    page, sent = TablePage(house, Visitor("t", f"t.{key}"), table), []
    for position in (before, after):
        match.history.states = [State(position.copy())]
        sent.append(await page.frame())
    piles = [f"zone {spot.split()[1]}" for spot in spots_in(sent[-1].parts["centre"]) if spot.startswith("zone")]
    for page.panel in ["scores", "log", "people", *piles[:4]]:
        sent.append((await page.frame()).parts["panel"])
    for spot in spots_in(sent[1].parts["mine"])[-2:] + spots_in(sent[1].parts["seats"])[:2]:
        if page.clicks:
            try:
                outcome = page.clicks.after([Spot.read(spot)])
                sent.append(str(outcome) if isinstance(outcome, cardforge.Move) else outcome.chosen)
            except cardforge.IllegalMove as refusal:
                sent.append(str(refusal))
    return [*sent, _state_of(table, page.role, 0)]


def differences(host, name, **settings):
    game = watched(name, options=SHORT.get(name))
    pairs = twins_of(game)
    assert len(pairs) == TWINS
    for stretch, seat, *twins in pairs:
        before = stretch.before if stretch.move else twins[0].end
        for key in (f"key{seat}", "watch"):
            one, other = (
                host.wait_for(all_sent(host.house, game, before, twin.end, key, **settings)) for twin in twins
            )
            yield one != other
    assert not renderer_of(game).failure


@pytest.mark.parametrize("name", [*cardforge.games(), *MODERN], ids=os.path.basename)
def test_twins_are_sent_the_same(host, name):
    assert not any(differences(host, name))


def test_a_page_that_showed_every_card_would_be_caught(host):
    assert any(differences(host, "hearts", is_test=True))
