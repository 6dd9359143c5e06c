"""The spec, and whole games played by a client that is given nothing but JSON."""

import json
import random
from collections import Counter

import pytest

from support import SHORT, VARIED, load

FITS = {
    "card": lambda value, spec: value == spec["cards"][value["name"]],
    "cards": lambda value, spec: all(card == spec["cards"][card["name"]] for card in value),
    "player": lambda value, spec: value in range(spec["players"]),
    "number": lambda value, spec: type(value) is int,
    "word": lambda value, spec: isinstance(value, str | int),
}


def wire(value):
    return json.loads(json.dumps(value))


def zones_of(table):
    return {
        (name, index): zone
        for name, zones in table["zones"].items()
        for index, zone in (enumerate(zones) if isinstance(zones, list) else [(None, zones)])
    }


class Client:
    """Follows a game by its events, and holds each view that it is sent against them and the spec."""

    def __init__(self, spec):
        self.spec, self.events_read = spec, 0
        self.gained, self.first_sizes, self.points = Counter(), None, Counter()

    def hear(self, table, events):
        self.events_read += len(events)
        assert (table["zones"].keys(), table["vars"].keys()) == (self.spec["zones"].keys(), self.spec["vars"].keys())
        assert all((self.spec["zones"][name]["per"] == "table") == (index is None) for name, index in zones_of(table))
        for event in events:
            if event["kind"] == "cards":
                assert len(event["cards"]) in (0, event["count"])
                assert set(event["cards"]) <= self.spec["cards"].keys()
                self.gained.update({tuple(event["to"]): event["count"]})
                self.gained.subtract({tuple(event["from"]): event["count"]})
            elif event["kind"] == "score":
                assert event["line"] in self.spec["scoring"]
                self.points[self.spec["teams"][event["seat"]]] += event["points"]
        first_sizes = {key: zone["count"] - self.gained[key] for key, zone in zones_of(table).items()}
        assert first_sizes == (self.first_sizes or first_sizes)
        self.first_sizes = first_sizes
        for event in {(*one["var"], one["key"]): one for one in events if one["kind"] == "set"}.values():
            (name, index), key = event["var"], event["key"]
            value = table["vars"][name] if index is None else table["vars"][name][index]
            value = value if key is None else value[str(key)]
            assert self.spec["vars"][name]["kind"] == "card" or value == event["value"]

    def choose(self, moves, chooser):
        move = chooser.choice(moves)
        assert any(
            [pick["name"] for pick in form["picks"]] == list(move["picks"])
            and all(FITS[pick["kind"]](move["picks"][pick["name"]], self.spec) for pick in form["picks"])
            for form in self.spec["actions"][move["action"]]
        )
        return move


@pytest.mark.parametrize("name", [*VARIED, "spades"])
def test_a_game_is_played_to_its_end_through_json_alone(name):
    game, chooser = load(name, **SHORT.get(name, {})), random.Random(name)
    state, clients = game.start(3), {seat: Client(wire(game.spec.to_dict())) for seat in [*range(game.players), None]}

    def tell(seat):
        view, client = state.view(seat), clients[seat]
        client.hear(*wire([view.to_dict(), [event.to_dict() for event in view.events(client.events_read)]]))
        return wire([move.to_dict() for move in chooser.sample(view.moves(), min(len(view.moves()), 3))])

    tell(None)
    while state.result is None:
        seat = chooser.choice(state.to_act)
        state.apply(clients[seat].choose(tell(seat), chooser), seat)
    for seat, client in clients.items():
        assert tell(seat) == []
        assert client.first_sizes == clients[None].first_sizes
        assert tuple(client.points[team] for team in client.spec["teams"]) == state.result.scores


PLAIN_ZONE = {"in_play": False, "face_up": None}


def test_the_spec_says_what_the_ruleset_does(make_game):
    spec = make_game("""
        title: Small
        players: 4
        teams: 2
        zones: {tricks: {per_team: true, seen_by: team, keys: [1], memory_aid: false}}
        vars: {lead: first_player, bid: {per_player: true, keys: [a], start: 0, shown: false}}
        flow: [{choose: "give(1), give_all", by: first_player}]
        actions:
          give(n): {help: "Give {n} to {others[0]}.", pick: {cards: {from: me.hand, count: n}, to: others}}
          give_all: {name: give}
          call: {pick: {card: deck, level: 1 to 3, how: "[loud, soft]"}}
        scoring: {lines: {luck: {points: 1, help: Just luck.}, bare: 2}}
        """).spec
    written = spec.to_dict()
    assert written.pop("cards")["JH"] == {"name": "JH", "suit": "H", "rank": "J", "value": 10}
    picks = [{"name": name, "kind": kind} for name, kind in (("card", "card"), ("level", "number"), ("how", "word"))]
    assert written == {
        "name": "game",
        "title": "Small",
        "players": 4,
        "teams": [0, 1, 0, 1],
        "zones": {
            "deck": {"per": "table", "seen_by": "nobody", "ordered": True, "memory_aid": False, **PLAIN_ZONE},
            "pile": {"per": "table", "seen_by": "all", "ordered": True, "memory_aid": True, **PLAIN_ZONE},
            "hand": {"per": "player", "seen_by": "owner", "ordered": False, "memory_aid": True, **PLAIN_ZONE},
            "tricks_1": {"per": "team", "seen_by": "team", "ordered": False, "memory_aid": False, **PLAIN_ZONE},
        },
        "vars": {
            "lead": {"per": "table", "keys": None, "kind": "player", "shown": True, "seen_by": "all"},
            "bid": {"per": "player", "keys": ["a"], "kind": "number", "shown": False, "seen_by": "all"},
        },
        "actions": {
            "give": [
                {
                    "help": "Give N to ....",
                    "picks": [{"name": "cards", "kind": "cards"}, {"name": "to", "kind": "player"}],
                },
                {"help": "", "picks": []},
            ],
            "call": [{"help": "", "picks": picks}],
        },
        "scoring": {"luck": "Just luck.", "bare": ""},
    }
    written["zones"].clear()
    assert len(spec.to_dict()["zones"]) == 4


def test_json_that_a_caller_changes_is_not_changed_for_the_next():
    view = load("ticket-to-ride").start(0).view(0)
    before = json.dumps(view.to_dict())
    route = view.to_dict()["zones"]["board"]["cards"][0]
    route["link"].clear()
    route["length"] = 99
    assert json.dumps(view.to_dict()) == before
