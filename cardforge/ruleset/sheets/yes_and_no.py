"""The ways in which designers mark a card as having or lacking something."""

_YES = "y yes t true on 1 x j ja o oui s si s\xed s\xec sim tak \u0434\u0430 \u2713 \u2714 \u2714\ufe0f \u2611 \u2705"
_NO = (
    "n no f false off 0 nein non n\xe3o nao nee nej nie \u043d\u0435\u0442 \u2717 \u2718 \u2610 \u274c - \u2013 \u2014"
)
_TRUE = "wahr vrai verdadero vero waar"
_FALSE = "falsch faux falso onwaar"
_MARKS = dict.fromkeys(f"{_YES} {_TRUE}".split(), True) | dict.fromkeys(f"{_NO} {_FALSE}".split(), False)


def mark_of(text: str) -> bool | None:
    """True for a yes, false for a no, and None for any other text."""
    return _MARKS.get(text.casefold())
