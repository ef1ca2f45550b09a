from .files import read_file as read_file
from .options import Options as Options
from .parsing import WRITABLE as WRITABLE, convert as convert, parse as parse
from .reader import read as read, read_screenshot as read_screenshot
from .reading import Reading as Reading
from .replay_files import (
    game_readers as game_readers,
    read_replay as read_replay,
    read_replays as read_replays,
)
