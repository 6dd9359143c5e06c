"""A game's hints, checked and filled in with what is usual."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import cardforge_rulesets

from ..errors import Problem, Problems, suggestion
from ..game import Game, program_of
from ..ruleset.display import DisplayHints
from .colors import Palette
from .faces import faces_of
from .hints import hints_of
from .images import Images
from .marks import Marks
from .places import Placement, places_of
from .trial import trial_positions
from .values import Values


class Display:
    """A hint with a mistake is passed over, so a game can always be shown. `hints` may be newer than its rules."""

    def __init__(self, game: Game, hints: DisplayHints | None = None) -> None:
        hints, problems = hints or hints_of(game), Problems()
        palette = Palette(hints.colors, problems)
        self.game = game
        self.layout = program_of(game).layout
        self.zone_index = cache(self.layout.zone_index)
        self.images = Images()
        self.faces = faces_of(game, hints.cards, palette, self.images, problems)
        self.pictures = {path for face in self.faces.values() for path in (face.icon, face.picture) if path}
        self.places = places_of(game, hints, palette, problems)
        self.places_at: dict[tuple[str, bool], list[Placement]] = {}
        """By where they are and whether they are shared, those that do not lie on another's cards."""
        for place in (place for place in self.places.values() if not place.lies_on):
            self.places_at.setdefault((place.at, place.is_shared), []).append(place)
        self.riders = [place for place in self.places.values() if place.lies_on]
        self.marks = Marks(game, hints, problems)
        self.values = Values(game, hints, problems)
        self.values.try_out(trial_positions(game), problems)
        self.prompts = {str(action): str(words) for action, words in hints.prompts.items()}
        self.clicks = self._clicks(hints, problems)
        """By `action` or `action.pick`, the zone or family that is clicked for it."""
        with problems.gathering():
            if hints.icon:
                self.images.named(hints.icon, hints.icon)
        self.warnings = problems.warnings
        self.problems = sorted(set(problems.found))

    def _clicks(self, hints: DisplayHints, problems: Problems) -> dict[str, str]:
        actions, zones, clicks = self.game.spec.actions, self.layout.zone_families, {}
        picks = [
            f"{name}.{pick['name']}" for name, forms in actions.items() for form in forms for pick in form["picks"]
        ]
        for name in hints.prompts:
            if name not in actions:
                problems.add(name, f"there is no action '{name}'{suggestion(name, actions)}")
        for name, zone in hints.clicks.items():
            if name not in actions and name not in picks:
                problems.add(name, f"there is no action or pick '{name}'{suggestion(name, [*actions, *picks])}")
            elif zone not in zones:
                problems.add(zone, f"there is no zone '{zone}'{suggestion(zone, zones)}")
            else:
                clicks[str(name)] = str(zone)
        return clicks


def designers_own(problems: Iterable[Problem]) -> list[Problem]:
    """Without those of an included game's hints, which a variant may have left with nothing to describe."""
    included = Path(cardforge_rulesets.__file__).parent
    return [problem for problem in problems if not Path(problem.file).is_relative_to(included)]
