"""What a report on saved games says first: which were left out, and how little the rest can show."""

from ...engine.wording import counted
from ..simulation.estimates import wilson_ends, z_for
from ..simulation.saved import sorting
from ..simulation.summary import Saves
from .parts import DataTable, Notes, Part, Section, listed

_KINDS = {
    sorting.UNFINISHED: "Unfinished",
    sorting.OTHER_VERSION: "Played with another version of the rules",
    sorting.OTHER_SETUP: "Played with other settings",
    sorting.OTHER_GAME: "Of another game",
    sorting.COPY: "Copies",
    sorting.DAMAGED: "Damaged, or cannot be opened",
}
_MOST_NAMED = 12
_ENOUGH = 400


def saves_sections(saves: Saves) -> list[Section]:
    return [*([_left_out(saves)] if saves.left_out else []), *([_worth(len(saves.counted))] if saves.counted else [])]


def _left_out(saves: Saves) -> Section:
    lines, is_cut = [], False
    for kind, words in _KINDS.items():
        if names := [
            f"{one.file} ({one.detail})" if one.detail else one.file for one in saves.left_out if one.kind == kind
        ]:
            lines.append(f"{words}, {len(names):,}: {listed(names, _MOST_NAMED)}.")
            is_cut |= len(names) > _MOST_NAMED
    parts: list[Part] = [Notes(lines)]
    if is_cut:
        rows = [[one.file, _KINDS[one.kind], one.detail] for one in saves.left_out]
        parts.append(DataTable(["File", "Why", ""], rows, "Every file that is left out"))
    answer = [f"{len(saves.left_out):,} of {counted(len(saves.left_out) + len(saves.counted), 'file')}."]
    if any(one.kind == sorting.OTHER_SETUP for one in saves.left_out):
        answer.append("A report is for one number of players and one set of options; the flags below choose another.")
    if any(one.kind == sorting.OTHER_VERSION for one in saves.left_out):
        answer.append("For the games of another version, give the command that version's ruleset.")
    return Section("Which saves are left out?", answer, parts)


def _worth(games: int) -> Section:
    low, high = wilson_ends(games / 2, games, z_for())
    verdict = "Very little." if games < 30 else "Only large effects." if games < _ENOUGH else "All but small effects."
    answer = [f"{verdict} What happens in half of so many games may truly happen in {low:.0%} to {high:.0%} of all."]
    if games < _ENOUGH:
        answer.append(f"Narrowing that to 5 points either way takes about {_ENOUGH} games,")
        answer.append("so 'not measurably' and 'never' below are no evidence that a seat is fair or a card is useless.")
    answer.append("The intervals also take no account of who played: one strong player can make a seat look favoured.")
    return Section(f"How much can {counted(games, 'game')} show?", answer)
