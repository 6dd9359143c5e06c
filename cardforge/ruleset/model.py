"""The model of a ruleset: every key, with its meaning."""

from .display import DisplayHints
from .schema import Expr, Part, Raw, Text, Word, key, part
from .steps import Step

MAX_PLAYERS = 16


@part
class Players(Part):
    min: int = key("The fewest players.")
    max: int = key("The most players.")
    default: int | None = key("How many play when nobody says; the fewest by default.", None)

    def __str__(self) -> str:
        return str(self.min) if self.min == self.max else f"{self.min} to {self.max}"


@part
class Option(Part):
    default: Raw = key("Its value when nobody sets it: true or false, a whole number, or text.", short=True)
    help: Text | None = key("What it changes.", None)
    min: int | None = key("The lowest number allowed.", None)
    max: int | None = key("The highest number allowed.", None)
    choices: tuple[Raw, ...] = key("The only values allowed.", ())
    list_of: tuple[Word, ...] = key("Its value is text that names any of these, each once; `split` gives the list.", ())
    synonyms: dict[Word, Word] = key("Other words that a player may type in such a list: `{mice: mouse}`.", {})


@part
class Definition(Part):
    let: dict[Word, Expr] = key("Names for values, each of which may use those before it.", {})
    be: Expr = key("The definition's value.", short=True)

    @property
    def expressions(self) -> list[Expr]:
        return [*self.let.values(), self.be]


@part
class CardRules(Part):
    """What a card does. A deck gives the defaults, and a row may replace them."""

    define: dict[Word, Definition] = key("Expressions on the card, used as `card.bonus(p)`; `card` is the card.", {})
    procedures: dict[Word, tuple[Step, ...]] = key("Steps on the card, run by `call: card.effect(p)`.", {})
    when: dict[Word, tuple[Step, ...]] = key(
        "The card's triggers: `this enters ZONE`, or any that it hears in play.", {}
    )


@part
class SheetKeys(CardRules):
    """How a deck's sheet is read."""

    sheet: Text | None = key("Which sheet of the workbook has the cards.", None)
    headings: int | None = key("The number of the sheet's row that has the headings, if it is not found.", None)
    columns: dict[Word, Text] = key("Fields, each with its column's heading: `{name: Title, copies: Qty}`.", {})
    skip: tuple[Text, ...] = key("Rows that are no cards: by their first cell, their number, or `3 to 7`.", ())
    flags: tuple[Word, ...] = key("The sheet's fields that are true or false, written as Y and N, x, or 1 and 0.", ())

    @property
    def has_sheet_keys(self) -> bool:
        return bool(self.sheet or self.headings is not None or self.columns or self.skip or self.flags)


@part
class Deck(SheetKeys):
    each: dict[Word, Raw] = key("Fields and their values, listed in rank order: a card for each combination.", {})
    rows: Raw | None = key(
        "A card for each row: a list, a sheet (CSV, .xlsx or .ods), or an expression over `data`.", None
    )
    copies: Expr | None = key("How many there are of each card; a row's own `copies` comes first.", None)
    name: Text | None = key('What a card is called, from its fields: "{rank}{suit}".', None)
    defaults: dict[Word, Raw] = key("The value of each field for a row that lacks it, or whose cell is empty.", {})
    fields: dict[Word, Expr] = key("More fields, each worked out from those before it.", {})
    state: dict[Word, Expr] = key("What can change on a card while it is in play, each with its first value.", {})
    numbered: bool = key("Number its cards while they are in play, so that equal ones are different moves.", False)
    rules_for: dict[Expr, CardRules] = key(
        "Rules for the card of this name, or for those that meet this condition.", {}
    )


@part
class Owned(Part):
    per_player: bool = key("Each player has one.", False)
    per_team: bool = key("Each team has one.", False)
    keys: Raw | None = key("Make it a family, with one for each of these numbers or words.", None)


@part
class Zone(Owned):
    seen_by: Word = key(
        "Who sees its cards: `all`, `nobody`, `owner`, `team` or `others`.",
        choices=("all", "nobody", "owner", "team", "others"),
    )
    name: Text | None = key('What each zone of a family is called: "column_{key}".', None)
    starts_with: Expr | None = key("Its first cards: a deck, several decks, or an expression over them.", None)
    holds: tuple[Word, ...] = key("The only decks whose cards can be here, so that bots guess no others.", ())
    refill_from: Expr | None = key(
        "A zone to shuffle into this one when a card is dealt from it empty; it may use `me` and `key`.", None
    )
    ordered: bool | None = key("Cards stay in the order that they came. Hands are not: they are sorted.", None)
    in_play: bool = key("Cards here are individuals: they have state, and their triggers listen.", False)
    face_up: Word | None = key(
        "Which of its cards everyone sees: only the `top` one, or those that are `flipped`.",
        None,
        choices=("top", "flipped"),
    )
    memory_aid: Expr | None = key("Whether a table lists the cards remembered to be here.", None)


@part
class Variable(Owned):
    start: Expr = key("Its first value.", short=True)
    shown: Expr | None = key("False keeps it off the general table display. It is still no secret.", None)
    seen_by: Word | None = key(
        "Who sees its value, if not `all`: `nobody`, `owner`, `team` or `others`.",
        None,
        choices=("all", "nobody", "owner", "team", "others"),
    )
    values: Expr | None = key("All that a secret variable could be set to, from which bots guess.", None)


@part
class Pick(Part):
    from_: Expr = key("What to pick from: cards, players, numbers, words, or groups of cards.", short=True)
    count: Expr | None = key("Pick exactly this many cards or players.", None)
    min: Expr | None = key("Pick at least this many.", None)
    max: Expr | None = key("Pick at most this many.", None)
    listed: int | None = key("Of a range of numbers, list only this many as moves. Any other can still be given.", None)
    secret: bool = key("Only the mover learns what was picked.", False)
    same: Word | None = key("The cards must all agree in this field.", None)
    wild: Expr | None = key("Which `card` may join any others, whatever `same` says.", None)
    require: dict[Text, Expr] = key("Conditions, each under the words that refuse a pick.", {})
    if_able: dict[Text, Expr] = key("Conditions applied in order; one that would leave no pick is waived.", {})

    @property
    def is_several(self) -> bool:
        return any(size is not None for size in (self.count, self.min, self.max))


@part
class Action(Part):
    name: Word | None = key("The name that players see and type, if it is not the key.", None)
    also_called: tuple[Word, ...] = key("Other words that a person may type for it.", ())
    offered_with: Word | None = key("Another action. Every `choose` that names that one offers this one too.", None)
    help: Text | None = key("What the action does, for the rules and above its moves.", None)
    prompt: Text | None = key("Words to put above its moves in place of `help`, which may use the position.", None)
    require: dict[Text, Expr] = key("Conditions, each under the words that refuse a move.", {})
    pick: dict[Word, Pick] = key("What the player picks, in order.", {})
    note: Text | None = key("A few words beside each of its moves in the list; they may use the picks.", None)
    note_if: Expr | None = key("Only the moves for which this holds get the `note`.", None)
    tell: Text | None = key("The log's line; a picked card is named only to those who saw it.", None)
    quiet: bool = key("Give the move no line of its own in the log.", False)
    do: tuple[Step, ...] = key("What then happens.", ())


@part
class Line(Part):
    points: Expr | None = key("The points of `me`.", None, short=True)
    hook: Word | None = key("A plugin's scoring hook that gives the points.", None)
    help: Text | None = key("What the line is for.", None)
    for_: Expr | None = key("Add up `points` over these items: `card in me.won`.", None)
    note: Text | None = key("What the score sheet says of each item, or of the line.", None)
    live: bool = key("The line always shows its present value, and is never added up.", False)
    per_team: bool = key("Score it once for each team, not once for each member.", False)


@part
class Scoring(Part):
    wins: Expr | None = key("`highest` (the default), `lowest`, or a condition that each winner meets.", None)
    lines: dict[Word, Line] = key("The parts of a score. One that no step scores is scored at the end.", {})
    ties: dict[Text, Expr] = key("Tie-breaks in order, each under its label; the highest value wins, for its team.", {})


@part
class Preference(Part):
    choose: Word = key("An action, or a move as players write it: `buy`, or `buy Shire`.", short=True)
    if_: Expr | None = key("Only the moves for which this holds. It may use the action's picks and parameters.", None)
    highest: Expr | None = key("Of those moves, the one for which this is highest; the first of equals.", None)
    lowest: Expr | None = key("As `highest`, for the lowest.", None)
    why: Text | None = key('The reason that a hint gives, in words that follow "It".', None)


@part
class Strategy(Part):
    define: dict[Word, Definition] = key("Named expressions for this strategy alone.", {})
    prefer: tuple[Preference, ...] = key(
        "Preferences in order. The first that allows a legal move decides; if none does, chance does.", short=True
    )


@part
class Ruleset(Part):
    format: int = key("The version of the ruleset language: 1.")
    name: Word = key("The game's short name; the file's name by default.")
    title: Text | None = key("The game's full name.", None)
    summary: Text | None = key("The game in a line.", None)
    credits: Text | None = key("Who designed and published it.", None)
    rules: dict[Text, Text] = key("How to play, as headings with their text.", {})
    own_rules: tuple[Text, ...] = key("The rules that are this ruleset's own, not the published game's.", ())
    players: Players = key("How many play: `4`, or `2 to 5`.")
    teams: Expr | None = key("How many teams there are; the seats join them in turn.", None)
    extends: Word | None = key("A ruleset to start from: an installed game, or a file in this folder.", None)
    include: tuple[Word, ...] = key("Parts to merge in: installed ones, or files in this folder.", ())
    replace: dict[Word, Step] = key("Phases of the extended ruleset, each with the step to put in its place.", {})
    plugins: tuple[Word, ...] = key("The plugins that it needs, by name.", ())
    options: dict[Word, Option] = key("Settings that players may change; each is a name in expressions.", {})
    data: dict[Word, Raw] = key("Fixed lists and tables: written out, a sheet, or a call of a loader.", {})
    decks: dict[Word, Deck] = key("The cards.", {})
    zones: dict[Word, Zone] = key("Where cards can be, and who sees them there.", {})
    vars: dict[Word, Variable] = key("Values that change in play.", {})
    define: dict[Word, Definition] = key("Named expressions, perhaps with parameters: `taken(p)`.", {})
    flow: tuple[Step, ...] = key("The game from start to end.")
    procedures: dict[Word, tuple[Step, ...]] = key("Named lists of steps, perhaps with parameters.", {})
    when: dict[Word, tuple[Step, ...]] = key(
        "Triggers: steps for `NAME enters ZONE`, `NAME leaves ZONE`, `PHASE starts`, or an event that is announced.", {}
    )
    actions: dict[Word, Action] = key("What players can choose, perhaps with parameters.", {})
    scoring: Scoring | None = key("Points, the winner and tie-breaks.", None)
    strategies: dict[Word, Strategy] = key("Bots, each under its name, as preferences among moves.", {})
    measures: dict[Text, Expr] = key(
        "Numbers or conditions that `simulate` takes at the end of each game; with `me`, for each player.", {}
    )
    display: DisplayHints | None = key("How the game looks on a table. It changes no rule.", None)
