"""The verifier against its slow twin, on strategies that no search wrote; and its limits."""

import re
import signal
from array import array
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, strategies as st

from demine import Board, LimitError, MalformedError, Position
from demine._core import verify as kernel
from demine.engine.search_files import Strategy, strategy as strategy_format
from demine.engine.verify import layouts, verify_bytes
from tests.engine.search.routes import SOLVABLE, untouched_boards
from tests.reference import strategy as reference
from tests.strategies import positions

ROOT = Path(__file__).parents[3]


def verdict(strategy):
    try:
        verified = verify_bytes(strategy_format.write(strategy), "file")
    except MalformedError as error:
        return str(error).removeprefix("file is damaged: ")
    return verified.wins, verified.layouts


def play_twin(strategy, guess):
    position, first_click, start, _ = strategy
    grid, rules = position.to_json()["grid"], list(position.board.rules)
    return reference.play(grid, position.mines, rules, first_click, start, guess)


def twins_verdict(strategy):
    guesses = list(reversed(strategy.guesses))
    try:
        wins, count = play_twin(strategy, lambda _: guesses.pop())
    except IndexError:
        return "its guesses do not fit its position."
    if not count:
        return "no layout fits its position."
    return "it has more guesses than its games need." if guesses else (wins, count)


def random_strategy(random, position, first_click):
    """A whole strategy that guesses blindly, with its wins and layouts."""

    def guess(choices):
        strategy.guesses.append(random.randrange(choices))
        return strategy.guesses[-1]

    start = None if first_click == "any" else random.choice(position.hidden)
    strategy = Strategy(position, first_click, start, [])
    return strategy, play_twin(strategy, guess)


@given(
    positions(SOLVABLE).filter(lambda position: position.hidden)
    | untouched_boards([(1, 7), (2, 2), (2, 4), (3, 3), (4, 2), (5, 2)]),
    st.sampled_from(["any", "safe", "opening"]),
    st.randoms(use_true_random=True),
)
def test_any_strategy_whole_or_altered_gets_the_twins_verdict(position, first_click, random):
    strategy, (wins, count) = random_strategy(random, position, first_click)
    assert verdict(strategy) == ((wins, count) if count else "no layout fits its position.")

    place = random.randint(0, len(strategy.guesses))
    strategy.guesses[place : place + random.randint(0, 1)] = random.choices(
        range(4), k=random.randint(0, 1)
    )
    assert verdict(strategy) == twins_verdict(strategy)


def test_a_board_of_more_than_one_word():
    position = Position.untouched(Board(11, 6, 2, ["wrap", "negation"]))
    strategy, counts = random_strategy(Random(1), position, "safe")
    assert verdict(strategy) == counts


@pytest.mark.parametrize("hidden", [3, 64, 65, 128, 129, 512, 513, 2048, 2049])
def test_sets_of_every_width(hidden):
    """A row of three cells with one mine, as far apart as they can be among spared ones."""
    left, middle, right = 0, hidden // 2, hidden - 1
    beside = {left: [middle], middle: [left, right], right: [middle]}
    numbers = [kernel.Sum(0, [(at, 1) for at in beside.get(cell, [])]) for cell in range(hidden)]
    spared = [cell for cell in range(hidden) if cell not in beside]
    for guesses, wins in [([0], 2), ([1, 0], 1), ([2], 2)]:
        games = kernel.Games.all(hidden, 1, spared)
        assert games.play(numbers, array("H", guesses)) == (kernel.Ending.PLAYED, wins)


def test_the_limits_are_exact(monkeypatch):
    # The 2 can be met in 28 ways, and each leaves a mine for three cells.
    strategy = Strategy(Position.from_grid(["xxxx", "x2xx", "xxxx"], 3), "any", None, [])
    limits = [("_MAX_FILLINGS", 28, 1), ("_MAX_FILLING_BYTES", 28, 16), ("MAX_LAYOUTS", 84, 1)]
    for name, most, unit in limits:
        monkeypatch.setattr(layouts, name, most * unit - 1)
        with pytest.raises(LimitError, match=f"more than {most - 1} "):
            verdict(strategy)
        monkeypatch.setattr(layouts, name, most * unit)
        assert verdict(strategy) == "its guesses do not fit its position."


def test_ways_that_the_mine_total_rules_out_count_towards_the_limit():
    half_of_60 = kernel.Sum(0, [(cell, 1) for cell in range(60)]), [30]
    assert not kernel.Games.all(60, 20, []).require(*half_of_60, 1000)


def test_a_signal_interrupts_the_games():
    def interrupt(*_):
        raise KeyboardInterrupt

    # Each spared cell shows one of the others, so the games need no guess, and would take days.
    numbers = [kernel.Sum(0, [(cell % 50 + 50, 1)]) for cell in range(100)]
    games = kernel.Games.all(100, 25, range(50))
    before = signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            games.play(numbers, array("H"))
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_the_kernel_shares_no_code_with_any_other():
    """What the import contract in pyproject.toml says of Python."""
    core = ROOT / "core"
    own = {path.relative_to(core).as_posix() for path in (core / "verify").iterdir()}
    everything = {path.relative_to(core).as_posix() for path in core.rglob("*.?pp")}
    for name in everything:
        included = re.findall(r'#\s*include\s*["<](.*)[">]', (core / name).read_text("utf-8"))
        ours = {each for each in included if each in everything or each.endswith("pp")}
        if name in own:
            assert ours <= own, name
        elif name == "bindings/verify.cpp":
            assert ours - own == {"bindings/bindings.hpp"}
        elif name == "tests/verify_test.cpp":
            assert ours - own == {"tests/check.hpp"}
        else:
            assert not ours & own, name

    python = (ROOT / "src/demine/engine/verify").glob("*.py")
    lines = {line for path in python for line in re.findall(r".*\b_core\b.*", path.read_text())}
    assert lines == {"from demine._core import verify as kernel"}
