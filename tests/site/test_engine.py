"""The engine in WebAssembly gives what it gives natively."""

import json
import subprocess
from datetime import date, timedelta

from playwright.sync_api import expect

import demine
from benchmarks.positions import expert_positions
from demine.cli.batch import answer_line
from demine.play.daily_board import daily_layout
from demine.play.game import rogue
from tests.web.site import saved_layout

IN_NODE = """
import { readFileSync } from "node:fs";
const demine = await (await import(process.argv[1])).load();
for (const [command, request] of JSON.parse(readFileSync(0))) {
  const failure = ({ message, status }) => ({ error: message, status });
  console.log(JSON.stringify(await demine[command](request).catch(failure)));
}
"""


def test_node_answers_as_the_command_does(builds):
    orders = [{"board": "expert", "seed": seed} for seed in range(20)]
    orders += [
        {"board": "12x9/22", "seed": 5, "rules": [rule]} for rule in ("wrap", "knight", "liar")
    ]
    orders += [{"board": "30x16/170", "seed": 1}, {"board": "9x9/10", "seed": 1, "no_guess": False}]
    asks = [("generate", order) for order in [*orders, {"board": "huge"}]]
    asks += [("check", demine.generate("expert", seed=1).to_json()), ("odds", {"grid": 7})]
    for position in (each.to_json() for each in expert_positions()[::5]):
        asks += [("odds", position), ("hint", position), ("move", position | {"goal": "win"})]
    asks += [
        ("hint", demine.generate("expert", seed=n).to_json() | {"all": True}) for n in range(9)
    ]
    command = ["node", "--input-type=module", "-e", IN_NODE, (builds / "plain/engine.js").as_uri()]
    printed = subprocess.run(command, input=json.dumps(asks), capture_output=True, text=True)
    assert printed.stderr == ""
    for (name, request), line in zip(asks, printed.stdout.splitlines(), strict=True):
        assert json.loads(line) == json.loads(answer_line(name, json.dumps(request)))


def test_the_example_page(player, site):
    player.page.goto(f"{site.url}/example.html")
    expect(player.page.locator("#board")).to_contain_text(demine.generate("easy", seed=1).grid[0])


def test_two_callers_share_one_engine(player, site):
    player.page.goto(f"{site.url}/example.html")
    assert player.page.evaluate(
        'import("./engine.js").then(async ({ load }) => (await load()) === (await load()))'
    )


def test_dailies_and_rogue_levels_are_the_same(player):
    day = date.today() - timedelta(3)
    player.visit(f"/daily/?day={day}").begin()
    assert saved_layout(player.page, f"daily {day}") == daily_layout(day)
    player.visit("/rogue/?seed=same").begin()
    assert saved_layout(player.page, "rogue").grid == rogue.Run("same").deal().layout.grid
