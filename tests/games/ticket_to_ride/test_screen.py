"""Over whole games, a screen of 80 by 24 has all that the other players just did, and all that they have built."""

import io
import re
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest
from rich.console import Console
from rich.text import Text

import cardforge
from cardforge.knowledge.view import builder_of, lines_in
from cardforge.terminal.screen.choices import choices_among
from cardforge.terminal.screen.move_list import MoveList
from cardforge.terminal.screen.names import Names
from cardforge.terminal.screen.news import News
from cardforge.terminal.screen.table_view import table_rows
from cardforge.terminal.screen.turn import decision_rows
from cardforge_games.ticket_to_ride.cities import city_codes
from cardforge_games.ticket_to_ride.europe import stations_of
from support import load

PEOPLE = ["Alexandria", "Bartholomy", "Clementine", "Desdemonah", "Evangeline"]


def turns_of_the_first_player(game, kind, seed):
    """The view at the start of each, with the events since their last decision."""
    state, bot, read, previous = game.start(seed), cardforge.bot(kind, game, seed), 0, None
    while state.result is None:
        view = state.view(seat := state.to_act[0])
        if seat == 0:
            events = view.events(read)
            read += len(events)
            if previous != 0:
                yield view, events
        state.apply(bot.choose(view), previous := seat)


def screen(game, view, events, names):
    console = Console(file=io.StringIO(), width=80, height=24)
    table = partial(table_rows, console, game, names.label(view))
    short = {code: city for city, code in city_codes(game).items()}
    moves = MoveList(view, choices_among(builder_of(view)), names, short_names=short)
    return [row.plain for row in decision_rows(console, "Title", table, News.of(names, events, 0), moves, Text())]


def built_on_screen(game, text, name, next_name):
    """The routes and stations between one player's name and the next's, read back from the chains of cities."""
    part = text.partition(name)[2].partition(next_name)[0]
    for city, code in sorted(city_codes(game).items(), key=lambda pair: -len(pair[0])):
        part = part.replace(city, code)
    chains = re.findall(r"[A-Z]+(?:-[A-Z]+)+", re.sub(r"\s+-", "-", part))
    return Counter(frozenset(pair) for chain in chains for pair in pairwise(chain.split("-"))), re.findall(
        r"@(\w+)", part
    )


def faults(game, view, events, names):
    rows, codes = screen(game, view, events, names), city_codes(game)
    text = " ".join(" ".join(rows[1:]).split())
    if len(rows) > 23 or max(map(len, rows)) > 80:
        yield "too large"
    for seat in range(1, game.players):
        routes = Counter(frozenset(map(codes.get, route.link)) for route in view.zone("routes", seat).cards)
        stations = [codes[city] for city in stations_of(game, view, seat)]
        if built_on_screen(game, text, names.all[seat], names.all[(seat + 1) % game.players]) != (routes, stations):
            yield "routes"
    theirs = next((at for at, event in enumerate(events) if event.kind == "move" and event.to_dict()["seat"]), None)
    deeds = [line for line in lines_in(events[theirs:]) if line.startswith("P")]
    if theirs is not None and any(re.sub(r"^P\d |\.$", "", line) not in text for line in deeds):
        yield "news"
    if not all(word in text for word in ("Hand", "Face up", *(move.action for move in view.moves()))):
        yield "cards or moves"


@pytest.mark.parametrize(
    ("name", "players"),
    [("ticket-to-ride", 3), ("ticket-to-ride-europe", 5)],
)
def test_nothing_of_the_other_players_drops_off(name, players):
    game, names = load(name, players), Names(PEOPLE[:players], [""] * players)
    turns = list(turns_of_the_first_player(game, "random", 1))
    for view, events in turns[:: -len(turns) // 5]:
        assert not list(faults(game, view, events, names)), "\n".join(screen(game, view, events, names))
    assert len(turns[-1][0].zone("routes", 1).cards) > 5
