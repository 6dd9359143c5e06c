"""A deck's own expressions see its fields as the rules will in play."""


def test_words_have_their_listed_order(folder):
    cards = folder.cards("""
        each: {rank: [9, 10, J, Q, K, A]}
        fields:
          place: position(rank)
          high: rank > 'Q'
        copies: 1 if rank >= 'J' else 0
        name: "{rank}{position(rank)}"
        """)
    assert [(card["name"], card["place"], card["high"]) for card in cards] == [
        ("J2", 2, False),
        ("Q3", 3, False),
        ("K4", 4, True),
        ("A5", 5, True),
    ]


def test_the_order_runs_on_from_earlier_decks(folder):
    game = folder.load("""
        decks:
          low: {each: {rank: [Q, K]}}
          high: {each: {rank: [A]}, fields: {place: position(rank)}}
        """)
    assert game.cards["A"].place == 2


def test_a_misspelt_word_is_refused(folder):
    text = "decks:\n  pack:\n    each: {color: [red, blue]}\n    copies: 2 if color == 'bleu' else 1"
    assert "did you mean 'blue'?" in folder.problem(text).message
