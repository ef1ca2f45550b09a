"""The replay formats. Each name is a module here, but for demine's own `replay`, in `own.py`.

A binary module has `resembles(data)` and `read(data)`, which gives the mouse events as a `Replay`,
and what the file has `Stated`. A text module has `resembles(text)` and `read_text(text, data,
strict)`, which gives the whole `Replay`. A writable one has `write(replay)`. Detection tries them
in this order.
"""

BINARY = ("rmv", "evfs", "avf", "evf", "mvf")
TEXT = ("replay", "rawvf")
WRITABLE = ("rawvf", "evf", "replay")
SUFFIXES = (*BINARY, *TEXT)
