"""Several people at one table: seats, links, undo and what comes after the game."""

import json
from pathlib import Path

import pytest

from cardforge.display.colors import PLAYER_COLORS
from cardforge.web.hosting.seating import FRIEND, HERE
from serving import eventually
from support import load, names


def dealt(host, game, *who, mode="", **fields):
    """The host's page at a table that was started from the lobby."""
    lobby = host.page(f"game:{game}", host.token).do("players", len(who))
    seats = {f"who-{seat}": one for seat, one in enumerate(who)}
    lobby.do("deal", mode, **seats, **{"name-0": "Ann"} | fields)
    return host.page(lobby.orders["go"], host.token, *filter(None, [lobby.orders["keep"]]))


def test_a_guest_takes_a_free_seat_and_keeps_it_until_the_host_frees_it(host):
    ann = dealt(host, "kuhn-poker", HERE, FRIEND)
    invitation, *_ = ann.links()
    guest, late = host.page(invitation), host.page(invitation)
    assert guest.hand() == []
    token = guest.do("join", 1, name="  Bo\n").orders["keep"]
    assert "just taken" in late.do("join", 1, name="Cy").text("ask")
    bo = host.page(token.partition(".")[0], token)
    ann.until("Bo connected", "panel")
    assert len(bo.hand()) == 1
    assert "Ann, Bo" in host.page("", token).text()
    assert invitation not in bo.do("panel", "people").links()
    assert "Only the host" in bo.do("free", 0).text("ask")
    assert "not your seat" in bo.do("rename", seat=0, name="X").text("ask")
    bo.close()
    ann.until("Bo away", "panel")
    bo = host.page(token)
    ann.do("free", 1)
    bo.until("no longer opens")


def test_whoever_starts_moves_to_the_first_seat_with_their_colour(host):
    ann = dealt(host, "go-fish", HERE, "easy", FRIEND, first="P3", **{"color-0": "teal", "color-2": "pink"})
    save = Path(next(one.save for one in host.house.records.by_id.values() if one.kinds == ["human", "human", "easy"]))
    assert [json.loads(save.read_text())[key] for key in ("names", "colors")] == [
        [None, "Ann", "Oak"],
        ["pink", "teal", None],
    ]
    assert ann.frame["colors"] == [PLAYER_COLORS[color].code for color in ("pink", "teal", "red")]
    assert "cannot both be pink" in ann.do("rename", seat=1, name="Ann", color="pink").text("ask")
    assert ann.do("rename", seat=1, name="Ann", color="blue").frame["colors"][1] == PLAYER_COLORS["blue"].code


def test_the_shared_address_lists_only_tables_with_a_free_seat(start):
    host = start()
    dealt(host, "kuhn-poker", HERE, FRIEND), dealt(host, "leduc-poker", HERE, HERE)
    listed = host.page("", host.house.guest_token).text()
    assert ("Kuhn" in listed, "Leduc" in listed, "Start a game" in listed) == (True, False, False)
    assert "Only the host" in host.page("game:hearts", host.house.guest_token).do("deal").text()
    assert "no table for you" in host.page().text()


def test_the_host_and_spectators_see_no_cards_and_get_the_seed_and_the_save_only_at_the_end(host):
    table = host.deal("kuhn-poker", seed=987654321)
    pages = [host.page(table["spectator"]), host.page(table["id"], host.token)]
    assert "does not open" in host.page(table["id"]).text()
    for page in pages:
        assert (page.hand(), "host chose this deal's seed" in page.text()) == ([], True)
        assert "987654321" not in page.do("panel", "scores").do("download").text()
        assert ("download" in page.orders, "not over" in page.do("review").text()) == (False, True)
    host.move(table["tokens"][0], "bet"), host.move(table["tokens"][1], "fold")
    assert "The seed was 987654321" in pages[0].until("P1 wins.").text()
    assert json.loads(pages[0].do("download").orders["download"]["text"])["move_count"] == 2


def test_two_tabs_and_a_stale_page_make_one_move(host):
    first, second = host.deal("goofspiel")["tokens"]
    one, other = host.page(first), host.page(first)
    stale = other.frame["decision"]
    one.click(" 5", part="mine")
    host.move(second, "bid 1")
    other.click(" 9", stale, "mine")
    assert [card["name"] for card in host.state(first)["view"]["zones"]["played"][0]["cards"]] == ["5"]
    assert host.state(first)["decision"] is not None


def test_a_sealed_choice_is_shown_to_its_maker_who_may_take_it_back_unasked(host):
    ann, bo = map(host.page, host.deal("goofspiel")["tokens"])
    assert "You chose bid 5" in ann.click(" 5", part="mine").text("ask")
    assert "bid 5" not in bo.do("cancel").text()
    assert "Your turn" in ann.do("undo").text("ask")


@pytest.mark.parametrize(("answer", "moves"), [("yes", ["check", "bet"]), ("no", [])])
def test_undo_waits_for_the_other_people(host, answer, moves):
    table = host.deal("kuhn-poker")
    (ann, bo), onlooker = map(host.page, table["tokens"]), host.page(table["spectator"])
    before = ann.frame["decision"]
    assert "Waiting for P2" in ann.click("action bet").do("undo").do("agree", "yes").text("notices")
    onlooker.do("agree", "yes")
    assert host.state(table["tokens"][0])["moves"] == []
    bo.until("P1 asks to take back").do("agree", answer)
    assert host.state(table["tokens"][0])["moves"] == moves
    assert host.move(table["tokens"][0], "bet", before)[0] == 409


def test_people_at_one_browser_never_have_each_others_cards_on_the_screen(host):
    page, state = dealt(host, "kuhn-poker", HERE, HERE, seed="3", **{"name-1": "Bo"}), load("kuhn-poker").start(3)
    assert (page.hand(), "Pass the screen to Ann" in page.text()) == ([], True)
    assert page.do("hand_over", "show").hand() == names(state, "hand", 0)
    assert (page.click("action bet").hand(), "Pass the screen to Bo" in page.text()) == ([], True)
    assert page.do("hand_over", "show").do("hand_over", "show").hand() == names(state, "hand", 1)


def test_cards_drawn_blind_are_seen_before_the_hand_over(start, tmp_path):
    (path := tmp_path / "draws.yaml").write_text(
        "extends: kuhn-poker\nflow: [shuffle: deck, {each_player: players, do: [choose: draw]}]\n"
        "actions: {check: null, bet: null, call: null, fold: null, "
        "draw: {pick: {n: 1 to 2}, do: [{deal: 1, from: deck, to: me.hand}]}}"
    )
    page = dealt(start([path]), "draws", HERE, HERE).do("hand_over", "show").click(" 1")
    assert (len(page.hand()), "Hide my cards" in page.text()) == (1, True)
    assert page.do("hand_over", "cover").hand() == []


def test_a_test_table_is_marked_and_shows_every_card(host):
    page = dealt(host, "kuhn-poker", FRIEND, "random", mode="test")
    assert "Test table" in page.text("notices")
    assert 'class="card back"' not in page.parts["seats"]
    assert "Call" in page.click("action bet").text("ask")


def test_a_bot_takes_over_an_absent_players_seat_until_they_return(host):
    table = host.deal("goofspiel")
    ann = host.page(table["tokens"][0], host.token).do("pace", "instant").click(" 5", part="mine")
    ann.do("bot", seat=1, kind="random").until("P1 bids 5", "log")
    assert json.loads(Path(host.house.records.by_id[table["id"]].save).read_text())["seats"] == ["human", "random"]
    bo = host.page(table["tokens"][1]).until("A bot is playing for P2").do("return", 1)
    ann.click(" 6", part="mine")  # The prize may be a 6 too.
    assert "A bot is playing" not in bo.until("Your turn").text()


def test_a_lone_person_has_a_forced_move_made_and_can_ask_for_a_hint(host):
    token = host.deal("goofspiel", ["human", "random"])["tokens"][0]
    for bid in range(1, 12):
        eventually(lambda: host.state(token)["decision"])
        host.move(token, f"bid {bid}")
    page = host.page(token).do("pace", "instant").until("Your turn").do("hint").until("Hint: Bid 1")
    page.do("click", spots=["move 0 0 "], decision=page.frame["decision"]).until("Game over")


def test_a_finished_game_can_be_stepped_through_and_played_again_by_the_same_people(host):
    table, state = host.deal("kuhn-poker", seed=3), load("kuhn-poker").start(3)
    ann, bo = map(host.page, table["tokens"])
    ann.click("action bet"), bo.until("Your turn").click("action fold")
    assert "Chips 1-1 Total1-1 P1 wins." in ann.until("Game over").text("panel")
    assert (ann.do("review").hand(), ann.text("log")) == (names(state, "hand", 0), "")
    assert ann.do("review", side="P2").hand() == names(state, "hand", 1)
    assert "card back" in ann.parts["seats"]
    assert "card back" not in ann.do("review", "open").parts["seats"]
    assert ann.do("review", moment=1).text("log") == "P1 bets 1."
    links = [page.do("again").orders["go"] for page in (ann, bo)]
    assert len({link.partition(".")[0] for link in links} - {table["id"]}) == 1
    assert [host.state(link)["seat"] for link in links] == [0, 1]


def test_a_deleted_table_is_gone_with_its_save(host):
    table = host.deal("kuhn-poker")
    page, save = host.page(table["tokens"][0]), host.house.records.by_id[table["id"]].save
    assert "Only the host" in host.page("", table["tokens"][0]).do("delete", table["id"]).text()
    host.page("", host.token).do("delete", table["id"])
    page.until("closed")
    assert not Path(save).exists()
