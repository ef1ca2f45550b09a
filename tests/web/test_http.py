"""The app in this process. No request here goes through a socket."""

import errno
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from starlette.testclient import TestClient

from demine.web import rates
from demine.web.ads import read_ads
from demine.web.app import PAGES, STATIC, create_app
from demine.web.guard import COOKIE
from demine.web.service import ROUTES
from tests.web.server import EXAMPLE_ADS

WELCOME = "/api/profile/welcome"


def browser(store, address="http://localhost:8640", **options):
    return TestClient(create_app(store, **options), address)


def test_the_server_and_the_router_know_the_same_pages():
    routed = re.findall(r'\bpath: "(\w*)"', (STATIC / "ui" / "router.js").read_text())
    assert sorted(f"/{path}" for path in routed) == sorted(PAGES)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_a_strict_policy_and_a_private_cookie(store, page):
    headers = browser(store).get(page).headers
    assert headers["content-type"].startswith("text/html")
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert "; HttpOnly; SameSite=Lax" in headers["set-cookie"]
    assert "Secure" not in headers["set-cookie"]


def test_behind_https_the_cookie_is_secure(store):
    http = browser(store, "https://mines.test", names=["Mines.test"])
    assert http.get("/").headers["set-cookie"].endswith("; Secure")


def test_a_cookie_is_a_player_and_is_not_in_the_database(store):
    one, two = browser(store), browser(store)
    game = {"game": one.post("/api/game/open").json()["id"]}
    assert [http.post("/api/game/look", json=game).status_code for http in (one, two)] == [200, 404]
    saved = b"".join(path.read_bytes() for path in store.path.parent.iterdir())
    assert game["game"].partition("#")[2].encode() in saved
    assert one.cookies[COOKIE].encode() not in saved


def test_an_image_on_another_site_cannot_replace_the_cookie(store):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}
    assert "set-cookie" not in browser(store).get("/", headers=headers).headers


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_network"),
    [
        ("localhost:8640", 200, 200),
        ("127.0.0.1:8640", 200, 200),
        ("[::1]:8640", 200, 200),
        ("192.0.2.7:8640", 400, 200),
        ("other.test", 400, 400),
        ("localhost.other.test", 400, 400),
        ("[", 400, 400),
    ],
)
def test_only_our_own_names_are_served(store, host, on_loopback, on_network):
    for loopback_only, status in ((True, on_loopback), (False, on_network)):
        http = browser(store, loopback_only=loopback_only)
        assert http.get("/", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://localhost:8640"}, 200),
        ({"origin": "http://localhost:9999"}, 403),
        ({"origin": "http://other.test"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_other_sites_cannot_post(store, headers, status):
    assert browser(store).post(WELCOME, headers=headers).status_code == status


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(store):
    spaces = b" " * (64 << 10)
    for content in (spaces + b"{}", iter([spaces, b"{}"])):
        reply = browser(store).post(WELCOME, content=content)
        assert (reply.status_code, "64 KiB" in reply.json()["error"]) == (413, True)


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe", b"[]", b"[" * 9999, b'{"game": NaN}'])
def test_every_route_refuses_a_body_that_makes_no_sense(store, body):
    with browser(store, ads=read_ads(EXAMPLE_ADS)) as http:
        for path in ROUTES:
            reply = http.post(path, content=body)
            assert (reply.status_code, list(reply.json())) == (400, ["error"]), path


@pytest.mark.parametrize(
    "move",
    [{"cell": ["1", 2]}, {"cell": [1.0, 2]}, {"cell": [True, 2]}, {"milliseconds": "5"}],
    ids=str,
)
def test_no_value_is_coerced(store, move):
    moves = [{"action": "dig", "cell": [1, 2]} | move]
    reply = browser(store).post("/api/game/play", json={"game": "", "id": "1", "moves": moves})
    assert (reply.status_code, "must be a whole number" in reply.text) == (400, True)


def test_a_move_that_did_not_reach_the_disk_is_not_acknowledged(store, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    reply = browser(store).post("/api/game/open")
    assert (reply.status_code, "No space left" in reply.text) == (507, True)


def test_one_players_flood_does_not_shut_out_another(store, monkeypatch):
    monkeypatch.setattr(rates, "PLAYER_RATE", rates.Rate(0, 3))
    http = browser(store)
    assert [http.post(WELCOME).status_code for _ in range(4)] == [200, 200, 200, 429]
    http.cookies.clear()
    assert http.post(WELCOME).status_code == 200


def test_a_bucket_refills_at_its_rate_up_to_its_burst():
    buckets = rates.Buckets(rates.Rate(2, 2))
    times = [0, 0, 0, 0.4, 0.6, 100, 100, 100]
    taken = [buckets.take("key", now) for now in times]
    assert taken == [True, True, False, False, True, True, True, False]


def test_the_routes_are_described_and_every_reference_leads_somewhere(store):
    reply = browser(store, ads=read_ads(EXAMPLE_ADS)).get("/openapi.json")
    assert set(reply.json()["paths"]) == set(ROUTES)
    names = {part.partition('"')[0] for part in reply.text.split("#/components/schemas/")[1:]}
    assert names <= set(reply.json()["components"]["schemas"])


def test_the_routes_for_other_programs_are_those_that_the_docs_name(store):
    paths = browser(store).get("/openapi.json").json()["paths"]
    marked = {path for path, item in paths.items() if item["post"]["tags"] == ["programs"]}
    docs = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    assert marked == {f"/api/{name}" for name in re.findall(r"`((?:game|analysis)/\w+)`", docs)}


def test_the_manifest_has_its_icons(store):
    http = browser(store)
    for icon in http.get("/static/manifest.webmanifest").json()["icons"]:
        assert (
            http.get(urljoin("/static/", icon["src"]))
            .headers["content-type"]
            .startswith(icon["type"])
        )


def test_sponsors_have_routes_only_when_asked_for_and_only_their_listed_files(store):
    plain, sponsored = browser(store), browser(store, ads=read_ads(EXAMPLE_ADS))
    assert plain.post("/api/sponsor/next", json={"placement": "banner"}).status_code == 404
    assert plain.get("/sponsor/banner.svg").status_code == 404
    assert sponsored.get("/sponsor/banner.svg").status_code == 200
    assert sponsored.get("/sponsor/ads.toml").status_code == 404
