"""Makes a report into one HTML page that needs no other file and no network."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10

from ..simulation.playing import Failure
from ..simulation.summary import Summary
from . import chapters, parts

PAGE_OPENING = "<!DOCTYPE html>\n<!-- A Cardforge playtest -->\n"


class Axis:
    """A chart's scale from `start` to `end`, with a few round ticks that take in zero and all the values."""

    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        low, high = min(0, *values), max(0, *values)
        rough = (high - low or 1) / 5
        power = 10.0 ** floor(log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough * 0.999)
        first = floor(low / step)
        self.ticks = [index * step for index in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)]
        self.start, self.end = start, end

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def page_of(summary: Summary) -> str:
    text = chapters.introduction(summary), chapters.chapters_of(summary, comparison_first=True)
    return page(f"{summary.title}: playtest", *text, chapters.warnings_of(summary), summary.failures)


def page(
    title: str,
    introduction: Sequence[str],
    contents: Iterable[chapters.Chapter],
    warnings: Sequence[str],
    failures: Sequence[Failure] = (),
) -> str:
    import jinja2  # Only a run that writes a page pays for this import.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: round(value, 1) if isinstance(value, float) else value,
    )
    templates.filters["grouped"] = "{:,}".format
    templates.globals.update(Axis=Axis, report=chapters, parts=parts)
    given = {"introduction": introduction, "chapters": contents, "warnings": warnings, "failures": failures}
    return f"{PAGE_OPENING}{templates.get_template('page.html').render(given, title=title)}\n"
