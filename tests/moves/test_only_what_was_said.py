"""Nothing is ever played that the line did not say, however the line is misspelt."""

import random
import re
import unicodedata
from itertools import islice
from pathlib import Path

import pytest

from cardforge import IllegalMove
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.moves.line import read_line
from support import VARIED, load, random_play

MOMENTS = 3
LINES = 7
SMALL_MAP = {"ticket-to-ride": {"map": str(Path(__file__).parents[2] / "examples" / "maps" / "lakeland.yaml")}}
JOINING = {"and", "for", "from", "on", "the", "to", "with", "card", "cards"}


def words_in(text):
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z0-9]+", letters.lower())


def misspelt(text, other_words, chance):
    words = text.split()
    at, other = chance.randrange(len(words)), chance.choice(other_words)
    word, letter = words[at], chance.randrange(len(words[at]))
    words[at : at + 1] = chance.choice(
        [
            [],
            [other],
            [word, other],
            [word, word],
            [word[: letter + 1]],
            [word[:letter] + word[letter + 1 :]],
            [word[:letter] + chance.choice("aers0123") + word[letter + 1 :]],
            word.split("-")[::-1],
            [word, str(chance.randrange(1, 5))],
        ]
    )
    if chance.random() < 0.2:
        chance.shuffle(words)
    return " ".join(words)


def run_on(view, chance):
    """Lines of two and three moves that could follow each other, with the later actions left out."""
    state, words = view.sample(0), []
    while view.seat in state.to_act and len(words) < 3:
        move = chance.choice(state.moves(view.seat))
        words.append(str(move).partition(" ")[2] if words else str(move))
        state.apply(move, view.seat)
        yield " ".join(words)


def starts(typed, word):
    return word.startswith(typed) and not (typed[-1].isdigit() and word[len(typed) :][:1].isdigit())


def can_pair_off(typed, words):
    """Whether each typed word starts a word of its own."""
    return not typed or any(
        can_pair_off(typed[1:], words[:at] + words[at + 1 :])
        for at, word in enumerate(words)
        if starts(typed[0], word) and word not in words[:at]
    )


def is_said(line, moves, short_names):
    played = words_in(" ".join(map(str, moves)))
    typed = [word for word in words_in(line) if word not in JOINING or word in played]
    spelt_out = [part for word in typed for part in words_in(short_names.get(word, word))]
    for words in (typed, spelt_out):
        # A number may count what follows it, as in `2 red`, or the move before it, as in `draw 2`.
        counted = [
            word
            for at, word in enumerate(words)
            if not (
                word.isdigit()
                and int(word) in (len(moves), *(copies(after, played) for after in words[at + 1 : at + 2]))
            )
        ]
        if can_pair_off(words, played) or can_pair_off(counted, played):
            return True
    return False


def copies(typed, words):
    return sum(starts(typed, word) for word in words)


def positions(game, seed):
    state = game.start(seed)
    views = [state.view(seat) for seat, _ in islice(random_play(state, seed), 150)]
    return random.Random(seed).sample(views, min(MOMENTS, len(views)))


@pytest.mark.parametrize("name", VARIED)
def test_every_typed_word_is_in_the_moves_and_no_action_is_made_up(name):
    game, chance = load(name, **SMALL_MAP.get(name, {})), random.Random(name)
    reader, views = reader_for(game), positions(game, 1)
    short_names = {short.lower(): full for short, full in reader.short_names.items()}
    texts = [str(chance.choice(view.moves())) for view in views for _ in range(3)]
    other_words, played = " ".join(texts).split(), 0
    for view in views:
        builder = builder_of(view)
        for move in chance.sample(builder.moves, min(3, len(builder.moves))):
            assert read_line(reader, builder, str(move)) == [move]
        legal = [str(chance.choice(builder.moves)) for _ in range(LINES)]
        lines = [misspelt(text, other_words, chance) for text in (*legal, *chance.sample(texts, 3))]
        for line in [*lines, *(line for _ in range(3) for line in run_on(view, chance))]:
            try:
                first, *later = moves = read_line(reader, builder, line)
            except IllegalMove:
                continue
            played += 1
            assert first in builder.moves
            assert is_said(line, moves, short_names), (line, [*map(str, moves)])
            if (opening := words_in(line)[0]) in builder.program.action_names:
                assert first.action == opening, line
            for before, move in zip(moves, later, strict=False):
                is_typed = any(move.action.startswith(word) for word in words_in(line))
                assert is_typed or move.action == before.action or is_the_only_one(view, moves, move), line
    assert played >= len(views)


def is_the_only_one(view, moves, move):
    state = view.sample(0)
    for earlier in moves[: moves.index(move)]:
        state.apply(str(earlier), view.seat)
    return {legal.action for legal in state.moves(view.seat)} == {move.action}


@pytest.mark.parametrize("name", VARIED)
def test_a_move_from_another_position_is_played_whole_or_not_at_all(name):
    game = load(name)
    reader, views = reader_for(game), positions(game, 2)
    texts = [str(random.Random(0).choice(view.moves())) for view in views]
    for view in views:
        for text in texts:
            try:
                moves = read_line(reader, builder_of(view), text)
            except IllegalMove:
                assert text not in map(str, view.moves())
            else:
                assert is_said(text, moves, {}), (text, [*map(str, moves)])
