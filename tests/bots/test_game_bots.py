"""The hand-written players of Masters Gallery, Musketeers, Bacchus and Igels."""

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from support import MAX_DECISIONS, load, play, random_play, write_ruleset


def choice(game, state, seat=None):
    return str(cardforge.bot("heuristic", game).choose(state.view(state.to_act[0] if seat is None else seat)))


def play_out(game, names, seed):
    state, moves = game.start(seed), []
    bots = [cardforge.bot(name, game, seed * 10 + seat) for seat, name in enumerate(names)]
    while state.result is None:
        assert len(moves) < MAX_DECISIONS
        seat = state.to_act[0]
        moves.append(bots[seat].choose(state.view(seat)))
        state.apply(moves[-1], seat)
    return state.result, moves


TABLES = [
    *(("masters-gallery", players, {}) for players in (2, 5)),
    ("modern-art-cards", 3, {}),
    *(("musketeers", players, {}) for players in (2, 4)),
    ("musketeers", 2, {"target": 100, "three_gems_end_round": True}),
    *(("bacchus", players, {}) for players in (3, 5)),
    *(("igels", players, {}) for players in (2, 4)),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_it_ends_a_game_against_itself_the_same_way_each_time(name, players, options):
    game = load(name, players, **options)
    assert type(cardforge.bot("heuristic", game)).__module__.startswith("cardforge_games.")
    assert play_out(game, ["heuristic"] * players, 1)[1] == play_out(game, ["heuristic"] * players, 1)[1]


@pytest.mark.parametrize("name", ["masters-gallery", "musketeers", "bacchus", "igels"])
def test_one_bot_answers_for_any_seat_of_any_sampled_position(name):
    game = load(name, 4)
    bot, state = cardforge.bot("heuristic", game), game.start(2)
    for seed, (seat, _) in enumerate(random_play(state, 2)):
        if seed % 3 == 0:
            view = state.view((seat + 1) % 4).sample(seed).view(seat)
            assert bot.choose(view) in view.moves()


# The bars are 85% with two players and twice the fair share with more, or lower where the sample or luck demands it.
@pytest.mark.parametrize(
    ("name", "players", "games", "share"),
    [
        ("masters-gallery", 2, 20, 0.85),
        ("masters-gallery", 4, 20, 0.5),
        ("musketeers", 2, 300, 0.76),
        ("bacchus", 3, 21, 0.85),
        ("igels", 2, 10, 0.85),
        ("igels", 4, 8, 0.5),
    ],
)
def test_it_beats_random_players(name, players, games, share):
    wins = 0
    for seed in range(games):
        me = seed % players
        names = ["heuristic" if seat == me else "random" for seat in range(players)]
        winners = play_out(load(name, players), names, seed)[0].winners
        wins += (me in winners) / len(winners)
    assert wins >= share * games


def cards(name, count):
    return [name] * count


def test_gallery_ends_the_round_on_the_artist_that_it_owns():
    game = load("masters-gallery", 2)
    zones = {
        "gallery": {0: cards("Monet", 4), 1: cards("Degas", 4)},
        "hand": {0: "Degas Monet Renoir"},
        "extra": "Vermeer",
    }
    assert choice(game, arrange(game, "play", zones)) == "play Monet"


def test_gallery_gives_an_award_to_the_artist_that_it_owns():
    game = load("masters-gallery", 2)
    zones = {
        "gallery": {0: cards("Monet", 3), 1: cards("Degas", 3)},
        "hand": {0: ["Monet award", "Renoir"]},
        "extra": "Vermeer",
    }
    assert choice(game, play(arrange(game, "play", zones), "play Monet award")) == "award Monet"


@pytest.mark.parametrize(
    ("round_", "worth", "expected"), [(1, 1, "done"), (4, 1, "add Monet"), (3, 9, "add Monet")], ids=str
)
def test_gallery_keeps_a_cheap_card_only_while_there_is_a_later_round(round_, worth, expected):
    game = load("masters-gallery", 2)
    zones = {"gallery": {0: "Monet Degas"}, "hand": {0: "Monet Degas"}}
    variables = {"round": round_, "last_player": 0, "ranked": ["Monet"], "tokens": {"Monet": worth, "Degas": 9}}
    assert choice(game, arrange(game, "adding", zones, variables)) == expected


def fight(guard, hand, rival_hand, **zones):
    game = load("musketeers", 2)
    table = {"guards": f"... guard-{guard}", "hand": {0: hand, 1: rival_hand}, "pay": {0: "2-0 6-0 9-0"}}
    return game, arrange(game, "fights", table | zones)


def test_musketeers_doubles_its_best_card_and_jails_its_worst():
    game, state = fight(4, "10-4", "0-0")
    assert choice(game, play(state, "fight 10-4", "fight 0-0")) == "gem 3"
    game, state = fight(16, "0-0", "1-0")
    assert choice(game, play(state, "fight 0-0", "fight 1-0")) == "prison 1"


def test_musketeers_frees_a_nine_before_it_doubles_a_six():
    game, state = fight(4, "10-4", "0-0", marker_3={0: "prison"})
    assert choice(game, play(state, "fight 10-4", "fight 0-0")) == "free 3"


def test_musketeers_takes_the_gem_from_a_rivals_best_card():
    game, state = fight(4, "10-4", "0-0", **{f"marker_{place}": {1: "gem"} for place in (1, 2, 3)})
    assert choice(game, play(state, "fight 10-4", "fight 0-0", "gem 3")) == "take P2 3"


def test_musketeers_fights_with_the_swords_and_is_paid_with_the_rest():
    game = load("musketeers", 4)
    hand = "0-0 0-1 0-2 0-3 0-4 1-0 1-1 10-0 10-1 10-2 10-3 10-4"
    pay = choice(game, arrange(game, "pay", {"hand": {0: hand}}), 0).split()
    assert {"10-0", "10-1"} <= set(pay)
    assert "10-4" not in pay


def revels(**zones):
    game = load("bacchus", 3)
    table = {"hand": {0: "1-1-1"}, "favourite": {0: "blue"}, "retinue": {0: cards("blue", 4), 1: cards("pink", 4)}}
    columns = {f"column_{number}": "green green pink" for number in range(1, 5)} | {"column_5": "yellow pink"}
    return game, table | columns | zones


def test_bacchus_sends_its_own_colour_to_its_largest_group():
    game, zones = revels(column_4="green green blue", bacchanalia_1="blue blue")
    assert choice(game, play(arrange(game, "play", zones), "invite 1-1-1")) == "send 4"


def test_bacchus_shifts_a_head_to_reach_its_own_colour():
    game, zones = revels(column_4="green blue pink-head", bacchanalia_1="blue blue")
    assert choice(game, play(arrange(game, "play", zones), "invite 1-1-1")).startswith("shift 4 ")


def test_bacchus_recruits_the_group_that_leaves_its_colour_its_worth():
    game, zones = revels(bacchanalia_1=cards("blue", 4), bacchanalia_2=cards("blue", 3))
    # Four nymphs and the favourite: 2 x 3 + 8 x 3 = 30 by taking the four, but 2 x 4 + 7 x 4 = 36 by taking the three.
    assert choice(game, arrange(game, "play", zones | {"hand": {0: []}})) == "recruit 2 blue"


def battle(held, rival="bruiser-squirrel", **zones):
    """A sniffles of strength 3 against a rival who has nothing more to add."""
    game = load("igels", 2)
    table = {
        "party": {0: "sniffles-hedgehog", 1: rival},
        "camp": {0: [], 1: []},
        "hand": {0: held, 1: []},
        "prize": "apple-4 apple-4",
    }
    return game, arrange(game, "battle", table | zones)


def test_igels_wins_with_the_cheapest_card_that_is_enough():
    assert choice(*battle("chainsaw bottle")) == "lay bottle P1"


def test_igels_lays_a_minus_card_on_the_rival():
    assert choice(*battle("shoe")) == "lay shoe P2"


def test_igels_spends_nothing_on_a_battle_that_is_won_or_out_of_reach():
    assert choice(*battle("bottle shoe", rival="scout-squirrel")) == "pass"
    assert choice(*battle("bottle", rival="bruiser-squirrel sniffles-squirrel loner-squirrel")) == "pass"


def test_igels_counters_a_raid():
    game, state = battle("alarm", hand={0: "alarm", 1: "raid"}, food={0: "apple-4"})
    assert choice(game, play(state, "pass", "event raid P1")) == "counter"


NEW_CARDS = """
    extends: igels
    decks:
      characters:
        rows+:
          - {kind: giant, strength: 7}
      battle:
        rows+:
          - {kind: anvil, copies: 10, power: -5}
      events:
        rows+:
          - kind: tribute
            copies: 10
            aim: holds cards
            define:
              can_aim(target): target.hand
            procedures:
              effect(target):
                - {if: target.hand, choose: take(target)}
"""


def test_igels_plays_the_cards_that_a_variant_adds(tmp_path):
    game = cardforge.load(write_ruleset(tmp_path, NEW_CARDS), 3)
    played = {
        " ".join(str(move).split()[:2]) for seed in range(3) for move in play_out(game, ["heuristic"] * 3, seed)[1]
    }
    assert {"lay anvil", "event tribute", "lead giant-rabbit"} <= played
