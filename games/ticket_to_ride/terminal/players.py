"""Each player's figures, routes and stations, as rows of the table."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from rich.text import Text

from cardforge import Game, View

from ...display import player, plural
from ...phrases import Row
from ..cities import city_codes
from ..europe import is_european, stations_left, stations_of
from ..network import longest_path
from ..ways import chains
from .cuts import Cut
from .marks import STATION, owner_mark, owner_style


class Players:
    def __init__(self, game: Game, view: View, ascii_only: bool) -> None:
        self._game, self._view, self._ascii_only = game, view, ascii_only
        self.seats = [*range(view.seat + 1, game.players), *range(view.seat + 1)]

    def name(self, seat: int) -> Text:
        return Text(player(self._view, seat), f"bold {owner_style(self._view, seat)}")

    def mark(self, seat: int) -> Text:
        return Text.assemble(owner_mark(self._view, seat, self._ascii_only))

    def facts(self, seat: int) -> list[str]:
        game, view = self._game, self._view
        return [
            plural(view.scores[seat], "point"),
            plural(view.var("trains", seat), "train"),
            plural(view.zone("hand", seat).size, "card"),
            plural(view.zone("tickets", seat).size, "ticket"),
            *[plural(stations_left(game, view, seat), "station")] * is_european(game),
            f"{'' if is_european(game) else 'longest '}path {longest_path(view.zone('routes', seat).cards)}",
        ]

    def under_a_map(self) -> Iterator[Row]:
        for seat in self.seats:
            label = f"{self.mark(seat)} {player(self._view, seat)}"
            yield Row(label, map(Text, self.facts(seat)), style=owner_style(self._view, seat))

    def labelled(self, cuts: Collection[Cut]) -> Iterator[Row]:
        """A row of figures, with the routes under it."""
        for seat in self.seats:
            yield Row(player(self._view, seat), map(Text, self.facts(seat)), style=owner_style(self._view, seat))
            if built := self._built(seat, cuts):
                yield Row("", built, "")

    def run_on(self, cuts: Collection[Cut]) -> list[Row]:
        """With no margin, and the routes straight after the figures. No cut leaves out another player's routes."""
        *others, own = (self._phrases(seat, cuts) for seat in self.seats)
        if Cut.OTHERS_RUN_ON in cuts:
            for phrases in others:
                phrases[-1].append("  ")
            return [Row("", [phrase for phrases in (*others, own) for phrase in phrases], "")]
        return [Row("", phrases, "", indent=2) for phrases in (*others, own)]

    def _phrases(self, seat: int, cuts: Collection[Cut]) -> list[Text]:
        built, facts = self._built(seat, cuts), self.facts(seat)
        if Cut.FEWEST_FACTS in cuts:
            facts = facts[:2]
        elif built:
            facts = facts[:4]
        figures = ", ".join(facts).replace(" point", " pt")
        return [Text.assemble(self.name(seat), " ", figures, ": " if built else ""), *built]

    def _built(self, seat: int, cuts: Collection[Cut]) -> list[Text]:
        """A phrase for each route and station, which together read as `Denver-Omaha-Duluth, Dallas-Houston, @Miami`."""
        if seat == self._view.seat and Cut.NO_OWN_ROUTES in cuts:
            return []
        names: Mapping[str, str] = city_codes(self._game) if Cut.SHORT_NAMES_IN_ROUTES in cuts else {}
        runs = [[names.get(city, city) for city in run] for run in chains(self._view.zone("routes", seat).cards)]
        groups = [[f"{run[0]}-{run[1]}", *(f"-{city}" for city in run[2:])] for run in runs]
        groups += [[STATION + names.get(city, city)] for city in stations_of(self._game, self._view, seat)]
        for group in groups[:-1]:
            group[-1] += " " if Cut.FEWEST_FACTS in cuts else ", "
        return [Text(phrase, owner_style(self._view, seat)) for group in groups for phrase in group]
