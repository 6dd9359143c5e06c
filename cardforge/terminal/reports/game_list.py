"""The table of installed games."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from ...catalogue import Listing


def game_list(listings: Iterable[Listing]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("Game", style="cyan", no_wrap=True)
    table.add_column("Players", no_wrap=True)
    table.add_column("About", overflow="fold")
    for listing in listings:
        about = f"Cannot be played: {listing.problem}" if listing.problem else listing.summary
        table.add_row(
            Text(listing.name), listing.players, Text.assemble((listing.title, "bold"), about and f". {about}")
        )
    return table
