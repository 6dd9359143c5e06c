"""Steps through a saved game, from one side or with every card open."""

import sys
from collections import Counter
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ...engine.cards import Card
from ...engine.layout import Zone
from ...engine.wording import player_name
from ...errors import IllegalMove, SetupError, sentence
from ...knowledge.view import View
from ...session.review import Review
from ...session.seating import seat_called
from ..keyboard.prompt import LEAVING
from ..screen.ending import ending_rows
from ..screen.names import Names
from ..screen.news import News
from ..screen.rows import Flow, print_rows, rows_of
from ..screen.table_view import look_rows, looks, table_rows
from ..screen.turn import heading

_LEAST_NEWS = 2
_ROWS_BELOW = 2
_MOST_OF_A_PILE = 8
_STOPS_HERE = "The game stops here; give this save to 'cardforge resume' to go on with it."
_KEYS = "Enter: next   b: back   t: own turn   e: end   open   log   help   q: quit"
_HELP = """\
  Enter or n   the next move            b      the move before
  t            this side's next turn    e      the end
  40           go to move 40            P2     watch from that player's side
  open         show or hide all cards   cards  when open, long piles in full
  log          the game up to here      q      leave"""


def replay_in_terminal(console: Console, review: Review) -> None:
    if sys.stdin is not None and sys.stdin.isatty() and console.is_terminal:
        _Replay(console, review).step_through()
    else:
        _Replay(console, review).print_all()


class _Replay:
    def __init__(self, console: Console, review: Review) -> None:
        self._console = console
        self._review = review
        self._game = review.history.game
        self._seats = review.history.seats
        self._names = Names.of(self._game, self._seats)
        self._last = review.last
        self._looks = looks(self._game)

    def print_all(self) -> None:
        view = self._view(self._last)
        self._console.print(Text(f"{self._game.title}, {self._viewpoint()}", "bold"))
        if self._review.is_open:
            self._print_open_story()
        else:
            self._print_log(view)
        self._console.print()
        if view.result:
            print_rows(
                self._console,
                ending_rows(self._console, self._game, view, self._seats, [], News(self._names, []), None),
            )
        else:
            print_rows(self._console, [*table_rows(self._console, self._game, view), Text(_STOPS_HERE)])

    def step_through(self) -> None:
        number = 0
        self._show(number)
        while True:
            try:
                typed = input(f"move {number}> ").strip().lower()
            except (EOFError, KeyboardInterrupt):
                self._console.print()
                return
            if typed in LEAVING:
                return
            try:
                if (wanted := self._obey(typed, number)) is not None:
                    number = wanted
                    self._show(number)
            except (SetupError, IllegalMove) as refusal:
                self._console.print(self._names.put_in(sentence(refusal), "red"))

    def _obey(self, typed: str, number: int) -> int | None:
        """How many moves into the game to show, or None if the answer is printed already."""
        if typed in ("", "n", "next"):
            if number == self._last:
                raise SetupError("that was the last move; b goes back, and q leaves")
            return number + 1
        if typed in ("b", "back"):
            return max(number - 1, 0)
        if typed in ("t", "turn"):
            return self._review.next_turn(number)
        if typed in ("e", "end"):
            return self._last
        if typed.isdecimal():
            if len(typed) > 9 or int(typed) > self._last:
                raise SetupError(f"the moves go from 0, the deal, to {self._last}")
            return int(typed)
        if typed in ("o", "open"):
            self._review.turn_cards()
            return number
        if seat_called(typed, self._seats) is not None or (typed[0] == "p" and typed[1:].isdecimal()):
            self._review.take_side(typed)
            return number
        word, _, argument = typed.partition(" ")
        if word in self._looks:
            console, view = self._console, self._view(number)
            name, height = self._looks[word], console.height - 1
            print_rows(console, look_rows(console, self._game, view, name, argument.strip(), height))
        elif typed == "cards":
            print_rows(self._console, self._hidden_lines(number, in_full=True))
        elif typed == "log":
            self._print_log(self._view(number))
        else:
            self._console.print(_HELP)
        return None

    def _view(self, number: int) -> View:
        return self._names.label(self._review.view(number))

    def _print_log(self, view: View) -> None:
        self._console.print(self._names.put_in("\n".join(view.log())))

    def _show(self, number: int) -> None:
        console, game = self._console, self._game
        top = [heading(console, f"{game.title}: move {number} of {self._last}", self._viewpoint())]
        top += rows_of(console, self._move(number)) if self._review.is_open and number else []
        news, view = News(self._names, self._review.news(number)), self._view(number)
        if view.result is None:
            rows = [*top, *self._position_rows(number, news, console.height - len(top) - _ROWS_BELOW)]
        else:
            rows = ending_rows(console, game, view, self._seats, top, news, console.height - _ROWS_BELOW)
        console.clear()
        print_rows(console, [*rows, Text(_KEYS, "dim")])

    def _position_rows(self, number: int, news: News, room: int) -> list[Text]:
        """The open cards get what they need, up to a third of the room, and then whatever the table leaves."""
        console, view = self._console, self._view(number)
        hidden = rows_of(console, Flow(self._hidden_lines(number, in_full=False))) if self._review.is_open else []
        last = [Text(_STOPS_HERE)] if number == self._last else []
        room -= len(last) + 1
        table = table_rows(console, self._game, view, max(room - min(len(hidden), room // 3) - _LEAST_NEWS, 1))
        room -= len(table)
        if len(hidden) > (most := max(room - _LEAST_NEWS, 1)):
            hidden[most - 1 :] = [Text("'cards' lists all the hidden cards.", "dim")]
        return [*table, *hidden, Text(), *news.rows(console, max(room - len(hidden), 1)), *last]

    def _print_open_story(self) -> None:
        cards_told: list[list[Card]] = []
        for number in range(self._last + 1):
            hidden = self._review.hidden_cards(number)
            lines = [self._move(number)] if number else []
            lines += map(self._names.put_in, self._review.news(number))
            for (zone, cards), before in zip(hidden, cards_told or [[]] * len(hidden), strict=True):
                if _is_news(zone, cards, before):
                    lines.append(Text("  ") + _listed(self._names, zone, cards, in_full=True))
            self._console.print(Text("\n").join(lines), soft_wrap=True)
            cards_told = [cards for _, cards in hidden]

    def _viewpoint(self) -> str:
        return f"from {self._names[self._review.seat]}'s side" + (", all cards open" if self._review.is_open else "")

    def _move(self, number: int) -> Text:
        played = self._review.history.moves[number - 1]
        return Text(self._names.put_in(f"{number}. {player_name(played.seat)}: {played.move}").plain, "bold")

    def _hidden_lines(self, number: int, *, in_full: bool) -> list[Text]:
        """What players hold comes before the piles that nobody sees."""
        hidden = sorted(self._review.hidden_cards(number), key=lambda item: not item[0].viewers)
        return [_listed(self._names, zone, cards, in_full) for zone, cards in hidden if cards]


def _listed(players: Names, zone: Zone, cards: Sequence[Card], in_full: bool) -> Text:
    if zone.ordered:
        label, names = f"{zone.title}, from the top", [card.name for card in reversed(cards)]
        if not (in_full or zone.viewers) and len(names) > _MOST_OF_A_PILE + 1:
            names[_MOST_OF_A_PILE:] = [f"{len(names) - _MOST_OF_A_PILE} more ('cards')"]
    else:
        label = zone.title
        names = [f"{card} x{count}" if count > 1 else card.name for card, count in Counter(cards).items()]
    return Text.assemble((players.put_in(f"{label}: ").plain, "dim"), ", ".join(names))


def _is_news(zone: Zone, cards: list[Card], before: list[Card]) -> bool:
    """A pile that has only been drawn from is not listed again."""
    return bool(cards) and cards != (before[: len(cards)] if zone.ordered else before)
