"""A wheel built from a copy of the checkout is the whole product."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
INSTALLED_AS = {"cardforge": "cardforge", "games": "cardforge_games", "rulesets": "cardforge_rulesets"}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    for folder in [*INSTALLED_AS, "tests", "examples"]:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for file in [ROOT / "pyproject.toml", ROOT / "README.md", *ROOT.glob("LICENSE*")]:
        shutil.copy(file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, checkout]
    built = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    assert built.returncode == 0, built.stdout + built.stderr
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    wheel.extractall(folder)
    return folder


@pytest.fixture
def run(site, tmp_path):
    def run_from_wheel(*arguments):
        # -S leaves out the hook by which an editable install would reach the checkout.
        path = os.pathsep.join([str(site), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
        command = [sys.executable, "-S", "-m", "cardforge", *arguments]
        environment = os.environ | {"PYTHONPATH": path}
        done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", cwd=tmp_path, env=environment)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run_from_wheel


def test_the_wheel_holds_every_module_and_data_file(checkout, wheel):
    expected = {
        f"{package}/{path.relative_to(checkout / folder).as_posix()}"
        for folder, package in INSTALLED_AS.items()
        for path in (checkout / folder).rglob("*")
        if path.is_file()
    }
    assert sorted(expected - set(wheel.namelist())) == [], "add the folder or the kind of file to pyproject.toml"


def test_the_wheel_takes_no_common_names(wheel):
    tops = {name.partition("/")[0] for name in wheel.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == set(INSTALLED_AS.values())


def test_every_game_is_listed_from_the_wheel(checkout, site, run):
    listed = {
        game["name"]: game for game in json.loads(run("list", "--json")) if Path(game["path"]).is_relative_to(site)
    }
    assert listed.keys() == {path.stem for path in checkout.glob("rulesets/*.yaml")}
    assert [game["problem"] for game in listed.values() if game["problem"]] == []


def test_ticket_to_ride_plays_from_the_wheel(run):
    assert "P1>" in run("play", "ticket-to-ride")
    assert "Total" in run("play", "ticket-to-ride", "--seats", "random,random", "--seed", "1")
