"""The model of `display`: how a game looks, which changes no rule."""

from .schema import Caption, Expr, Part, Text, Word, key, part


@part
class CardHints(Part):
    """In each text, `{...}` is an expression over the card's fields, and `""` leaves it blank."""

    title: Caption | None = key("The words at the top; the card's name by default.", None)
    corner: Caption | None = key("The number or letter in the left corner.", None)
    other_corner: Caption | None = key("What stands in the right corner.", None)
    color: Text | None = key("A colour's name, or '#rrggbb' in quotes. Any other word is given a colour.", None)
    icon: Text | None = key("A small drawing in the middle: an image file in the ruleset's folder, or a letter.", None)
    picture: Text | None = key("An image file in the ruleset's folder, which fills the middle.", None)
    text: Caption | None = key("The words at the bottom; by default the card's `help` and its other fields.", None)
    badge: Caption | None = key("What is laid on a card in play; by default its state. It may use the game.", None)
    sideways: Expr | None = key("A card in play lies sideways while this holds.", None)


@part
class ZoneHints(Part):
    at: Word | None = key(
        "Where it lies: with the `hand`, at its owner's `seat`, in the `centre`, or `nowhere`.",
        None,
        choices=("hand", "seat", "centre", "nowhere"),
    )
    as_: Word | None = key(
        "How it lies: a `fan`, `row`, `column`, `pile` or `trick`, `stacks` of like cards, or small `chips`.",
        None,
        choices=("fan", "row", "column", "pile", "trick", "stacks", "chips"),
    )
    label: Text | None = key("What it is called on the table. In a family, `{key}` is the key.", None)
    size: Word | None = key("Its cards are `small` or `large`.", None, choices=("small", "large"))
    back: Text | None = key("The colour of the cards' backs here.", None)
    lies_on: Word | None = key(
        "For a family: a zone whose places are its keys, or a field whose values are. It is drawn on those cards.", None
    )


@part
class ValueHints(Part):
    text: Caption = key("What is shown. If it uses `me`, each player has one.", short=True)
    if_: Expr | None = key("It is shown only while this holds.", None)
    at: Word | None = key("A player's value is at their `seat`, or in the `centre`.", None, choices=("seat", "centre"))


@part
class DisplayHints(Part):
    icon: Text | None = key("An image file in the ruleset's folder, to stand beside the game's title.", None)
    cards: dict[Word, CardHints] = key("The faces of each deck's cards.", {})
    colors: dict[Word, Text] = key("More names for colours: `{moss: '#4f7a3a'}`.", {})
    zones: dict[Word, ZoneHints] = key("Where and how each zone lies.", {})
    hide: tuple[Word, ...] = key("Variables to leave off the table.", ())
    values: dict[Text, ValueHints] = key("More things to show, each under its label.", {})
    clicks: dict[Word, Word] = key("The zone to click for an action, or for a pick written as `action.pick`.", {})
    prompts: dict[Word, Caption] = key("A few plain words that ask for an action, in place of its help.", {})
