"""The tables in real Chromium. Every test also fails on anything written to the console."""

import itertools
import json
import re

import pytest

import cardforge
from cardforge.session.match import Match
from serving import PATIENCE, Client, clicks_for, running
from support import SHORT, load, random_play

LAPTOP, PHONE = 1366, 390
_PHONE = {"viewport": {"width": PHONE, "height": 844}, "has_touch": True}
VISITS = itertools.count()
DISTINCT_TABLES = "bacchus igels masters-gallery musketeers spades ticket-to-ride-europe ticket-to-ride-cards".split()  # noqa: SIM905
CLICKED = [*DISTINCT_TABLES, "klondike", "texas-holdem", "ticket-to-ride"]
"""The other games' tables are made of the same parts as these, or are in another test here."""

OPEN_POINT = """async (spot) => {
  const is = spot.endsWith(" ") ? "^=" : "="; // A test table shows the cards that would be face down.
  const settled = () => document.querySelector(`body:not([data-busy]) [data-spot${is}"${CSS.escape(spot)}"][data-lit]`);
  for (let tries = 0; !settled() && tries < 5000; tries++) await new Promise((go) => setTimeout(go, 3));
  const element = settled();
  element.scrollIntoView({block: "nearest", inline: "nearest"});
  const box = element.getBoundingClientRect();
  for (const down of [0.5, 0.2, 0.8, 0.1]) for (const across of [0.5, 0.2, 0.1, 0.8]) {
    const point = [box.x + box.width * across, box.y + box.height * down];
    const found = document.elementFromPoint(...point);
    const isOnACard = element.matches(".seat") && found?.closest(".card");
    if (!isOnACard && found?.closest("[data-lit], [data-do]") === element) return point;
  }
}"""


@pytest.fixture(scope="module")
def devices(chromium):
    """A laptop and a phone, which share nothing. Opening a page is slow, so every test has these two."""
    complaints, pages = [], {}
    for name, device in {LAPTOP: {"viewport": {"width": LAPTOP, "height": 768}}, PHONE: _PHONE}.items():
        page = pages[name] = chromium.new_page(**device)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
    return pages, complaints


@pytest.fixture
def visit(devices):
    pages, complaints = devices

    def open_page(address, device=LAPTOP, motion="reduce"):
        page = pages[device]
        page.emulate_media(reduced_motion=motion)
        page.goto(address.replace("/#", f"/?{next(VISITS)}#"))
        page.wait_for_selector("#app h1")
        return page

    complaints.clear()
    yield open_page
    assert complaints == []


@pytest.fixture(scope="module")
def axe():
    from axe_playwright_python.sync_playwright import Axe

    def violations(page, checker=Axe()):  # noqa: B008
        found = checker.run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        return [(one["id"], [node["html"][:150] for node in one["nodes"][:2]]) for one in found]

    return violations


def table_after(host, tmp_path, game, moves, is_test=True):
    """The address of a table at which these moves have been made."""
    with Match.new(game, ["human"] * game.players, 2) as match:
        for seat, move in moves:
            match.play(move, seat)
        match.saving.keep_in(path := tmp_path / f"after-{len(moves)}.json")
    record = host.wait_for(host.house.adopt(path))
    host.wait_for(host.house.tables[record.id].note(is_test=is_test, pace="instant"))
    return f"{host.url}/#{record.token(record.keys[0])}", match.state


def table_at(host, address):
    return host.house.tables[address.partition("#")[2].partition(".")[0]]


def type_number(page, spot):
    """Returns whether the page has a box for it."""
    start, _, number = str(spot).rpartition(" ")
    page.wait_for_selector("body:not([data-busy])")
    form = page.locator(f'[data-chooses="{start} "]')
    if has_box := form.count() > 0:
        form.locator("[type=number]").fill(number)
        form.locator("button").click()
    return has_box


def make_by_clicks(page, state, moves):
    for seat, move in moves:
        move = state.view(seat).read_move(str(move))
        for spot in clicks_for(state.game, state.view(seat), move):
            if " number " in spot.text and type_number(page, spot):
                continue
            point = page.evaluate(OPEN_POINT, str(spot))
            assert point, f"{spot} is covered"
            page.mouse.click(*point)
        state.apply(move, seat)
    page.wait_for_selector("body:not([data-busy])")


@pytest.mark.parametrize("name", CLICKED)
def test_every_kind_of_game_is_played_to_its_end_by_clicks(host, visit, axe, tmp_path, name):
    """Its first moves and its last are clicked, and those between are made behind the page's back."""
    game = load(name, **SHORT.get(name, {}))
    moves = list(random_play(whole := game.start(2), 2))
    first, last = min(3, len(moves) - 1), max(len(moves) - 4, min(3, len(moves) - 1))
    device = PHONE if cardforge.games().index(name) % 2 == 0 else LAPTOP
    address, state = table_after(host, tmp_path, game, [])
    page, table = visit(address, device), table_at(host, address)
    make_by_clicks(page, state, moves[:first])
    assert name not in DISTINCT_TABLES or axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == device
    for seat, move in moves[first:last]:
        state.apply(str(move), seat)
    host.wait_for(table._change(lambda: [table.match.history.add(str(move), seat) for seat, move in moves[first:last]]))
    page.wait_for_selector(f'body[data-decision="{table.decision(moves[last][0])}"]')
    make_by_clicks(page, state, moves[last:])
    totals = page.locator(".total td").all_text_contents()
    assert totals == [str(score) for score in whole.result.scores[: len(totals)]] != []


def test_two_people_finish_a_game_from_separate_browsers(host, visit, axe):
    ann = visit(f"{host.url}/#{host.token}")
    assert (axe(ann), ann.url) == ([], f"{host.url}/")
    ann.click("text=Leduc Poker")
    ann.fill("[name=name-0]", "<b>Ann")
    ann.select_option("[name=who-1]", label="A friend, by a link")
    assert axe(ann) == []
    ann.get_by_role("button", name="Deal").click()
    bo = visit(ann.input_value("#invitation input"), PHONE)
    assert axe(ann) == axe(bo) == []
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_role("button", name="Sit down").tap()
    ann.wait_for_selector(".sitter:has-text('Bo'):has-text('connected')")
    assert (ann.title(), re.fullmatch(r"\w+", ann.url.partition("#")[2]) is not None) == (
        "● Your turn: Leduc Poker",
        True,
    )
    ann.get_by_role("button", name="Close").click()
    ann.get_by_label("Chat").last.fill("half typed")
    for page, action in [(ann, "Bet"), (bo, "Raise"), (ann, "Call"), (ann, "Check"), (bo, "Check")]:
        page.locator("#ask").get_by_role("button", name=action).click()
        page.wait_for_selector("body:not([data-busy])")
        if action == "Raise":
            bo.reload()
    assert ann.text_content(".verdict") == bo.text_content(".verdict")
    assert (axe(bo), ann.input_value("[name=text]")) == ([], "half typed")
    assert "<b>Ann bets 2." in ann.get_by_role("log").text_content()


def test_the_keyboard_alone_plays_and_a_refusal_says_why(host, visit, tmp_path):
    game = load("hearts", target=0, passing=False)
    page = visit(table_after(host, tmp_path, game, [])[0])
    page.locator(".hand .card:not([data-lit])").last.click()
    page.wait_for_selector(".refusal >> text=Lead the two of clubs.")
    page.keyboard.press("ArrowRight")
    for played in range(1, 4):
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#log li:nth-child({played + 2})")
    assert page.locator(".fronts .playing").count() == 3


def test_a_card_that_could_mean_two_hints_asks_which_and_all_see_what_was_told(host, visit, tmp_path):
    address, state = table_after(host, tmp_path, load("hanabi", 2), [])
    page, first = visit(address), state.view(0).zone("hand", 1).cards[0]
    page.locator("#seats .card").first.click()
    page.wait_for_selector("#ask .of")
    assert [text.strip() for text in page.locator("#ask .choices button").all_text_contents()] == [
        first.color,
        str(first.value),
    ]
    page.locator("#ask .choices button").last.click()
    assert page.wait_for_selector("#mine .facts .sure").text_content().strip() == str(first.value)


def test_a_card_that_is_pointed_at_is_shown_large_with_all_its_words(host, visit, tmp_path):
    page = visit(table_after(host, tmp_path, load("igels", 2), [])[0])
    page.locator(".hand .card:has(.has-text)").last.hover()
    card, words = (page.wait_for_selector(selector).bounding_box() for selector in (".preview", ".preview p"))
    assert card["x"] < words["x"] < words["x"] + words["width"] < card["x"] + card["width"]
    assert words["y"] > card["y"] + card["height"] / 3


def test_cards_fly_a_trick_is_held_and_a_double_click_moves_once(host, visit, tmp_path):
    game = load("hearts", target=0, passing=False)
    moves = list(random_play(game.start(2), 2))
    address, state = table_after(host, tmp_path, game, moves[:3])
    table = table_at(host, address)
    host.wait_for(table.note(pace="normal"))
    page = visit(address, motion="no-preference")
    point = page.evaluate(OPEN_POINT, str(clicks_for(game, state.view(moves[3][0]), moves[3][1])[0]))
    page.mouse.click(*point)
    page.wait_for_selector("body:has(#air .playing) .fronts:has(.front:nth-child(4) .playing)")
    page.wait_for_selector("#log >> text=takes the trick")
    page.wait_for_selector("#air .card", state="detached")
    assert page.locator(".fronts .playing").count() == 0

    page = visit(
        table_after(host, tmp_path, cards := load("ticket-to-ride-cards"), list(random_play(cards.start(2), 2))[:2])[0]
    )
    page.locator("[data-name=deck] .card").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count), page.mouse.up(click_count=count)
        page.wait_for_selector("body:not([data-busy])")
    assert page.locator("#log >> text=from the deck").count() == 1


def client_of(process):
    return Client(**json.loads(process.stdout.readline()))


def test_after_a_kill_every_link_works_and_the_open_page_reconnects(chromium):
    with running("serve", "--port", 0, "--json") as server:
        host = client_of(server)
        first, second = host.deal("goofspiel")["tokens"]
        page = chromium.new_page()
        page.goto(f"{host.url}/#{second}")
        page.wait_for_selector(".yours")
        host.move(first, "bid 7")
        before = host.state(second)
    page.wait_for_selector("#offline", state="visible")
    with running("serve", "--port", host.url.rpartition(":")[2], "--json") as server:
        assert client_of(server).token == host.token
        assert host.state(second) == before
        page.wait_for_selector("#offline", state="hidden")
        page.click('.hand [data-spot$=" 13"]')
        page.wait_for_selector("#log >> text=P1 bids 7")
