"""Minesweeper for Gymnasium: `gymnasium.make("demine.gym:Minesweeper-v0")`, or `make_vec`."""

try:
    import gymnasium
except ModuleNotFoundError:
    raise ModuleNotFoundError(
        'demine.gym needs Gymnasium. In demine\'s folder, run: pip install ".[gym]"',
        name="gymnasium",
    ) from None

from demine.train.environments import MinesweeperEnv, MinesweeperVectorEnv, symmetries

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv", "symmetries"]

gymnasium.register(
    "Minesweeper-v0",
    entry_point="demine.gym:MinesweeperEnv",
    vector_entry_point="demine.gym:MinesweeperVectorEnv",
)
