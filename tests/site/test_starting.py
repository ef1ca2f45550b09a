"""The site starts, or says why not, and a tap is played only on the board that was seen."""

from collections import Counter

from tests.layouts import FIELD
from tests.web.player import link_to
from tests.web.site import saved_game, saved_layout


def test_a_game_and_its_early_moves_outlive_kills_with_the_host_gone(device, site, publisher):
    tab = device.open(link_to(FIELD)).started().dig((0, 0)).reaches("playing")
    signs = tab.installed(publisher.first).has_early_board().saved_signs()
    device.kill()
    site.stop()

    tab = device.open("/#held")
    assert tab.first_signs() == signs
    tab.flag((3, 1)).evaluate("document.querySelector('[data-cell=\"2,0\"]').click()")
    tab.until(
        """new Promise((done) => {
          const asked = indexedDB.open("demine-unsent " + new URL(".", location));
          asked.onsuccess = () => {
            const all = asked.result.transaction("games").objectStore("games").getAll();
            all.onsuccess = () => done(JSON.stringify(all.result).includes("chord"));
          };
        })"""
    )
    assert tab.saved_signs() == signs
    device.kill()

    tab = device.open("/").shows(signs[:15] + "1!xxxxxxxx").started()
    assert saved_game(tab).game.moves[1:] == (("flag", (3, 1)), ("chord", (2, 0)))
    tab.win().analyse()


def test_a_tap_on_an_early_board_that_another_tab_has_moved_on_is_not_played(device):
    first = device.open("/?board=easy").started().has_early_board()
    slow = device.open("/#held")
    assert slow.first_signs() == "x" * 81
    first.dig((4, 4)).reaches("playing")
    signs = first.saved_signs()
    slow.dig(saved_layout(first).mines[0]).release().says("not played").shows(signs)
    assert slow.saved_signs() == signs


def test_stats_at_a_cold_start_has_the_coins_of_the_last_win(device):
    tab = device.open("/?board=easy").started().dig((4, 4)).reaches("playing").win()
    coins = tab.evaluate("document.querySelector('#coins').textContent")
    assert int(coins) > 0
    tab.visit("/stats/").started()
    assert tab.evaluate("document.querySelector('.overview dd').textContent") == coins


def test_a_drop_during_or_after_the_first_download_is_made_good(device, site, publisher):
    site.broken_off, site.missing, site.caching = "pyodide.asm.wasm", ["stats/"], "no-store"
    tab = device.open("/?board=easy").says("could not be downloaded")
    site.broken_off = ""
    tab.started().evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() {} }))"
    )
    tab.dig((4, 4)).reaches("playing").win()
    tab.evaluate("new Promise((done) => setTimeout(done, 2000))")
    assert not tab.evaluate("navigator.serviceWorker.controller !== null")
    assert "offline" not in tab.evaluate("document.body.innerText")
    site.missing = []
    tab.look_for_update()
    tab.installed(publisher.first)
    site.stop()
    tab.reload().started()


def test_a_first_visit_moves_on_if_its_build_is_replaced_in_the_download(device, site, publisher):
    site.broken_off = "pyodide.asm.wasm"
    tab = device.open("/?board=easy").says("could not be downloaded")
    build = publisher.publish()
    site.broken_off = ""
    assert tab.reaches("ready").build() == build


def test_a_private_window_downloads_the_engine_once(device, site, publisher):
    site.caching = "no-store"
    device.open("/?board=easy", is_private=True).started().analyse().installed(publisher.first)
    large = Counter(path for path in site.requests if path.endswith((".wasm", ".zip")))
    assert list(large.values()) == [1, 1, 1]


def test_a_browser_without_webassembly_is_told_what_it_needs(device, site):
    device.flags = ["--js-flags=--jitless"]
    device.open("/").says("with WebAssembly turned on")
    assert [path for path in site.requests if "/engine/" in path] == []
