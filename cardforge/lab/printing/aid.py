"""The player aid: the order of play, the actions and the scoring, from the ruleset."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...compiler.expressions.syntax import split_calls
from ...display.rules import Section, scoring_rows
from ...engine.wording import label
from ...game import Game, ruleset_of
from ...ruleset.steps import Call, Choose, Do, Score, Step


class Stage(NamedTuple):
    """A line of the order of play. It has a phase's name, words, actions to choose among, or the stages within it."""

    phase: str = ""
    words: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    within: tuple["Stage", ...] = ()


_SCORE, _SOMETIMES, _OTHERWISE = (Stage(words=(word,)) for word in ("score", "if it applies", "otherwise"))


class Aid(NamedTuple):
    order: tuple[Stage, ...]
    sections: list[Section]


def aid_for(game: Game) -> Aid:
    ruleset = ruleset_of(game)
    actions = [(label(name), form["help"]) for name, forms in game.spec.actions.items() for form in forms]
    scoring = [*scoring_rows(ruleset.scoring)] if ruleset.scoring else []
    sections = [Section("Actions", [*dict.fromkeys(actions)]), Section("Scoring", scoring)]
    return Aid(_Outline(game).of(ruleset.flow), [section for section in sections if section.body])


class _Outline:
    """The steps of the flow at which someone chooses or scores, inside their phases and loops."""

    def __init__(self, game: Game) -> None:
        ruleset = ruleset_of(game)
        self._options = game.options
        self._procedures = {_name(key): steps for key, steps in ruleset.procedures.items()}
        self._actions = {_name(key): action for key, action in ruleset.actions.items()}
        self._outlines: dict[str, tuple[Stage, ...]] = {}

    def of(self, steps: Iterable[Step]) -> tuple[Stage, ...]:
        stages = [stage for step in steps for stage in self._stages(step)]
        return tuple(one for at, one in enumerate(stages) if one != _SCORE or stages[at - 1 : at] != [_SCORE])

    def _stages(self, step: Step) -> tuple[Stage, ...]:
        stages, otherwise = self._bare(step), self.of(step.else_ or ())
        if not step.if_:
            return stages
        if isinstance(is_on := self._options.get(step.if_.strip()), bool):
            return stages if is_on else otherwise
        if {*stages, *otherwise} == {_SCORE}:
            return (_SCORE,)
        return _under(_SOMETIMES, stages) + _under(_OTHERWISE if stages else _SOMETIMES, otherwise)

    def _bare(self, step: Step) -> tuple[Stage, ...]:
        stages: tuple[Stage, ...] = ()
        if isinstance(step, Choose):
            stages = (Stage(words=("all at once",) if step.at_once else (), actions=self._offered(step)),)
        elif isinstance(step, Score):
            stages = (_SCORE,)
        elif isinstance(step, Call):
            stages = self._called(_name(step.call))
        elif isinstance(step, Do):
            stages = _under(Stage(words=tuple(self._loop(step))), self.of(step.do))
        return _under(Stage(phase=label(step.phase or "")), stages)

    def _offered(self, step: Choose) -> tuple[str, ...]:
        keys = [str(name) for name, _ in split_calls(step.choose)]
        keys += [key for key, action in self._actions.items() if action.offered_with in keys]
        return tuple(dict.fromkeys(label(self._actions[key].name or key) for key in keys if key in self._actions))

    def _called(self, name: str) -> tuple[Stage, ...]:
        if name not in self._outlines:
            self._outlines[name] = ()  # A procedure may call itself.
            self._outlines[name] = self.of(self._procedures.get(name, ()))
        return self._outlines[name]

    def _loop(self, step: Do) -> Iterator[str]:
        if step.turns:
            yield "take turns"
        elif step.each_player:
            yield "each other player" if step.each_player.strip() == "others" else "each player in turn"
        elif step.repeat and str(times := self._options.get(step.repeat.strip(), step.repeat)).isdecimal():
            yield f"{'up to ' if step.while_ or step.until else ''}{times} times"
        elif step.repeat or step.for_ or step.while_ or step.until:
            yield "repeat"


def _under(heading: Stage, stages: tuple[Stage, ...]) -> tuple[Stage, ...]:
    """A single stage goes on its heading's line."""
    if not stages or heading == Stage():
        return stages
    first = stages[0]
    if len(stages) > 1 or (first.phase and (heading.phase or (first.words and heading != _SOMETIMES))):
        return (heading._replace(within=stages),)
    words = tuple(dict.fromkeys(heading.words + first.words))
    return (first._replace(phase=heading.phase or first.phase, words=words),)


def _name(call: str) -> str:
    return call.partition("(")[0].strip()
