import errno
import json
import os

import pytest

from cardforge import SaveError
from cardforge.saves.folder import find_save, save_folder, saved_paths
from cardforge.saves.restoring import read_history
from cardforge.session.match import Match
from support import names


def moves_in(path):
    return [entry["move"] for entry in json.loads(path.read_text())["moves"]]


def test_every_move_is_saved_under_the_rulesets_own_spelling(sit, tmp_path):
    path = tmp_path / "game.json"
    with sit(path=path) as match:
        assert moves_in(path) == []
        match.play("  BID  2", 0)
        assert moves_in(path) == ["bid 2"]
        assert match.saving.is_current
    assert sorted(file.name for file in tmp_path.glob("*game*")) == ["game.json"]


def test_a_resumed_game_is_the_same_game(sit, tmp_path):
    path = tmp_path / "game.json"
    with sit("draw", "peek", path=path, seats=["search:5", "human"], options={"rounds": 2}) as first:
        pass
    with Match.resume(path) as second:
        assert [seat.kind for seat in second.seats] == ["search:5", "human"]
        assert second.state.to_dict() == first.state.to_dict()
        assert second.state.view(1).log() == first.state.view(1).log()
        second.play("draw", 0)
        second.play("wait", 1)
    assert read_history(path).states[-1].result.scores == (3, 1)


def test_an_existing_file_is_never_replaced(sit, save, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("milk")
    for path in (save, notes):
        before = path.read_bytes()
        with pytest.raises(SaveError, match="exists already"):
            sit(path=path, seed=6)
        assert path.read_bytes() == before


def test_an_empty_file_may_be_used(sit, tmp_path):
    (path := tmp_path / "game.json").touch()
    with sit("draw", path=path):
        assert moves_in(path) == ["draw"]


def test_a_file_that_is_replaced_during_play_is_left_alone(sit, save, tmp_path):
    with sit(path=tmp_path / "other.json") as match:
        match.saving.path.write_bytes(save.read_bytes())
        match.play("wait", 0)
        assert "something else has changed the file" in match.saving.take_warnings()[0]
    assert match.saving.path.read_bytes() == save.read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"), [("missing/game.json", "no such folder"), (".", "not an ordinary file"), ("x" * 300, "too long")]
)
def test_a_place_that_cannot_hold_a_save_is_refused(sit, tmp_path, name, cause):
    with pytest.raises(SaveError, match=cause):
        sit(path=tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_neither_read_nor_replaced(sit, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(SaveError, match="not an ordinary file"):
        sit(path=pipe)
    with pytest.raises(SaveError, match="not an ordinary file"):
        Match.resume(pipe)


def test_a_link_is_followed_and_shares_the_lock(save, tmp_path):
    (link := tmp_path / "link.json").symlink_to(save)
    save.chmod(0o640)
    with Match.resume(link) as match:
        match.play("draw", 1)
        with pytest.raises(SaveError, match="another terminal"):
            Match.resume(save)
        assert len(read_history(save).moves) == 4
    assert link.is_symlink()
    assert save.stat().st_mode & 0o777 == 0o640
    with Match.resume(save) as match:
        assert len(names(match.state, "hand", 1)) == 2


def test_a_failed_write_is_told_once_and_made_good_later(save, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with Match.resume(save) as match:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            match.play("draw", 1)
            match.play("draw", 0)
        (warning,) = match.saving.take_warnings()
        assert "no space left on device" in warning
        assert not match.saving.is_current
        assert len(read_history(save).moves) == 3
        assert not list(save.parent.glob(".*.part"))
        match.play("wait", 1)
        assert (match.saving.is_current, match.saving.take_warnings(), len(moves_in(save))) == (True, [], 6)


def test_a_write_that_a_kill_cut_short_is_cleared_away(save):
    (part := save.with_name(".game.json.a1b2c3d4.part")).write_text("{")
    with Match.resume(save):
        assert not part.exists()


def test_saving_under_a_name_moves_the_game_out_of_the_data_folder(sit, save, tmp_path):
    with sit("draw", path=None) as match:
        automatic = match.saving.path
        assert automatic.parent == save_folder()
        with pytest.raises(SaveError, match="already"):
            match.saving.keep_in(save)
        assert match.saving.path == automatic
        match.saving.keep_in(named := tmp_path / "named.json")
        match.saving.keep_in(named)
        match.play("wait", 1)
    assert moves_in(named) == ["draw", "wait"]
    assert sorted(saved_paths()) == [save, named]


def test_the_latest_unfinished_game_is_found_wherever_it_is(sit, tmp_path):
    paths = []
    for age, (moves, path) in enumerate([(6, None), (1, tmp_path / "named.json"), (2, None)]):
        with sit(*["wait"] * moves, path=path) as match:
            paths.append(match.saving.path)
        os.utime(match.saving.path, (1000 - age, 1000 - age))
    finished, named, oldest = paths
    assert find_save(None, unfinished=False) == finished
    assert find_save(None, unfinished=True) == find_save("turns", unfinished=True) == named
    assert find_save(oldest.stem, unfinished=True) == oldest
    named.unlink()
    assert find_save(None, unfinished=True) == oldest
    with pytest.raises(SaveError, match="no file 'hearts', and no unfinished game"):
        find_save("hearts", unfinished=True)
    finished.write_text("{")
    with pytest.raises(SaveError, match="cut short"):
        find_save(None, unfinished=True)
