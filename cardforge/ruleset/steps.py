"""The model of steps: each is one verb, with its modifiers beside it."""

from __future__ import annotations

import re

from .schema import Calls, Expr, Part, Text, Word, key, part


@part
class Step(Part):
    if_: Expr | None = key("Run the step only if this holds. On a loop it is asked once, before the loop.", None)
    else_: tuple[Step, ...] | None = key("Steps to run when `if` does not hold.", None)
    phase: Word | None = key("A name for this part of the game, which views show and `stop` can end.", None)
    quiet: bool = key("Give this step, and those that it runs, no log lines but `say` and `tell`.", False)
    reveals: bool = key("The step discloses something about hidden cards, and is meant to.", False)


@part
class Transfer(Step):
    to: Expr = key("The zone that gets the cards.")
    at: Word | None = key("Which end of that zone: `top` (the default) or `bottom`.", None, choices=("top", "bottom"))
    face: Word | None = key(
        "`up`: everyone sees them, and they lie so if that zone allows.", None, choices=("up", "down")
    )
    seen_by: Expr | None = key("Who else sees the cards on their way: `all`, a player or several.", None)
    tell: Text | None = key("The log's line; `{cards}` is the cards, as far as the reader saw them.", None)


@part
class Move(Transfer):
    move: Expr = key("Move a card, several cards, or everything in a zone.")
    from_: Expr | None = key("The zone that they are in, where the expression does not show it.", None)


@part
class Deal(Transfer):
    deal: Expr = key("Deal this many cards, or what is left, to each zone of `to`.")
    from_: Expr = key("The zone to deal from: off its top, or blind if it is not ordered.")


@part
class Swap(Step):
    swap: Expr = key("Swap two zones' cards, or two single cards. Each takes the other's place.")
    with_: Expr = key("The other zone or card.")
    tell: Text | None = key("The log's line. Everyone reads it, so it must name no hidden card.", None)


@part
class Rotate(Step):
    rotate: Expr = key("Pass the cards of each of these zones to the next, and those of the last to the first.")
    by: Expr | None = key("How many zones on they go: 1 by default, and -1 for the other way.", None)
    tell: Text | None = key("The log's line. Everyone reads it, so it must name no hidden card.", None)


@part
class Flip(Step):
    flip: Expr = key("Turn a card, several cards or a whole zone face up, where they lie.")
    from_: Expr | None = key("The zone that they are in, where the expression does not show it.", None)
    face: Word | None = key("`up` (the default) or `down`.", None, choices=("up", "down"))
    tell: Text | None = key("The log's line for each card, which is `{cards}`.", None)


@part
class Shuffle(Step):
    shuffle: Expr = key("Shuffle a zone, or each of several.")


@part
class Show(Step):
    show: Expr = key("Show a card, several cards, a whole zone or a secret variable. Nothing moves.")
    from_: Expr | None = key("The zone that they are in, where the expression does not show it.", None)
    to: Expr | None = key("The player or players who see them; everyone by default.", None)
    tell: Text | None = key("The log's line; `{cards}` or `{value}` is what is shown, if the reader saw it.", None)


@part
class Hint(Step):
    hint: Expr = key("Tell which cards of this zone meet a condition; if it is not ordered, how many do.")
    where: Expr = key("The condition, on `card`.")
    to: Expr | None = key("The player or players who are told; everyone by default.", None)
    tell: Text | None = key("The log's line; `{cards}` is which or how many, if the reader was told.", None)


@part
class Set(Step):
    set: Expr = key(
        "Change this variable, or a card's state. The bare name of a per-player or keyed one changes them all."
    )
    to: Expr = key("Its new value.")


@part
class Add(Step):
    add: Expr = key("Add this number to a variable.")
    to: Expr = key("The variable, or the state of a card in play.")


@part
class Roll(Step):
    roll: Expr = key("Set this variable by chance. With a bare name, each of its members is rolled by itself.")
    from_: Expr = key("The numbers, words, players or cards, each as likely: `1 to 6`.")
    tell: Text | None = key("The log's line, which is worked out after the roll.", None)


@part
class CountRepeats(Step):
    count_repeats: tuple[Expr, ...] = key("Count how often this step has met these zones and values just as they are.")
    to: Expr = key("The variable that is set to that number, which is 0 the first time.")


@part
class Let(Step):
    let: Word = key("Name a value for the steps that follow in this list.")
    be: Expr = key("The value.")


@part
class Score(Step):
    score: tuple[Text, ...] = key("Add these scoring lines to the scores now.")
    points: Expr | None = key("Points to give, in place of the line's own formula.", None)
    to: Expr | None = key("Who scores: by default everyone, or `me` where `points` is given.", None)
    note: Text | None = key("What the score sheet says of these `points`.", None)


@part
class Say(Step):
    say: Text = key("Add a line to everyone's log.")


@part
class Choose(Step):
    choose: Calls = key("Ask a player for one move from these actions.")
    by: Expr | None = key("Who chooses; `me` by default.", None)
    at_once: Expr | None = key("These players all choose, sealed; the moves then run in seat order.", None)
    otherwise: Calls | None = key("Actions offered only to a player who has no move from the others.", None)
    if_none: tuple[Step, ...] | None = key("Steps to run, in place of asking, when there is no legal move.", None)


@part
class Call(Step):
    call: Expr = key("Run a procedure, a card's procedure or a plugin's step: `refill`, `card.effect(target)`.")


@part
class Announce(Step):
    announce: Expr = key("Set off the triggers for an event of your own: `dies(creature)`.")


@part
class Do(Step):
    do: tuple[Step, ...] = key("Run these steps: once, or as the keys beside it say.")
    repeat: Expr | None = key("This many times.", None)
    for_: Expr | None = key("Once for each item: `card in me.hand`.", None)
    each_player: Expr | None = key("Once for each of these players, who is `me` inside.", None)
    turns: Expr | None = key("Round and round the table, starting with this player, who is `me` inside.", None)
    skip: Expr | None = key("Pass over each player or item for which this holds, such as one who is out.", None)
    while_: Expr | None = key("Go on while this holds; asked before each pass.", None)
    until: Expr | None = key("End when this holds; asked after each pass.", None)


@part
class NextTurn(Step):
    next_turn: Expr = key("Give the next of the `turns` to this player.")


@part
class Stop(Step):
    stop: Word = key("End the phase of this name at once, or the `game`.")


VERBS: dict[str, type[Step]] = {
    re.sub(r"\B([A-Z])", r"_\1", step.__name__).lower(): step
    for step in (
        *(Move, Deal, Swap, Rotate, Flip, Shuffle, Show, Hint, Set, Add, Roll, CountRepeats, Let, Score, Say),
        *(Choose, Call, Announce, Do, NextTurn, Stop),
    )
}
