"""The games on offer. Loading is slow, so it all runs in one thread, away from the event loop."""

from contextlib import suppress

from ...catalogue import Listing, catalogue
from ...compiler.setup.card_changes import is_card_change
from ...compiler.setup.options import settle_options, settle_players
from ...errors import PluginError, RulesetError, SetupError, suggestion
from ...game import find_ruleset, read_plugins, read_ruleset
from ..drawing.assets import Assets
from ..settings import Settings
from .offered_game import OfferedGame


class Shelf:
    def __init__(self, settings: Settings, assets: Assets) -> None:
        self._offers: dict[str, OfferedGame] = {}
        installed = {listing.name: listing for listing in catalogue() if not listing.problem}
        for source in (*settings.games, *installed):
            listing = installed.get(source) or _listing_of(source)
            first = self._offers.setdefault(listing.name, OfferedGame(listing, source, settings, assets))
            if source in settings.games and first.source != source:
                raise SetupError(f"{first.source} and {source} are both called '{listing.name}'; give one a 'name'")
        self._check(settings)
        self._has_covers = False

    @property
    def offers(self) -> list[OfferedGame]:
        """Those given to the command come first, and then those with a picture."""
        return sorted(self._offers.values(), key=lambda offer: (not offer.is_given, not offer.cover))

    def get(self, name: str) -> OfferedGame | None:
        return self._offers.get(name) or next((offer for offer in self.offers if offer.source == name), None)

    def find(self, name: str) -> OfferedGame:
        if (offer := self.get(name)) is None:
            raise SetupError(f"there is no game {name[:60]!r}{suggestion(name, self._offers)}")
        return offer

    def find_covers(self) -> None:
        for offer in () if self._has_covers else self.offers:
            offer.find_cover()
        self._has_covers = True

    def look_for_changes(self) -> list[OfferedGame]:
        return [offer for offer in self.offers if offer.is_watched and offer.look_for_changes()]

    def _check(self, settings: Settings) -> None:
        """Refuses at the start what the command asks for and no game can have."""
        read_plugins(settings.plugins)
        offers = [offer for offer in self.offers if offer.is_given or not settings.games]
        try:
            rulesets = [read_ruleset(offer.source) for offer in offers] if settings.options or settings.players else []
        except RulesetError:
            return  # The page will show it.
        if len(rulesets) == 1:
            settle_players(rulesets[0], settings.players)
        for ruleset in rulesets:
            settle_options(
                ruleset, {name: value for name, value in settings.options.items() if name in ruleset.options}
            )
        known = [name for ruleset in rulesets for name in ruleset.options]
        for name in settings.options.keys() - known:
            if not is_card_change(name):
                raise SetupError(f"no game here has an option '{name}'{suggestion(name, known)}")
            if not settings.games:
                raise SetupError(f"'{name}' changes a card, so name its game in the command")
        for offer in offers if any(map(is_card_change, settings.options)) else ():
            with suppress(RulesetError, PluginError):  # The page will show it.
                offer.renderer(None, {})


def _listing_of(source: str) -> Listing:
    """A file with mistakes is offered all the same, so that the page can show them."""
    path = find_ruleset(source)
    try:
        name = str(read_ruleset(source).name)
    except RulesetError:
        if not path.is_file():
            raise
        name = path.stem
    return Listing(name, name, "", "", str(path))
