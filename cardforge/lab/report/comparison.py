"""Says what each variant changes, against the first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import asdict

from ...engine.wording import counted, spell
from ..simulation.comparing.changes import Change, Changes
from ..simulation.comparing.differences import Differences
from ..simulation.estimates import Mean, lean_of
from ..simulation.findings import Findings
from ..simulation.summary import Variant
from .card_actions import USE_HEADINGS, labels_of, use_cells
from .own_measures import amount_text
from .parts import DataTable, Notes, Part, RateChart, Section, listed, mean_text

_MOST_CARDS = 6


class _Row(NamedTuple):
    name: str
    before: float
    after: float
    change: Mean
    pairs: int
    is_rate: bool = False

    @classmethod
    def of(cls, name: str, change: Change, is_rate: bool = False) -> "_Row":
        return cls(name, change.before, change.after, change.change, change.pairs, is_rate)

    def cells(self) -> list[str]:
        amounts = (amount_text(amount, self.is_rate) for amount in (self.before, self.after))
        return [self.name, *amounts, mean_text(self.change, 100 if self.is_rate else 1, "+")]


def comparisons(variants: Sequence[Variant]) -> list[Section]:
    first, sections = variants[0], []
    for variant in variants[1:]:
        if not (first.findings and variant.findings and variant.changes and variant.differences):
            continue
        both, changes = (first.findings, variant.findings), variant.changes
        basis = f"Each change is measured over {counted(changes.pairs, 'pair')} of games with the same seed."
        verdict, table = _judged(_outcome(*both, changes), first, variant)
        parts: list[Part] = [_chart(first, variant), table]
        if notes := [*_differences(first, variant, variant.differences)]:
            parts.insert(0, Notes(notes))
        answer = [*verdict, basis, "Rates change in percentage points."]
        sections.append(Section(f"What does {variant.name} change?", answer, parts))
        if play := _play(*both, changes):
            verdict, table = _judged(play, first, variant)
            answer = [*verdict, "The figures are times taken, or points scored, by one side in one game."]
            sections.append(Section(f"What does {variant.name} change in play?", answer, [table]))
    return [*sections, *_cards(variants)]


def _judged(rows: Sequence[_Row], old: Variant, new: Variant) -> tuple[list[str], DataTable]:
    leans = [lean_of(row.change, len(rows), row.pairs) for row in rows]
    higher, lower = ([row.name for row, own in zip(rows, leans, strict=True) if own == lean] for lean in (1, -1))
    verdict = [f"{word}: {listed(names)}." for word, names in (("Higher", higher), ("Lower", lower)) if names]
    marks = {(number, 3): lean for number, lean in enumerate(leans)}
    table = DataTable(["", old.name, new.name, "Change"], [row.cells() for row in rows], leans=marks)
    return verdict or ["Nothing measurable."], table


def _outcome(old: Findings, new: Findings, changes: Changes) -> list[_Row]:
    pairs, rows = changes.pairs, []
    for after, change in zip(new.sides, changes.wins, strict=True):
        # An option may change the teams, so a side is matched by its first seat.
        before = next(side for side in old.sides if after.seats[0] in side.seats)
        rows.append(_Row(f"{after.name} wins", before.wins.value, after.wins.value, change, pairs, is_rate=True))
    flags = {measure.name for measure in new.measures if measure.is_flag}
    return [
        *rows,
        _Row("ties", old.ties.value, new.ties.value, changes.ties, pairs, is_rate=True),
        _Row("decisions", old.decisions.mean, new.decisions.mean, changes.decisions, pairs),
        _Row("mean score", old.scores.mean, new.scores.mean, changes.score, pairs),
        _Row("top to bottom", old.gaps.mean, new.gaps.mean, changes.gap, pairs),
        *(_Row.of(one.name, one, one.name in flags) for one in changes.measures),
    ]


def _play(old: Findings, new: Findings, changes: Changes) -> list[_Row]:
    labels = labels_of([*old.cards, *new.cards])
    # A game's only line is its score again.
    lines = changes.lines if len(old.lines) > 1 or len(new.lines) > 1 else []
    return [
        *(_Row.of(f"{labels[one.action, one.pick]} {one.name}", one) for one in changes.cards),
        *(_Row.of(f"action '{one.name}'", one) for one in changes.actions if one.before or one.after),
        *(_Row.of(f"line '{one.name}'", one) for one in lines),
    ]


def _chart(*variants: Variant) -> RateChart:
    sides = [(side, variant.name) for variant in variants if variant.findings for side in variant.findings.sides]
    sides.sort(key=lambda one: one[0].seats[0])
    return RateChart("Games won", [(f"{side.name}, {name}", side.wins) for side, name in sides], None)


def _differences(old: Variant, new: Variant, found: Differences) -> Iterator[str]:
    fields = [f"{one.card}'s {one.field} is {spell(one.after)}, not {spell(one.before)}" for one in found.fields]
    if fields:
        yield "; ".join(fields[:_MOST_CARDS]) + (
            f"; and {more:,} more." if (more := len(fields[_MOST_CARDS:])) else "."
        )
    for variant, other, names in ((old, new, found.removed), (new, old, found.added)):
        own = {**asdict(names), "measures": [name for name in _measures(variant) if name not in _measures(other)]}
        kinds = [f"the {kind if len(own[kind]) > 1 else kind[:-1]} {listed(own[kind])}" for kind in own if own[kind]]
        if kinds:
            yield f"Only {variant.name} has {'; '.join(kinds)}."


def _measures(variant: Variant) -> list[str]:
    return [measure.name for measure in variant.findings.measures] if variant.findings else []


def _cards(variants: Sequence[Variant]) -> Iterator[Section]:
    """For each card that is not the same in all the variants, its uses in each."""
    found = [variant.differences for variant in variants if variant.differences]
    names = [*dict.fromkeys(name for one in found for name in one.changed_cards + one.added.cards + one.removed.cards)]
    cards = [(variant.name, card) for variant in variants if variant.findings for card in variant.findings.cards]
    labels = labels_of(card for _, card in cards)
    for name in names if len(names) <= _MOST_CARDS else []:
        uses = {
            variant: {(use.name, use.pick): use for use in card.actions} for variant, card in cards if card.name == name
        }
        tables = [
            DataTable([label, *USE_HEADINGS], [[variant, *use_cells(own.get(pick))] for variant, own in uses.items()])
            for pick, label in labels.items()
            if any(pick in own for own in uses.values())
        ]
        answer = "How many times a winner and another side pick it in a game, and how often a side that does so wins."
        yield Section(f"What is done with {name}?", [answer if tables else "No move picked it."], tables)
