from .by_name import (
    BINARY as BINARY,
    SUFFIXES as SUFFIXES,
    WRITABLE as WRITABLE,
    binary_format as binary_format,
    from_bytes as from_bytes,
    from_text as from_text,
    link_code as link_code,
    text_format as text_format,
    write as write,
)
from .credits import plain_text as plain_text
from .evfs import session_games as session_games
