"""The HTTP calls."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import cardforge
from support import load


def test_a_game_over_http_is_the_game_of_its_seed_and_is_on_the_disk_after_each_move(host):
    table, state = host.deal("leduc-poker", seed=4), load("leduc-poker").start(4)
    tokens, path = [*table["tokens"], table["spectator"]], host.house.records.by_id[table["id"]].save
    assert host.call(f"/{table['id']}/spec", table["spectator"]) == (200, state.game.spec.to_dict())
    for move in ["bet", {"action": "raise", "picks": {}}, "call", "check", "check"]:
        assert host.move(tokens[state.to_act[0]], move)[0] == 200
        state.apply(move)
        assert cardforge.restore(path).history == state.history
        for seat, token in zip([0, 1, None], tokens, strict=True):
            got, view = host.state(token, "?since=2"), state.view(seat)
            assert (got.pop("decision") is not None) == (seat in state.to_act)
            assert got == {
                "seat": seat,
                "view": view.to_dict(),
                "moves": [str(move) for move in view.moves()],
                "events": [event.to_dict() for event in view.events(2)],
                "result": view.result and {"scores": [*view.result.scores], "winners": [*view.result.winners]},
            }
    assert state.result


def test_a_move_sent_many_times_at_once_is_made_once(host):
    first, _ = host.deal("ticket-to-ride-cards", seed=1)["tokens"]
    facing = host.state(first)
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda _: host.move(first, facing["moves"][0], facing["decision"])[0], range(4))
    assert sorted(statuses) == [200, 409, 409, 409]


def test_a_decision_stands_while_others_seal_theirs(host):
    first, second = host.deal("goofspiel")["tokens"]
    decision = host.state(first)["decision"]
    host.move(second, "bid 3")
    assert host.move(first, "bid 5", decision)[0] == 200
    assert host.state(first)["decision"] not in (None, decision)


def test_waiting_ends_with_news_and_a_bot_plays_but_no_forced_move_is_made(host):
    table = host.deal("goofspiel", ["human", "random"])
    token, seen = table["tokens"][0], 0
    assert table["tokens"][1] is None
    for _ in range(13):
        while (state := host.state(token, f"?since={seen}&wait=1"))["decision"] is None:
            seen += len(state["events"])
        seen += len(state["events"])
        assert host.move(token, state["moves"][0], state["decision"])[0] == 200
    assert len(state["moves"]) == 1
    assert host.state(token, f"?since={seen}&wait=1")["result"]


def test_waiting_gives_up_in_the_end(start):
    host = start(wait_seconds=0.05)
    assert host.state(host.deal("kuhn-poker")["spectator"], "?since=99&wait=1")["events"] == []


def test_each_token_opens_only_its_own_doors(host):
    table, other = host.deal("kuhn-poker"), host.deal("kuhn-poker")
    path, move, own = f"/{table['id']}", {"move": "bet", "decision": 1}, table["tokens"][0]
    wrong = [None, "nonsense", other["tokens"][0], own[:-1], host.token, "\xe9"]
    assert [host.call(path, token)[0] for token in wrong] == [401, 403, 403, 403, 403, 403]
    assert [host.call(f"{path}/moves", token, move)[0] for token in (table["spectator"], table["tokens"][1])] == [
        403,
        409,
    ]
    assert [host.call("", token, {"game": "hearts", "seats": []})[0] for token in (None, own)] == [401, 403]
    assert host.call("/none", own) == (404, {"error": "There is no such table."})


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"[", 400, "JSON object"),
        (b"[" * 20_000, 400, "JSON object"),
        (b" " * 40_000, 413, "limit"),
        ({"seats": "human"}, 400, "'seats' must be a list"),
        ({"sead": 1}, 400, "did you mean"),
        ({"seed": True}, 400, "whole number"),
        ({"game": "heart"}, 422, "did you mean 'hearts'"),
        ({"game": "rulesets/hearts.yaml"}, 422, "no game"),
        ({"seats": ["human"]}, 422, "2 to 5 players"),
        ({"seats": ["human", "robot"]}, 422, "no bot"),
        ({"seats": ["human", "search:2001"]}, 422, "from 1 to 2000"),
        ({"options": {"map": "examples/maps/lakeland.yaml"}}, 422, "must be one of: usa"),
        ({"options": {"mop": 1}}, 422, "no option"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(host, body, status, words):
    body = body if isinstance(body, bytes) else {"game": "ticket-to-ride", "seats": ["human", "human"]} | body
    got, answer = host.call("", host.token, body)
    assert (got, words in answer["error"]) == (status, True), answer


def test_a_file_may_be_chosen_once_the_host_has_offered_it(start):
    lakeland = "examples/maps/lakeland.yaml"
    host = start(["ticket-to-ride"], options={"map": lakeland})
    assert host.state(host.deal("ticket-to-ride", options={"map": lakeland})["spectator"])["view"]["vars"][
        "trains"
    ] != [45, 45]


@pytest.mark.parametrize(
    ("move", "words"), [("fold", "cannot 'fold' now"), ("\ud800", "no move"), (7, "text or its dict")]
)
def test_an_illegal_move_is_refused_in_words(host, move, words):
    status, answer = host.move(host.deal("kuhn-poker")["tokens"][0], move)
    assert (status, words in answer["error"]) == (422, True), answer
