"""What seat 0 knows after each kind of sighting. The deck starts as 2C 3C JC AC 2H 3H JH AH, with AH on top."""

import copy
from collections import Counter

import pytest

import cardforge
from support import load, names, play

RULES = """
zones:
  laid: {seen_by: nobody}
define:
  p1: players[0]
  p2: players[1]
actions:
  wait: {quiet: true}
flow:
%s
  - {choose: wait, by: p1}
"""
WHOLE_PACK = ["2C", "2H", "3C", "3H", "AC", "AH", "JC", "JH"]
SHUFFLE = "shuffle: deck"
ACE_TO_P2 = "{move: named('AH'), from: deck, to: p2.hand, seen_by: all}"
DRAW_FOR_P2 = "{deal: 1, from: deck, to: p2.hand}"


@pytest.fixture
def after(make_game):
    return lambda *steps: make_game(RULES % "\n".join(f"  - {step}" for step in steps)).start(0)


def known(state, zone, owner=None, seat=0):
    return [card.name for card in state.view(seat).zone(zone, owner).known]


def sampled(state, zone, owner=None):
    return [names(state.view(0).sample(seed), zone, owner) for seed in range(40)]


def test_zones_start_known_in_their_places(after):
    state = after(DRAW_FOR_P2)
    assert known(state, "hand", 1) == ["AH"]
    assert sampled(state, "deck") == [names(state, "deck")] * 40


def test_a_shuffle_forgets_places_but_not_faces(after):
    state = after(SHUFFLE)
    assert known(state, "deck") == WHOLE_PACK
    assert {deck[-1] for deck in sampled(state, "deck")} == set(WHOLE_PACK)


def test_an_unseen_departure_lowers_every_count_by_one(make_game):
    game = make_game("decks: {pack: {copies: 2 if rank == 'A' else 1}}" + RULES % f"  - {SHUFFLE}\n  - {DRAW_FOR_P2}")
    assert (known(game.start(0), "deck"), known(game.start(0), "hand", 1)) == (["AC", "AH"], [])


def test_a_card_seen_going_into_a_hand_is_known_until_it_may_have_left(after):
    steps = [SHUFFLE, ACE_TO_P2, DRAW_FOR_P2]
    assert known(after(*steps), "hand", 1) == ["AH"]
    assert all("AH" in hand for hand in sampled(after(*steps), "hand", 1))
    assert known(after(*steps, "{move: named('AH'), from: p2.hand, to: pile}"), "hand", 1) == []
    assert known(after(*steps, "{move: lowest(p2.hand), to: pile}"), "hand", 1) == ["AH"]
    unsure = after(*steps, "{move: lowest(p2.hand), to: laid}")
    assert known(unsure, "hand", 1) == known(unsure, "laid") == []


def test_what_is_known_of_a_zone_goes_with_it(after):
    assert known(after(SHUFFLE, ACE_TO_P2, DRAW_FOR_P2, "{move: p2.hand, to: laid}"), "laid") == ["AH"]


def test_whoever_laid_a_card_knows_its_place(after):
    steps = [SHUFFLE, "{move: named('AH'), from: deck, to: p1.hand}", "{deal: 2, from: deck, to: laid}"]
    state = after(*steps, "{move: p1.hand, to: laid}", "{deal: 1, from: deck, to: laid}")
    assert (known(state, "laid"), known(state, "laid", seat=1)) == (["AH"], [])
    assert {laid.index("AH") for laid in sampled(state, "laid")} == {2}


def test_a_card_put_under_the_deck_is_followed_to_whoever_draws_it(after):
    under = "{move: named('AH'), from: deck, to: deck, at: bottom, seen_by: p1}"
    state = after(SHUFFLE, under, "{deal: 6, from: deck, to: laid}", "{deal: 2, from: deck, to: p2.hand}")
    assert (known(state, "hand", 1), known(state, "hand", 1, seat=2)) == (["AH"], [])


def test_a_peek_is_remembered_by_the_peeker_alone(after):
    state = after(SHUFFLE, DRAW_FOR_P2, "{show: 'top(deck, 2)', to: p1}")
    assert {tuple(deck[-2:]) for deck in sampled(state, "deck")} == {tuple(names(state, "deck")[-2:])}
    assert known(state, "deck", seat=2) == []
    assert state.view(2).log()[-1] == "Shown to P1 from the deck: 2 cards."


def test_showing_a_known_card_again_does_not_count_it_twice(after):
    state = after(SHUFFLE, ACE_TO_P2, DRAW_FOR_P2, "{show: named('AH'), from: p2.hand}", "show: p2.hand")
    assert known(state, "hand", 1) == sorted(names(state, "hand", 1))


def test_a_sample_deals_unknown_cards_evenly(after):
    view = after(SHUFFLE, "{deal: 2, from: deck, to: hand}").view(0)
    seen = Counter(name for seed in range(900) for name in names(view.sample(seed), "hand", 1))
    assert set(seen).isdisjoint(card.name for card in view.zone("hand").cards)
    # Each of six cards is in a hand of two a third of the time: 300, give or take 14.
    assert len(seen) == 6
    assert all(250 < count < 350 for count in seen.values())


def test_a_sample_puts_cards_only_where_their_deck_can_be(make_game):
    state = make_game("""
        decks:
          gems: {rows: [ruby, opal, jade]}
          keys: {rows: [iron, gold, brass]}
        zones:
          deck: {starts_with: [pack, gems]}
          box: {starts_with: [gems, keys], seen_by: nobody}
          laid: {seen_by: nobody, holds: gems}
        flow:
          - shuffle: [deck, box]
          - {move: named('ruby'), from: deck, to: laid}
          - {deal: 2, from: deck, to: "players[1].hand"}
          - {deal: 5, from: box, to: "players[2].hand"}
          - {choose: wait, by: first_player}
        actions: {wait: {}}
        """).start(0)
    gems, keys = {"ruby", "opal", "jade"}, {"iron", "gold", "brass"}
    assert {name for laid in sampled(state, "laid") for name in laid} == gems
    assert {name for hand in sampled(state, "hand", 2) for name in hand} == gems | keys
    assert keys.isdisjoint(name for hand in sampled(state, "hand", 1) for name in hand)


def test_a_sample_lets_whoever_is_asked_move_however_unlikely_that_is(make_game):
    state = make_game("""
        decks: {pack: {copies: 12}}
        flow:
          - shuffle: deck
          - {move: "where(deck, name='AH')[:8]", to: "players[1].hand"}
          - {choose: pay, by: "players[1]"}
        actions:
          pay: {pick: {cards: {from: me.hand, count: 8, same: name}}}
        """).start(0)
    hands = sampled(state, "hand", 1)
    assert all(len(set(hand)) == 1 for hand in hands)
    assert len({hand[0] for hand in hands}) > 4


def test_a_sample_reopens_others_sealed_choices_and_keeps_ones_own(make_game):
    state = make_game("flow: [{at_once: players, choose: bid}]\nactions: {bid: {pick: {n: range(9)}}}").start(0)
    state.apply("bid 7", 0)
    state.apply("bid 8", 1)
    sample = state.view(0).sample(0)
    assert sample.to_act == (1, 2)
    assert play(sample, "bid 1", "bid 2").view(0).log() == ["P1: bid 7", "P2: bid 1", "P3: bid 2"]


def test_in_a_sample_others_remember_what_all_saw_and_no_more(after):
    sample = after(SHUFFLE, ACE_TO_P2, "{deal: 1, from: deck, to: p2.hand, seen_by: p1}").view(0).sample(0)
    assert len(known(sample, "hand", 1)) == 2
    assert known(sample, "hand", 1, seat=2) == ["AH"]


def test_an_older_view_keeps_its_own_memory(make_game):
    state = make_game(RULES % f"  - {SHUFFLE}\n  - {{choose: wait, by: p1}}\n  - {ACE_TO_P2}").start(0)
    older = state.view(0)
    assert known(play(state, "wait"), "hand", 1) == ["AH"]
    assert older.zone("hand", 1).known == ()
    assert known(state, "hand", 1) == ["AH"]


def test_the_log_names_cards_only_to_those_who_saw_them(make_game):
    state = make_game("""
        zones: {laid: {seen_by: nobody}}
        flow:
          - {deal: 2, from: deck, to: first_player.hand, tell: "P1 is dealt {cards}."}
          - {choose: hide, by: first_player}
          - {choose: play, by: first_player}
        actions:
          hide: {pick: {card: me.hand}, do: [{move: card, to: laid}]}
          play: {pick: {card: me.hand}, do: [{move: card, to: pile}], tell: "{me} plays {card}."}
        """).start(0)
    play(state, "hide AH", "play JH")
    assert state.view(0).log() == ["P1 is dealt JH, AH.", "P1: hide AH", "P1 plays JH."]
    assert state.view(1).log() == ["P1 is dealt 2 cards.", "P1: hide a card", "P1 plays JH."]


LAY_FOUR = [SHUFFLE, "{deal: 4, from: deck, to: laid}"]


def test_a_card_taken_by_its_place_leaves_the_other_places_known(after):
    state = after(*LAY_FOUR, "{show: 'laid[2]', to: p1}", "{move: 'laid[0]', to: p2.hand}")
    assert [card and card.name for card in state.view(0).zone("laid").places] == [None, names(state, "laid")[1], None]


@pytest.mark.parametrize(("one", "other"), [(0, 3), (2, 1), (-1, 1), (1, 1)])
def test_memory_follows_cards_that_swap_places(after, one, other):
    peeks = [*LAY_FOUR, "{show: 'laid[1]', to: p1}", "{show: 'laid[3]', to: p1}"]
    before = after(*peeks)
    cards, places = names(before, "laid"), [card and card.name for card in before.view(0).zone("laid").places]
    for row in (cards, places):
        row[one], row[other] = row[other], row[one]
    state = after(*peeks, f"{{swap: 'laid[{one}]', with: 'laid[{other}]'}}")
    assert names(state, "laid") == cards
    assert [card and card.name for card in state.view(0).zone("laid").places] == places
    assert known(state, "laid", seat=2) == []


def test_whoever_swaps_hands_knows_both(after):
    dealt = [SHUFFLE, "{deal: 2, from: deck, to: hand}"]
    before, state = after(*dealt), after(*dealt, "{swap: p1.hand, with: p2.hand}")
    assert (names(state, "hand", 0), names(state, "hand", 1)) == (names(before, "hand", 1), names(before, "hand", 0))
    assert known(state, "hand", 1) == sorted(names(before, "hand", 0))
    assert known(state, "hand", 1, seat=2) == []
    assert state.view(2).log()[-1] == "Cards are swapped between P1's hand and P2's hand."
    assert len(state.view(2).sample(0).to_dict()["zones"]) == 4


def test_a_card_from_a_hand_takes_the_place_of_the_one_it_is_swapped_for(after):
    state = after("{deal: 1, from: deck, to: p1.hand}", "{swap: highest(p1.hand), with: 'deck[1]'}")
    assert (names(state, "hand", 0), names(state, "deck")[:3]) == (["3C"], ["2C", "AH", "JC"])


def test_swapping_a_known_card_for_an_open_one_keeps_the_rest_of_the_hand_known(after):
    dealt = ["{deal: 2, from: deck, to: p2.hand}", "{deal: 1, from: deck, to: pile}"]
    state = after(*dealt, "{swap: \"where(p2.hand, rank='J')[0]\", with: top(pile)}")
    assert known(state, "hand", 1) == ["3H", "AH"]


@pytest.mark.parametrize(("cards", "count"), [("top(deck)", 1), ("top(deck, 3)", 3)])
def test_naming_the_top_cards_keeps_their_places(after, cards, count):
    named = f"{{let: next, be: '{cards}'}}"
    state = after(SHUFFLE, named, "{show: next, to: p1}")
    assert [card.name for card in state.view(0).zone("deck").places[-count:]] == names(state, "deck")[-count:]
    assert all(after(named, "{move: next, to: pile}").view(0).zone("deck").places)


def test_named_top_cards_stay_those_cards_when_others_cover_them(after):
    covered = ["{let: next, be: 'top(deck, 2)'}", "{move: bottom(deck), to: deck}", "{move: next, to: pile}"]
    assert names(after(*covered), "pile") == ["AH", "JH"]


def test_a_deal_of_unseen_cards_takes_one_line(after):
    assert after("{deal: 2, from: deck, to: hand}").view(0).log() == [
        "From the deck to P1's hand: JH, AH.",
        "From the deck to P2's hand, P3's hand: 2 cards each.",
    ]


def test_a_deep_copy_of_a_bot_plays_as_the_bot_does():
    game = load("kuhn-poker")
    bot, view = cardforge.bot("search:10", game, seed=1), game.start(0).view(0)
    assert copy.deepcopy(bot).choose(view) == bot.choose(view)
