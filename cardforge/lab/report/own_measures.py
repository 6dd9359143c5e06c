"""What a designer's own measures show."""

from ...engine.wording import counted, player_name
from ..simulation.estimates import Mean
from ..simulation.measured import Measured
from .parts import DataTable, Histogram, Notes, Part, Section, mean_text, number, percent, rate_text


def amount_text(amount: float | None, is_flag: bool) -> str:
    return percent(amount) if is_flag and amount is not None else number(amount)


def estimate_text(mean: Mean | None, is_flag: bool) -> str:
    return "-" if mean is None else rate_text(mean) if is_flag else mean_text(mean)


def measure_section(measure: Measured) -> Section:
    answer, is_flag, players, spread = [], measure.is_flag, measure.players, measure.spread
    parts: list[Part] = []
    if spread and is_flag:
        answer.append(f"True {'for' if players else 'in'} {estimate_text(measure.mean, True)}")
        answer.append("of players." if players else "of games.")
    elif spread and spread.least == spread.most:
        answer.append(f"Always {spread.least:,}.")
    elif spread:
        answer.append(f"{estimate_text(measure.mean, False)} on average{' for a player' if players else ''}.")
        if spread.p5 < spread.p95:
            answer.append(f"Nine in ten are from {spread.p5:,} to {spread.p95:,}.")
        parts.append(Histogram(measure.expression, spread.histogram))
    if players and spread and spread.least < spread.most:
        rows = [[player_name(seat), estimate_text(mean, is_flag)] for seat, mean in enumerate(players.seats)]
        rows += [["Winners", amount_text(players.winners, is_flag)], ["Others", amount_text(players.others, is_flag)]]
        parts.append(DataTable(["", "True" if is_flag else "Mean"], rows))
        if players.lead:
            verdict = {
                1: "It goes with winning",
                0: "It does not measurably go with winning",
                -1: "It goes with losing",
            }
            lead = mean_text(players.lead, 100 if is_flag else 1, "+") + " percentage points" * is_flag
            answer.append(f"{verdict[players.lean]}: winners differ from the others in their game by {lead}.")
    if failed := measure.failed:
        answer.append(f"It failed in {counted(failed.count, 'game')}, which only this measure leaves out.")
        parts.append(Notes([f"The first failure: {failed.message}"], failed.game))
    return Section(f"Measure: {measure.name}", answer, parts)
