from .boards import symmetries as symmetries
from .single import MinesweeperEnv as MinesweeperEnv
from .vector import MinesweeperVectorEnv as MinesweeperVectorEnv
