"""Compiles the scoring lines, the `score` step and the end of the game."""

import re
from typing import NamedTuple

from ...engine.log import Scored
from ...engine.scoring import Tally
from ...engine.wording import Hole, Template
from ...errors import Location, mistake, suggestion
from ...ruleset import model, steps
from ...ruleset.nodes import Scalar
from ...ruleset.schema import Text
from ..emit.fragments import Fragment, call, packed
from ..emit.module import Line
from ..expressions.code import Code, Invariants, Scope
from ..expressions.converter import Converter
from ..expressions.syntax import parse_loop, split_template
from ..expressions.types import ANY, NUMBER, PLAYER, PLAYERS
from .builder import Builder, Site


class _ScoringLine(NamedTuple):
    """A scoring line, with the name of the function for its `formula`."""

    name: str
    declared: model.Line
    first_slot: int | None
    formula: str | None
    note: Template | None


class Scoring:
    def __init__(self, builder: Builder) -> None:
        self._b = builder
        world = builder.world
        self._declared = world.ruleset.scoring or model.Scoring(location=world.ruleset.location)
        self._me = world.local("me", PLAYER)
        self._scope = Scope({"me": self._me})
        self._everyone = world.fixed(tuple(range(world.players)), "players", PLAYERS)
        self._scored_by_steps: set[str] = set()
        self.lines: dict[str, _ScoringLine] = {}
        for name, line in self._declared.lines.items():
            formula, note = None, None
            with world.problems.gathering():
                formula, note = self._formula(name, line)
            first_slot = None if line.live else world.add_slots([0] * world.players)
            self.lines[str(name)] = _ScoringLine(str(name), line, first_slot, formula, note)

    def score(self, step: steps.Score, site: Site) -> None:
        b, x = self._b, self._b.expressions
        seats = self._everyone
        if step.to:
            seats = x.compile(step.to, site.scope, Converter.players)
        elif step.points:
            if site.scope.me is None:
                raise mistake(step.points, "say who gets these points, with 'to'")
            seats = x.at(step.points).players(site.scope.me)
        points = x.number(step.points, site.scope).kept if step.points else None
        if step.note and not step.points:
            raise mistake(step.note, "'note' here is for 'points'; a formula's note goes on its line")
        note, told = x.template(step.note, site.scope) if step.note else (None, "()")
        for name in step.score:
            lines = self._lines_matching(name, site.scope, needs_formula=points is None)
            self._scored_by_steps |= {line.name for line in lines}
            entries = {
                line.name: self._tally(line._replace(note=note), site.quiet)
                if points
                else f"{self._tally(line, site.quiet)}, {line.formula}"
                for line in lines
            }
            if "{" in name:
                pairs = ", ".join(f"{key!r}: ({entry},)" for key, entry in entries.items())
                chosen = f"*{{{pairs}}}[{x.text(name, site.scope).text}]"
            else:
                chosen = entries[name]
            start = f"give_points(s, {chosen}, {points}, {told}" if points else f"score_lines(s, {chosen}"
            b.emit(f"{start}, {seats.text})")

    def write_ending(self) -> None:
        """Writes the end of the game into the current block. Every `score` step must have been compiled."""
        b, location = self._b, self._declared.location
        for line in self.lines.values():
            if line.formula and line.name not in self._scored_by_steps:
                tally = self._tally(line, quiet=line.declared.live)
                b.emit(
                    f"score_lines(s, {tally}, {line.formula}, {self._everyone.text})", location=line.declared.location
                )
        source, wins, ties = self._declared.wins, "'highest'", []
        with b.world.problems.gathering():
            if source in ("highest", "lowest"):
                wins = repr(str(source))
            elif source:
                wins = self._function("wins", b.expressions.condition(source, self._scope).text, source.location)
        for label, tie in self._declared.ties.items():
            with b.world.problems.gathering():
                value = b.expressions.at(tie).ranked(b.expressions.compile(tie, self._scope))
                ties.append(f"({str(label)!r}, {self._function('tie', value, tie.location)})")
        b.emit(f"finish(s, {wins}, {packed(ties)})", location=location)

    def write_totals(self) -> str:
        """Writes the function behind `player.score`; gives the one that lists a seat's points by line."""
        world, me = self._b.world, self._me.text
        teams = world.team_of_seat
        has_teams = teams != tuple(range(world.players))
        team = f"{world.module.constant(teams, 'team')}[{me}]" if has_teams else me
        points = []
        for line in self.lines.values():
            if line.first_slot is not None:
                points.append(f"V[{line.first_slot} + {team}]")
            elif has_teams and not line.declared.per_team:
                members = f"range({team}, {world.players}, {max(teams) + 1})"
                points.append(f"sum([points for points, _ in {line.formula}(s, {members})])")
            else:
                points.append(f"{line.formula}(s, SOLO[{team}])[0][0]")
        location = self._declared.location
        world.module.define(world.score_function, [me], [Line(f"return {' + '.join(points) or 0}", location)])
        # Functions that call it may have been written already, and so cannot ask for it.
        world.module.write([world.score_function])
        return self._function("line points", packed(points), location)

    def _function(self, hint: str, result: str, location: Location) -> str:
        return self._b.module.function(hint, [self._me.text], location, f"return {result}")

    def _tally(self, line: _ScoringLine, quiet: bool) -> str:
        tally = Tally(Scored(line.name, quiet, line.note), line.first_slot, line.declared.per_team)
        return self._b.module.constant(tally, line.name)

    def _formula(self, name: str, line: model.Line) -> tuple[str | None, Template | None]:
        x, invariants = self._b.expressions, Invariants(self._b.module)
        scope = Scope().vary("me", self._me, invariants)
        if line.hook:
            if extra := line.points or line.for_ or line.note:
                raise mistake(extra, "a line with a 'hook' takes its points and notes from the hook")
            return self._for_each_seat(name, self._hook(line.hook), invariants, line.hook.location), Template((Hole(),))
        if line.points is None:
            if line.live or line.for_ or line.note:
                raise mistake(line, "this line needs 'points'")
            return None, None
        loop, inner = None, scope
        if line.for_:
            item_name, source = parse_loop(line.for_)
            loop = x.loop(item_name, source, scope)
            inner = scope.vary(item_name, loop.item, loop.invariants)
        points = Fragment("+{}", x.number(line.points, inner).kept)
        note, values = x.template(line.note, inner) if line.note else (None, "()")
        item = packed([values, points])
        if loop is not None:
            earned = call("itemised", loop.listed(Code(item, ANY)).text)
        else:
            earned = Fragment("itemised([{}])", item) if note else packed([points, "()"])
        return self._for_each_seat(name, earned, invariants, line.points.location), note

    def _for_each_seat(self, name: str, earned: Fragment, invariants: Invariants, location: Location) -> str:
        loop = f"for {self._me.text} in seats: earned.append({earned})"
        body = [*invariants.preamble([earned]), "earned = []", loop, "return earned"]
        return self._b.module.function(name, ["seats"], location, *body)

    def _hook(self, hook: Scalar) -> Fragment:
        hooks = self._b.world.registry.scoring_hooks
        if hook not in hooks:
            raise mistake(hook, f"no plugin of this ruleset has a scoring hook '{hook}'{suggestion(hook, hooks)}")
        return call("from_hook", repr(str(hook)), self._b.module.constant(hooks[hook], hook), "s", self._me.text)

    def _lines_matching(self, name: Text, scope: Scope, needs_formula: bool) -> list[_ScoringLine]:
        """The lines that the name could come to, whatever is in its braces."""
        x = self._b.expressions
        parts = (
            re.escape(part) if isinstance(part, str) else "\1" if x.compile(part, scope).type == NUMBER else "\0"
            for part in split_template(name)
        )
        # A run of holes becomes one, or matching could take very long.
        pattern = re.sub("[\0\1]+", lambda holes: ".*" if "\0" in holes[0] else "[0-9]+", "".join(parts))
        lines = [line for line in self.lines.values() if re.fullmatch(pattern, line.name)]
        if not lines:
            raise mistake(name, f"there is no scoring line '{name}'{suggestion(name, self.lines)}")
        for line in lines:
            if line.declared.live:
                raise mistake(name, f"'{line.name}' is live, so it keeps itself up to date and is never scored")
            if needs_formula and not (line.declared.points or line.declared.hook):
                raise mistake(name, f"the line '{line.name}' has no formula, so give 'points' here")
        return lines
