"""Games that fail, workers that die, and Ctrl-C."""

import csv
import json
import os
import re
import shlex
import signal
from pathlib import Path

import psutil
import pytest

import cardforge
from support import names

DIVIDES_BY_ZERO = """
    extends: duel.yaml
    scoring:
      lines:
        risk:
          points: 1 // (sum(card.value for card in kept) + head_start - 8)
"""
ENDLESS = """
    extends: duel.yaml
    flow+:
      - while: sum(card.value for card in kept) == 7
        do:
          - {by: "players[0]", choose: drop}
"""
BOTS = """
    import contextlib, itertools, os, signal

    calls = itertools.count()

    def die_once():
        if next(calls) > 20:
            with contextlib.suppress(FileNotFoundError):
                os.remove("doomed")
                os.kill(os.getpid(), signal.SIGKILL)

    class Moody:
        def __init__(self, tantrum):
            self.tantrum = tantrum

        def choose(self, view):
            if view.zone("hand").cards[0].value == 4:
                self.tantrum()
            return view.moves()[0]

    def register(plugin):
        plugin.bot("mortal", lambda game, seed: Moody(die_once))
        plugin.bot("raiser", lambda game, seed: Moody(lambda: [][0]))
        plugin.bot("quitter", lambda game, seed: Moody(lambda: os._exit(3)))
"""


def read_rows():
    with open("games.csv", newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def assert_repeats(simulate, failure):
    program, command, *arguments = shlex.split(failure["command"])
    assert (program, command) == ("cardforge", "simulate")
    again = simulate(*arguments, "--json", status=1)
    assert (again["games"], again["failures"]) == (1, [failure | {"count": 1}])


@pytest.mark.parametrize(
    ("rules", "flags", "kind", "place"),
    [
        (DIVIDES_BY_ZERO, ["--compare", "head_start=9,1"], "crashed", "my game.yaml:5:"),
        (ENDLESS, ["--max-decisions", 30], "endless", "my game.yaml:5:"),
    ],
    ids=["crashed", "endless"],
)
@pytest.mark.usefixtures("in_process")
def test_a_failed_game_is_counted_and_can_be_repeated(simulate, write, rules, flags, kind, place):
    summary = simulate(write("my game.yaml", rules), "--games", 300, *flags, "--csv", "games.csv", "--json", status=1)
    (failure,) = summary["failures"]
    assert (failure["kind"], failure["message"][: len(place)]) == (kind, place)
    # The 3 and the 4 are dealt in one game of six, and both kept in a quarter of those.
    assert 3 <= failure["count"] == summary["failed"] <= 30
    variant = summary["variants"][-1]
    assert (summary["complete"], variant["finished"] + variant["failed"]) == (True, 300)
    failed = [row for row in read_rows() if row["end"] == kind]
    assert (len(failed), int(failed[0]["seed"])) == (variant["failed"], failure["seed"])
    assert_repeats(simulate, failure)


@pytest.mark.usefixtures("in_process")
def test_a_game_may_use_its_last_allowed_decision(simulate):
    simulate("duel.yaml", "--games", 3, "--max-decisions", 2)
    printed = simulate("duel.yaml", "--games", 3, "--max-decisions", 1, "--report", "page.html", status=1)
    assert "3 games did not end: duel.yaml:" in printed
    assert "To repeat it: cardforge simulate duel.yaml --games 1 --seed 0 " in printed
    assert "3 games did not end" in Path("page.html").read_text()


@pytest.mark.usefixtures("in_process")
def test_a_bot_that_fails_in_a_skill_game_is_named(simulate, write):
    flags = ["--plugin", write("bots.py", BOTS), "--skill-bot", "raiser", "--skill-games", 40]
    summary = simulate("duel.yaml", "--games", 5, *flags, "--json", status=1)
    (failure,) = summary["failures"]
    assert (summary["variants"][0]["failed"], summary["failed"]) == (0, failure["count"])
    assert re.match(r"the bot 'raiser' playing P[12] failed: IndexError", failure["message"])
    assert_repeats(simulate, failure)


@pytest.mark.parametrize(("bot", "words"), [("cheat", "chose the illegal move 'burn c"), ("loud", r"\x1b[2Jc")])
@pytest.mark.usefixtures("in_process")
def test_a_bot_that_fails_in_one_way_is_one_cause_in_plain_text(simulate, write, bot, words):
    plugin = r"""
        class Cheat:
            def choose(self, view):
                return f"burn {view.zone('hand').cards[0].name}"

        class Loud:
            def choose(self, view):
                raise ValueError(f"\x1b[2J{view.zone('hand').cards[0].name}")

        def register(plugin):
            plugin.bot("cheat", lambda game, seed: Cheat())
            plugin.bot("loud", lambda game, seed: Loud())
    """
    flags = ["--plugin", write("bots.py", plugin), "--seats", f"random,{bot}", "--games", 30, "--json"]
    (failure,) = simulate("duel.yaml", *flags, status=1)["failures"]
    assert failure["count"] == 30
    assert failure["message"].startswith(f"the bot '{bot}' playing P2")
    assert words in failure["message"]


def test_a_game_that_kills_its_worker_fails_alone(simulate, write):
    game = cardforge.load("duel.yaml")
    seed = next(seed for seed in range(100) if names(game.start(seed), "hand", 0) == ["c4"])
    flags = ["duel.yaml", "--games", 4, "--seed", seed, "--plugin", write("bots.py", BOTS), "--json"]
    raised = simulate(*flags, "--seats", "raiser,random", status=1)
    died = simulate(*flags, "--seats", "quitter,random", status=1)
    assert 0 < died["failed"] == raised["failed"] < 4
    assert died["variants"] == raised["variants"]
    assert "died each time" in died["failures"][0]["message"]


def test_workers_that_cannot_start_are_an_error(simulate, write):
    plugin = "import multiprocessing, os\ndef register(plugin):\n    multiprocessing.parent_process() and os._exit(1)"
    assert "keep dying" in simulate("duel.yaml", "--plugin", write("shy.py", plugin), status=1)


def workers_of(process):
    return [child for child in process.children() if "--multiprocessing-fork" in child.cmdline()]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_worker_changes_no_figure(simulate, write):
    flags = ["--plugin", write("bots.py", BOTS), "--seats", "mortal,random", "--games", 500, "--json"]
    calm = simulate("duel.yaml", *flags, "--csv", "calm.csv")
    Path("doomed").touch()
    disturbed = simulate("duel.yaml", *flags, "--csv", "games.csv", "--jobs", 2)
    assert (calm.pop("timing")["lost_batches"], disturbed.pop("timing")["lost_batches"]) == (0, 1)
    assert disturbed == calm
    assert Path("games.csv").read_bytes() == Path("calm.csv").read_bytes()


def test_ctrl_c_reports_what_finished_and_leaves_no_workers(spawn, wait_for):
    process = spawn(
        "cardforge", "simulate", "duel.yaml", "--games", 10**12, "--jobs", 2, "--csv", "games.csv", "--json"
    )
    wait_for(lambda: os.path.exists("games.csv") and os.path.getsize("games.csv"))
    workers = workers_of(process)
    os.killpg(process.pid, signal.SIGINT)
    printed, errors = process.communicate(timeout=90)
    summary = json.loads(printed)
    assert (process.returncode, errors, summary["complete"]) == (130, "", False)
    assert summary["variants"][0]["finished"] == len(read_rows()) > 0
    assert [is_gone(worker) for worker in workers] == [True, True]


def test_a_worker_that_is_stuck_ends_with_its_parent(spawn, wait_for, write):
    plugin = """
        import pathlib, time

        class Stuck:
            def choose(self, view):
                pathlib.Path("stuck").touch()
                time.sleep(100)

        def register(plugin):
            plugin.bot("stuck", lambda game, seed: Stuck())
    """
    flags = ["--plugin", write("bots.py", plugin), "--seats", "stuck,stuck", "--jobs", 1]
    process = spawn("cardforge", "simulate", "duel.yaml", *flags)
    wait_for(Path("stuck").exists)
    (worker,) = workers_of(process)
    process.kill()
    wait_for(lambda: is_gone(worker))
