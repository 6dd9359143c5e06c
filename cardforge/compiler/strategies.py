"""Compiles a ruleset's strategies. It comes after the rules, so that no strategy can change them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..engine.moves import Pick, PickKind
from ..errors import Problems, RulesetError, mistake, suggestion
from ..ruleset import model
from ..ruleset.schema import Word
from ..strategies.bot import Form, Preference, Strategy
from .emit.fragments import Fragment, packed
from .emit.module import INDENT, Line, lines_at
from .expressions.code import Code, Invariants, Scope
from .expressions.expressions import Expressions
from .rules import read_rules

_TAKEN_NAMES = ("human", "random", "search")


class ActionForm(NamedTuple):
    """One form of an action, for one set of argument types."""

    key: str
    name: str
    constant: str
    """Its engine Action, in the module."""
    parameters: Sequence[str]
    picks: Sequence[Pick]
    scope: Scope
    """Has `me`, the parameters and the picks."""


class Strategies:
    def __init__(self, expressions: Expressions, actions: Sequence[ActionForm]) -> None:
        self._x = expressions
        self._world = expressions.world
        self._actions = actions

    def compile(self) -> dict[str, Strategy]:
        """A `heuristic` from another file was written for other rules, and must not keep these from loading."""
        world, found, problems = self._world, {}, Problems()
        for name, strategy in world.ruleset.strategies.items():
            may_not_fit = name == "heuristic" and name.location.file != world.ruleset.location.file
            with problems.gathering():
                try:
                    found[str(name)] = Strategy(self._preferences(name, strategy), may_not_fit)
                except RulesetError as error:
                    if not may_not_fit:
                        raise
                    first = error.problems[0]
                    advice = "replace it, or write 'strategies: {heuristic: null}'"
                    unfit = f"the strategy 'heuristic' is left out, since it does not fit these rules ({first.message})"
                    world.problems.warnings.append(first._replace(message=f"{unfit}; {advice}"))
        problems.raise_any()
        return found

    def _preferences(self, name: Word, strategy: model.Strategy) -> list[Preference]:
        if not re.fullmatch(r"[\w-]+", name):
            raise mistake(name, "a strategy's name is one word, of letters, digits, '-' and '_'")
        if name in _TAKEN_NAMES:
            raise mistake(name, f"'{name}' already means another kind of seat, so choose another name")
        preferences, problems = [], Problems()
        with self._own_definitions(strategy):
            for preference in strategy.prefer:
                with problems.gathering():
                    preferences.append(self._preference(preference))
            problems.raise_any()
        return preferences

    @contextmanager
    def _own_definitions(self, strategy: model.Strategy) -> Iterator[None]:
        world, problems = self._world, Problems()
        own, shared = read_rules(strategy.define, problems), world.defines
        for name in own.keys() & {*world.constants, *world.zones, *world.variables, *world.decks, *shared}:
            problems.add(own[name], f"the rules already have a '{name}'; rename one")
        problems.raise_any()
        gathered, world.problems = world.problems, problems
        world.defines, world.is_in_strategy = shared | own, True
        try:
            yield
            self._x.definitions.check_unused()
            problems.raise_any()
            gathered.warnings += problems.warnings
        finally:
            world.defines, world.is_in_strategy, world.problems = shared, False, gathered

    def _preference(self, preference: model.Preference) -> Preference:
        if preference.highest and preference.lowest:
            raise mistake(preference.lowest, "give either 'highest' or 'lowest'; a list such as [a, -b] breaks ties")
        name, *words = preference.choose.split()
        forms = [action for action in self._actions if action.name == name]
        if not forms:
            names = {action.key: action.name for action in self._actions}
            hint = f"; write '{names[name]}', as players do" if name in names else suggestion(name, {*names.values()})
            raise mistake(preference.choose, f"there is no action '{name}'{hint}")
        # A name that only another form of the action has is none in this one.
        lacking = {name: Code(Fragment("None"), code.type) for one in forms for name, code in one.scope.locals.items()}
        compiled, refusals = {}, []
        for form in forms:
            try:
                wanted = self._wanted(form, words, preference.choose)
            except RulesetError as refusal:
                refusals.append(refusal)
            else:
                scope = Scope({**lacking, **form.scope.locals})
                compiled[self._world.module[form.constant]] = self._form(preference, form, wanted, scope)
        if not compiled:
            raise refusals[0]
        return Preference(compiled, max if preference.highest else min if preference.lowest else None)

    def _wanted(self, action: ActionForm, words: Sequence[str], source: Word) -> tuple[str, ...]:
        """The picks that a move's words give, which may be only the first few."""
        wanted, picks = [], iter(action.picks)
        while words:
            if (pick := next(picks, None)) is None:
                raise mistake(source, f"'{action.name}' has no pick for '{' '.join(words)}'")
            if pick.is_several or pick.kind is PickKind.PLAYER:
                raise mistake(source, f"say which '{pick.name}' with 'if', 'highest' or 'lowest'")
            choices = [*map(str, self._world.cards if pick.kind is PickKind.CARD else pick.words)]
            if not choices and (pick.kind is PickKind.WORD or re.fullmatch(r"-?\d+", words[0])):
                choices = [words[0]]
            known = {choice.casefold() for choice in choices}
            starts = (" ".join(words[:count]).casefold() for count in range(len(words), 0, -1))
            if (found := next((start for start in starts if start in known), None)) is None:
                given = " ".join(words) if pick is action.picks[-1] else words[0]
                raise mistake(source, f"'{given}' is not a choice for the {pick.name}{suggestion(given, choices)}")
            wanted.append(found)
            words = words[len(found.split()) :]
        return tuple(wanted)

    def _form(self, preference: model.Preference, action: ActionForm, wanted: tuple[str, ...], scope: Scope) -> Form:
        x, module, problems = self._x, self._world.module, Problems()
        me, arguments = scope.locals["me"].text, [scope.locals[name].text for name in action.parameters]
        picks = packed(scope.locals[pick.name].text for pick in action.picks)
        invariants, in_loop = Invariants(module), scope
        for pick in action.picks:
            in_loop = in_loop.vary(pick.name, scope.locals[pick.name], invariants)
        by = preference.highest or preference.lowest
        test, rank, why = Fragment("True"), Fragment("None"), Fragment("''")
        with problems.gathering():
            test = x.condition(preference.if_, in_loop).text if preference.if_ else test
        with problems.gathering():
            rank = x.at(by).ranked(x.compile(by, in_loop)) if by else rank
        with problems.gathering():
            why = x.text(preference.why, scope).text if preference.why else why
        problems.raise_any()

        setting_up = invariants.preamble([test, rank])
        uses_arguments = any(not text.reads.isdisjoint(arguments) for text in (test, rank, why, *setting_up))
        unpacking = f"{packed(arguments)} = arguments" * uses_arguments
        rating = [
            *lines_at(preference.location, unpacking, *setting_up, "found = []", f"for move, {picks} in rows:"),
            Line(f"{INDENT}if not {test}: continue", (preference.if_ or preference).location),
            Line(f"{INDENT}found.append((move, {rank}))", (by or preference).location),
            Line("return found", preference.location),
        ]
        rate = module.define(module.fresh(f"rate {action.name}"), [me, "arguments", "rows"], rating)
        wording = unpacking, f"{picks} = picks", f"return {why}"
        words = module.function("why", [me, "arguments", "picks"], (preference.why or preference).location, *wording)
        return Form(
            wanted,
            module.when_called(rate) if preference.if_ or by else None,
            module.when_called(words) if preference.why else None,
            uses_arguments,
        )
