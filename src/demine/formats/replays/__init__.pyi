from .by_name import (
    binary_format as binary_format,
    from_bytes as from_bytes,
    from_text as from_text,
    text_format as text_format,
    write as write,
)
from .credits import plain_text as plain_text
from .evfs import session_games as session_games
from .names import BINARY as BINARY, SUFFIXES as SUFFIXES, TEXT as TEXT, WRITABLE as WRITABLE
from .own import link_code as link_code
