"""Works out which variants of a game a request asks for."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ...compiler.setup.card_changes import is_card_change
from ...compiler.setup.options import choices_of, settle_options
from ...errors import SetupError, suggestion
from ...game import read_ruleset

MAX_LISTS = 12


class Setup(NamedTuple):
    """One variant, as a command would load it."""

    game: str
    options: Mapping[str, str]


def versions(games: Sequence[str], options: Mapping[str, str]) -> list[Setup]:
    """An option is for the versions that have it. One that none has is left for loading to refuse."""
    if len(set(games)) < len(games):
        raise SetupError("--compare needs another version of the ruleset, not the same one again")
    declared = [read_ruleset(game).options for game in games]
    for_all = {key for key in options if is_card_change(key) or not any(key in own for own in declared)}
    return [
        Setup(game, {key: value for key, value in options.items() if key in own or key in for_all})
        for game, own in zip(games, declared, strict=True)
    ]


def pairings(game: str, options: Mapping[str, str], keys: Sequence[str], lists: Sequence[str]) -> list[Setup]:
    """Each list in the first seat against each in the second. With no `lists`, the first option's choices."""
    ruleset = read_ruleset(game)
    for key in keys:
        if key not in ruleset.options:
            raise SetupError(f"{ruleset.name} has no option '{key}'{suggestion(key, ruleset.options)}")
    declared = {str(key): option for key, option in ruleset.options.items()}
    lists = lists or [str(choice) for choice in choices_of(declared[keys[0]])]
    different = {settle_options(ruleset, {keys[0]: name})[keys[0]] for name in lists}
    if not 2 <= len(different) == len(lists) <= MAX_LISTS:
        example = f"--matchups {','.join(keys)}=A,B,C"
        raise SetupError(f"a table needs 2 to {MAX_LISTS} different deck lists; name them as in {example}")
    return [Setup(game, {**options, **dict(zip(keys, pair, strict=True))}) for pair in product(lists, repeat=2)]
