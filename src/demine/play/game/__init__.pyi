from . import (
    coins as coins,
    daily as daily,
    rogue as rogue,
    stats as stats,
    strict as strict,
    table as table,
)
from .game import Game as Game, Status as Status
from .snapshot import Snapshot as Snapshot
from .table import MAX_SIDE as MAX_SIDE, Gesture as Gesture, Setup as Setup
