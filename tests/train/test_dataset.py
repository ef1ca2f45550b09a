"""`demine dataset` against `Game`, `odds` and `simulate`."""

import json
import signal
import subprocess
import sys
import time
import tracemalloc

import numpy
import pytest
from click.testing import CliRunner

import demine
from demine.cli import main
from demine.play.simulate import Match
from demine.train import dataset


def run(out, board, positions, *options):
    arguments = ["--board", board, "--positions", positions, "--out", out, "--seed", 3, *options]
    return CliRunner().invoke(main, ["dataset", *map(str, arguments)])


def arrays(out, *arguments):
    result = run(out, *arguments)
    assert result.exit_code == 0, result.output
    with numpy.load(out) as file:
        return dict(file)


@pytest.mark.parametrize(
    ("board", "rules", "level"),
    [
        ("9x7/12", "", "strong"),
        ("6x6/6", "wrap,knight", "fast"),
        ("expert", "", "strong"),
        ("8x6/8", "triangles", "fast"),
        ("7x7/8", "multiple", "fast"),
    ],
)
def test_rows_are_the_bots_games_with_exact_odds(tmp_path, board, rules, level):
    data = arrays(tmp_path / "a.npz", board, 600, "--rules", rules, "--level", level)
    assert {len(array) for array in data.values()} == {600}
    match, last = Match.checked(board, rules, "safe", None, 3), data["game"][-1]
    played = demine.simulate(board, last + 1, seed=3, rules=rules, level=level)
    for number in range(last + 1):
        layout = match.layout(number)
        game = demine.Game(layout).dig((0, 0))
        for row in numpy.flatnonzero(data["game"] == number):
            exact, move = numpy.nan_to_num(demine.odds(game.position).to_numpy()), data["move"][row]
            chances = data["mine_probability"][row]
            assert (data["position"][row] == game.position.to_numpy()).all()
            assert numpy.allclose(chances, exact, rtol=1e-7, atol=0)
            assert ((chances == 1) == (exact == 1)).all()
            assert (data["mines"][row] == (layout.to_numpy() == -4)).all()
            assert data["action"][row] == game.position.board.index(move)
            if exact[tuple(move)] > 0:
                assert demine.odds(game.position).safe == ()
            game = game.dig(move)
        if number < last:
            assert game.position.without_flags() == played.game(number).position.without_flags()
            assert (game.status == "won") == played.outcomes[number]


def test_only_guesses_keeps_the_rows_with_nothing_safe(tmp_path):
    every = arrays(tmp_path / "a.npz", "9x7/12", 2000)
    kept = ~((every["position"] == -1) & (every["mine_probability"] == 0)).any(axis=(1, 2))
    guesses = arrays(tmp_path / "b.npz", "9x7/12", kept.sum(), "--only", "guesses")
    assert 50 < kept.sum() < 1000
    assert all(numpy.allclose(every[name][kept], guesses[name], atol=0) for name in every)


def test_the_file_depends_on_neither_threads_nor_pieces(tmp_path, monkeypatch):
    arguments = "16x16/40", 5000, "--level", "fast", "--json", "--threads"
    report = json.loads(run(tmp_path / "a.npz", *arguments, 1).stdout)
    monkeypatch.setattr(dataset, "_CELLS_PER_PIECE", 256 * 7)
    run(tmp_path / "b.npz", *arguments, 3)
    written = (tmp_path / "a.npz").read_bytes()
    assert written == (tmp_path / "b.npz").read_bytes()
    assert (report["positions"], report["bytes"], report["seed"]) == (5000, len(written), 3)


def test_memory_is_far_below_the_files_size(tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "_CELLS_PER_PIECE", 1 << 16)
    tracemalloc.start()
    try:
        run(tmp_path / "a.npz", "60x60/500", 2000, "--level", "fast", "--threads", 2)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < (tmp_path / "a.npz").stat().st_size / 5


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_run_leaves_the_old_file(tmp_path, name):
    (out := tmp_path / "a.npz").write_bytes(b"old")
    command = ["dataset", "--board", "expert", "--positions", "100000", "--only", "guesses"]
    with subprocess.Popen([sys.executable, "-m", "demine", *command, "--out", out]) as process:
        while process.poll() is None and not any(map(has_bytes, tmp_path.glob(".*.draft"))):
            time.sleep(0.02)
        process.send_signal(signal.Signals[name])
    assert out.read_bytes() == b"old"
    if name == "SIGKILL":
        assert run(out, "beginner", 1).exit_code == 0
    else:
        assert process.returncode == 130
    assert list(tmp_path.iterdir()) == [out]


def has_bytes(path):
    try:
        return path.stat().st_size > 0
    except FileNotFoundError:
        return False


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["a.npz", "beginner", 0], 2, "The number of positions must be"),
        (["no/a.npz", "beginner", 1], 2, "Cannot write"),
        (["a.npz", "beginner", 1, "--rules", "liar"], 2, "liar"),
        (["a.npz", "255x255/9000", 10**10], 3, "GB free"),
        (["a.npz", "9x9/0", 1], 3, "outlasted its first click"),
        (["a.npz", "9x9/80", 1, "--only", "guesses"], 3, "needed a guess"),
    ],
)
def test_refusals(tmp_path, arguments, status, message):
    result = run(tmp_path / arguments[0], *arguments[1:])
    assert (result.exit_code, list(tmp_path.iterdir())) == (status, [])
    assert message in result.stderr
