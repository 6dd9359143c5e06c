"""A server follows the files of a game that it was given."""

from support import write_ruleset

RULES = """
    format: 1
    players: 2
    options: {size: 1}
    decks: {pack: {rows: cards.csv}}
    zones:
      hand: {per_player: true, seen_by: owner, starts_with: "pack[:size]"}
    flow: [{each_player: players, do: [choose: wait]}]
    actions: {wait: {pick: {days: 1 to 2}}}
"""


def test_a_saved_file_shows_its_mistakes_at_their_line_or_offers_a_new_deal(start, tmp_path):
    (sheet := tmp_path / "cards.csv").write_text("name,power\nWolf,3\nEel,1\n")
    host = start([write_ruleset(tmp_path, RULES.replace("owner", "ownr"))])
    lobby = host.page("game:game", host.token).until("line 6")
    assert "did you mean 'owner'? hand: {per_player" in lobby.text()
    write_ruleset(tmp_path, RULES)
    lobby.until("Open a test table")
    first, second = host.deal("game")["tokens"]
    page, guest = host.page(first, host.token), host.page(second)
    assert (page.hand(), page.text("notices")) == (["Wolf"], "")

    write_ruleset(tmp_path, RULES + "    display: {cards: {pack: {picture: wolf.png}}}")
    page.until("no such file", "notices")
    (tmp_path / "wolf.png").write_bytes(b"")
    while 'class="picture"' not in page.parts["mine"]:
        page.receive()
    assert page.do("cancel").text("notices") == ""

    sheet.write_text("name,power,copies\nBear,5,many\n")
    page.until("cards.csv, line 2", "notices")
    assert guest.do("cancel").text("notices") == ""

    write_ruleset(tmp_path, RULES.replace("size: 1", "size: 2") + "    display: {cards: {pack: {title: 'Big {name}'}}}")
    sheet.write_text("name,power\nBear,5\nElk,2\n")
    page.until("New deal under the new rules").until("Big Wolf", "mine")
    assert host.page(page.do("again").orders["go"]).hand() == ["Bear", "Elk"]
    assert host.state(guest.until("dealt again").do("again").orders["go"])["seat"] == 1


def test_a_card_is_changed_in_the_game_that_the_command_names_and_in_no_other(start, tmp_path):
    (tmp_path / "cards.csv").write_text("name,power\nWolf,3\nEel,1\n")
    host = start([write_ruleset(tmp_path, RULES)], options={"Wolf.copies": "0"})
    assert host.page(host.deal("game")["tokens"][0]).hand() == ["Eel"]
    assert host.state(host.deal("kuhn-poker")["tokens"][0])["moves"]


def test_a_variant_has_the_picture_of_the_game_that_it_extends(host):
    host.house.shelf.find_covers()
    usa, europe = (host.house.shelf.find(name).cover for name in ("ticket-to-ride", "ticket-to-ride-europe"))
    assert usa
    assert europe == usa
