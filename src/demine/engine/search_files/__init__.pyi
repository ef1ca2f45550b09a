from . import checkpoint as checkpoint, sealed as sealed, strategy as strategy
from .checkpoint import ENTRY_BYTES as ENTRY_BYTES, Checkpoint as Checkpoint
from .strategy import MAX_LAYOUTS as MAX_LAYOUTS, Strategy as Strategy
