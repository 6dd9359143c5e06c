"""Makes a simulation's report into one HTML page that needs no other file and no network."""

from __future__ import annotations

from xml.etree.ElementTree import Element, tostring

from ..simulation.summary import Summary
from .chapters import chapters_of, failure_title, introduction, warnings_of
from .charts import add, draw_bars, draw_histogram, draw_rates
from .parts import BarChart, Histogram, RateChart, Section, Table

PAGE_OPENING = "<!DOCTYPE html>\n<!-- A Cardforge playtest -->\n"

_STYLE = """
:root { color-scheme: light dark; --page: #f4f3ef; --card: #fff; --ink: #1d2126; --faint: #5c6570; --rule: #e0e2e5;
  --mark: #2666b8; --minus: #b8531d; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171b; --card: #1e2228; --ink: #e6e9ed; --faint: #9ca6b2; --rule: #353b44;
    --mark: #6ea8f0; --minus: #f09a62; }
}
body { max-width: 66rem; margin: 0 auto; padding: 1.5rem 1rem; background: var(--page); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; }
h2 { margin: 2rem 0 0; }
section { margin: 1rem 0; padding: 1rem 1.25rem; border-radius: 8px; background: var(--card); break-inside: avoid; }
section :is(h2, h3) { margin: 0; font-size: 1.15rem; }
p { margin: .25rem 0; }
header p, figcaption, th { color: var(--faint); }
.trouble { border-left: 4px solid var(--minus); }
pre { margin: .25rem 0; padding: .5rem; background: var(--page); white-space: pre-wrap; font-size: .85rem; }
.parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); gap: 1rem 2rem;
  align-items: start; margin-top: .75rem; }
.scroll { overflow-x: auto; }
details { grid-column: 1 / -1; }
summary { cursor: pointer; color: var(--mark); }
figure { margin: 0; max-width: 31rem; }
figcaption, table { font-size: .875rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--rule); text-align: right; }
td:not(:first-child) { white-space: nowrap; }
:is(th, td):first-child { padding-left: 0; text-align: left; }
th { font-weight: 600; }
svg { display: block; width: 100%; font-size: 12px; fill: var(--ink); overflow: visible; }
.tick { fill: var(--faint); font-size: 11px; }
.grid { stroke: var(--rule); }
.fair { stroke: var(--faint); stroke-dasharray: 4 3; }
.interval { stroke: var(--mark); stroke-width: 2; }
.mark { fill: var(--mark); }
.minus { fill: var(--minus); }
"""


def page_of(summary: Summary) -> str:
    page = Element("html", lang="en")
    head, body = add(page, "head"), add(page, "body")
    add(head, "meta", charset="utf-8")
    add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    add(head, "meta", http_equiv="Content-Security-Policy", content="default-src 'none'; style-src 'unsafe-inline'")
    add(head, "title", f"{summary.title}: playtest")
    add(head, "style", _STYLE)
    header = add(body, "header")
    add(header, "h1", f"{summary.title}: playtest")
    add(header, "p", " ".join(introduction(summary)))
    main = add(body, "main")
    _add_trouble(main, summary)
    for chapter in sorted(chapters_of(summary), key=lambda chapter: chapter.title != "Comparison"):
        if chapter.title:
            add(main, "h2", chapter.title)
        for section in chapter.sections:
            _add_section(add(main, "section"), section, "h3" if chapter.title else "h2")
    return f"{PAGE_OPENING}{tostring(page, encoding='unicode', method='html')}\n"


def _add_trouble(main: Element, summary: Summary) -> None:
    if warnings := warnings_of(summary):
        box = add(main, "section", css="trouble")
        add(box, "h2", " ".join(warnings))
        for failure in summary.failures:
            add(box, "p", f"{failure_title(failure)}: {failure.message}")
            add(box, "pre", failure.command)


def _add_section(box: Element, section: Section, heading: str) -> None:
    add(box, heading, section.question)
    add(box, "p", " ".join(section.answer))
    parts = add(box, "div", css="parts") if section.parts else box
    for part in section.parts:
        match part:
            case Table():
                _add_table(parts, part)
            case Histogram():
                draw_histogram(add(parts, "figure"), part)
            case RateChart():
                draw_rates(add(parts, "figure"), part)
            case BarChart():
                draw_bars(add(parts, "figure"), part)


def _add_table(parent: Element, part: Table) -> None:
    if part.folded_as:
        parent = add(parent, "details")
        add(parent, "summary", part.folded_as)
    table = add(add(parent, "div", css="scroll"), "table")
    headings, body = add(add(table, "thead"), "tr"), add(table, "tbody")
    for heading in part.headings:
        add(headings, "th", heading, scope="col")
    for cells in part.rows:
        row = add(body, "tr")
        for cell in cells:
            add(row, "td", cell)
