from .single import MinesweeperEnv as MinesweeperEnv
from .vector import MinesweeperVectorEnv as MinesweeperVectorEnv
