"""What `demine play` does before it serves. tests/web starts real servers."""

import os
import socket
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from demine.cli import main
from demine.cli.commands.play import show_phone_address
from demine.web import listening
from demine.web.store.database import FILE_NAME, Database


@pytest.fixture
def play(tmp_path):
    options = ["play", "--no-browser", "--data", str(tmp_path)]
    return lambda *more, text=None: CliRunner().invoke(main, [*options, *more], input=text)


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as ours:
        yield ours.getsockname()[1]


def test_a_port_that_is_taken_is_named(play, taken_port):
    result = play("--port", str(taken_port))
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"port {taken_port}: Address already in use" in result.stderr


def test_by_default_it_moves_on_to_a_free_port(taken_port, monkeypatch):
    monkeypatch.setattr(listening, "DEFAULT_PORT", taken_port)
    with listening.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > taken_port


def test_a_damaged_database_stops_it_untouched(play, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"no database" * 500)
    result = play()
    assert (result.exit_code, "left untouched" in result.stderr) == (2, True)
    assert (tmp_path / FILE_NAME).read_bytes() == b"no database" * 500


def test_a_read_only_database_stops_it_but_can_still_show_its_views(play, tmp_path, monkeypatch):
    Database(tmp_path).close()
    # File modes do not bind root, who may be running the tests.
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK or path == tmp_path)
    result = play()
    assert (result.exit_code, f"{FILE_NAME} is read-only" in result.stderr) == (2, True)
    assert play("--ad-views").exit_code == 0


def test_a_position_without_mines_cannot_be_played(play):
    result = play("-", text="1\nx1\nxx")
    assert (result.exit_code, "layout" in result.stderr) == (2, True)


def test_a_folder_without_a_list_of_ads_is_named(play, tmp_path):
    result = play("--ads", str(tmp_path))
    assert (result.exit_code, "ads.toml" in result.stderr) == (2, True)


def test_views_are_printed(play, tmp_path):
    with closing(Database(tmp_path)) as database:
        database.commit("player", 0, {}, ["banner a.png"] * 2)
    assert play("--ad-views").stdout == "       2 banner a.png\n"


def test_a_phone_is_given_the_home_networks_address_as_a_qr_code(monkeypatch, capsys):
    made_up = {"lo": "127.0.0.1", "bridge": "172.17.0.1", "off": "192.168.0.2", "wifi": "10.0.0.7"}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in made_up.items()}
    states = {name: SimpleNamespace(isup=name != "off") for name in made_up}
    monkeypatch.setattr(listening.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(listening.psutil, "net_if_stats", lambda: states)
    show_phone_address(listening.phone_url("0.0.0.0", 8640))
    first, *code = capsys.readouterr().out.splitlines()
    assert first.endswith(" http://10.0.0.7:8640/")
    assert len(code) > 12
    assert listening.local_url("0.0.0.0", 8640) == "http://127.0.0.1:8640/"
