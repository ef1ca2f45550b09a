import json

import pytest
from click.testing import CliRunner

import demine
from demine.cli import main
from demine.engine.deduce import PATTERNS, RULES, pattern_of
from demine.play.learn.shapes import orientations
from tests.reference.logic import Player, assert_steps_follow


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_pattern_is_the_easiest_way_on(pattern):
    drills = demine.drill(pattern, 8, seed=1)
    assert len({drill.position for drill in drills}) == 8
    for drill in drills:
        position = drill.position
        hint = demine.hint(position)
        assert (pattern_of(hint.steps), hint.safe) == (pattern, drill.safe)
        assert set(drill.mines) == set(hint.mines) - set(position.flags)
        assert_steps_follow(position, hint.steps)

        # The slow player finds the flags by single numbers, and nothing safe by an easier rule.
        player = Player(position.grid, position.mines)
        hardest = max(RULES.index(step.rule) for step in hint.steps)
        while found := next(filter(any, map(player.by_rule, RULES[:hardest])), None):
            assert not found[0]
            player.learn(*found)
        assert set(position.flags) <= player.mines


def test_a_wall_faces_every_way():
    facing = set()
    for drill in demine.drill("1-2-1", 30, seed=2):
        clue = demine.hint(drill.position).steps[-1].clues[0]
        facing.add((drill.mines[0][0] - clue[0], drill.mines[0][1] - clue[1]))
    assert facing == {(0, 1), (0, -1), (1, 0), (-1, 0)}


def test_orientations_are_all_eight():
    assert len(set(orientations(["ab", "cd"]))) == 8


def test_the_command_deals_what_the_library_does():
    def run(options):
        return CliRunner().invoke(main, f"drill {options}".split())

    drills = demine.drill("hole", 3, seed=7)
    lines = run("--pattern hole --count 3 --seed 7 --json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [drill.to_json() for drill in drills]
    assert list(json.loads(lines[0])) == ["mines", "grid", "pattern", "safe", "mine_cells"]
    assert demine.parse(run("--pattern hole --seed 7").stdout) == drills[0].position
    assert run("--pattern 1-9").exit_code == run("--pattern hole --count 0").exit_code == 2
    with pytest.raises(demine.MalformedError, match="The pattern"):
        demine.drill("1-9")
