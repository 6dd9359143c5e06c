"""The commands at the prompt, and how they are told apart from moves."""

from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from ...display.sorting import sorting_fields
from ...errors import IllegalMove, UnreadableMove, suggestion
from ...game import Game, plugins_of
from ...moves.builder import MoveBuilder
from ...moves.line import read_line
from ...moves.reading import AmbiguousMove, MoveReader
from ..screen.rows import labelled
from ..screen.table_view import has_renderer, looks


class Command(NamedTuple):
    help: str
    argument: str = ""


_BUILT_IN = {
    "rules": Command("How to play this game."),
    "hint": Command("What a bot would do in your place, and why. It sees only what you see."),
    "undo": Command("Take back your last move, and all since."),
    "moves": Command("The whole list to choose from."),
    "table": Command("The table again."),
    "back": Command("Drop the cards picked, a shortened list, or a move just begun."),
    "sort": Command("Group your cards in another way.", "[FIELD]"),
    "name": Command("Call yourself NAME.", "NAME"),
    "color": Command("Choose your colour.", "COLOR"),
    "log": Command("The whole game so far."),
    "save": Command("Say where the game is saved, or go on saving it in FILE.", "[FILE]"),
    "quit": Command("Leave. 'cardforge resume' brings the game back."),
    "help": Command("This page."),
}
_ONLY_IN_FULL = ("name", "color")
"""They also give way to a game's own command or move, which may have been typed so before they existed."""
_OTHER_NAMES = {"?": "help", "exit": "quit", "colour": "color"}
_TYPING = (
    "Type a move, or its number in the list. Case does not matter, and you may shorten any word or leave out the "
    "action while only one move fits. Several cards can be picked one at a time. When it will be your move again, "
    "you can go on typing on the same line. Tab completes, and Up recalls."
)


class Commands:
    def __init__(self, game: Game, reader: MoveReader) -> None:
        self._reader = reader
        self._actions = {name.casefold() for name in game.spec.actions}
        self.looks = {
            word: name for word, name in looks(game).items() if word in _ONLY_IN_FULL or word not in _BUILT_IN
        }
        helps = {word: str(plugins_of(game).looks[name][1]) for word, name in self.looks.items()}
        self.all = {word: Command(text, " ") for word, text in helps.items()}
        self.all |= {word: command for word, command in _BUILT_IN.items() if word not in helps}
        self._in_full = [word for word in _ONLY_IN_FULL if word not in helps]
        if has_renderer(game) or len(sorting_fields(game)) < 2:
            del self.all["sort"]

    def find(self, builder: MoveBuilder, typed: str) -> tuple[str, str] | None:
        """The command and its argument. A move comes before a command of the same name, unless '/' starts the line."""
        word, _, argument = typed.partition(" ")
        is_forced = word.startswith("/")
        word, argument = word.removeprefix("/").casefold(), argument.strip()
        word = _OTHER_NAMES.get(word, word)
        if not word or (not is_forced and word in map(str.casefold, builder.actions)):
            return None
        if word in self._in_full and not is_forced and self._moves_meant(builder, typed):
            return None
        shortened = [name for name in self.all if name.startswith(word) and name not in self._in_full]
        begun = [word] if word in self.all else shortened
        names = [name for name in begun if self.all[name].argument or not argument]
        if not names and is_forced:
            raise UnreadableMove(f"There is no command {typed[1:60]!r}{suggestion(word, self.all)}")
        moves = [] if not names or is_forced or word in self.all else self._moves_meant(builder, typed)
        if not names or (argument and moves) or (word in self._actions and word not in self.all):
            return None
        if len(names) + len(moves) > 1:
            raise IllegalMove(f"'{typed}' is ambiguous. It could be {' or '.join(map(repr, moves[:3] + names))}.")
        return names[0], argument

    def explain(self, typed: str, unreadable: UnreadableMove) -> str:
        """A word that is nothing like a move may be a slip for a command."""
        word = typed.partition(" ")[0].casefold()
        hint = suggestion(word, [*self.all, *sorted(self._actions)])
        if word not in self.all and any(hint.endswith(f"'{name}'?") for name in self.all):
            return f"There is no move or command {word[:60]!r}{hint}"
        return str(unreadable)

    def help_page(self, builder: MoveBuilder) -> RenderableType:
        usages = (f"{'/' * (name in self._actions)}{name} {command.argument}" for name, command in self.all.items())
        grid = labelled(zip(usages, (command.help for command in self.all.values()), strict=True), "cyan")
        example = Text(f"For example, now: {builder.moves[0]}")
        shorts = [f"{short} {name}" for short, name in self._reader.short_names.items()]
        names = [Text(f"\nShort names: {', '.join(shorts)}", "dim")] if shorts else []
        return Group(Text(_TYPING), example, Text(), grid, *names)

    def _moves_meant(self, builder: MoveBuilder, typed: str) -> list[str]:
        try:
            return [str(read_line(self._reader, builder, typed)[0])]
        except AmbiguousMove as ambiguous:
            return list(map(str, ambiguous.moves))
        except IllegalMove:
            return []
