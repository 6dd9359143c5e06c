"""Draws a report's charts as SVG. Their colours come from the page's style sheet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from xml.etree.ElementTree import Element, SubElement

from .parts import BarChart, Histogram, RateChart, number, percent, rate_text, span

_WIDTH = 440
_ROW = 26
_LETTER = 6.6
_LONGEST_LABEL = 26


def add(parent: Element, tag: str, text: str | None = None, css: str | None = None, **attributes: object) -> Element:
    """Text and attributes are escaped when the tree is written, so a ruleset's words stay words."""
    spelled = {
        key.replace("_", "-"): f"{value:.1f}" if isinstance(value, float) else str(value)
        for key, value in attributes.items()
    }
    child = SubElement(parent, tag, spelled | ({"class": css} if css else {}))
    child.text = text
    return child


def draw_histogram(figure: Element, chart: Histogram) -> None:
    left, top, bottom = 40, 10, 170
    svg = _canvas(figure, chart.title, bottom + 24)
    total = sum(bar.count for bar in chart.bars)
    ticks = _ticks(0, max(bar.count for bar in chart.bars) / total)
    y = _scale(ticks, bottom, top)
    for tick in ticks:
        add(svg, "line", css="grid", x1=left, x2=_WIDTH, y1=y(tick), y2=y(tick))
        add(svg, "text", f"{100 * tick:g}%", "tick", x=left - 6, y=y(tick) + 4, text_anchor="end")
    width = (_WIDTH - left) / len(chart.bars)
    are_single = all(bar.least == bar.most for bar in chart.bars)
    every = ceil((max(len(f"{bar.least:,}") for bar in chart.bars) + 1.5) * _LETTER / width)
    for index, bar in enumerate(chart.bars):
        x, share = left + index * width, bar.count / total
        height = max(bottom - y(share), 1.0) if bar.count else 0.0
        column = add(svg, "rect", css="mark", x=x + 1, y=bottom - height, width=width - 2, height=height)
        add(column, "title", f"{span(bar)}: {percent(share)} ({bar.count:,})")
        if index % every == 0:
            middle = x + width / 2 if are_single else x
            add(svg, "text", f"{bar.least:,}", "tick", x=middle, y=bottom + 17, text_anchor="middle")


def draw_rates(figure: Element, chart: RateChart) -> None:
    ticks = _ticks(0, max([chart.fair_share or 0, *(rate.high for _, rate in chart.rates)]))
    svg, x, rows = _rows(figure, chart.title, [label for label, _ in chart.rates], ticks, lambda t: f"{100 * t:g}%")
    if chart.fair_share is not None:
        at = x(chart.fair_share)
        add(svg, "line", css="fair", x1=at, x2=at, y1=14, y2=rows[-1] + _ROW / 2)
        add(svg, "text", "fair share", "tick", x=min(at, _WIDTH - 5 * _LETTER), y=10, text_anchor="middle")
    for y, (label, rate) in zip(rows, chart.rates, strict=True):
        group = add(svg, "g")
        add(group, "title", f"{label}: {rate_text(rate)}")
        add(group, "line", css="interval", x1=x(rate.low), x2=x(rate.high), y1=y, y2=y)
        add(group, "circle", css="mark", cx=x(rate.value), cy=y, r=4)


def draw_bars(figure: Element, chart: BarChart) -> None:
    values = [0, *(amount for _, amount in chart.amounts)]
    labels = [label for label, _ in chart.amounts]
    svg, x, rows = _rows(figure, chart.title, labels, _ticks(min(values), max(values)), lambda tick: f"{tick:,g}")
    for y, (label, amount) in zip(rows, chart.amounts, strict=True):
        start, end = sorted([x(0), x(amount)])
        bar = add(svg, "rect", css="mark" if amount >= 0 else "minus", x=start, y=y - 8, width=end - start, height=16)
        add(bar, "title", f"{label}: {number(amount)}")


def _canvas(figure: Element, title: str, height: float) -> Element:
    add(figure, "figcaption", title)
    return add(figure, "svg", viewBox=f"0 0 {_WIDTH} {height:g}", role="img", aria_label=title)


def _rows(
    figure: Element, title: str, labels: Sequence[str], ticks: Sequence[float], spell: Callable[[float], str]
) -> tuple[Element, Callable[[float], float], list[float]]:
    """A chart with a labelled row for each thing: its SVG, its scale across, and the middle of each row."""
    labels = [label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 3] + "..." for label in labels]
    left, top = max(map(len, labels)) * _LETTER + 20, 16
    bottom = top + _ROW * len(labels)
    svg, x = _canvas(figure, title, bottom + 20), _scale(ticks, left, _WIDTH - 20)
    for tick in ticks:
        add(svg, "line", css="grid", x1=x(tick), x2=x(tick), y1=top, y2=bottom)
        add(svg, "text", spell(tick), "tick", x=x(tick), y=bottom + 15, text_anchor="middle")
    rows = [top + _ROW * (index + 0.5) for index in range(len(labels))]
    for y, label in zip(rows, labels, strict=True):
        add(svg, "text", label, x=left - 10, y=y + 4, text_anchor="end")
    return svg, x, rows


def _ticks(low: float, high: float) -> list[float]:
    """A few round numbers that take in both ends."""
    rough = (high - low or 1) / 5
    power = 10.0 ** floor(log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough * 0.999)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)]


def _scale(ticks: Sequence[float], start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * (value - ticks[0]) / (ticks[-1] - ticks[0])
