"""One game on offer: what may be chosen for a table of it, loading it, and following its files as they change."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from ...bots.lookup import bots_to_offer
from ...catalogue import Listing
from ...compiler.setup.card_changes import is_card_change
from ...compiler.setup.options import Setting, choices_of, default_of, settle_options
from ...display.display import designers_own
from ...display.images import Images
from ...errors import CardforgeError, Problem, RulesetError, SetupError
from ...game import Game, find_ruleset, load_traced, plugins_of, read_ruleset, resolved_of
from ...plugins.discovery import includable, installed_games
from ...ruleset.files import source_lines
from ...ruleset.model import Ruleset
from ...ruleset.nodes import Entries, Scalar
from ...ruleset.reader import RulesetReader
from ..drawing.assets import Assets
from ..drawing.renderer import Renderer
from ..settings import Settings


class OptionField(NamedTuple):
    name: str
    help: str
    value: Setting
    choices: list[object]
    min: int | None
    max: int | None
    may_name_a_file: bool


class Form(NamedTuple):
    """What may be chosen for a new table."""

    players: range
    usual_players: int
    options: list[OptionField]
    bots: list[str]
    """The usual one comes first."""


class Mistake(NamedTuple):
    message: str
    problem: Problem | None = None
    line: str = ""


class OfferedGame:
    """One game. If it was given as a file, `look_for_changes` keeps its mistakes and its fingerprint up to date."""

    def __init__(self, listing: Listing, source: str, settings: Settings, assets: Assets) -> None:
        self.listing = listing
        self.source = source
        self.is_given = source in settings.games
        self.is_a_file = source not in installed_games()
        self.is_watched = self.is_a_file or (self.is_given and bool(settings.plugins))
        self.readings = 0
        self.mistakes: list[Mistake] = []
        self.can_be_dealt = True
        self.cover = ""
        """The address of the picture beside its title."""
        self.fingerprint = ""
        self._settings = settings
        self._assets = assets
        self._stamps: dict[Path, object] = {}
        self._readers: list[RulesetReader] = []
        self._forget()

    def find_cover(self) -> None:
        with suppress(RulesetError):
            path = find_ruleset(self.source)
            for layer in RulesetReader(includable).layers(path, only=["display"]):
                if isinstance(hints := layer.get("display"), Entries) and isinstance(name := hints.get("icon"), Scalar):
                    self.cover = self._assets.add(image := Images().named(name, name), image.suffix)

    def form(self) -> Form:
        ruleset, usual = self._read(), self.renderer(None, {}).game
        players = range(ruleset.players.min, ruleset.players.max + 1)
        options = [
            OptionField(
                str(name),
                str(one.help or ""),
                usual.options[name],
                self._choices(name),
                one.min,
                one.max,
                self._may_name_a_file(name),
            )
            for name, one in ruleset.options.items()
        ]
        return Form(players, usual.players, options, bots_to_offer(usual))

    def renderer(self, players: int | None, options: Mapping[str, object]) -> Renderer:
        """The game, ready to be drawn. What is not given is as the command said, or else as the ruleset does."""
        ruleset = self._read()
        for name, value in options.items():
            if name in ruleset.options and self._may_name_a_file(name) and value not in self._choices(name):
                raise SetupError(f"the option '{name}' must be one of: {', '.join(map(str, self._choices(name)))}")
        if players is None and ruleset.players.min <= (self._settings.players or 0) <= ruleset.players.max:
            players = self._settings.players
        given = {name: value for name, value in self._settings.options.items() if name in ruleset.options}
        settled = settle_options(ruleset, given | {**options})
        changed = {name: value for name, value in settled.items() if value != default_of(ruleset.options[name])}  # type: ignore[index]
        key = (players or ruleset.players.default or ruleset.players.min, *changed.items())
        if (found := self._renderers.get(key)) is None:
            if self.is_given:
                changed |= {name: value for name, value in self._settings.options.items() if is_card_change(name)}
            game = load_traced(self.source, players, changed, self._settings.plugins, None, self._reader())
            found = self._renderers[key] = Renderer(game, self._assets)
        self._latest = found  # The cache is weak, and the next table is likely to be of the same kind.
        return found

    def renderer_for_saved(self, game: Game) -> Renderer:
        """A saved game keeps its rules, but is shown by today's hints, whose pictures are at hand."""
        if (found := self._renderers.get(game)) is None:
            hints = None
            with suppress(RulesetError):
                hints = self._read().display
            found = self._renderers[game] = Renderer(game, self._assets, hints)
        return found

    def look_for_changes(self) -> bool:
        if self._stamps and self._stamps == _stamps_of(self._stamps):
            return False
        before = _stamps_of(self._stamps)
        self._forget()
        self._readers = [reader := RulesetReader(includable)]
        files = {path := find_ruleset(self.source), *self._settings.plugins}
        try:
            list(reader.layers(path))
            ruleset, renderer = self._read(), self.renderer(None, {})
            renderer.game.start(0)
            self.fingerprint = rules_fingerprint(renderer.game)
            title, summary = str(ruleset.title or ruleset.name), str(ruleset.summary or "")
            self.listing = self.listing._replace(title=title, summary=summary, players=str(ruleset.players))
            self.mistakes, self.can_be_dealt = _mistakes(designers_own(renderer.display.problems)), True
            files |= {
                *renderer.display.images.wanted,
                *(table.files if (table := plugins_of(renderer.game).browser_table) else ()),
            }
        except CardforgeError as error:
            self.mistakes = _mistakes(error.problems) if isinstance(error, RulesetError) else [Mistake(str(error))]
            self.can_be_dealt = False
        self.find_cover()
        files = files.union(*(one.paths for one in self._readers))
        # A file that is saved again while it is being read must still count as changed.
        self._stamps = {file: before.get(file, stamp) for file, stamp in _stamps_of(files).items()}
        self.readings += 1
        return True

    def _forget(self) -> None:
        self._ruleset: Ruleset | None = None
        self._renderers: WeakValueDictionary[object, Renderer] = WeakValueDictionary()

    def _read(self) -> Ruleset:
        self._ruleset = self._ruleset or read_ruleset(self.source)
        return self._ruleset

    def _reader(self) -> RulesetReader:
        self._readers[1:] = [RulesetReader(includable)]
        return self._readers[-1]

    def _may_name_a_file(self, name: str) -> bool:
        """Only a plugin's loader reads a file that an option names."""
        option = self._read().options[name]  # type: ignore[index]
        has_plugins = bool(self._read().plugins or self._settings.plugins)
        return has_plugins and not (option.choices or option.list_of) and isinstance(default_of(option), str)

    def _choices(self, name: str) -> list[object]:
        option = self._read().options[name]  # type: ignore[index]
        if not self._may_name_a_file(name):
            return choices_of(option)
        return [*dict.fromkeys([default_of(option), self._settings.options.get(name, default_of(option))])]


def _mistakes(problems: Iterable[Problem]) -> list[Mistake]:
    problems = [*problems][:50]
    lines = {file: source_lines(file) for file in {problem.file for problem in problems}}
    return [Mistake(one.message, one, "".join(lines[one.file][one.line - 1 : one.line])[:300]) for one in problems]


def _stamps_of(paths: Iterable[Path]) -> dict[Path, object]:
    stamps: dict[Path, object] = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
    return stamps


def rules_fingerprint(game: Game) -> str:
    """It stays the same through a change to a comment, a picture or `display`."""
    return resolved_of(game).fingerprint(("display",), [file.source for file in plugins_of(game).files.values()])
