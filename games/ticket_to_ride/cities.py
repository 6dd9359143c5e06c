"""The cities' short names, and which city some typed words mean."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count

from anyascii import anyascii

from cardforge import Game, IllegalMove

_MOST_SUGGESTED = 5


@lru_cache(maxsize=4)
def city_codes(game: Game) -> Mapping[str, str]:
    """Each city's short name, by its full name."""
    return codes_for([city["name"] for city in game.data["atlas"]["cities"]], avoid=game.data["colors"])


def short_names(game: Game) -> dict[str, str]:
    names = {code: city for city, code in city_codes(game).items()}
    has_a_saint = any(_words(city)[:1] == ["saint"] for city in names.values())
    return {**names, "St": "Saint"} if has_a_saint and "ST" not in names else names


def codes_for(cities: Iterable[str], avoid: Iterable[str] = ()) -> dict[str, str]:
    """A code is never a word of another city's name, so that a name typed in full keeps its meaning."""
    words = {city: [word.upper() for word in _words(city) if re.search("[A-Za-z]", city)] for city in cities}
    taken = {word.upper() for word in avoid} | {word for name in words.values() if len(name) > 1 for word in name}
    whole_names = {name[0]: city for city, name in words.items() if len(name) == 1}
    numbers, codes = count(1), {}
    for city, name in words.items():
        free = (code for code in _candidates(name, numbers) if code not in taken)
        codes[city] = next(code for code in free if whole_names.get(code, city) == city)
        taken.add(codes[city])
    return codes


def find_city(game: Game, typed: str) -> str:
    found = _cities_meant(game, _words(typed))
    if not found:
        raise IllegalMove(f"There is no city {typed.strip()[:60]!r}. 'city' lists them.")
    if len(found) > 1:
        more = " or others" if len(found) > _MOST_SUGGESTED else ""
        raise IllegalMove(f"{typed.strip()[:60]!r} could be {' or '.join(found[:_MOST_SUGGESTED])}{more}.")
    return found[0]


def find_two_cities(game: Game, typed: str) -> tuple[str, str]:
    """Names may have several words, so each place to part them is tried."""
    words = _words(typed)
    if not 2 <= len(words) <= 20:
        first, *_, last = city_codes(game).values()
        raise IllegalMove(f"Name two cities, as in 'path {first.lower()} {last.lower()}'.")

    def doubt(cut: int) -> tuple[int, int]:
        counts = [len(_cities_meant(game, part)) for part in (words[:cut], words[cut:])]
        return counts.count(0), sum(counts)

    cut = min(range(1, len(words)), key=doubt)
    start, goal = find_city(game, " ".join(words[:cut])), find_city(game, " ".join(words[cut:]))
    if start == goal:
        raise IllegalMove(f"Both ends are {start}. Name two cities.")
    return start, goal


def _cities_meant(game: Game, typed: list[str]) -> list[str]:
    names = {city: _words(city) for city in city_codes(game)}
    exact = [city for city, code in city_codes(game).items() if typed in ([code.casefold()], names[city])]
    return exact or [city for city, name in names.items() if typed and _begin_in_order(typed, name)]


def _begin_in_order(typed: list[str], name: list[str]) -> bool:
    words = iter(name)
    return all(any(word.startswith(start) or (start, word) == ("st", "saint") for word in words) for start in typed)


def _words(text: str) -> list[str]:
    """Always ASCII, so that each letter of a code takes one column and any keyboard can type it."""
    return re.findall(r"[^\W_]+", anyascii(text).casefold())


def _candidates(words: list[str], numbers: Iterator[int]) -> Iterator[str]:
    letters = "".join(words)
    if letters[:1].isalpha():
        if len(words) > 1:
            if words[0] == "SAINT":
                yield f"ST{words[1][0]}"
            yield "".join(word[0] for word in words[:3])
            yield letters[0] + words[-1][:2]
        yield letters[:3]
        yield from (letters[:2] + letter for letter in letters[3:])
    for number in numbers:
        yield f"{letters[0] if letters[:1].isalpha() else 'C'}{number}"
