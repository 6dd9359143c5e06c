"""Reads a compiled expression as the kind of value that the rules need there."""

from collections.abc import Sequence

from ...errors import Location, RulesetError, mistake, suggestion
from ...ruleset.nodes import MAX_INTEGER
from ..emit.fragments import Fragment, call, lookup, packed, rule_call, stored
from ..emit.sizes import is_little
from ..world import World
from .code import Code
from .traps import doubt_field, doubt_truth
from .types import ANY, CARD, CARDS, NUMBER, PLAYER, PLAYERS, ZONE, ZONES, Kind, Type, join, join_all, list_of

_SMALL_GAME = 250


class Converter:
    """Converts values, and reports their mistakes at one location."""

    def __init__(self, world: World, location: Location) -> None:
        self.world = world
        self.location = location

    def mistake(self, message: str) -> RulesetError:
        return mistake(self.location, message)

    def wrong(self, code: Code, wanted: str) -> RulesetError:
        return self.mistake(f"expected {wanted} here, but this is {code.type}")

    def is_unknown(self, code: Code) -> bool:
        """Whether only play will tell what kind of value this is."""
        return code.type.kind is Kind.ANY or (code.type.kind is Kind.NONE and self.world.is_guessing)

    def truth(self, code: Code) -> Fragment:
        """The value as a condition: seat 0 is somebody, an empty zone is false, and a spreadsheet's "no" is no."""
        doubt_truth(self.world, code, self.location)
        if code.type.kind is Kind.PLAYER:
            return Fragment(str(code.value is not None)) if code.is_fixed else Fragment("({} is not None)", code.text)
        if code.type.kind is Kind.ZONES and code.is_fixed and 0 < len(code.value) <= 8:
            return Fragment(f"({' or '.join(f'Z[{zone}]' for zone in code.value)})", needs_game=True)
        if code.type.kind in (Kind.WORD, Kind.ANY):
            return call("holds", code.text)
        return self.unless_all_false(code.type, self.contents(code).text)

    def unless_all_false(self, of: Type, text: Fragment) -> Fragment:
        """Makes a variable's bare name false when each of its values is."""
        is_bare = of.is_bare_variable or of.is_keyed_variable
        return call("if_any_holds", text, of.item.kind is Kind.PLAYER) if is_bare else text

    def number(self, code: Code) -> Code:
        if code.type.kind in (Kind.NUMBER, Kind.FLAG):
            return code
        if self.is_unknown(code) or code.type.may_be_number:
            return Code(call("as_number", code.text), NUMBER)
        if code.type.kind is Kind.PLAYER:
            raise self.mistake("a player is not a number; use after(player) for the next one, or player.seat")
        raise self.wrong(code, "a number")

    def player(self, code: Code) -> Code:
        if self.is_unknown(code):
            return Code(call("as_player", code.text, self.world.players), PLAYER)
        if code.type.kind is not Kind.PLAYER:
            raise self.wrong(code, "a player")
        return code

    def players(self, code: Code) -> Code:
        """One player or several, as a tuple."""
        if code.type.kind is Kind.PLAYER:
            return Code(Fragment("SOLO[{}]", code.text), PLAYERS, small=True)
        if self.is_unknown(code) or code.type.is_list_of_any:
            return Code(call("as_players", code.kept, self.world.players), PLAYERS)
        if join(code.type, PLAYERS) != PLAYERS or code.type.kind is not Kind.LIST:
            raise self.wrong(code, "a player or several")
        return Code(code.kept, PLAYERS, code.value, small=code.small, size=code.size)

    def card(self, code: Code) -> Code:
        if self.is_unknown(code):
            return Code(call("as_card", code.text), CARD)
        if code.type.kind is not Kind.CARD:
            raise self.wrong(code, "a card")
        return code

    def cards(self, code: Code) -> Code:
        if self.is_unknown(code) or code.type.is_list_of_any:
            return Code(Fragment("tuple(map(as_card, as_list({})))", code.kept), CARDS, origin=code.origin)
        found = self.contents(self.zones(code) if code.type == list_of(ZONE) else code)
        if found.type.kind is not Kind.LIST or join(found.type, CARDS) != CARDS:
            raise self.wrong(code, "cards")
        return found._replace(type=CARDS)

    def zone(self, code: Code) -> Code:
        if code.type.kind is Kind.ANY:
            return Code(Fragment("fail('this needs a zone')"), ZONE)
        if code.type.kind is Kind.ZONES:
            example = f"{code.family.name}[key]" if code.family else "me.hand"
            raise self.mistake(f"this is several zones; say which one, as in '{example}'")
        if code.type.kind is not Kind.ZONE:
            raise self.wrong(code, "a zone")
        return code

    def zones(self, code: Code) -> Code:
        """One zone or several, as a tuple."""
        if code.type.kind is Kind.ZONES:
            return code
        if code.type == list_of(ZONE):
            return Code(code.kept if code.small else rule_call("few_cards", code.kept), ZONES, is_open=code.is_open)
        return Code(packed([self.zone(code).text]), ZONES)

    def contents(self, code: Code) -> Code:
        """A zone as the list of its cards; any other value as it is."""
        if not code.type.is_zones:
            return code
        is_one = code.type.kind is Kind.ZONE
        text = stored("Z", code.text) if is_one else rule_call("cards_in", code.text, needs_game=True)
        return Code(text, CARDS, mutable=True, small=self.world.card_total <= _SMALL_GAME, origin=code)

    def items(self, code: Code) -> Code:
        """Something to go through: a list, a zone's cards, a keyed variable's values, or a table's keys."""
        code = self.contents(code)
        if code.type.is_keyed_variable:
            return Code(Fragment("tuple({}.values())", code.text), list_of(code.type.item))
        if code.type.kind is Kind.TABLE:
            return Code(call("tuple", code.text), list_of(code.type.key or ANY), small=code.small)
        if self.is_unknown(code):
            return Code(call("as_list", code.text), list_of(code.type))
        if code.type.kind is not Kind.LIST:
            raise self.wrong(code, "a list or a zone")
        return code._replace(type=list_of(code.type.item)) if code.type.is_bare_variable else code

    def counted(self, code: Code) -> Code:
        """Items that count against the step limit, unless they are sure to be few."""
        code = self.items(code)
        return code if code.small else code._replace(text=rule_call("counted", code.text), top=None, loop=None)

    def through(self, code: Code) -> Code:
        """Items that are each compared, and so count with all that is inside them."""
        items = self.counted(code)
        return items if items.type.item.is_atom else self.weighed(items)

    def weighed(self, code: Code) -> Code:
        """A value to compare or keep, with all that is in it counted against the limits unless that is little."""
        return code if self.is_light(code) else code._replace(text=rule_call("scanned", code.text))

    def written(self, code: Code) -> Code:
        """Likewise, a value to put into words."""
        is_short = code.type.is_atom and not (
            code.type.kind is Kind.CARD and self.world.fields["name"].type.may_be_long
        )
        return code if is_short else code._replace(text=rule_call("written", code.text))

    def is_light(self, code: Code) -> bool:
        of = code.type.item if code.small and code.type.kind is Kind.LIST else code.type
        return code.is_light or of.is_atom or (code.is_fixed and is_little(code.value))

    def fresh(self, code: Code) -> Code:
        """A value that was kept, in which cards in play may have changed since."""
        if not (self.world.has_cards_in_play and code.type.innermost in (Kind.CARD, Kind.ANY)):
            return code
        alias_of = code.alias_of or (code.text if code.text.is_variable else None)
        return code._replace(text=rule_call("fresh", code.text, needs_game=True), alias_of=alias_of, mutable=False)

    def lambda_parameter(self, items: Code) -> Code:
        """A name for each of these items, which is no variable of the code around the lambda."""
        return Code(Fragment(self.world.module.fresh("item")), items.type.item)

    def ranked(self, code: Code, like: Type | None = None) -> Fragment:
        """Text for putting values in order: the values of a card field go by the order listed."""
        tag = (like or code.type).inner_tag
        if code.type.kind is Kind.CARD:
            return Fragment("{}._order", code.text)
        if tag is None and code.type.kind is Kind.LIST and code.type.unlisted.mixes_tags:
            raise self.mistake("a list with words of different fields has no order; put each word in position()")
        if tag is None:
            if code.type.unlisted.may_be_ranked and not (code.is_fixed and code.type.kind is Kind.WORD):
                self.world.by_alphabet.append(self.location)
            return self.weighed(self.contents(code)).kept if code.type.kind is not Kind.NUMBER else code.text
        ranks = self.world.fields[tag].ranks
        numbers = [value for value in ranks if isinstance(value, int)]
        if not self.world.fields[tag].is_closed and numbers not in (sorted(numbers), sorted(numbers, reverse=True)):
            word = next(value for value in ranks if not isinstance(value, int))
            raise self.mistake(
                f"'{tag}' has text ('{word}') among its numbers, so it goes by the order listed, in which the numbers "
                "are mixed up; list the cards in order, or work out a field that is always a number"
            )
        if code.type.kind is Kind.LIST:
            # Such a list may hold other numbers too, as in [pairs, top_rank], so numbers stay themselves if they can.
            if list(ranks)[: len(numbers)] == sorted(numbers):
                ranks = {value: MAX_INTEGER + 1 + at for value, at in ranks.items() if isinstance(value, str)}
            return call("in_order", self.written(code).kept, self.world.module.constant(ranks, f"{tag} order"))
        if code.is_fixed:
            if code.value not in ranks:
                raise self.mistake(f"no card has the {tag} '{code.value}'{suggestion(str(code.value), ranks)}")
            return Fragment(str(ranks[code.value]))
        return lookup(self.world.module.constant(ranks, f"{tag} order"), code.text)

    def order_of(self, codes: Sequence[Code]) -> Type | None:
        """The type of a field's values, if one of these is of it, or all of those known at load are among them."""
        if tagged := next((code.type for code in codes if code.type.inner_tag), None):
            return tagged
        words = [code.value for code in codes if code.is_fixed]
        if not (all(code.type.kind is Kind.WORD and not code.type.mixes_tags for code in codes) and words):
            return None
        if (tag := next(self.world.fields_with(words), None)) is None:
            return None
        doubt_field(self.world, words, tag, self.location)
        return self.world.fields[tag].type

    def common(self, codes: Sequence[Code]) -> Type:
        """The one type that all these have."""
        if (common := join_all(code.type for code in codes)) is None:
            kinds = dict.fromkeys(str(code.type) for code in codes)
            raise self.mistake(f"these must be alike, but are {' and '.join(kinds)}")
        return common

    def check_comparable(self, left: Code, right: Code) -> None:
        """Refuses a comparison that could never be true."""
        for one, other in ((left, right), (right, left)):
            kinds = one.type.kind, other.type.kind
            if one.type.tag and other.is_fixed and other.value is not None:
                self._check_field_value(one.type.tag, other.value)
            elif kinds == (Kind.CARD, Kind.WORD):
                raise self.mistake("a card is never equal to text; compare its name or a field, as in card.name")
            elif kinds == (Kind.PLAYER, Kind.NUMBER):
                raise self.mistake("a player is never equal to a number; use first_player, players[n] or player.seat")
        if join(left.type, right.type) is None:
            raise self.mistake(f"{left.type} is never equal to {right.type}")

    def _check_field_value(self, tag: str, value: object) -> None:
        field = self.world.fields[tag]
        if isinstance(value, str | int) and value not in field.ranks:
            near = [known for known in field.ranks if str(known).casefold() == str(value).casefold()]
            if near or field.is_closed:
                hint = f"; write {near[0]!r}" if near else suggestion(str(value), field.ranks)
                raise self.mistake(f"no card has the {tag} {value!r}{hint}")
            if field.is_from_sheet and isinstance(value, str):
                hint = suggestion(value, field.ranks)
                self.world.problems.warn(self.location, f"no card has the {tag} {value!r}{hint}")
