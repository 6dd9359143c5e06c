"""`play` on a real terminal device, seen through an emulator."""

import re

import pytest

UP, TAB, CONTROL_C, CONTROL_D, CONTROL_U = "\x1b[A", "\t", "\x03", "\x04", "\x15"
LEFT, BACKSPACE = "\x1b[D", "\x7f"
READY = "press Enter when only you can see the screen."
SLOW_BOT = """
import pathlib, time

class Slow:
    def choose(self, view):
        while not pathlib.Path(__file__).with_name("go").exists():
            time.sleep(0.02)
        return view.moves()[0]

def register(plugin):
    plugin.bot("slow", lambda game, seed: Slow(), default=True)
"""
SLOW_EDITOR = """
import pathlib, sys, time

class Delay:
    def find_spec(self, name, *_):
        while name == "prompt_toolkit" and not pathlib.Path(__file__).with_name("go").exists():
            time.sleep(0.02)

def register(plugin):
    assert not {"prompt_toolkit", "filelock"} & sys.modules.keys()
    sys.meta_path.insert(0, Delay())
"""


@pytest.fixture
def before_the_editor(terminal, duel):
    """Presses keys at the first prompt, and only then lets the line editor load."""

    def press(keys):
        (plugin := duel.with_name("delay.py")).write_text(SLOW_EDITOR)
        screen = terminal(f"play {duel} --plugin {plugin} --seats human,random")
        screen.wait("ruby")
        screen.process.send(keys)
        duel.with_name("go").touch()
        return screen

    return press


def test_keys_pressed_before_the_editor_has_loaded_are_edited_as_usual(before_the_editor):
    screen = before_the_editor(f"lay ubx{BACKSPACE}y{LEFT * 3}r")
    assert screen.wait(prompt="\nP1> lay ruby").count("P1>") == 1
    assert b"ubx" not in screen.raw
    screen.enter("", "P1 lays ruby.")


@pytest.mark.parametrize("keys", [CONTROL_C, CONTROL_D, "quit\r"], ids=["ctrl-c", "ctrl-d", "quit"])
def test_leaving_before_the_editor_has_loaded_gives_the_terminal_back(before_the_editor, duel, keys):
    screen = before_the_editor(keys)
    screen.wait("\nYou left the game.", prompt="")
    assert screen.process.getecho()
    assert screen.exit_status() == 0
    assert "".join(screen.text.split()).endswith(f"cardforgeresume--plugin{duel.with_name('delay.py')}")


def test_a_game_is_saved_before_its_first_move(terminal, duel, piped):
    screen = terminal(f"play {duel} --seats human,random")
    screen.wait("ruby")
    screen.press("x", prompt="P1> x")
    screen.process.kill(9)
    screen.exit_status()
    assert re.search(r"Total +10 ", piped("resume", "ruby", "opal").output)


def test_the_first_screen_says_when_the_game_cannot_be_saved(terminal, duel):
    screen = terminal(f"play {duel} --seats human,random", XDG_DATA_HOME=str(duel))
    assert screen.wait("\nThis game is not being saved").count("P1>") == 1
    assert "not being saved" not in screen.enter("ruby", "P1 lays ruby.")


def test_two_people_see_nothing_of_each_others_secrets(terminal, duel):
    screen = terminal(f"play {duel} --seats human,human", rows=14)

    def visible(*stones):
        return [stone for stone in stones if stone in screen.text + screen.scrollback]

    screen.wait(prompt=f"P1, {READY}")
    assert not visible("ruby", "flint")
    screen.enter("", "ruby opal jade")
    screen.enter("help", "more lines")
    screen.enter("", "Enter for the table")
    screen.enter("lay jade", "too precious")
    screen.enter(f"ruby {'x' * 900}", "xxx")
    assert "ruby" in screen.scrollback

    screen.enter("lay ruby\r", "", f"P2, {READY}")
    assert not visible("ruby", "opal", "jade", "flint")
    screen.enter("", "flint slate chalk", "P2>")
    screen.press(f"{UP}{UP}x", prompt="P2> x")
    screen.enter(f"{CONTROL_U}log", "P1 lays a card.\nType a move", "P2>")
    assert not visible("ruby", "opal", "jade")

    screen.enter("slate", "", f"P1, {READY}")
    screen.enter("", "opal jade")
    screen.press(UP, prompt="P1> lay ruby")
    assert not visible("flint", "slate", "chalk")
    assert screen.exit_status(CONTROL_C) == 0
    assert not visible("ruby", "opal", "jade")


def test_a_newcomer_gets_from_the_menu_to_a_trick_at_80_by_24(terminal):
    screen = terminal("play --seats human,random,random,random --seed 3")
    screen.wait(") hearts", "Which game?")
    hand = re.search(r"Your hand +(.*)", screen.enter("hea", "Type the cards or their numbers."))[1].split()
    assert len(hand) == 13
    screen.enter("rules", "Shooting the moon")
    screen.enter("", "target=100")
    screen.enter("", "Your hand")
    screen.enter(hand[12].lower(), f"pass {hand[12]}   Pick another")
    shown = screen.enter("1 2", "Play a card to the trick.")
    assert shown.startswith("Hearts: P1 to move")
    assert f"P1 passes {hand[0]}, {hand[1]}, {hand[12]}." in shown
    screen.press(f"pl{TAB}", prompt="P1> play")
    screen.enter(f"{CONTROL_U}undo", "Cards have been seen", "(y/N)")
    assert re.search(r"Your hand +(.*)", screen.enter("y", "taken back"))[1].split() == hand
    assert screen.exit_status(CONTROL_D) == 0
    assert "You left the game." in screen.text


def test_a_slow_bot_is_seen_to_think_and_can_be_interrupted(terminal, duel):
    (plugin := duel.with_name("slow.py")).write_text(SLOW_BOT)
    screen = terminal(f"play {duel} --plugin {plugin}")
    screen.wait("ruby")
    screen.enter("ruby", "P1 lays ruby.", "P2 is thinking...")
    screen.press("jade\rtable\r", "jade", "table")
    duel.with_name("go").touch()
    assert "thinking" not in screen.wait("'jade' was refused. Jade is too precious.")
    assert "refused" not in screen.enter("save", "saved after every move")
    assert "P2 lays a card." in screen.text
    duel.with_name("go").unlink()
    screen.enter("opal", "", "P2 is thinking...")
    assert screen.exit_status(CONTROL_C) == 0
    assert "cardforge resume" in screen.text


def test_ctrl_d_while_a_bot_thinks_leaves_at_the_next_prompt(terminal, duel):
    (plugin := duel.with_name("slow.py")).write_text(SLOW_BOT)
    screen = terminal(f"play {duel} --plugin {plugin}")
    screen.wait("ruby")
    screen.enter("ruby", "P1 lays ruby.", "P2 is thinking...")
    screen.process.send(CONTROL_D)
    duel.with_name("go").touch()
    assert screen.exit_status() == 0
    assert "You left the game." in screen.text


def test_a_kill_loses_no_move(terminal, duel, piped):
    screen = terminal(f"play {duel} --seats human,human")
    screen.wait(prompt=READY)
    screen.enter("", "ruby")
    screen.enter("opal", "", f"P2, {READY}")
    screen.process.kill(9)
    screen.exit_status()
    assert re.search(r"Total +10 +4\n", piped("resume", "chalk", "ruby", "slate").output)


@pytest.mark.parametrize(
    ("environment", "unwanted"),
    [
        ({"NO_COLOR": "1"}, rb"\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]"),
        ({"PYTHONIOENCODING": "ascii"}, rb"[\x80-\xff]"),
        ({"TERM": "dumb"}, rb"\x1b"),
    ],
    ids=["no colour", "ascii", "dumb"],
)
def test_a_game_on_a_plain_terminal(terminal, duel, environment, unwanted):
    screen = terminal(f"play {duel} --seats human,random", **environment)
    screen.wait("ruby")
    screen.enter("jade", "too precious")
    screen.enter("ruby", "P1 lays ruby.")
    assert screen.exit_status("opal\r") == 0
    assert re.search(r"Total[ |]+10 ", screen.text)
    assert not re.search(unwanted, screen.raw)


def test_a_person_sees_what_they_drew_blind_before_the_hand_over(terminal, duel):
    screen = terminal(f"play {duel} --seats human,human --names Ann,Bo --seed 1")
    screen.wait(prompt="Ann, press Enter when only you can see the screen.")
    screen.enter("", "ruby", "Ann>")
    drawn = screen.enter("dig", "ruby", "Ann, press Enter to hide your cards.")
    assert ("quartz" in drawn) != ("meri" in drawn)
    assert "ruby" not in screen.enter("", "", "Bo, press Enter when only you can see the screen.")
    screen.enter("", "flint", "Bo>")
    screen.enter("lay flint", "", "Ann, press Enter when only you can see the screen.")
