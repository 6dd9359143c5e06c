"""The model of a scenario file: every key, with its meaning."""

from ...ruleset.schema import Part, Raw, Text, Word, key, part


@part
class Given(Part):
    at: Word = key("The phase to start in. It is entered afresh, the first time that a random game reaches it.")
    zones: dict[Word, Raw] = key("The cards of each zone, bottom to top; `...` fills it up to its size.", {})
    vars: dict[Word, Raw] = key("The value of each variable.", {})
    scores: Raw | None = key(
        "Each seat's points so far, as a list; or such a list for each of some scoring lines.", None
    )
    rest: Word | None = key(
        "A zone, shared or seat 0's, for the cards left over, if not the one that they start in.", None
    )


@part
class Step(Part):
    """Its moves are made first, and then all that it expects is checked."""

    seat: int | None = key("The seat that moves or looks; by default the first that is to act.", None)
    play: tuple[Text, ...] = key("Make this move, or these.", ())
    legal: tuple[Text, ...] | None = key("Exactly these moves are legal.", None)
    action: Word | None = key("Narrows `legal` to the moves of this action.", None)
    allowed: tuple[Text, ...] = key("These moves are among the legal ones.", ())
    refused: tuple[Text, ...] = key("These moves are refused.", ())
    because: Text | None = key("Words that each refusal must contain.", None)
    to_act: tuple[int, ...] | None = key("The seats that are to act.", None)
    phase: Word | None = key("The phase under way.", None)
    zones: dict[Word, Raw] = key("The cards of each zone, bottom to top; with `...`, among others.", {})
    counts: dict[Word, Raw] = key("How many cards each zone has.", {})
    vars: dict[Word, Raw] = key("The value of each variable.", {})
    can_see: Raw | None = key("Cards that the seat sees now, in any zone.", None)
    cannot_see: Raw | None = key("Cards that the seat sees in no zone.", None)
    knows: dict[Word, Raw] = key("The cards that the seat remembers to be in each hidden zone.", {})
    could_be: dict[Word, Raw] = key("For each card of a zone, all that hints leave it possible to be; or `...`.", {})
    log: tuple[Text, ...] = key("Words that the seat's log contains.", ())
    not_in_log: tuple[Text, ...] = key("Words that it does not contain.", ())
    scores: tuple[int, ...] | None = key("Each seat's score so far.", None)
    over: bool | None = key("Whether the game has ended.", None)
    lines: dict[Word, tuple[int, ...]] = key("Each seat's final points on a scoring line.", {})
    winners: tuple[int, ...] | None = key("The seats that won.", None)


@part
class Settings(Part):
    players: int | None = key("How many play.", None)
    options: dict[Word, Word] = key("The game's options.", {})
    seed: int | None = key("The seed; 0 by default.", None)


@part
class Scenario(Settings):
    name: Text = key("The rule that it shows.")
    given: Given | None = key("The position to start from; by default the start of the game.", None)
    steps: tuple[Step, ...] = key("Moves to make, and what to expect.")


@part
class ScenarioFile(Settings):
    game: Word = key("An installed game's name, or a ruleset's path from this file.")
    scenarios: tuple[Scenario, ...] = key("Each may have its own `players`, `options` and `seed`.")
