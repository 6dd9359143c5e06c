"""What each seat is told. The deck is 2C 3C JC AC 2H 3H JH AH, with AH on top."""

import json

import pytest

import cardforge
from cardforge.knowledge import witness
from support import VARIED, load, play, random_play

WAIT = "{choose: wait, by: first_player}"


@pytest.fixture
def events(make_game):
    """What a seat is told of these steps."""

    def told(steps, seat=0, rules=""):
        state = make_game(f"flow: [{steps}, {WAIT}]\nactions: {{wait: {{}}}}\n{rules}").start(0)
        return [event.to_dict() for event in state.view(seat).events()]

    return told


def cards(source, target, count, *names, **more):
    return {"kind": "cards", "from": source, "to": target, "count": count, "cards": list(names), **more}


@pytest.mark.parametrize(("seat", "seen"), [(0, ["JH", "AH"]), (1, []), (None, [])])
def test_cards_are_named_only_to_those_who_saw_them(events, seat, seen):
    dealt = events("{deal: 2, from: deck, to: first_player.hand, quiet: true}", seat)
    assert dealt == [cards(["deck", None], ["hand", 0], 2, *seen)]


def test_every_kind_of_step_has_its_event_even_when_quiet(events):
    steps = (
        "{phase: opening, quiet: true, do: [shuffle: deck, {set: 'first_player.bid[2]', to: 5},"
        " {score: luck, points: 3, to: 'players[1]'}, {say: Go., reveals: true}]}"
    )
    rules = "vars: {bid: {per_player: true, keys: [1, 2], start: 0}}\nscoring: {lines: {luck: {help: Luck.}}}"
    assert events(steps, None, rules) == [
        {"kind": "phase", "name": "opening"},
        {"kind": "shuffle", "zone": ["deck", None]},
        {"kind": "set", "var": ["bid", 0], "key": 2, "value": 5},
        {"kind": "score", "seat": 1, "line": "luck", "points": 3},
        {"kind": "reveal"},
        {"kind": "say", "text": "Go."},
    ]


@pytest.mark.parametrize(("seat", "seen", "words"), [(1, ["AH"], "AH"), (2, [], "a card")])
def test_a_showing_names_its_audience_to_all(events, seat, seen, words):
    (shown,) = events("{show: top(deck), to: 'players[1]'}", seat)
    assert shown == cards(["deck", None], [1], 1, *seen, kind="show", text=f"Shown to P2 from the deck: {words}.")


def test_a_swap_is_a_card_each_way_between_the_two_zones(events):
    steps = "{deal: 1, from: deck, to: pile, quiet: true}, {swap: top(pile), with: bottom(deck), quiet: true}"
    assert events(steps, None)[1:] == [
        cards(["pile", None], ["deck", None], 1, "AH"),
        cards(["deck", None], ["pile", None], 1, "2C"),
    ]


def test_a_total_is_told_but_not_the_hidden_cards_that_it_was_added_up_from(events):
    steps = "{for: c in deck, do: [{add: c.value, to: total}, {set: last, to: c}]}, {set: last, to: none}"
    assert events(steps, rules="vars: {total: 0, last: none}") == [
        {"kind": "set", "var": ["total", None], "key": None, "value": 2 * (2 + 3 + 10 + 10)}
    ]


def test_setting_a_bare_name_tells_of_each_and_a_card_goes_by_its_name(events):
    told = events("{set: mark, to: \"named('JC')\"}", rules="vars: {mark: {per_player: true, start: none}}")
    assert [(event["var"], event["value"]) for event in told] == [(["mark", seat], "JC") for seat in range(3)]


def test_a_move_has_the_picks_that_the_seat_saw(make_game):
    game = make_game("""
        flow: [{deal: 1, from: deck, to: hand}, {choose: give, by: first_player}]
        actions: {give: {pick: {card: me.hand, to: others}, do: [{move: card, to: to.hand}]}}
        """)
    state = play(game.start(0), "give AH P3")
    picks = {seat: state.view(seat).events()[-2].to_dict()["picks"] for seat in (0, 1, 2, None)}
    assert picks == {0: {"card": "AH", "to": 2}, 1: {"to": 2}, 2: {"card": "AH", "to": 2}, None: {"to": 2}}


def test_a_sealed_move_is_its_own_seats_to_see_and_has_no_event_until_all_are_in():
    state = load("goofspiel", 2).start(0)
    before, move = [state.view(seat).events() for seat in (0, 1, None)], state.moves(1)[4]
    state.apply(move, 1)
    assert [state.view(seat).sealed for seat in (0, 1, None)] == [None, move, None]
    assert [state.view(seat).events() for seat in (0, 1, None)] == before
    state.apply(own := state.moves(0)[0], 0)
    assert state.view(1).sealed is None
    assert [event.to_dict()["seat"] for event in state.view(0).events() if event.kind == "move"] == [0, 1]
    assert state.history == [(1, move), (0, own)]


@pytest.mark.parametrize("name", VARIED)
def test_events_read_a_few_at_a_time_are_those_read_at_once(name):
    game = load(name)
    state, gathered, early = game.start(4), [], None
    for number, _ in enumerate(random_play(state, 4)):
        gathered += state.view(0).events(since=len(gathered))
        early = (state.view(0), len(gathered)) if number == 1 else early
    gathered += state.view(0).events(since=len(gathered))
    fresh = game.start(4)
    for seat, move in state.history:
        fresh.apply(move, seat)
    assert gathered == fresh.view(0).events() == state.view(0).events()
    assert [event.text for event in gathered if event.text is not None] == fresh.view(0).log()
    assert state.view(0).events(3) == gathered[3:]
    assert state.view(0).events(len(gathered) + 5) == []
    assert early[0].events() == gathered[: early[1]]
    assert json.loads(json.dumps(written := [event.to_dict() for event in gathered])) == written


def test_new_events_are_found_without_reading_the_old_ones_again(monkeypatch):
    state = load("hearts", passing=False).start(0)
    moves = random_play(state, 0)
    for _ in range(102):
        next(moves)
    count, read, entries = len(state.view(0).events()), [], witness._entries
    monkeypatch.setattr(witness, "_entries", lambda *given: read.extend(found := entries(*given)) or found)
    next(moves)
    assert [event.kind for event in state.view(0).events(count)] == ["move", "cards"]
    assert len(read) == 2


@pytest.mark.parametrize("since", [-1, 1.5, None])
def test_a_count_that_is_no_count_is_refused(since):
    with pytest.raises(cardforge.SetupError, match="a count of events is"):
        load("kuhn-poker").start(0).view(0).events(since)


def test_a_spectator_sees_what_everyone_sees(make_game):
    game = make_game(f"""
        vars: {{bid: {{per_player: true, start: 4}}}}
        flow:
          - {{deal: 1, from: deck, to: pile}}
          - shuffle: deck
          - {{deal: 1, from: deck, to: hand}}
          - show: players[1].hand
          - {WAIT}
        actions: {{wait: {{}}}}
        """)
    view, shown = game.start(0).view(None), game.start(0).view(1).zone("hand").cards
    assert (view.seat, view.moves(), view.help(), view.to_act, view.var("bid", 2)) == (None, [], {}, (0,), 4)
    assert [view.zone("hand", seat).known for seat in range(3)] == [(), shown, ()]
    assert [view.zone("hand", seat).cards for seat in range(3)] == [()] * 3
    assert view.zone("pile").cards == (game.cards["AH"],)
    assert view.sample(1).view(None).to_dict() == view.to_dict()
    for ask in (lambda: view.zone("hand"), lambda: view.var("bid")):
        with pytest.raises(cardforge.SetupError, match="name a seat"):
            ask()
    with pytest.raises(cardforge.IllegalMove, match="spectator"):
        view.read_move("wait")
