"""Helpers that many tests share."""

import functools
import hashlib
import io
import json
import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from rich.console import Console

import cardforge
from cardforge.cli import main
from cardforge.compiler.setup.options import settle_players
from cardforge.game import load_traced, read_ruleset
from cardforge.knowledge.state import State, position_of
from cardforge.lab.check.leaks import LeakSearch
from cardforge.lab.check.stretches import note_step, random_stretches
from cardforge.terminal.screen.rows import print_rows
from cardforge.terminal.screen.table_view import table_rows

MAX_DECISIONS = 10_000
MODERN = [str(Path(__file__).parent.parent / "examples" / name / f"{name}.yaml") for name in ("bazaar", "duel")]
"""Examples that use what no included game does."""
SHORT = {
    "cribbage": {"target": 25},
    "euchre": {"target": 1},
    "gin-rummy": {"target": 0},
    "hearts": {"target": 0},
    "klondike": {"max_moves": 9},
    "rummy": {"max_deals": 1},
    "spades": {"max_deals": 1},
    "texas-holdem": {"hands": 2},
    "ticket-to-ride-europe": {"map": str(Path(__file__).parent.parent / "examples" / "maps" / "fjordland.yaml")},
}
"""Options for a whole game that is quick."""
INCLUDED = cardforge.games()
VARIED = ["bacchus", "go-fish", "hanabi", "hearts", "igels", "klondike", "texas-holdem", "ticket-to-ride"]
"""Games whose moves and zones are unlike each other's, for what the engine does alike whatever the game."""

ruleset_of = functools.cache(read_ruleset)


@functools.cache
def _load(name, players, options):
    return cardforge.load(name, players, dict(options))


def load(name, players=None, **options):
    """An installed game, compiled once for the whole run."""
    return _load(name, settle_players(ruleset_of(name), players), tuple(options.items()))


def load_shared(game, players=None, options=None, plugins=()):
    """`cardforge.load`, except that an included game with no options or plugins is compiled only once."""
    is_plain = game in INCLUDED and not options and not plugins
    return load(game, players) if is_plain else cardforge.load(game, players, options, plugins)


def write_ruleset(folder, text, name="game.yaml"):
    path = folder / name
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def random_play(state, seed):
    """Plays to the end, yielding each seat and move just before the move is made."""
    chooser = random.Random(seed)
    for _ in range(MAX_DECISIONS):
        if state.result is not None:
            return
        seat = state.to_act[0]
        move = chooser.choice(state.moves(seat))
        yield seat, move
        state.apply(move, seat)
    raise AssertionError(f"the game had not ended after {MAX_DECISIONS} decisions")


def fingerprint(game, seed):
    """A digest of one whole random game."""
    state = game.start(seed)
    moves = [(seat, str(move)) for seat, move in random_play(state, seed)]
    record = [moves, state.to_dict(), state.view(0).log(), state.result.scores, state.result.winners]
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()


def all_of_view(view):
    """What every method of a view answers, as plain JSON."""
    sample, moves = view.sample(5), view.moves()[:5]
    return {
        "table": [view.seat, view.to_dict(), view.scores, str(view.sealed), view.result and view.result.notes],
        "story": [view.log(), [event.to_dict() for event in view.events()]],
        "moves": [view.help(), *([str(view.read_move(str(m))), view.note(m), str(view.arguments(m))] for m in moves)],
        "sample": [sample.to_dict(), *(sample.view(seat).to_dict() for seat in range(sample.game.players))],
    }


def play(state, *moves):
    """Makes each move for the first seat that is to act."""
    for move in moves:
        state.apply(move, state.to_act[0])
    return state


def legal(state, action=None, seat=None):
    """The texts of the legal moves, sorted."""
    moves = state.moves(state.to_act[0] if seat is None else seat)
    return sorted(str(move) for move in moves if action in (None, move.action))


def names(state, zone, seat=None):
    """The cards that are really in a zone, from bottom to top."""
    found = state.to_dict()["zones"][zone]
    return [card["name"] for card in (found if seat is None else found[seat])["cards"]]


def variable(state, name):
    return state.to_dict()["vars"][name]


def refusal(state, move):
    """Why the move is refused. The state must be unchanged."""
    before = state.to_dict()
    with pytest.raises(cardforge.IllegalMove) as refused:
        state.apply(move, state.to_act[0])
    assert state.to_dict() == before
    return str(refused.value)


def table_text(game, view, width=80):
    """The game's table as the terminal shows it."""
    console = Console(file=io.StringIO(), width=width)
    print_rows(console, table_rows(console, game, view))
    return console.file.getvalue()


def run(*arguments, typed=""):
    """Runs the command in this process, with piped input."""
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)


def run_cardforge(*arguments, typed="", **settings):
    """Runs the command in a process of its own, with piped input."""
    command = [sys.executable, "-m", "cardforge", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **settings)


def watched(source, players=None, options=None):
    """A game that `check` can search."""
    return load_traced(source, players, options, (), note_step)


def twin_differences(game, seed, whole=None):
    """What differs between a game and its twins: by `check`'s search, and then in so many whole views and samples."""
    stretches = list(random_stretches(game, seed))
    search = LeakSearch(stretches, seed)
    pairs = list(search.pairs())
    search.pairs = lambda: pairs
    for leak in search.leaks():
        yield leak.difference.what
    for _, seat, *twins in pairs[:: max(len(pairs) // whole, 1) if whole else 1]:
        one, other = (_given(State(twin.end).view(seat)) for twin in twins)
        yield next((part for part in one if one[part] != other[part]), None)


def _given(view):
    sample = position_of(view.sample(5))
    kept = [[frame[2:] for frame in sample.frames()], sample.question_locals, sample.sealed, sample.seed]
    return {"view": view.to_dict(), "log": view.events(), "sample": [sample.zones, sample.values, repr(kept)]}
