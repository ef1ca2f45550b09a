"""`demine review`, `demine clicks`, and replays as the input and output of `convert`."""

import csv
import json

import pytest
from click.testing import CliRunner

from demine import read_replay
from demine.cli import main
from tests.formats.replays import writers
from tests.formats.replays.test_files import CLICKS, LAYOUT, STEPS, script
from tests.formats.replays.test_sessions import SESSION, WITH_A_BAD_GAME
from tests.layouts import FIELD

GAME = writers.avf(LAYOUT, script(*STEPS), b'=HYPERLINK("x")\x1b[2J')


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    for number in range(4):
        (tmp_path / f"game{number}.avf").write_bytes(GAME)
    (tmp_path / "game1.avf").write_bytes(GAME[:150])
    (tmp_path / "notes.txt").write_text("Not a replay, and not named like one.")
    return tmp_path


def test_one_game_is_told_with_its_blunder_drawn():
    told = run("review", input=GAME).stdout
    assert told.startswith('Lost after 1.1 s: 8x8/10, =HYPERLINK("x") [2J, 2021-06-05.\n')
    assert "click 11, dig (6, 4). A blunder: this square was certainly a mine" in told
    assert "<x>" in told


def test_json_has_a_move_for_each_click():
    game = json.loads(run("review", "--json", input=GAME).stdout)
    assert (game["status"], game["clicks"]) == ("lost", {"left": 3, "right": 5, "chord": 3})
    assert [(move["action"], tuple(move["cell"])) for move in game["moves"]] == [
        c[:2] for c in CLICKS
    ]
    assert [move["verdict"] for move in game["moves"][-3:]] == ["unproved", None, "blunder"]
    assert game["moves"][-1]["mine_probability"] == 1


def test_a_session_is_its_games(tmp_path):
    (path := tmp_path / "day.evfs").write_bytes(WITH_A_BAD_GAME)
    for source in (path, tmp_path):
        result = run("review", source, "--json")
        games = [json.loads(line) for line in result.stdout.splitlines()]
        assert [game["file"] for game in games] == [f"{path}#{n}" for n in (1, 2, 3)]
        assert [game["status"] for game in games] == ["lost", 2, "won"]
        assert result.exit_code == 2
    assert "2 games, 1 won." in run("review", input=SESSION).stdout
    assert run("review", path, "--game", 3).stdout.startswith("Won in 9 s")
    assert "from 1 to 3" in run("review", path, "--game", 4).stderr
    assert "`demine review` takes them all" in run("odds", path).stderr


@pytest.mark.parametrize("threads", [1, 2])
def test_a_bad_file_does_not_stop_a_folder(folder, threads):
    result = run("review", folder, "--threads", threads)
    assert result.exit_code == 2
    assert "game1.avf: This AVF replay is cut short" in result.stderr
    assert [line[:9] for line in result.stdout.splitlines()[1:4]] == [
        "game0.avf",
        "game2.avf",
        "game3.avf",
    ]
    assert "What loses most games: digging a certain mine (3)." in result.stdout


def test_a_folder_as_json_and_as_csv(folder):
    lines = list(map(json.loads, run("review", folder, "--json").stdout.splitlines()))
    assert ["error" in line for line in lines] == [False, True, False, False]
    rows = list(csv.DictReader(run("review", folder, "--csv").stdout.splitlines()))
    assert [(row["player"], row["left"]) for row in rows] == [('\'=HYPERLINK("x") [2J', "3")] * 3


def test_a_folder_has_its_levels_and_their_plot(folder):
    (folder / "day.evfs").write_bytes(SESSION)
    result = run("review", folder, "--levels", "--plot", folder / "plot.svg", "--threads", 1)
    titles, *rows = (line.split() for line in result.stdout.splitlines())
    assert (titles[0], rows[-1][:4]) == ("Beginner", ["2024-08-30", "2", "1", "9.00"])
    assert "leave out 3 repeated games" in result.stderr
    assert "Beginner: 3BV/s" in (folder / "plot.svg").read_text()
    assert run("review", folder, "--threads", 1).stdout.endswith(result.stdout)
    assert ".png or .svg" in run("review", folder, "--plot", "plot.gif").stderr


def test_convert_writes_a_replay_or_its_layout():
    assert json.loads(run("convert", "--to", "json", input=GAME).stdout)["start"] == [0, 0]
    for format in ("rawvf", "evf", "replay"):
        written = run("convert", "--to", format, input=GAME).stdout_bytes
        assert list(read_replay(written).clicks) == CLICKS
    assert "not a replay" in run("convert", "--to", "evf", input=str(FIELD)).stderr


def test_clicks_for_a_file_and_for_lines():
    answer = json.loads(run("clicks", "--json", input=GAME).stdout)
    assert (answer["exact"], len(answer["moves"])) == (True, answer["fewest_clicks"])
    assert (
        f"The fewest clicks: {answer['fewest_clicks']}, proven" in run("clicks", input=GAME).stdout
    )
    lines = run("clicks", "--lines", input=f"{json.dumps(LAYOUT.to_json())}\n[]\n").stdout
    first, second = map(json.loads, lines.splitlines())
    assert (first, second["status"]) == (answer, 2)
