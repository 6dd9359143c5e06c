"""Euchre, Cribbage, Gin Rummy and Texas Hold'em, played in step with OpenSpiel's on the same deals.

The legal moves are compared at each decision, and the scores after each deal. These rules differ on purpose:

Euchre
- The dealer may discard the upcard; OpenSpiel's may not.
- Only the side that wins a deal scores; OpenSpiel also takes as much from the other.

Cribbage
- A crib needs a flush of five; OpenSpiel gives 4 for a flush of four.
- The game ends the moment that someone reaches the target; OpenSpiel first counts every hand and the crib.
- Four play for themselves; OpenSpiel's are partners.
- A player who has no cards, or has said go, is not asked again in that count.

Gin Rummy
- The card just taken may not be discarded; OpenSpiel allows it, and ends the deal if both players do so.
- The deal is void with two cards in the stock; OpenSpiel offers one last knock with the top discard.
- A deal is void after 200 turns; OpenSpiel's is after 50 discards have been taken.
- A run of six or more may be one meld; OpenSpiel's must be split.
- The defender melds and lays off in any order; OpenSpiel's lays off first.
- A card is laid off on one meld, and a run can grow by any number. OpenSpiel adds the card to every meld that it
  fits, and stops at two cards on each end of a run.
- Equal deadwood is an undercut, worth 25; in OpenSpiel nobody scores.
- Only the winner of a deal scores; OpenSpiel also takes as much from the loser, and has no game beyond one deal.

Texas Hold'em
- An all-in short of a full raise does not reopen the betting, and the next raise must be a full one on top of it.
  In OpenSpiel it reopens the betting, and the next raise may be smaller.
- A big blind who owes nothing, and has nobody left to bet against, is not asked to check.
- Odd chips go to the first winners after the button; OpenSpiel splits them into fractions.
- A player with no more than a blind is all in for it; OpenSpiel has no such game.
"""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import cardforge
from support import load, names, write_ruleset

pyspiel = pytest.importorskip("pyspiel")

ACE_LOW = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
ACE_HIGH = [*ACE_LOW[1:], "A"]


def numbered(cards):
    return {card: number for number, card in enumerate(cards)}


def apply(theirs, *actions):
    for action in actions:
        theirs.apply_action_with_legality_check(action)


def var(state, name, seat=None):
    return state.view(None).var(name, seat)


def picked(move, numbers):
    """OpenSpiel's numbers for the cards of a move."""
    return sorted(numbers[word] for word in str(move).split() if word in numbers)


EUCHRE = numbered(rank + suit for rank in ACE_HIGH[7:] for suit in "CDHS")
EUCHRE_WORDS = {"pass": 24, "C": 25, "D": 26, "H": 27, "S": 28, "alone": 29, "partner": 30}


def euchre_deal(state, chance, reached):
    dealer, [upcard], before = var(state, "dealer"), names(state, "upcard"), state.view(0).scores
    theirs = pyspiel.load_game("euchre", {"stick_the_dealer": state.game.options["stick_the_dealer"]})
    theirs = theirs.new_initial_state()
    hands = [names(state, "hand", (dealer + offset) % 4) for offset in range(4)]
    apply(theirs, dealer, *(EUCHRE[card] for cards in zip(*hands, strict=True) for card in cards), EUCHRE[upcard])
    numbers, shyness = EUCHRE | EUCHRE_WORDS | {"order": EUCHRE_WORDS[upcard[-1]]}, chance.choice([0.3, 0.9])
    while not theirs.is_terminal():
        seat = theirs.current_player()
        assert state.to_act == (seat,)
        moves = {numbers[str(m).split()[-1]]: m for m in state.moves(seat) if str(m) != f"discard {upcard}"}
        assert sorted(moves) == sorted(theirs.legal_actions())
        action = numbers["pass"] if numbers["pass"] in moves and chance.random() < shyness else chance.choice([*moves])
        reached[moves[action].action] += 1
        reached["stuck dealer"] += moves[action].action == "name" and numbers["pass"] not in moves
        state.apply(moves[action])
        apply(theirs, action)
    gains = [now - then for now, then in zip(state.view(0).scores, before, strict=True)]
    assert gains == [max(points, 0) for points in theirs.returns()]
    assert state.result or var(state, "dealer") == (dealer + 1) % 4
    outcomes = {-2: "euchred", 1: "made", 2: "march", 4: "lone march"}
    reached.update(["deals", outcomes[theirs.returns()[theirs.declarer()]] if any(gains) else "thrown in"])


def euchre_games(count):
    reached = Counter()
    for seed in range(count):
        state, chance = load("euchre", stick_the_dealer=seed % 2 == 0).start(seed), Random(seed)
        while state.result is None:
            euchre_deal(state, chance, reached)
    return +reached


def test_euchre_agrees():
    cases = {"order", "name", "stuck dealer", "thrown in", "alone", "made", "march", "lone march", "euchred"}
    assert cases <= set(euchre_games(16))


CRIBBAGE = numbered(rank + suit for suit in "CDHS" for rank in ACE_LOW)
CRIBBAGE_GO = 2756


def cribbage_cards(action):
    return () if action == CRIBBAGE_GO else (action,) if action < 52 else tuple(sorted(divmod(action - 52, 52)))


def cribbage_turn(state, theirs, chance):
    seat = theirs.current_player()
    moves = {tuple(picked(move, CRIBBAGE)): move for move in state.moves(seat)}
    actions = {cribbage_cards(action): action for action in theirs.legal_actions()}
    assert moves.keys() == actions.keys()
    hand = {CRIBBAGE[card] for card in names(state, "hand", seat)}
    flushes = [cards for cards in moves if len(hand) > 4 and len({card // 13 for card in hand - {*cards}}) == 1]
    cards = chance.choice(flushes or [*moves])
    state.apply(moves[cards], seat)
    apply(theirs, actions[cards])
    while theirs.legal_actions() == [CRIBBAGE_GO] and [*map(str, state.moves(theirs.current_player()))] != ["go"]:
        apply(theirs, CRIBBAGE_GO)


def cribbage_game(players, seed, reached):
    """Ours has a higher target, so that it too counts every hand of the last deal."""
    state, chance = load("cribbage", players, target=200).start(seed), Random(seed)
    theirs = pyspiel.load_game("cribbage", {"players": players, "winner_bonus_reward": 0.0}).new_initial_state()
    crib_flushes = [0] * players
    while not theirs.is_terminal():
        hands = [card for seat in range(players) for card in names(state, "hand", seat)]
        apply(theirs, *(CRIBBAGE[card] for card in hands + names(state, "crib")))
        for _ in range(players):
            cribbage_turn(state, theirs, chance)
        [starter], dealer, suits = names(state, "starter"), var(state, "dealer"), {c[-1] for c in names(state, "crib")}
        apply(theirs, CRIBBAGE[starter])
        while theirs.current_player() >= 0:
            assert theirs.returns() == cribbage_scores(state, crib_flushes)
            cribbage_turn(state, theirs, chance)
        if len(suits) == 1 and starter[-1] not in suits and var(state, "dealer") != dealer:
            crib_flushes[dealer] += 4
            reached["crib of one suit"] += 1
        # If OpenSpiel's game has ended in the play, ours has gone on to score the last card.
        if not theirs.is_terminal() or "Phase: Card" in str(theirs):
            assert theirs.returns() == cribbage_scores(state, crib_flushes)
            reached["deals"] += 1
    events = [event.to_dict() for event in state.view(0).events() if event.kind == "score"]
    reached.update(f"last card for {e['points']}" if e["line"] == "last_card" else e["line"] for e in events)
    reached.update(line for line in state.view(0).log() if line.startswith("That is"))


def cribbage_scores(state, crib_flushes):
    scores = [score + extra for score, extra in zip(state.view(0).scores, crib_flushes, strict=True)]
    return [sum(scores[seat % 2 :: 2]) for seat in range(4)] if len(scores) == 4 else scores


def cribbage_games(count):
    reached = Counter()
    for seed in range(count):
        cribbage_game(2 + seed % 3, seed, reached)
    return reached


def test_cribbage_agrees():
    cases = {"heels", "fifteens", "pairs", "runs", "flushes", "nobs", "last card for 1", "last card for 2"}
    assert cases | {"That is three of a kind.", "That is a run of 4."} <= set(cribbage_games(6))


GIN = numbered(rank + suit for suit in "SCDH" for rank in ACE_LOW)
TAKE, DRAW, PASS, KNOCK, FIRST_MELD = range(52, 57)
MELDS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def gin_moves(state, action):
    return {tuple(picked(move, GIN)): move for move in state.moves(state.to_act[0]) if move.action == action}


def deadwood_without(hand, *cards):
    return MELDS.min_deadwood([card for card in hand if card not in cards])


def gin_draw(state, theirs, chance):
    """Takes the top discard if it helps, and returns it if so."""
    moves = {{"take": TAKE, "draw": DRAW, "pass": PASS}[move.action]: move for move in state.moves(state.to_act[0])}
    assert sorted(moves) == sorted(theirs.legal_actions())
    hand, upcard = theirs.hands()[theirs.current_player()], theirs.upcard()
    helps = MELDS.min_deadwood([*hand, upcard]) < MELDS.min_deadwood(hand) - 5 or chance.random() < 0.05
    action = TAKE if TAKE in moves and helps else max(moves)
    drawn = [GIN[names(state, "stock")[-1]]] if action == DRAW else []
    state.apply(moves[action])
    apply(theirs, action, *drawn)
    return upcard if action == TAKE else None


def gin_discard(state, theirs, taken, knocks_at):
    """Discards the card that leaves least, and returns whether that was a knock."""
    hand = theirs.hands()[theirs.current_player()]
    discards, knocks = gin_moves(state, "discard"), gin_moves(state, "knock")
    assert {card for [card] in discards} == set(theirs.legal_actions()) - {taken, KNOCK}
    their_knocks = theirs.child(KNOCK).legal_actions() if KNOCK in theirs.legal_actions() else []
    assert {card for [card] in knocks} == set(their_knocks) - {taken}
    left, card = min((deadwood_without(hand, card), card) for [card] in discards)
    is_knock = left <= knocks_at
    state.apply((knocks if is_knock else discards)[card,])
    apply(theirs, *[KNOCK] * is_knock, card)
    return is_knock


def gin_melds(state, theirs, last_word):
    while True:
        moves = {cards: move for cards, move in gin_moves(state, "meld").items() if len(cards) <= 5}
        actions = {
            tuple(sorted(MELDS.int_to_meld[action - FIRST_MELD])): action
            for action in theirs.legal_actions()
            if action != PASS
        }
        assert moves.keys() == actions.keys()
        assert bool(gin_moves(state, last_word)) == (PASS in theirs.legal_actions())
        if not moves:
            state.apply(last_word)
            return apply(theirs, PASS)
        hand = theirs.hands()[theirs.current_player()]
        best = min(moves, key=lambda cards: deadwood_without(hand, *cards))
        state.apply(moves[best])
        apply(theirs, actions[best])


def gin_lay_offs(state, theirs, reached):
    """Stops at a card that fits two melds or is the second on its meld, after which the rules differ."""
    used = []
    while True:
        moves = [move for move in state.moves(state.to_act[0]) if move.action == "lay"]
        cards = [GIN[move.picks["card"].name] for move in moves]
        if len(used) == len(set(used)):
            assert {*cards, PASS} == set(theirs.legal_actions())
        usable = [(c, m) for c, m in zip(cards, moves, strict=True) if cards.count(c) == 1]
        if not usable or len(used) > len(set(used)):
            return apply(theirs, PASS)
        card, move = usable[0]
        used.append(move.picks["number"])
        reached["lay-offs"] += 1
        state.apply(move)
        apply(theirs, card)


def gin_deal(seed, reached):
    state, chance = load("gin-rummy", target=0).start(seed), Random(seed)
    theirs = pyspiel.load_game("gin_rummy").new_initial_state()
    apply(theirs, *(GIN[card] for card in names(state, "hand", 0) + names(state, "hand", 1) + names(state, "discards")))
    knocks_at, has_knocked = chance.choices([0, 10], k=2), False
    while state.result is None and not has_knocked:
        seat = theirs.current_player()
        assert state.to_act == (seat,)
        taken = gin_draw(state, theirs, chance)
        if theirs.current_player() == seat:
            has_knocked = gin_discard(state, theirs, taken, knocks_at[seat])
    if has_knocked:
        gin_melds(state, theirs, "done")
        if is_gin := theirs.finished_layoffs():
            assert not gin_moves(state, "lay")
        else:
            gin_lay_offs(state, theirs, reached)
        gin_melds(state, theirs, "finish")
        reached["gin" if is_gin else "knock" if theirs.returns()[seat] > 0 else "undercut"] += 1
    else:
        assert theirs.stock_size() == 2
        apply(theirs, PASS)
        reached["void"] += 1
    assert theirs.is_terminal()
    expected = [max(points, 0) for points in theirs.returns()]
    if has_knocked and not any(expected):
        expected[1 - seat] = 25
        reached["equal deadwood"] += 1
    assert list(state.result.scores) == expected


def gin_deals(count):
    reached = Counter(deals=count)
    for seed in range(count):
        gin_deal(seed, reached)
    return +reached


def test_gin_rummy_agrees():
    assert {"knock", "gin", "undercut", "lay-offs", "void"} <= set(gin_deals(25))


POKER = numbered(rank + suit for rank in ACE_HIGH for suit in "CDHS")
FOLD, CALL = 0, 1
BIG_BLIND = 4


def poker_table(stacks):
    """OpenSpiel's hand for players with these chips, who are listed from the one after the button."""
    blinds = [BIG_BLIND, BIG_BLIND // 2] if len(stacks) == 2 else [BIG_BLIND // 2, BIG_BLIND, 0, 0, 0, 0][: len(stacks)]
    if any(chips <= blind for chips, blind in zip(stacks, blinds, strict=True)):
        return None
    settings = {"betting": "nolimit", "bettingAbstraction": "fullgame", "numPlayers": len(stacks), "numRounds": 4}
    settings |= {"numRanks": 13, "numSuits": 4, "numHoleCards": 2, "numBoardCards": "0 3 1 1"}
    settings |= {"stack": " ".join(map(str, stacks)), "blind": " ".join(map(str, blinds))}
    settings |= {"firstPlayer": f"{min(len(stacks), 3)} 1 1 1"}
    return pyspiel.load_game("universal_poker", settings).new_initial_state()


def poker_turn(state, theirs, chance, short_all_in, reached):
    """Returns whether the move was an all-in short of a full raise. OpenSpiel's raises count the whole hand's chips."""
    [seat] = state.to_act
    earlier, full = var(state, "paid", seat) - var(state, "bet", seat), var(state, "to_match") + var(state, "min_raise")
    words = {"fold": FOLD, "check": CALL, "call": CALL}
    moves = {earlier + m.picks["total"] if m.picks else words[m.action]: m for m in state.moves(seat)}
    allowed, raises = set(theirs.legal_actions()), sorted(set(moves) - {FOLD, CALL})
    if short_all_in and set(moves) != allowed:
        assert set(moves) == {a for a in allowed if a <= CALL or (raises and a >= min(earlier + full, max(allowed)))}
        reached["larger least raise" if raises else "betting not reopened"] += 1
    else:
        assert set(moves) == allowed
    # Raising to just below someone's stack leaves them a short all-in.
    stacks = [var(state, "chips", other) + var(state, "paid", other) for other in range(state.game.players)]
    near = [total for total in raises if total + 1 in stacks]
    bold = [*raises[-1:] * 2, *near[:2]] if var(state, "deal") > 2 else []  # Side pots need unequal stacks.
    action = chance.choice([*[CALL] * 7, *[min(moves)] * 2, *raises[:2], *bold])
    state.apply(moves[action])
    apply(theirs, action)
    return CALL < action < earlier + full


def poker_hand(state, chance, reached):
    """Returns whether the hand could be compared."""
    view, players = state.view(0), state.game.players
    around = [(view.var("button") + 1 + offset) % players for offset in range(players)]
    seats = [seat for seat in around if view.zone("hand", seat).size]
    if not (theirs := poker_table([view.var("chips", seat) + view.var("paid", seat) for seat in seats])):
        return False
    deck = names(state, "deck")[::-1]
    cards = iter([*(card for seat in seats for card in names(state, "hand", seat)), *deck[1:4], deck[5], deck[7]])
    short_all_in = False
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            apply(theirs, POKER[next(cards)])
            short_all_in = False
        elif theirs.legal_actions() == [CALL]:
            apply(theirs, CALL)
            reached["check that we do not ask for"] += 1
        else:
            assert (var(state, "deal"), state.to_act) == (view.var("deal"), (seats[theirs.current_player()],))
            is_short = poker_turn(state, theirs, chance, short_all_in, reached)
            reached["short all-ins"] += is_short
            short_all_in |= is_short
    if var(state, "deal") != view.var("deal") + (state.result is None):
        return False  # The blinds have put someone all in, and another hand has played itself out.
    story = state.view(0).log()[len(view.log()) :]
    shown = [var(state, "showing", seat) for seat in seats if any(f"P{seat + 1} shows" in line for line in story)]
    has_tie, side_pots = any(a == b for a, b in combinations(shown, 2)), sum("a side pot" in line for line in story)
    gains = [state.view(0).scores[seat] - view.scores[seat] for seat in seats]
    assert sum(gains) == 0
    assert gains == pytest.approx(theirs.returns(), abs=0.9 * (1 + side_pots) if has_tie else 0)
    reached.update(hands=1, showdowns=bool(shown))
    reached.update({"side pots": side_pots > 0, "split pots": sum("from the pot" in line for line in story) > 1})
    reached["odd chips"] += gains != theirs.returns()
    return True


def poker_games(count):
    reached = Counter()
    for seed in range(count):
        state, chance = (
            load("texas-holdem", (2, 3, 6, 6)[seed % 4], stack=41, big_blind=BIG_BLIND).start(seed),
            Random(seed),
        )
        while state.result is None and poker_hand(state, chance, reached):
            pass
    return +reached


def test_texas_holdem_agrees():
    cases = {"showdowns", "side pots", "split pots", "odd chips", "short all-ins", "betting not reopened"}
    assert cases <= set(poker_games(30))


def test_the_poker_hands_among_the_aces_to_fives_are_as_many_as_counting_says(tmp_path):
    text = """
        extends: texas-holdem
        vars:
          acted_at: 0
          found: {keys: "range(9)", start: 0}
        flow:
          - for: batch in range(4)
            do:
              - {choose: check, by: button}
              - for: five in subsets([c for c in pack if c.value in [14, 2, 3, 4, 5]], 5)[batch * 4000:][:4000]
                do: [{add: 1, to: "found[strength(five)[0]]"}]
                quiet: true
    """
    state = cardforge.load(write_ruleset(tmp_path, text)).start(0)
    while state.result is None:
        state.apply("check")
    pair, two_pairs, three, full_house, four = (
        5 * 6 * 4 * 4**3,
        10 * 6 * 6 * 12,
        5 * 4 * 6 * 4**2,
        5 * 4 * 4 * 6,
        5 * 16,
    )
    found = [state.view(0).var("found", key=kind) for kind in range(9)]
    assert found == [0, pair, two_pairs, three, 4**5 - 4, 0, full_house, four, 4]
