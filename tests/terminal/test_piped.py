"""`list`, `rules` and `play` without a terminal."""

import json
import os
import re

import pytest
from click.testing import CliRunner

import cardforge
from cardforge.cli import main
from support import run_cardforge

PEOPLE = "--seats human,human"
LOOKING = """
from rich.text import Text
from cardforge import IllegalMove

def weigh(game, view, text):
    if text not in game.cards:
        raise IllegalMove("Name a stone.")
    return Text(f"{text} weighs {game.cards[text].weight}")

def register(plugin):
    plugin.look("weigh", weigh, "How heavy a stone is.")
    plugin.look("crash", lambda game, view, text: 1 / 0, "Fails.")
    plugin.short_names(lambda game: {"BIG": "ruby"})
"""


def answers(result):
    """What followed each line that was typed."""
    return [part.partition("\n")[2].strip() for part in re.split(r"^P\d> ", result.output, flags=re.MULTILINE)[1:]]


def totals(result):
    return [int(score) for score in re.search(r"^ *Total(.*)", result.output, re.MULTILINE)[1].split()]


def test_list_names_every_game(piped):
    listed = json.loads(piped("list --json").output)
    assert [game["name"] for game in listed] == cardforge.games()
    assert all(game["title"] and os.path.isfile(game["path"]) for game in listed)
    assert re.search(r"^hearts +4 +Hearts\.", piped("list").output, re.MULTILINE)


def test_rules_has_the_prose_the_moves_and_the_options(piped):
    page = piped("rules hearts").output
    assert all(words in page for words in ("Shooting the moon", "pass CARDS", "play CARD", "target=100"))
    assert "target=50" in piped("rules hearts --option target=50").output


def test_a_game_by_text_and_number_ends_with_the_table_and_the_score_sheet(piped, duel):
    result = piped(f"play {duel} {PEOPLE}", "lay ruby", "1", "OP", "lay chalk")
    ending = result.output.partition("Duel [/]: Game over")[2]
    assert (result.exit_code, totals(result)) == (0, [6 + 4, 5 + 1])
    assert all(words in ending for words in ("Your laid", "P2 lays chalk.", "weight laid", "P1 wins."))


def test_each_kind_of_wrong_move_has_its_own_answer_and_costs_nothing(piped, duel):
    wrong = ["dance", "l", "lay", "lay jade", "9", "9" * 5000, "hnit", "\x1b[2J"]
    result = piped(f"play {duel} {PEOPLE}", *wrong, "ruby", "flint", "opal", "slate")
    assert answers(result)[:7] == [
        "There is no move 'dance'; use one of: lay, dig.",
        "'l' is ambiguous. It could be 'lay ruby' or 'lay opal' or 'log'.",
        "'lay' needs more after it. It could be 'lay ruby' or 'lay opal'.",
        "Jade is too precious.",
        "There is no move 9; the numbers go from 1 to 3.",
        f"There is no move {'9' * 20}; the numbers go from 1 to 3.",
        "There is no move or command 'hnit'; did you mean 'hint'?",
    ]
    assert "\x1b" not in result.output
    assert totals(result) == [10, 8]


def test_the_end_of_input_leaves_cleanly_after_a_last_line_with_no_newline(duel):
    result = run_cardforge("play", duel, *PEOPLE.split(), typed="lay ruby")
    assert (result.returncode, result.stderr) == (0, "")
    assert "P2 to move" in result.stdout
    assert "You left the game." in result.stdout


def test_bots_alone_play_through_and_save_nothing(piped, data_folder):
    command = "play hearts --seats random,random,random,random --seed 5 --option target=0"
    result = piped(command)
    assert result.exit_code == 0
    assert sum(totals(result)) in (26, 3 * 26)
    assert len(re.findall(r"^P\d plays ", result.output, re.MULTILINE)) == 52
    assert piped(command).output == result.output
    assert not list(data_folder.rglob("*.json"))


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("play haerts", 2, "did you mean 'hearts'?"),
        ("rules haerts", 2, "did you mean 'hearts'?"),
        ("play hearts --players 3", 2, "4"),
        ("play hearts --players 4 --seats human,random", 2, "--seats names 2"),
        ("play kuhn-poker --seats human,robot", 2, "there is no bot 'robot'"),
        ("play hearts --option target", 2, "KEY=VALUE"),
        ("play missing.yaml", 1, "missing.yaml"),
        ("rules missing.yaml", 1, "missing.yaml"),
    ],
)
def test_mistakes_have_their_exit_status_and_leave_no_save(piped, data_folder, command, status, cause):
    result = piped(command)
    assert result.exit_code == status
    assert cause in result.stderr
    assert not list(data_folder.rglob("*.json"))


def test_the_commands_only_look(piped, duel):
    result = piped(f"play {duel} {PEOPLE}", "ruby", "help", "rul", "log", "moves", "hint", "quit", "flint")
    _, help_page, rules, log, moves, hint, goodbye = answers(result)
    assert all(command in help_page for command in ("hint", "undo", "log", "save", "quit"))
    assert "Lay the heaviest stones." in rules
    assert log == "P1 lays a card."
    assert "1) flint  2) slate  3) chalk" in moves
    assert re.fullmatch(r"Hint: '(lay (flint|slate|chalk)|dig)'\. In \d+ imagined .* for '.*'\.", hint)
    assert goodbye.startswith("You left the game.")


def test_a_move_comes_before_a_command_of_the_same_name(piped, duel):
    duel.write_text(duel.read_text("utf-8").replace("dig", "log"), "utf-8")
    looked, moved, _ = answers(piped(f"play {duel} {PEOPLE}", "/log", "log"))
    assert (looked, "P2 to move" in moved) == ("Nothing has happened yet.", True)


def test_undo_asks_only_when_a_card_was_seen(piped, duel):
    duel.write_text(duel.read_text("utf-8").replace("each_player: players", "each_player: '[first_player]'"), "utf-8")
    lines = ["undo", "ruby", "undo", "dig", "undo", "n", "undo", "y", "opal", "ruby"]
    result = piped(f"play {duel} --seats human,random", *lines)
    nothing, _, unasked, _, declined, accepted, *_ = answers(result)
    assert nothing == "There is no move of yours to take back."
    assert "(y/N)" not in unasked
    assert "Your hand   ruby opal jade\n" in unasked
    assert (
        declined == "Cards have been seen since your last move. Take it back anyway? (y/N) n\nNothing was taken back."
    )
    assert "Your hand   ruby opal jade\n" in accepted
    assert totals(result) == [10, 0]


def test_a_plugins_looks_and_short_names_are_offered(piped, duel):
    (plugin := duel.with_name("scales.py")).write_text(LOOKING)
    result = piped(f"play {duel} {PEOPLE} --plugin {plugin}", "help", "we opal", "weigh", "crash", "lay big")
    help_page, weight, refusal, failure, _, goodbye = answers(result)
    assert all(words in help_page for words in ("How heavy a stone is.", "BIG ruby"))
    assert (weight, refusal) == ("opal weighs 4", "Name a stone.")
    assert failure.startswith("the command 'crash' of duel failed: ZeroDivisionError")
    assert "P2 to move" in result.output
    assert goodbye.endswith(f"--plugin {plugin}")


def test_a_game_is_saved_where_asked_and_goes_on_from_there(piped, duel, data_folder):
    first, second = duel.with_name("first.json"), duel.with_name("second.json")
    left = piped(f"play {duel} {PEOPLE} --save {first}", "ruby", f"save {duel}", f"save {second}", "slate")
    assert str(duel) in answers(left)[1]
    assert duel.read_text("utf-8").startswith("format: 1")
    assert left.output.endswith(f"cardforge resume {second}\n")
    assert totals(piped(f"resume {second}", "opal", "chalk")) == [10, 4]
    assert not list(data_folder.rglob("*.json"))


def test_play_goes_on_when_the_data_folder_cannot_be_made(piped, duel, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(duel))
    result = piped(f"play {duel} {PEOPLE}", "ruby", "flint", "opal", "slate")
    assert "This game is not being saved" in result.output
    assert totals(result) == [10, 8]


def test_the_menu_takes_part_of_a_name(piped):
    result = piped("play --seats human,random", "0", "poker", "kuhn")
    assert all(f") {name} " in result.output for name in cardforge.games())
    assert "That could be kuhn-poker or leduc-poker." in result.output
    assert "Kuhn Poker: P1 to move" in result.output
    assert piped("play").exit_code == 0


def test_output_that_is_only_ascii_loses_only_the_accents(duel):
    settings = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = run_cardforge("play", duel, *PEOPLE.split(), typed="dig\nflint\ndig\nslate\n", env=settings)
    assert (result.returncode, result.stdout.isascii(), "?" in result.stdout) == (0, True, False)
    duel.write_text(duel.read_text("utf-8").replace("Lay the heaviest", "\u00c9meri \u2660 \u4e2d"), "utf-8")
    assert "Emeri S ? stones." in run_cardforge("rules", duel, env=settings).stdout


@pytest.mark.parametrize("command", ["play", "rules"])
def test_the_shell_completes_game_names_and_else_paths(command):
    def completed(begun):
        words = {"_CARDFORGE_COMPLETE": "bash_complete", "COMP_WORDS": f"cardforge {command} {begun}"}
        return CliRunner().invoke(main, prog_name="cardforge", env=words | {"COMP_CWORD": "2"}).output.split()

    assert completed("ticket") == ["plain,ticket-to-ride", "plain,ticket-to-ride-cards", "plain,ticket-to-ride-europe"]
    assert completed("./my") == ["file,./my"]


def test_a_cards_help_stands_beside_its_move(piped, duel):
    duel.write_text(duel.read_text("utf-8").replace("ruby, weight: 6", "ruby, weight: 6, help: Red."), "utf-8")
    assert "1) ruby (Red.)  2) opal\n" in piped(f"play {duel} {PEOPLE}").output


def test_back_takes_back_a_claim_that_is_not_paid_for_but_not_a_draw(piped):
    output = piped("play ticket-to-ride --seats human,random --seed 3", "1", "atl nash", "back", "draw", "back").output
    *_, claimed, taken_back, _, drawn = output.split("P1> ")[:-1]
    assert "Pay for Atlanta-Nashville" in claimed
    assert "taken back" in taken_back
    assert "P1 claims" not in taken_back
    assert "Nothing is half chosen" in drawn


@pytest.mark.parametrize(
    ("typed", "offer"),
    [("ttr", "'ticket-to-ride'?"), ("masters", "'masters-gallery'?"), ("poker", "'kuhn-poker' or 'leduc-poker'?")],
)
def test_a_game_is_offered_for_its_initials_or_a_word_of_its_name(piped, typed, offer):
    assert f"there is no game '{typed}'; did you mean {offer}" in piped(f"play {typed}").output
