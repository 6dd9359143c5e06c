"""Photographs a real table in Chromium for the README: python docs/make_picture.py"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import cardforge
from cardforge.saves.history import Seat
from cardforge.session.match import Match

PICTURE = Path(__file__).with_name("table.png")
SEATS = [Seat("human", "South"), *(Seat("heuristic", name) for name in ("Oak", "Elm", "Fir"))]


def save_a_game() -> None:
    """Stops late in the game, when South may claim one of a few routes."""
    game = cardforge.load("ticket-to-ride", len(SEATS))
    with Match.new(game, SEATS, seed=12) as match:
        bot = cardforge.bot("heuristic", game)
        while (seat := match.turn) is not None:
            claims = sum(move.action == "claim" for move in match.state.moves(0))
            if match.view(0).var("trains") < 25 and 0 < claims < 30:
                break
            match.play(bot.choose(match.view(seat)), seat)
        match.saving.keep_in(None)


def photograph(link: str) -> None:
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 1440, "height": 860}, reduced_motion="reduce")
        page.goto(link)
        page.get_by_text("Go on here").click()
        page.wait_for_selector(".route[data-lit]")
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        save_a_game()
        command = [sys.executable, "-m", "cardforge", "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                photograph("{url}/#{token}".format(**json.loads(server.stdout.readline())))
            finally:
                server.terminate()
