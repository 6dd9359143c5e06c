"""Puts what a seat saw into the words of its log."""

from collections.abc import Sequence

from ..engine.cards import Card, face_of
from ..engine.layout import Layout
from ..engine.log import Taken
from ..engine.moves import picked_cards
from ..engine.wording import Hole, card_count, label, player_name, spell, title_of
from .sightings import (
    CardSighting,
    CardsMoved,
    CardsShown,
    HintGiven,
    MoveMade,
    Notice,
    PointsScored,
    SecretShown,
    Sighting,
    ZoneShuffled,
)

_MOST_NAMES_FOR_A_ZONE = 16
_UNSEEN = "something secret"


def lines_of(layout: Layout, sightings: Sequence[Sighting]) -> list[str | None]:
    """A line for each sighting, or None where it is quiet or another's line covers it."""
    lines: list[str | None] = []
    move: MoveMade | None = None
    for index, seen in enumerate(sightings):
        line = None
        if isinstance(seen, CardSighting):
            if seen.step.tell is not None:
                line = seen.step.tell.fill(seen.told, {"cards": _cards(layout, seen)})
            elif not (seen.step.quiet or (move and seen.pick and _is_told_by(move, seen))):
                line = _showing(layout, seen) if isinstance(seen, CardsShown) else _moving(layout, sightings, index)
        elif isinstance(seen, MoveMade):
            move = seen
            line = None if seen.step.quiet else _choice(seen)
        elif isinstance(seen, Notice) and seen.kind == "say":
            line = seen.words
        elif isinstance(seen, HintGiven):
            line = _hinting(layout, seen)
        elif isinstance(seen, SecretShown):
            line = _showing_a_value(layout, seen)
        elif isinstance(seen, ZoneShuffled) and not seen.step.quiet:
            title = layout.zones[seen.zone].title
            line = f"{title[0].upper()}{title[1:]} is shuffled."
        elif isinstance(seen, PointsScored) and seen.points and not seen.quiet:
            teams = layout.team_of_seat
            scorers = [player_name(seat) for seat, team in enumerate(teams) if team == teams[seen.seat]]
            verb = "scores" if len(scorers) == 1 else "score"
            line = f"{' and '.join(scorers)} {verb} {seen.points} for {label(seen.line)}."
        lines.append(line)
    return lines


def faces(layout: Layout, seen: CardSighting) -> Sequence[Card]:
    """The cards that were seen, in the order that they now lie."""
    zone = seen.target if isinstance(seen, CardsMoved) else seen.source
    return seen.cards if layout.zones[zone].ordered else sorted(seen.cards)


def _cards(layout: Layout, seen: CardSighting) -> str:
    is_heap = isinstance(seen, CardsMoved) and seen.step.taken is Taken.WHOLE_ZONE
    is_counted = not seen.cards or (is_heap and seen.size > _MOST_NAMES_FOR_A_ZONE)
    return card_count(seen.size) if is_counted else spell(faces(layout, seen))


def _is_told_by(move: MoveMade, seen: CardSighting) -> bool:
    """Whether the move's own line says all that there is to say of this step with its pick."""
    tell = move.step.tell
    if isinstance(seen, CardsShown) and tell and Hole(secret=seen.pick) not in tell.parts:
        return False
    return not (seen.cards and any(one.unseen for one in move.picks if one.pick.name == seen.pick))


def _choice(move: MoveMade) -> str:
    tell = move.step.tell
    words = {pick.name: card_count(unseen) if pick.is_cards else _UNSEEN for pick, _, unseen in move.picks}
    for pick, value, _ in (one for one in move.picks if not one.unseen):
        has_state = pick.is_cards and any(card is not face_of(card) for card in picked_cards(value))
        words[pick.name] = spell(value) if (tell and pick.is_secret) or has_state else pick.spell(value)
    if tell:
        return tell.fill(move.told, words)
    return " ".join(filter(None, [f"{player_name(move.seat)}: {move.action}", *words.values()]))


def _showing(layout: Layout, seen: CardsShown) -> str:
    if seen.step.turned:
        return f"Turned {seen.step.turned} in {layout.zones[seen.source].title}: {_cards(layout, seen)}."
    return f"Shown{_to(layout, seen.audience)} from {layout.zones[seen.source].title}: {_cards(layout, seen)}."


def _to(layout: Layout, audience: Sequence[int]) -> str:
    return "" if len(audience) == layout.players else f" to {spell(audience, is_player=True)}"


def _showing_a_value(layout: Layout, seen: SecretShown) -> str | None:
    name, owner, key = layout.variable_names[seen.slot]
    value = spell(seen.possible[0], seen.step.is_player) if seen.possible else _UNSEEN
    if seen.step.tell:
        return seen.step.tell.fill(seen.told, {"value": value})
    title = title_of(name if key is None else f"{name} {key}", owner, layout.variable_slots[name][key].per)
    return None if seen.step.quiet else f"Shown{_to(layout, seen.audience)}: {title} is {value}."


def _hinting(layout: Layout, seen: HintGiven) -> str | None:
    *others, last = [str(place + 1) for place in seen.places] or [""]
    which = f"cards {', '.join(others)} and {last}" if others else f"card {last}" if last else card_count(seen.size)
    which = "some cards" if seen.faces is None else which
    if seen.step.tell:
        return seen.step.tell.fill(seen.told, {"cards": which})
    return (
        None
        if seen.step.quiet
        else f"A hint{_to(layout, seen.audience)} fits {which} of {layout.zones[seen.zone].title}."
    )


def _moving(layout: Layout, sightings: Sequence[Sighting], index: int) -> str | None:
    """As many unseen cards again, by the same step from the same zone, share the first one's line."""
    if index and _is_same_deal(sightings[index - 1], sightings[index]):
        return None
    end = index + 1
    while end < len(sightings) and _is_same_deal(sightings[end - 1], sightings[end]):
        end += 1
    first, *others = deals = [seen for seen in sightings[index:end] if isinstance(seen, CardsMoved)]
    under = "the bottom of " if first.step.to_place == 0 else ""
    targets = ", ".join(layout.zones[seen.target].title for seen in deals)
    each = " each" if others else ""
    return f"From {layout.zones[first.source].title} to {under}{targets}: {_cards(layout, first)}{each}."


def _is_same_deal(one: Sighting, following: Sighting) -> bool:
    if not (isinstance(one, CardsMoved) and isinstance(following, CardsMoved) and one.step is following.step):
        return False
    are_alike = (one.source, one.size) == (following.source, following.size)
    return are_alike and not (one.cards or following.cards) and one.target < following.target
