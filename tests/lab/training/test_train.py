"""`cardforge train`, its file, and the bot that plays it."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import cardforge
from cardforge.bots.learned_files import included_path
from cardforge.bots.learning.file import Learned, encode, read
from cardforge.bots.learning.model import PREFERENCES, Model
from cardforge.bots.learning.outcomes import Stakes
from cardforge.lab.training.contest import Played, Standing
from cardforge.lab.training.training import train
from cardforge.session.match import Match
from support import load, run, write_ruleset

RULES = """
    format: 1
    players: 2
    summary: Take the most.
    flow: [{each_player: players, do: [choose: take]}]
    actions: {take: {pick: {n: 1 to 3}, do: [{score: taken, points: n}]}}
    scoring: {lines: {taken: {}}}
"""


class InThisProcess:
    size = 1

    def run(self, job, arguments):
        return [job(*own) for own in arguments]


@pytest.fixture
def rules(tmp_path):
    return write_ruleset(tmp_path, RULES)


@pytest.fixture
def liking_two(rules, tmp_path):
    arrays = {"likings": np.array([[1.0, 0, 0]]), "clock": np.zeros(0), "offers": np.ones(1)}
    model = Model(PREFERENCES, {"likings": ["take 2"], "clock": [], "held in": []}, arrays)
    (path := tmp_path / "two.npz").write_bytes(encode(Learned.of(cardforge.load(rules), model, 7)))
    return path


def first_move(name, rules):
    return str(cardforge.bot(name, game := cardforge.load(rules)).choose(game.start(0).view(0)))


def test_training_keeps_an_opponent_and_says_how_it_does(rules, monkeypatch):
    monkeypatch.setattr("cardforge.lab.training.training._LEAST_SECONDS_FOR_SEARCH", 0)
    with pytest.raises(cardforge.SetupError, match="'cardforge train' makes one"):
        first_move("learned", rules)
    trained = run("train", rules, "--minutes", "0.005", "--jobs", "1")
    assert trained.exit_code == 0
    assert all(words in trained.output for words in ("\nrandom ", "\nsearch ", "95% intervals"))
    assert first_move("learned", rules) == "take 3"


def test_a_run_that_is_stopped_at_once_keeps_the_best_so_far(rules, liking_two):
    game = cardforge.load(rules)
    train(game, InThisProcess(), liking_two, read(liking_two), 0.5, 0, lambda progress: False)
    assert read(liking_two).about.games > 7
    assert first_move(f"learned:{liking_two}", rules) in ("take 2", "take 3")


@pytest.mark.parametrize(("old", "new", "is_stale"), [("1 to 3", "1 to 4", True), ("the most", "a lot", False)])
def test_after_an_edit_to_the_rules_it_says_that_it_is_stale_and_plays_on(liking_two, caplog, old, new, is_stale):
    name, edited = f"learned:{liking_two}", write_ruleset(liking_two.parent, RULES.replace(old, new))
    assert first_move(name, edited) == "take 2"
    assert ("is stale" in caplog.text) == is_stale
    assert ("is stale" in "".join(Match.new(cardforge.load(edited), ["human", name]).warnings())) == is_stale


def test_search_follows_a_trained_opponent_until_it_finds_better(rules, liking_two):
    assert first_move(f"search:1+learned:{liking_two}", rules) == "take 2"
    assert first_move(f"search:40+learned:{liking_two}", rules) == "take 3"


def test_the_included_opponents_are_small_and_fit_todays_rules():
    paths = [*(Path(__file__).parents[3] / "rulesets" / "learned").glob("*.npz")]
    assert 0 < sum(path.stat().st_size for path in paths) < 3_000_000
    for learned, path in zip(map(read, paths), paths, strict=True):
        game = load(learned.about.game, learned.about.players)
        assert (included_path(game).name, learned.is_stale(game)) == (path.name, False)


def altered(content, **header):
    with np.load(io.BytesIO(content)) as arrays:
        about = json.dumps(json.loads(arrays["about"].tobytes()) | header).encode()
        np.savez(written := io.BytesIO(), **{**arrays, "about": np.frombuffer(about, np.uint8)})
    return written.getvalue()


def pickled(_):
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive, archive.open("about.npy", "w") as member:
        np.save(member, np.array([{}], object))
    return written.getvalue()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: content[:200], "damaged"),
        (pickled, "damaged"),
        (lambda content: altered(content, names={"likings": [], "clock": [], "held in": []}), "damaged"),
        (lambda content: altered(content, players="many"), "damaged"),
        (lambda content: altered(content, format=2), "newer Cardforge"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_replaced(rules, liking_two, spoil, cause):
    liking_two.write_bytes(content := spoil(liking_two.read_bytes()))
    with pytest.raises(cardforge.SetupError, match=f"two.npz.*{cause}"):
        first_move(f"learned:{liking_two}", rules)
    assert cause in run("train", rules, "--out", liking_two, "--fresh").stderr
    assert liking_two.read_bytes() == content


def test_an_opponent_for_another_game_is_refused(liking_two):
    with pytest.raises(cardforge.SetupError, match="trained for game, not for hearts"):
        first_move(f"learned:{liking_two}", "hearts")
    assert "holds an opponent for game" in run("train", "hearts", "--out", liking_two).stderr


def test_a_standing_has_the_intervals_of_wilson_and_student():
    standing = Standing([Played(1, 3, 0, True)] * 8 + [Played(0, -2, 0, True)] * 2)
    assert (standing.wins.low, standing.wins.high) == pytest.approx((0.490, 0.943), abs=0.001)
    assert (standing.lead.low, standing.lead.high) == pytest.approx((2 - 2.262 * 2 / 3, 2 + 2.262 * 2 / 3), abs=0.005)


@pytest.mark.parametrize(("step", "decisions"), [("{score: taken, points: 1}", 50), ("{say: Again.}", 20)])
def test_a_long_game_is_given_up_only_if_nothing_is_being_scored(tmp_path, step, decisions):
    text = RULES.replace("each_player: players", "repeat: 50").replace(
        "[choose: take]", "[{choose: take, by: first_player}]"
    )
    state = cardforge.load(write_ruleset(tmp_path, text.replace("{score: taken, points: n}", step))).start(0)
    for _ in Stakes((0, 1), 1, longest=20).decisions(state):
        state.apply("take 1")
    assert len(state.history) == decisions
