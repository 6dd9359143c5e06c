"""Splits loosely typed text into words that can be compared, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

Words = tuple[str, ...]
Typed = tuple[Words, ...]
"""What was typed between spaces. The words of `chi-dul` stay together, and name one thing."""

_MOST_COPIES = 20
_LETTERS = str.maketrans("\u2663\u2666\u2665\u2660\u2018\u2019\u201c\u201d\u2013\u2014", "CDHS''\"\"--")


def plain_letters(text: str) -> str:
    """Without accents, and with letters for the suit symbols."""
    parts = unicodedata.normalize("NFKD", text.translate(_LETTERS))
    return "".join(_plain_letter(part) for part in parts if not unicodedata.combining(part))


def _plain_letter(letter: str) -> str:
    """Some Latin letters have their stroke built in. Other alphabets are left alone, since words would run together."""
    if letter.isascii() or not unicodedata.name(letter, "").startswith("LATIN"):
        return letter
    from anyascii import anyascii

    return anyascii(letter)


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    folded = plain_letters(text).casefold()
    return tuple(re.findall(r"(?<!\S)-\d+|[^\W_]+", folded)) or tuple(folded.split())


def split_typed(text: str) -> Typed:
    return tuple(filter(None, map(words_of, text.replace(",", " ").split())))


def spelled_out(typed: Typed, short_names: Mapping[str, str]) -> Typed:
    full = {short.casefold(): words_of(name) for short, name in short_names.items()}
    return tuple(tuple(word for short in part for word in full.get(short, (short,))) for part in typed)


def counted_out(typed: Typed) -> Typed:
    """`2 red` as `red red`."""
    parts: list[Words] = []
    for part in typed:
        count = re.fullmatch(r"([1-9][0-9]?)x?", " ".join(parts[-1])) if parts else None
        if count and int(count[1]) <= _MOST_COPIES and not part[0][0].isdecimal():
            parts[-1:] = [part] * int(count[1])
        else:
            parts.append(part)
    return tuple(parts)


def variants(text: str, short_names: Mapping[str, str]) -> list[Typed]:
    typed = split_typed(text)
    return list(dict.fromkeys(spelled_out(form, short_names) for form in (typed, counted_out(typed))))


def begins(typed: str, word: str) -> bool:
    """A number is never cut short: `1` does not begin `10`."""
    return word.startswith(typed) and not (typed[-1].isdecimal() and word[len(typed) :][:1].isdecimal())


@lru_cache(maxsize=65_536)
def words_fit(typed: Words, words: Words) -> bool:
    """Each typed word begins a different word. Numbers keep their order, since 3-1 is not 1-3."""
    if not typed or len(typed) > len(words):
        return not typed
    for index, word in enumerate(words):
        if begins(typed[0], word):
            before = [other for other in words[:index] if not (word[0].isdecimal() and other[0].isdecimal())]
            if words_fit(typed[1:], (*before, *words[index + 1 :])):
                return True
    return False
