"""What one screen holds."""

import io
import re
import runpy
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rich.console import Console
from rich.text import Text

from cardforge.engine.position import Result
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.lab.scenarios.arrange import arrange
from cardforge.saves.history import Seat
from cardforge.terminal.screen.choices import choices_among
from cardforge.terminal.screen.ending import ending_rows
from cardforge.terminal.screen.move_list import MoveList
from cardforge.terminal.screen.names import Names
from cardforge.terminal.screen.news import News
from cardforge.terminal.screen.rows import print_rows
from cardforge.terminal.screen.score_sheet import total_rows
from cardforge.terminal.screen.table_view import table_rows
from cardforge.terminal.screen.turn import decision_rows
from support import load, play, random_play

WAIT = "flow: [{choose: wait, by: first_player}]\nactions: {wait:"


def console_of(width=80, height=24):
    return Console(file=io.StringIO(), width=width, height=height, markup=False)


NAMES = Names(["P1", "P2", "P3", "P4"], [""] * 4)


def plain(rows):
    return [row.plain for row in rows]


@pytest.mark.parametrize(("name", "players"), [("hearts", 4), ("go-fish", 6), ("rummy", 4), ("ticket-to-ride", 3)])
def test_a_decision_fits_a_small_screen_with_every_action_and_the_latest_news(name, players):
    game, console = load(name, players), console_of()
    state = game.start(1)
    for seat, _ in islice(random_play(state, 1), 0, 120, 48):
        view = state.view(seat)
        table, moves = partial(table_rows, console, game, view), MoveList(view, choices_among(builder_of(view)))
        rows = plain(
            decision_rows(console, name, table, News(NAMES, [*view.log(), "The latest."]), moves, Text("An answer."))
        )
        assert len(rows) <= 23
        assert max(map(len, rows)) <= 80
        after_news = "\n".join(rows).partition("The latest.")[2]
        assert all(move.action in after_news for move in view.moves())


def test_a_renderer_is_told_the_rows_that_it_may_use(make_game):
    view = make_game("flow: [{choose: wait, by: first_player}]\nactions: {wait: {}}").start(0).view(0)

    def filling(height):
        return [Text("table")] * height

    for height in (24, 40):
        moves = MoveList(view, choices_among(builder_of(view)))
        rows = plain(decision_rows(console_of(height=height), "Title", filling, News(NAMES, ["News."]), moves, Text()))
        assert len(rows) == height - 1
        assert [row for row in rows[1:] if row not in ("", "table")] == ["News.", "1) wait"]


def test_a_list_that_is_cut_short_says_how_many_are_left_out(make_game):
    rules = "flow: [{choose: go, by: first_player}]\nactions: {go: {pick: {far: {from: 'range(1000, 1600, 2)'}}}}"
    view = make_game(rules).start(0).view(0)
    rows = plain(MoveList(view, choices_among(builder_of(view))).rows(console_of(), 4))
    shown, (more,) = re.findall(r"\b1\d{3}\b", " ".join(rows)), re.findall(r"\+(\d+) more", rows[-1])
    assert (len(rows), len(shown) + int(more)) == (4, 300)


def test_a_long_run_of_numbers_is_given_by_its_ends():
    view = load("texas-holdem", 3).start(0).view(0)
    assert "raise  4 to 100" in plain(MoveList(view, choices_among(builder_of(view))).rows(console_of(), 8))


def test_a_list_uses_short_names_only_when_it_must(make_game):
    towns = "['Little Rock', 'Little Rock Falls', 'Rockford']"
    view = make_game(f"{WAIT} {{pick: {{town: {{from: {towns!r}}}}}}}}}").start(0).view(0)
    moves = MoveList(
        view, choices_among(builder_of(view)), short_names={"LR": "Little Rock", "LRF": "Little Rock Falls"}
    )
    assert "Little Rock Falls" in " ".join(plain(moves.rows(console_of(40), 3)))
    assert plain(moves.rows(console_of(40), 1)) == ["wait  1) LR  2) LRF  3) Rockford"]


def test_a_long_note_goes_on_under_its_text(make_game):
    view = make_game(f"{WAIT} {{pick: {{how: {{from: \"['long']\"}}}}, note: until the cows come}}}}").start(0).view(0)
    rows = MoveList(view, choices_among(builder_of(view))).rows(console_of(25))
    assert plain(rows) == ["wait  1) long (until the", "         cows come)"]


def test_a_long_payment_is_counted_in_words_that_can_be_typed():
    game = load("ticket-to-ride", 2)
    state = arrange(game, "play", {"hand": {0: ["black"] * 6 + ["locomotive"]}})
    view = play(state, "claim El Paso-Los Angeles 6 black").view(0)
    rows = MoveList(view, choices_among(builder_of(view))).rows(console_of())
    assert plain(rows)[-1] == "pay  1) 6 black  2) 5 black, 1 locomotive"
    assert reader_for(game).read(builder_of(view), "5 black, 1 locomotive") == view.moves()[1]


def test_no_scores_are_shown_before_there_are_any(make_game):
    game = make_game(f"{WAIT} {{}}}}\nscoring: {{lines: {{late: 1}}}}")
    state = game.start(0)
    assert "score" not in " ".join(plain(table_rows(console_of(), game, state.view(0))))
    assert "score" in " ".join(plain(table_rows(console_of(), game, play(state, "wait").view(0))))


@pytest.mark.parametrize(("items", "are_above"), [(2, False), (6, False), (99, True)])
def test_the_ending_keeps_the_table_and_the_totals_on_the_screen(make_game, items, are_above):
    scoring = f"{{wins: 'false', lines: {{sheep: {{for: n in range({items}), points: 1, note: 'sheep {{n}}'}}}}}}"
    game = make_game(f"{WAIT} {{}}}}\nscoring: {scoring}")
    view, seats = play(game.start(0), "wait").view(0), [Seat()] * game.players
    rows = plain(ending_rows(console_of(), game, view, seats, [Text("Game over")], News(NAMES, ["The last news."]), 21))
    on_screen = rows[rows.index("Game over") :]
    assert len(on_screen) <= 21
    assert {"The last news.", "Everyone loses."} <= set(on_screen)
    assert " ".join(rows).count("+1 sheep") == game.players * items
    assert " ".join(on_screen).count("+1 sheep") == (0 if are_above else game.players * items)


def test_news_is_folded_then_packed_then_cut():
    console, lines = console_of(width=32), ["P2 draws.", "P2 draws.", "P2 plays 3C.", "P3 plays 4C.", "P4 passes."]
    news = News(NAMES, lines)
    assert plain(news.rows(console, 4)) == ["P2 draws. (x2)", "P2 plays 3C.", "P3 plays 4C.", "P4 passes."]
    assert plain(news.rows(console, 2)) == ["P2 draws (x2); plays 3C.", "P3 plays 4C.  P4 passes."]
    assert plain(news.rows(console, 1)) == ["(more: 'log')  P4 passes."]


def test_the_readers_own_move_is_the_first_news_to_go_and_is_not_missed():
    state = load("hearts", passing=False).start(1)
    first = state.to_act[0]
    since = len(state.view(first).events())
    played = [str(move.picks["card"]) for _, move in islice(random_play(state, 1), 4)]
    rows = plain(News.of(NAMES, state.view(first).events(since), first).rows(console_of(30), 1))
    assert (played[0] in rows[0], played[1] in rows[0], played[2] in rows[0], "more" in rows[0]) == (0, 1, 1, 0)


def test_the_general_table_shows_what_the_seat_may_see(make_game):
    game = make_game(
        """
        teams: 2
        players: 4
        scoring: {lines: {given: {points: 1, live: true, per_team: true}}}
        vars:
          told: {keys: [a, b], start: none}
          bid: {per_player: true, start: 2}
          doubled: false
          open_season: true
          trump: none
        flow:
          - {deal: 2, from: deck, to: pile}
          - {deal: 3, from: deck, to: first_player.hand}
          - {deal: 1, from: deck, to: "after(first_player, 1).hand"}
          - {set: "told['b']", to: 5}
          - {choose: wait, by: first_player}
        actions: {wait: {}}
        """
    )
    view = game.start(0).view(0)
    assert plain(table_rows(console_of(), game, view, 7))[:7] == [
        "deck: 2 cards   pile: AH JH (top)   told: b: 5   open season",
        "               team score   bid   hand",
        "P1 (you)                1     2   3 cards",
        "P2                      1     2   JC (hidden)",
        "P3 (partner)            1     2",
        "P4                      1     2",
        "Your hand   AC   2H 3H",
    ]
    assert plain(table_rows(console_of(), game, view, sorted_by="rank"))[-1] == "Your hand   2H   3H   AC"


@pytest.mark.parametrize("width", [80, 20])
def test_partners_share_a_column_and_no_score_is_cut_short(width):
    result = Result((126, -40) * 2, (0, 2), ["contracts"], [[126], [-40]] * 2, None, ())
    console = console_of(width)
    print_rows(console, total_rows(console, result, NAMES, ["human"] * 4, (0, 1, 0, 1)))
    words = " ".join(console.file.getvalue().split())
    assert "P1 (human) and P3 (human)" in words
    assert (words.count("126"), words.count("-40")) == (2, 2)
    assert words.endswith("P1 and P3 win.")


def test_the_readme_screen_can_be_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["make_screen.py", str(tmp_path / "screen.svg")])
    runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_screen.py"), run_name="__main__")
    words = " ".join("".join(ElementTree.parse(tmp_path / "screen.svg").getroot().itertext()).split())
    assert "Ticket to Ride: P1 to move" in words
    assert words.endswith("P1>")
    assert "http" not in words
