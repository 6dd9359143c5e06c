"""The panel that opens beside a table: its rules, scores, people, whole log or a pile's cards."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ...display import rules, scores
from ...knowledge.view import points_by_line, zone_at
from ...shell import command_line
from ..drawing.scene import Scene
from ..drawing.templates import macros

if TYPE_CHECKING:
    from .table_page import TablePage

_MOST_LOG_LINES = 600


def panel_html(page: TablePage, scene: Scene) -> str:
    html, view, game = macros("panels.html"), scene.view, scene.game
    match page.panel.split():
        case ["rules"]:
            return str(html.rules(game, rules.introduction(game), rules.sections(game)))
        case ["scores"]:
            lines = view.result.lines if view.result else points_by_line(view)
            verdict = view.result and scores.verdict(view.result)
            return str(html.scores(page, scene, lines, scores.sides(lines, game.spec.teams), verdict))
        case ["people"]:
            return str(macros("people.html").people(page, scene))
        case ["join"] if page.role.is_invited:
            return str(macros("people.html").join(page, scene))
        case ["menu"]:
            return str(html.menu(page, command_line(["cardforge", "resume", str(Path(page.table.record.save))])))
        case ["log"]:
            return str(html.log(scene, view.log()[-_MOST_LOG_LINES:]))
        case ["zone", number] if number in map(str, (layout := page.table.renderer.display.layout).zone_names):
            zone, name = zone_at(view, int(number)), layout.zone_names[int(number)][0]
            known = sorted(zone.known) if game.spec.zones[name]["memory_aid"] else []
            return str(html.pile(scene, layout.zones[int(number)].title, zone.size, zone.cards[::-1], known))
    return ""
