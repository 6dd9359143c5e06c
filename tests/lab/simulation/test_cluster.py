"""A real Dask scheduler and workers, on this computer's loopback address."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardforge.errors import SetupError
from cardforge.lab.simulation.workers import worker as on_a_worker
from support import run

PLUGIN = """
    import contextlib, os, signal

    def rebate(total: int) -> int:
        with contextlib.suppress(FileNotFoundError):
            os.remove("doomed")
            os.kill(os.getpid(), signal.SIGKILL)
        return 6 // (total - 7)

    def register(plugin):
        plugin.function(rebate)
"""
RULES = """
    extends: duel.yaml
    plugins: [rebates]
    data:
      rates: rates.csv
    scoring:
      lines:
        rebates:
          points: rebate(sum(card.value for card in kept)) * len(rates)
"""
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture
def cluster(spawn, wait_for, tmp_path):
    """The address, the scheduler, and a way to start a worker. They run in a folder where the game's files are not."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    file = folder / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    settings = {"cwd": folder, "env": os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}, **QUIET}
    scheduler = spawn("distributed.cli.dask_scheduler", *local, "--port", 0, "--scheduler-file", file, **settings)
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    assert address.startswith("tcp://127.0.0.1:")
    flags = [address, *local, "--no-nanny", "--nthreads", 1]
    return address, scheduler, lambda: spawn("distributed.cli.dask_worker", *flags, **settings)


def test_a_cluster_gives_the_same_results_and_may_lose_a_worker_or_its_scheduler(
    cluster, simulate, spawn, wait_for, write, monkeypatch
):
    address, scheduler, start_worker = cluster
    with monkeypatch.context() as patch:
        patch.setattr("cardforge.lab.simulation.workers.cluster.PATIENCE_SECONDS", 0)
        assert "has had no workers" in simulate("duel.yaml", "--cluster", address, status=1)

    workers = [start_worker(), start_worker()]
    write("rates.csv", "name,rate\nlow,1\nhigh,2\n")
    game = [write("game.yaml", RULES), "--plugin", write("rebates.py", PLUGIN), "--skill-games", 4, "--json"]
    game += ["--compare", "c1.value=1,2", "--measure", "Odd=6 // len(me.kept)"]

    studied = run("balance", "duel.yaml", "--minutes", 0.005, "--cluster", address, "--json")
    assert json.loads(studied.stdout)["complete"]

    def start(games, rows):
        process = spawn("cardforge", "simulate", *game, "--games", games, "--cluster", address, "--csv", rows)
        wait_for(lambda: process.poll() is not None or (os.path.exists(rows) and os.path.getsize(rows)))
        return process

    Path("elsewhere/doomed").touch()
    process = start(200, "there.csv")
    printed, errors = process.communicate(timeout=90)
    assert (process.returncode, errors) == (1, "")
    assert sorted(worker.poll() is None for worker in workers) == [False, True]
    there, here = json.loads(printed), simulate(*game, "--games", 200, "--csv", "here.csv", status=1)
    assert (there.pop("timing")["jobs"], here.pop("timing")["jobs"]) == (None, 1)
    assert there == here
    assert "(rebates.py:7)" in there["failures"][0]["message"]
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()

    process = start(10**12, "cut.csv")
    scheduler.kill()
    printed, errors = process.communicate(timeout=90)
    assert (process.returncode, json.loads(printed)["complete"]) == (1, False)
    assert errors.startswith("Error: ")
    assert f"the cluster at {address}" in errors
    assert "Traceback" not in errors


def test_a_workers_threads_load_the_game_one_at_a_time(monkeypatch):
    def load(plan):
        raise SetupError("alone" if on_a_worker.loading.locked() else "in company")

    monkeypatch.setattr(on_a_worker, "_unpickle", load)
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(on_a_worker.play, b"plan", False, 0, 1)
    assert str(outcome.exception()) == "a worker could not load the game: alone"


def test_an_address_that_makes_no_sense_is_explained(simulate):
    assert "cannot reach the cluster at pigeon://" in simulate("duel.yaml", "--cluster", "pigeon://127.0.0.1", status=1)


def test_without_dask_the_extra_is_named(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "extra 'cluster'" in simulate("duel.yaml", "--cluster", "pigeon://127.0.0.1", status=2)
