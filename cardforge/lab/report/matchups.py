"""The table of deck lists against each other."""

from collections.abc import Sequence
from itertools import product

from ...engine.wording import counted
from ..simulation.comparing.matchups import Matchup, Matchups
from ..simulation.summary import Variant
from .own_measures import estimate_text
from .parts import DataTable, Notes, Part, RateChart, Section, listed, mean_text, rate_text


def matchup_sections(found: Matchups, variants: Sequence[Variant]) -> list[Section]:
    return [_table(found), *_overall(found), _pairings(found, variants)]


def _table(found: Matchups) -> Section:
    beaten = {
        own: [one.against or "" for one in found.pairs if one.list == own and one.lean > 0] for own in found.lists
    }
    answer = [f"'{own}' beats {listed([repr(name) for name in names])}." for own, names in beaten.items() if names]
    answer = answer or ["None beats another by more than chance explains."]
    answer.append("The table has how often the list of a row wins against that of a column, from both seats together.")
    rows = [[own, *(_short(one) for one in found.pairs if one.list == own)] for own in found.lists]
    by_seat = [
        [f"{one.list} against {one.against}", *_by_seat(one)]
        for one in found.pairs
        if found.lists.index(one.list) < found.lists.index(one.against or "")
    ]
    count = len(found.lists)
    leans = {(number // count, number % count + 1): one.lean for number, one in enumerate(found.pairs)}
    tables = [DataTable(["", *found.lists], rows, leans=leans), DataTable(["", "Wins", "As P1", "As P2"], by_seat)]
    return Section("Which list beats which?", answer, tables)


def _overall(found: Matchups) -> list[Section]:
    if len(found.lists) == 2:
        return []
    ranked = sorted(found.overall, key=lambda one: -one.wins.value if one.wins else 0)
    answer = [
        f"Wins {word} than it loses: {listed(names)}."
        for word, lean in (("more", 1), ("less", -1))
        if (names := [one.list for one in ranked if one.lean == lean])
    ]
    parts: list[Part] = [DataTable(["List", "Wins", "As P1", "As P2"], [[one.list, *_by_seat(one)] for one in ranked])]
    if rates := [(one.list, one.wins) for one in ranked if one.wins]:
        parts.insert(0, RateChart("Games won against the other lists", rates, None))
    return [Section("Which list is best against all the others?", answer or ["None, measurably."], parts)]


def _pairings(found: Matchups, variants: Sequence[Variant]) -> Section:
    names = [f"{first}, {second}" for first, second in product(found.lists, repeat=2)]
    played = [(name, variant.findings) for name, variant in zip(names, variants, strict=True) if variant.findings]
    rows = [
        [name, rate_text(one.sides[0].wins), rate_text(one.ties), mean_text(one.mean_decisions)] for name, one in played
    ]
    parts: list[Part] = [DataTable(["P1, P2", "P1 wins", "Ties", "Decisions"], rows)]
    for measure in played[0][1].measures if played else []:
        own = [(name, one) for name, findings in played for one in findings.measures if one.name == measure.name]
        is_per_player = any(one.players for _, one in own)
        rows = []
        for name, one in own:
            means = one.players.seats[:2] if one.players else [None, None] if is_per_player else [one.mean]
            rows.append([name, *(estimate_text(mean, one.is_flag) for mean in means)])
        headings = [f"{seat}: {measure.name}" for seat in ("P1", "P2")] if is_per_player else [measure.name]
        parts.append(DataTable(["P1, P2", *headings], rows))
        if failed := [one.failed for _, one in own if one.failed]:
            games = counted(sum(one.count for one in failed), "game")
            parts.append(
                Notes([f"{measure.name} leaves out {games}, where it failed: {failed[0].message}"], failed[0].game)
            )
    answer = ["A list against itself shows what the first seat is worth."]
    answer.append("Each pairing's full report is at the foot of the HTML page, and in the JSON.")
    return Section("How does each pairing go?", answer, parts)


def _by_seat(matchup: Matchup) -> list[str]:
    return [rate_text(rate) for rate in (matchup.wins, matchup.first_seat, matchup.second_seat)]


def _short(matchup: Matchup) -> str:
    wins = matchup.wins
    return f"{wins.value:.0%} ({100 * wins.low:.0f}-{100 * wins.high:.0f})" if wins else "-"
