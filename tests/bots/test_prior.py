"""What `search` infers from the moves of others."""

import pytest

import cardforge
from cardforge.bots.search.prior import Prior
from cardforge.lab.scenarios.arrange import arrange
from support import load, play, random_play

DEALS = 40


def hands_dealt(state, *moves, rival=1):
    """The rival's hand in each of many deals, as seat 0 imagines it after these moves."""
    prior = Prior(0)
    prior.catch_up(state.view(0))
    view = play(state, *moves).view(0)
    prior.catch_up(view)
    return [prior.deal(view, seed).view(rival).zone("hand").cards for seed in range(DEALS)]


def holding(hands, **fields):
    return sum(any(all(getattr(card, key) == fields[key] for key in fields) for card in hand) for hand in hands)


def go_fish(theirs="9C 10C JC QC KC AC 8D"):
    table = {"hand": {0: "2C 2D 3C 4C 5C 6C 7C", 1: theirs}, "pond": "... KD 9H"}
    return arrange(load("go-fish", 2), "play", table)


def test_whoever_asks_for_a_rank_holds_it():
    """By chance, 8 of the 44 unseen cards would include a queen about 57% of the time."""
    assert holding(hands_dealt(go_fish(), "ask P2 2", "ask P1 Q"), rank="Q") >= 0.85 * DEALS


def test_whoever_denies_a_rank_can_only_have_drawn_it_since():
    """One card drawn is a three about 8% of the time; eight cards at random include one 46% of the time."""
    assert holding(hands_dealt(go_fish(), "ask P2 3", "ask P1 Q"), rank=3) <= 0.25 * DEALS


def test_whoever_does_not_follow_suit_has_none():
    hands = {
        0: "2C 3C 4C 5C 6C 7C AC 2D 3D 2H 3H 2S 3S",
        1: "4D 5D 6D 7D 8D 4H 5H 6H 7H 4S 5S 6S 7S",
        2: "8C 9C 10C 9D 10D JD 8H 9H 10H 8S 9S 10S JS",
        3: "JC QC KC QD KD AD JH QH KH AH QS KS AS",
    }
    state = arrange(load("hearts"), "tricks", {"hand": hands})
    dealt = hands_dealt(state, "play 2C", "play 4D", "play 8C", "play JC", "play QD")
    assert holding(dealt, suit="C") <= 0.15 * DEALS  # By chance, 82%.


def test_deals_do_not_depend_on_what_is_really_hidden():
    one, other = (go_fish(theirs) for theirs in ("9C 10C JC QC KC AC 8D", "QD QH 8C 8S 5D 6D 7D"))
    assert hands_dealt(one, "ask P2 2", "ask P1 Q") == hands_dealt(other, "ask P2 2", "ask P1 Q")


def test_clues_are_forgotten_when_moves_are_taken_back():
    state, prior = go_fish(), Prior(0)
    views = [state.view(0), play(state, "ask P2 2", "ask P1 Q").view(0)]
    for view in (*views, views[0]):
        prior.catch_up(view)
    assert all(prior.deal(views[0], seed).to_dict() == views[0].sample(seed).to_dict() for seed in range(5))


@pytest.mark.parametrize(("name", "players"), [("go-fish", 3), ("crazy-eights", 2), ("spades", 4)])
def test_a_deal_agrees_with_all_that_the_seat_sees_and_remembers(name, players):
    state, prior = load(name, players).start(3), Prior(0)
    for (seat, _), seed in zip(random_play(state, 3), range(50), strict=False):
        if seat == 0:
            view = state.view(0)
            prior.catch_up(view)
            deal, sample = prior.deal(view, seed), view.sample(seed)
            assert deal.view(0).to_dict() == view.to_dict()
            assert sorted(card for zone in deal._position.zones for card in zone) == sorted(
                card for zone in sample._position.zones for card in zone
            )
            for rival in range(1, players):
                assert set(view.zone("hand", rival).known) <= set(deal.view(rival).zone("hand").cards)


def test_search_asks_for_the_rank_that_it_heard_asked_for():
    """It then draws three queens. Without the clue, its three other sets of three would be as good to ask for."""
    game, chosen = load("go-fish", 2), []
    for seed in range(3):
        table = {"hand": {0: "2C 2D 2H 3C 3D 3H 4C 4D 4H 5C", 1: "QC 9C"}, "pond": "... 7C QD 6C QH KD QS KH 10H"}
        state, bot = arrange(game, "play", table), cardforge.bot("search:40", game, seed)
        for rank in "Q999":
            bot.choose(state.view(0))
            play(state, "ask P2 5", f"ask P1 {rank}")
        chosen.append(str(bot.choose(state.view(0))))
    assert chosen == ["ask P2 Q"] * 3


def test_search_takes_a_sure_card_before_it_gambles_on_a_book():
    """The queen makes no book, but it keeps the turn, so the twos can still be asked for."""
    game, chosen = load("go-fish", 2), []
    for seed in range(4):
        table = {"hand": {0: "2C 2D 2H 5C", 1: "QC 9C 10C JC KC AC 8D"}, "pond": "... KD QD KH 10H"}
        state, bot = arrange(game, "play", table), cardforge.bot("search", game, seed)
        for rank in "Q9":
            bot.choose(state.view(0))
            play(state, "ask P2 5", f"ask P1 {rank}")
        chosen.append(str(bot.choose(state.view(0))))
    assert chosen == ["ask P2 Q"] * 4
