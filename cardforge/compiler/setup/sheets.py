"""What the compiler makes of a deck's sheet: which of its flaws matter, and what `check` says of it."""

from collections.abc import Iterable

from ...engine.program import SheetSummary
from ...errors import Problems, mistake
from ...ruleset.model import Deck
from ...ruleset.nodes import Entries
from ...ruleset.sheets.doubts import doubtful_rows, how_to_skip, likely_counts, lone_heading
from ...ruleset.sheets.table import Sheet
from ..world import World


def take_in(sheet: Sheet, deck: Deck, world: World) -> None:
    headings, problems = sheet.headings, Problems()
    is_named = "name" in headings or deck.name or deck.each
    if not sheet.body:
        raise mistake(sheet.table, "there are no cards below these headings")
    numbers = [heading for heading in headings.values() if heading.lstrip("-").isdecimal()]
    if numbers and "name" not in headings and deck.headings is None:
        advice = "put a row of headings above it, or say which row has them with the deck's 'headings'"
        raise mistake(numbers[0], f"this row is read as the headings, but looks like a card; {advice}")
    for row, cells in zip(sheet.body, sheet.table, strict=True):
        if isinstance(cells, Entries) and "name" in headings and "name" not in cells and not deck.name:
            problems.add(cells, f"this row has no name; if it is no card, {how_to_skip(row)}")
    problems.found += [*sheet.flaws.get("name", ()), *sheet.flaws.get("copies", ())]
    problems.raise_any()
    for field, flaws in sheet.flaws.items():
        world.flaws.setdefault(field, []).extend(flaws)
    world.problems.warnings += [*sheet.rows.warnings, *doubtful_rows(sheet)]
    world.unless_used += () if "copies" in headings or deck.copies else likely_counts(sheet)
    world.unless_used += () if is_named else lone_heading(sheet)


def summary_of(sheet: Sheet, deck: str, copies: Iterable[int]) -> SheetSummary:
    read = {row.line for row in (sheet.heading_row, *sheet.body)}
    copies = [count for count in copies if count]
    return SheetSummary(
        deck=deck,
        file=sheet.rows.file,
        different=len(copies),
        cards=sum(copies),
        columns={field: " ".join(heading.split()) for field, heading in sheet.headings.items()},
        as_text=[*sheet.flaws],
        skipped={row.line: row.filled[0] for row in sheet.rows.rows if row.line not in read},
    )
