"""Says what a page of cards holds, and what is wrong with it."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...engine.wording import counted
from ...lab.printing.fitting import SMALLEST_POINTS
from ...lab.printing.printout import Printout
from .problems import ProblemPrinter


def show_printout(console: Console, printout: Printout, path: Path, fullest_table: int | None) -> None:
    """`fullest_table` is a larger number of players, if they would need more cards."""

    def say(text: str, style: str = "") -> None:
        console.print(Text(text, style), soft_wrap=True)

    ProblemPrinter(console).show_all(printout.mistakes, label="warning: ")
    for change in printout.changes or ():
        steps = (("take out", change.to_take_out), ("put in", change.to_print))
        say(f"{change.name}: {change.reason}; {', '.join(f'{step} {count}' for step, count in steps if count)}")
    if printout.changes == []:
        say("No card has changed.")
    cards = f"{counted(printout.count, 'card')} on {counted(len(printout.sheets), 'sheet')}"
    say(f"Wrote {path}: {cards}{', a player aid and the rules' if printout.has_rules else ''}.", "bold")
    if fullest_table:
        players = counted(printout.game.players, "player")
        say(f"These are the cards for {players}. --players {fullest_table} needs more.")
    for name in printout.too_long:
        say(f"warning: the text of {name} is unlikely to fit, even at {SMALLEST_POINTS} points", "yellow")
    if printout.count:
        sides = "on both sides, flipped on the long edge" if printout.look.has_backs else "on one side"
        say("Open it in a browser, where the top of the page lists any text that does not fit.")
        say(f"Print it on A4 or Letter at 100%, {sides}.")
