"""Random expressions, pick conditions and nests of steps, each checked against the same thing in plain Python."""

import json
import random
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest

from support import legal, play

TABLE = """
decks: {pack: {copies: 2 if rank == 3 else 1, fields: {pair: "[value // 5, 1 if suit == 'H' else 0]"}}}
vars: {n: 2, chips: {per_player: true, start: 5 - me.seat * 2}, leader: "players[2]"}
define:
  worth(c): c.value + n
  spread(cards): max([worth(c) for c in cards], default=0) - len(cards)
  richest: max(p.chips for p in players)
  beats(c, bar): c.value > bar or c.value == richest - me.chips
"""
SET_UP = "[{shuffle: deck}, {deal: 2, from: deck, to: hand}, {deal: 2, from: deck, to: pile}, %s]"

FORMS = {
    "N": "({N} + {N})|({N} - {N})|({N} * 2)|len({C})|len({L})|sum({L})|max({L}, default={N})|min({N}, {N})|{P}.chips"
    "|({N} if {B} else {N})|spread({C})|({N} or {N})|({N} and {N})|{P}.seat|{c}.value|worth({c})",
    "B": "({N} < {N})|({N} == {N})|({B} and {B})|({B} or {B})|(not {B})|({N} in {L})|({c} in {C})|({P} == {P})"
    "|any({B} for @c in {C})|all({B} for @P in players)|beats({c}, {N})|({c}.suit == 'H')|(not {C})|({L} == {L})"
    "|({c}.pair in [x.pair for x in {C}])",
    "L": "[{N} for @c in {C}]|[{N} for @N in {L} if {B}]|[{N} for @P in players for @c in {C}]|[{N}, {N}]|{L}[1:]"
    "|({L} + {L})|sorted({L})|distinct({L})|reversed({L})|[x.value for x in {C}]|({L} or {L})",
    "C": "{P}.hand|[x for x in {C} if x.value > {N}]|where({C}, suit='C')|where({C}, value={N})|{C}[:2]|({C} + {C})"
    "|({C} if {B} else {C})|sorted({C}, 'worth')|[{c} for @c in {C} if {B}]",
    "P": "after({P})|({P} if {B} else {P})|highest(players, 'chips')",
    "c": "highest({C} + pile, 'value')|lowest(pile + {C}, 'worth')|{P}.hand[0]",
}
LEAVES = {
    "N": ["0", "3", "n", "me.chips", "richest"],
    "B": ["(n > 1)", "(me == leader)"],
    "L": ["[2, 3]", "chips"],
    "C": ["me.hand", "pile", "deck", "hand"],
    "P": ["me", "leader"],
    "c": ["top(pile)"],
}


def expression(kind, depth, chance, bound, numbers):
    """`{K}` is an expression of kind K, and `@K` names an item, which only the parts outside its list may use."""
    if depth == 0 or chance.random() < 0.1:
        own = [name for name, of in bound if of == kind]
        return chance.choice(own if own and chance.random() < 0.7 else LEAVES[kind])

    def filled(text, known):
        for part in FORMS:
            while f"{{{part}}}" in text:
                text = text.replace(f"{{{part}}}", expression(part, depth - 1, chance, known, numbers), 1)
        return text

    head, *clauses = chance.choice(FORMS[kind].split("|")).split("@")
    for index, clause in enumerate(clauses):
        name, (source, has_test, test) = f"v{next(numbers)}", clause[1:].partition(" if ")
        outer, bound = bound, [*bound, (name, clause[0])]
        clauses[index] = name + filled(source, outer) + has_test + filled(test, bound)
    return filled(head, bound) + "".join(clauses)


def plain_python(state):
    """The same names for `eval`, with seat 1 as `me`."""
    zones, faces = state.to_dict()["zones"], {}

    def cards(zone):
        return [faces.setdefault(card["name"], SimpleNamespace(**card)) for card in zone["cards"]]

    def measure(by):
        return lambda item: item if by is None else known[by](item) if by == "worth" else getattr(item, by)

    players = [SimpleNamespace(seat=seat, chips=5 - seat * 2, hand=cards(zones["hand"][seat])) for seat in range(3)]
    known = {
        **{"players": players, "me": players[1], "leader": players[2], "n": 2, "chips": [5, 3, 1], "richest": 5},
        **{"pile": cards(zones["pile"]), "deck": cards(zones["deck"]), "hand": [c for p in players for c in p.hand]},
        "worth": lambda c: c.value + 2,
        "spread": lambda cards: max([c.value + 2 for c in cards], default=0) - len(cards),
        "beats": lambda c, bar: c.value > bar or c.value == 2,
        "after": lambda p: players[(p.seat + 1) % 3],
        "top": lambda cards: cards[-1],
        "where": lambda cards, **wanted: [c for c in cards if wanted.items() <= vars(c).items()],
        "highest": lambda items, by: max(items, key=measure(by)),
        "lowest": lambda items, by: min(items, key=measure(by)),
        "sorted": lambda items, by=None: sorted(items, key=measure(by)),
        "distinct": lambda items: list(dict.fromkeys(items)),
        "reversed": lambda items: items[::-1],
    }
    return known


@pytest.mark.parametrize("seed", range(3))
def test_expressions(make_game, seed):
    chance = random.Random(seed)
    texts = [expression("N", 4, chance, [], count()) for _ in range(40)]
    says = json.dumps({"each_player": "players[1]", "do": [{"say": f"{{{text}}}"} for text in texts]})
    state = make_game(f"{TABLE}flow: {SET_UP % says}").start(seed)
    known = plain_python(state)
    for text, said in zip(texts, state.view(0).log()[-len(texts) :], strict=True):
        assert said == str(eval(text, known)), text


@pytest.mark.parametrize("seed", range(3))
def test_pick_conditions(make_game, seed):
    chance = random.Random(seed)

    def conditions():
        def one(kind):
            return expression(kind, 2, chance, [("card", "c")], count())

        forms = [f"card.value > {one('N')}", f"{one('B')} or {one('B')}", f"card.value in {one('L')}", one("B")]
        forms.append(f"card.value <= richest + {one('N')} - spread({one('C')})")
        forms.append(f"card.pair not in [x.pair for x in {one('C')} if x.value > {one('N')}]")
        return {f"rule {index}": chance.choice(forms) for index in range(chance.randrange(3))}

    picks = {f"a{index}": {"from": "hand", "require": conditions(), "if_able": conditions()} for index in range(10)}
    actions = {"wait": {}} | {name: {"pick": {"card": pick}} for name, pick in picks.items()}
    ask = json.dumps({"choose": ", ".join(actions), "by": "players[1]"})
    state = make_game(f"{TABLE}actions: {json.dumps(actions)}\nflow: {SET_UP % ask}").start(seed)
    known = plain_python(state)
    for name, pick in picks.items():
        cards = [c for c in known["hand"] if all(eval(test, known | {"card": c}) for test in pick["require"].values())]
        for test in pick["if_able"].values():
            cards = [c for c in cards if eval(test, known | {"card": c})] or cards
        assert legal(state, name) == sorted({f"{name} {card.name}" for card in cards}), pick


class Stop(Exception):
    pass


def random_steps(chance, depth, routines, phases=()):
    """Every list of steps has a `me` and an `x`. Phases are named by depth, so a `stop` always has its phase."""
    steps = []
    for _ in range(chance.randint(1, 3)):
        kind = chance.choice(
            ["say", "say", "let", "add", "next", "stop", *["do", "do", "call", "choose"] * bool(depth)]
        )
        step = {
            "say": {"say": "{me.seat} {x} {n}"},
            "let": {"let": "x", "be": "x + n"},
            "add": {"add": 1, "to": "n"},
            "next": {"next_turn": chance.choice(["me", "players[n % 3]"])},
            "stop": {"stop": chance.choice(phases or ["game"]), "if": f"n % {3 if phases else 17} == 2"},
        }.get(kind, {})
        if kind == "do":
            loops = [{}, {"repeat": 2}, {"for": "x in [1, x]"}, {"each_player": "others", "skip": "x % 3 == 0"}]
            step = chance.choice([*loops, *[{"turns": "after(me)", "until": "passes % 3 == 0 or passes > 30"}] * 2])
            step |= chance.choice([{}, {"phase": f"p{depth}"}])
            inner = (*phases, step["phase"]) if "phase" in step else phases
            step["do"] = random_steps(chance, depth - 1, routines, inner)
            if "turns" in step:
                step["do"].insert(0, {"add": 1, "to": "passes"})
        elif kind in ("call", "choose"):
            body = random_steps(chance, depth - 1, routines, phases)
            routines[kind][name := f"{kind}{len(routines[kind])}(x)"] = body
            step = {kind: name.replace("(x)", "(x + 1)")}
        if kind not in ("let", "stop") and chance.random() < 0.3:
            step |= {"if": "(n + x) % 2 == 0", "else": random_steps(chance, 0, routines, phases)}
        steps.append(step)
    return steps


def interpret(steps, me, x, game, turn):
    """`turn` holds whom the innermost `turns` goes to next."""

    def value(text):
        return eval(str(text), {"players": range(3), "me": me, "x": x, **game.numbers})

    def run(step):
        if "say" in step:
            game.log.append(f"{me} {x} {game.numbers['n']}")
        elif "add" in step:
            game.numbers[step["to"]] += 1
        elif "next_turn" in step:
            turn[:] = [value(step["next_turn"])]
        elif "stop" in step:
            raise Stop(step["stop"])
        elif kind := next((kind for kind in ("call", "choose") if kind in step), None):
            name = step[kind].partition("(")[0]
            game.log += [f"P{me + 1}: {name}"] * (kind == "choose")
            interpret(game.routines[kind][f"{name}(x)"], me, x + 1, game, turn)
        elif "turns" in step:
            inner = [(me + 1) % 3]
            while True:
                interpret(step["do"], seat := inner.pop(), x, game, inner)
                inner = inner or [(seat + 1) % 3]
                if value(step["until"]):
                    break
        else:
            seats = [(me + 1) % 3, (me + 2) % 3] * (x % 3 != 0) if "skip" in step else [me] * step.get("repeat", 1)
            for seat, item in [(me, 1), (me, x)] if "for" in step else [(seat, x) for seat in seats]:
                interpret(step["do"], seat, item, game, turn)

    for step in steps:
        if "let" in step:
            x = value(step["be"])
        elif not value(step.get("if", True)):
            interpret(step.get("else", []), me, x, game, turn)
        else:
            try:
                run(step)
            except Stop as stop:
                if stop.args[0] != step.get("phase"):
                    raise


@pytest.mark.parametrize("seed", range(25))
def test_nests_of_steps(make_game, seed):
    routines = {"call": {}, "choose": {}}
    steps = [{"let": "x", "be": "n + 1"}, *random_steps(random.Random(seed), 4, routines)]
    rules = {
        "vars": {"n": 0, "passes": 0},
        "procedures": routines["call"],
        "actions": {name: {"do": body} for name, body in routines["choose"].items()},
        "flow": [{"turns": "first_player", "while": False, "do": []}, {"each_player": "players", "do": steps}],
    }
    state = make_game("\n".join(f"{key}: {json.dumps(value)}" for key, value in rules.items())).start(0)
    while state.to_act:
        state = play(state.copy(), *state.moves(state.to_act[0]))
    game = SimpleNamespace(log=[], numbers={"n": 0, "passes": 0}, routines=routines)
    with suppress(Stop):
        for seat in range(3):
            interpret(steps, seat, 0, game, [])
    assert state.view(0).log() == game.log
