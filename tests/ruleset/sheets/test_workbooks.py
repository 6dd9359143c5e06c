"""Cards and data from .xlsx and .ods files."""

import datetime
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

from cardforge.game import program_of

ROWS = [["My cards"], [], ["Name", "Cost", "Rare", "Copies"], ["\xc9p\xe9e", 3, True, 2], ["007", -1.0, False]]
SWORD = {"name": "\xc9p\xe9e", "cost": 3, "rare": True}
CARDS = [SWORD, SWORD, {"name": "007", "cost": -1, "rare": False}]


def write_xlsx(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def write_ods(path, repeats=1, **sheets):
    def cell(value):
        if isinstance(value, bool):
            return table.TableCell(valuetype="boolean", booleanvalue=str(value).lower())
        if not isinstance(value, str):
            return table.TableCell(valuetype="float", value=value)
        made = table.TableCell(valuetype="string", numbercolumnsrepeated=repeats)
        made.addElement(text.P(text=value))
        return made

    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for values in rows:
            sheet.addElement(row := table.TableRow(numberrowsrepeated=repeats))
            for made in [*map(cell, values)] or [table.TableCell()]:
                row.addElement(made)
    book.save(path)


@pytest.mark.parametrize(("name", "write"), [("cards.xlsx", write_xlsx), ("Cards.ODS", write_ods)])
def test_a_workbook_gives_cards_and_data_from_the_sheet_that_is_chosen(folder, name, write):
    write(folder.path / name, Cards=ROWS)
    assert folder.cards(f"rows: {name}") == CARDS
    write(folder.path / name, Prices=[["Size"], [4]], Cards=ROWS)
    assert folder.cards(f"{{rows: {name}, sheet: cards}}") == CARDS
    assert folder.load(f"data:\n  prices: {name}#Prices").data["prices"] == ({"size": 4},)
    assert (
        "with the deck's 'sheet'; use one of: Prices, Cards"
        in folder.problem(f"decks: {{a: {{rows: {name}}}}}").message
    )
    assert "did you mean 'Cards'?" in folder.problem(f"decks: {{a: {{rows: {name}, sheet: Crads}}}}").message


def test_a_mistake_is_reported_at_its_sheet_row_and_column(folder):
    write_xlsx(folder.path / "cards.xlsx", Cards=[[], [None, "Name", "Copies"], [None, "Axe", 0.5]])
    problem = folder.problem("decks: {a: {rows: cards.xlsx}}")
    assert (problem.file[-16:], problem.line, problem.column) == ("cards.xlsx#Cards", 3, 3)


@pytest.mark.parametrize(
    ("value", "warning"), [(datetime.date(2020, 1, 2), "a date"), ("=1+1", "no result"), ("#REF!", "an error")]
)
def test_a_cell_that_may_not_hold_what_was_typed_is_warned_of(folder, value, warning):
    write_xlsx(folder.path / "cards.xlsx", Cards=[["Name", "Cost", "Range"], ["Axe", 1, value]])
    (found,) = program_of(folder.load("decks: {a: {rows: cards.xlsx}}")).warnings
    assert warning in found.message


def padded(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("content.xml", " " * 20_000_001)


def far_apart(path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ100000"] = "name", "far"
    book.save(path)


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("a.ods", padded, "limit of 20 MB when unpacked"),
        ("a.xlsx", far_apart, "limit of 300 MB in memory"),
        ("a.ods", lambda path: write_ods(path, repeats=9000, Cards=[["name"]]), "limit of 300 MB in memory"),
        ("a.xlsx", lambda path: write_xlsx(path, Cards=[["x" * 30_000]] * 34), "limit of 1 MB"),
        ("a.ods", lambda path: write_ods(path, repeats=201, Cards=[["name"]]), "limit of 200 columns"),
        ("a.xlsx", lambda path: path.write_text("name\nAxe\n"), "not a workbook"),
        ("a.xlsx", lambda path: zipfile.ZipFile(path, "w").close(), "cannot read a.xlsx as a workbook"),
    ],
)
def test_a_workbook_that_is_too_large_or_is_none_is_refused(folder, name, write, cause):
    write(folder.path / name)
    assert cause in folder.problem(f"decks: {{a: {{rows: {name}}}}}").message
