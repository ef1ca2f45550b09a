"""Exact Minesweeper: perfect play, mine odds, explained hints and no-guess boards."""


# The door opens at first use, since the command cannot catch a Ctrl-C until this file has run.
def __getattr__(name: str) -> object:
    import lazy_loader

    find, _, names = lazy_loader.attach_stub(__name__, __file__)
    globals().update(__getattr__=find, __all__=names)
    return names if name == "__all__" else find(name)


def __dir__() -> list[str]:
    from demine import __all__

    return __all__
