"""Runs one step of a scenario: its moves, and then what it expects."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...engine.cards import Card, face_of, number_of, state_of
from ...engine.mechanisms.facing import face_up_in
from ...engine.variants import looks
from ...engine.wording import spell
from ...errors import IllegalMove, Location, RulesetError, SetupError, UnreadableMove, mistake, suggestion
from ...game import Game, program_of
from ...knowledge.state import State, position_of
from ...knowledge.view import View, ZoneView, zone_at
from ...ruleset.nodes import Entries, Items, Node, Scalar, read_integer, read_text, read_value
from ...ruleset.schema import Raw, Word
from .arrange import by_slot
from .card_text import FILL, cards_named, cards_written
from .model import Step


def card_names(node: Node) -> Any:
    """Card names as `arrange` takes them: a text, a list, or one of those for each seat."""
    if isinstance(node, Entries):
        return {read_integer(seat): card_names(cards) for seat, cards in node.pairs()}
    return [str(read_text(name)) for name in node] if isinstance(node, Items) else str(node)


def variable_value(game: Game, name: str, node: Node) -> Any:
    """`none` and `nobody` are no value, and a card's name is that card where the variable holds cards."""
    if isinstance(node, Entries):
        return {read_value(key): variable_value(game, name, value) for key, value in node.pairs()}
    if isinstance(node, Items):
        return tuple(variable_value(game, name, item) for item in node)
    if node in ("none", "nobody") and not node.quoted:
        return None
    holds_cards = name in game.spec.vars and game.spec.vars[name]["kind"] == "card"
    return game.cards.get(node, read_value(node)) if holds_cards else read_value(node)


def run_step(game: Game, state: State, step: Step) -> None:
    try:
        _StepRun(game, state, step).run()
    except SetupError as error:
        raise mistake(step, str(error)) from None


def _differs(location: Location, what: str, expected: object, actual: object) -> RulesetError:
    return mistake(location, f"{what}\n    expected: {_spelt(expected)}\n    actual:   {_spelt(actual)}")


def _spelt(value: object) -> str:
    return spell(
        [str(item) if isinstance(item, Card) else item for item in value] if isinstance(value, list) else value
    )


class _StepRun:
    def __init__(self, game: Game, state: State, step: Step) -> None:
        self._game = game
        self._layout = program_of(game).layout
        self._state = state
        self._step = step

    def run(self) -> None:
        step = self._step
        if step.because and not step.refused:
            raise mistake(step.because, "'because' goes with 'refused'")
        if step.action and step.legal is None:
            raise mistake(step.action, "'action' goes with 'legal'")
        for move in step.play:
            self._state.apply(self._read(move), self._view().seat)
        self._check_moves()
        self._check_table()
        self._check_sight()
        self._check_scores()

    def _view(self) -> View:
        return self._state.view(next(iter(self._state.to_act), 0) if self._step.seat is None else self._step.seat)

    def _read(self, move: Scalar) -> str:
        try:
            return str(self._view().read_move(str(move)))
        except IllegalMove as refusal:
            raise _differs(move.location, f"the move '{move}'", "legal", f"refused: {refusal}") from None

    def _equal(self, what: str, expected: object, actual: object, location: Location | None = None) -> None:
        if expected != actual:
            raise _differs(location or self._step.location, what, expected, actual)

    def _check_moves(self) -> None:
        step, view = self._step, self._view()
        if step.to_act is not None:
            self._equal("the seats to act", sorted(step.to_act), list(view.to_act))
        if step.action and step.action not in (actions := self._game.spec.actions):
            raise mistake(step.action, f"there is no action '{step.action}'{suggestion(step.action, actions)}")
        if step.legal is not None:
            actual = sorted(str(move) for move in view.moves() if step.action in (None, move.action))
            self._equal("the legal moves", sorted(self._as_listed(view, move) for move in step.legal), actual)
        for move in step.allowed:
            self._read(move)
        for move in step.refused:
            self._check_refused(view, move)

    def _as_listed(self, view: View, move: str) -> str:
        try:
            return str(view.read_move(str(move)))
        except IllegalMove:
            return str(move)

    def _check_refused(self, view: View, move: Scalar) -> None:
        because = self._step.because
        try:
            view.read_move(str(move))
        except IllegalMove as refusal:
            # A misspelt move is refused too, but shows nothing about the rules.
            if not (because in str(refusal) if because else not isinstance(refusal, UnreadableMove)):
                raise _differs(move.location, f"the refusal of '{move}'", because or "a rule", refusal) from None
        else:
            raise _differs(move.location, f"the move '{move}'", "refused", "legal")

    def _members(self, zones: Mapping[Word, Raw]) -> Iterator[tuple[str, int | None, int, Node]]:
        for name, raw in zones.items():
            by_seat = raw.node.pairs() if isinstance(raw.node, Entries) else [(None, raw.node)]
            for key, node in by_seat:
                seat = None if key is None else read_integer(key)
                yield name, seat, self._layout.zone_index(name, seat), node

    def _check_table(self) -> None:
        step, position = self._step, position_of(self._state)
        if step.phase is not None:
            self._equal("the phase", step.phase, position.phase, step.phase.location)
        for name, seat, index, node in self._members(step.zones):
            zone = self._layout.zones[index]
            self._check_cards(_title(name, seat), node, looks((*position.zones[index],)), zone.ordered)
            listed = cards_written(self._layout, card_names(node))
            if zone.face_up and None not in listed:
                expected = [one.card for one in listed if one and not one.is_face_down]
                self._equal(
                    f"the face-up cards of {_title(name, seat)}", expected, face_up_in(position, [index]), node.location
                )
        for name, seat, index, node in self._members(step.counts):
            self._equal(
                f"the size of {_title(name, seat)}", read_integer(node), len(position.zones[index]), node.location
            )
        for name, raw in step.vars.items():
            for slot, value in by_slot(self._layout, name, variable_value(self._game, name, raw.node)):
                self._equal(f"the variable '{name}'", value, looks(position.values[slot]), raw.node.location)

    def _check_cards(self, what: str, node: Node, actual: Iterable[Card], in_order: bool) -> None:
        listed, actual = cards_named(self._layout, card_names(node)), list(actual)
        cards = [card for card in listed if card]
        if (variants := self._layout.variants) and not any(map(number_of, cards)):
            actual = [variants.look(face_of(card), 0, state_of(card)) for card in actual]
        if None not in listed:
            self._equal(
                what, cards if in_order else sorted(cards), actual if in_order else sorted(actual), node.location
            )
        elif not Counter(cards) <= Counter(actual):
            raise _differs(node.location, what, [*cards, FILL], actual)

    def _check_sight(self) -> None:
        step, view = self._step, self._view()
        seen = {face_of(card) for index in self._layout.zone_names for card in zone_at(view, index).cards}
        for raw, expected in ((step.can_see, True), (step.cannot_see, False)):
            for card in cards_named(self._layout, card_names(raw.node)) if raw else ():
                self._equal(f"whether seat {view.seat} sees {card}", expected, card in seen)
        for name, seat, _, node in self._members(step.knows):
            what = f"what seat {view.seat} knows of {_title(name, seat)}"
            self._check_cards(what, node, view.zone(name, seat).known, in_order=False)
        for name, seat, _, node in self._members(step.could_be):
            self._check_possible(_title(name, seat), node, view.zone(name, seat))
        log = "\n              ".join(view.log()) if step.log or step.not_in_log else ""
        for words in (*step.log, *step.not_in_log):
            if (words in log) != (words in step.log):
                wanted = f"{'' if words in step.log else 'no '}'{words}'"
                raise _differs(words.location, f"the log of seat {view.seat}", wanted, log or None)

    def _check_possible(self, what: str, node: Node, zone: ZoneView) -> None:
        if not isinstance(node, Items) or len(node) != zone.size:
            raise mistake(
                node, f"give a list, with the cards that each of the {zone.size} in {what} could be, or '...'"
            )
        for place, names in enumerate(node):
            if (expected := cards_named(self._layout, card_names(names))) != [None]:
                actual = [*zone.possible[place]] if zone.possible else "anything"
                self._equal(
                    f"what card {place + 1} of {what} could be", sorted(filter(None, expected)), actual, names.location
                )

    def _check_scores(self) -> None:
        step, result = self._step, self._state.result
        if step.scores is not None:
            self._equal("the scores", step.scores, self._view().scores)
        needs_result = step.winners is not None or bool(step.lines)
        if needs_result or step.over is not None:
            self._equal("whether the game is over", needs_result or step.over, result is not None)
        if result is None:
            return
        for line, points in step.lines.items():
            if line not in result.lines[0]:
                raise mistake(line, f"there is no scoring line '{line}'{suggestion(line, result.lines[0])}")
            self._equal(f"the line '{line}'", points, tuple(lines[line] for lines in result.lines), line.location)
        if step.winners is not None:
            self._equal("the winners", tuple(sorted(step.winners)), result.winners)


def _title(zone: str, seat: int | None) -> str:
    return f"'{zone}'" if seat is None else f"'{zone}' of seat {seat}"
